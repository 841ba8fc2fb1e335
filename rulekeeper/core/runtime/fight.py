"""A state being worked on: it validates commands, runs them, and applies what follows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple, Self, TypeVar

from rulekeeper.core.errors import RefusedError
from rulekeeper.core.model.changes import differences
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.named_cells import with_cells_read
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.shapes import MAX_STEP
from rulekeeper.core.model.state import C, State
from rulekeeper.core.runtime.dice_source import DiceSource
from rulekeeper.core.runtime.handlers import Plan
from rulekeeper.core.runtime.ports import G, Ports
from rulekeeper.core.runtime.working_copy import Refusal

T = TypeVar("T")
Figure = Literal["actions", "feats", "damage_dealt", "damage_taken", "points_left"]
Usage = defaultdict[tuple[str, Figure, str], int]
"""Totals by who, figure, and the action, feat or pool."""


class Skipped(NamedTuple):
    """An effect whose trigger came, and which did not apply."""

    who: str
    rule: str
    effect: int
    """Its place among the effects of its feat, condition or the like."""
    trigger: str
    why: str


APPLIED = ""
"""The `why` that notes an effect which did apply."""


def never_applied(noted: Collection[Skipped]) -> list[Skipped]:
    """Leaves out each effect that applied for its bearer at some other moment."""
    return [each for each in noted if each._replace(why=APPLIED) not in noted]


class Fight(Ports[G, C]):
    def __init__(
        self, game: G, state: State[C], dice_source: DiceSource, *, interactive: bool = True
    ) -> None:
        super().__init__(game, state, dice_source, interactive=interactive)
        self.damage_dealt: list[tuple[str, str, int]] = []
        """The current command's damage, as victim, pool and amount. Costs are not damage."""
        self.usage: Usage | None = None
        """The totals that a simulation collects. None in play, and in a fork."""
        self.falls = 0
        """Counts up whenever someone may have gone out of the fight or come back."""
        self.effect_depth = self.effects_applied = 0
        self.memo: dict[Hashable, Any] = {}
        """What policies have worked out, shared with forks. Emptying it changes no result."""
        self.skipped: dict[Skipped, None] | None = None
        """If it is set to a mapping, that collects the effects that do not apply."""
        self._last_blow: tuple[str, C | None] = "", None
        self._causes: dict[str, int] = {}
        self._unsettled: dict[str, None] = {}
        self._deferred: list[tuple[Callable[[Any, C], None], C]] = []
        self._validated: tuple[Command, Plan] | None = None

    def tally(self, who: C, figure: Figure, name: str, amount: int = 1) -> None:
        if self.usage is not None and amount:
            self.usage[who.id, figure, name] += amount

    def record_damage(self, who: C, pool: str, amount: int, dealer: C | None) -> None:
        """Notes damage for the odds and a simulation's totals. It takes no points off."""
        self.damage_dealt.append((who.id, pool, amount))
        self._last_blow = who.id, dealer
        self.tally(who, "damage_taken", pool, amount)
        if dealer:
            self.tally(dealer, "damage_dealt", pool, amount)

    def begin(self, command: Command) -> None:
        """Forgets all that belonged to the previous command."""
        self.command, self.damage_dealt, self.effects_applied = command, [], 0
        self._last_blow = "", None
        if self.interactive or command.dice or command.choices:
            self.used_dice, self.used_choices, self.accepted_choices = {}, {}, set()
            if self.interactive:
                self.before, self.events = {}, []
        if self._roll_keys or self._decision_keys or self._causes:
            self._roll_keys, self._decision_keys, self._causes = set(), set(), {}

    def fork(self, dice_source: DiceSource | None = None) -> Self:
        """An independent copy for looking ahead, which logs nothing and never pauses."""
        fork = type(self)(self.game, self.state, dice_source or self.dice_source, interactive=False)
        fork.memo = self.memo
        return fork

    def perform(self, command: Command) -> Outcome:
        """Carries out one command. After an error the working copy is fit only to be dropped."""
        validated, self._validated = self._validated, None
        if self.interactive or self.map:
            command = with_cells_read(command, self.map)
        self.begin(command)
        self.edit_all(command.affected, "affected")
        if validated and validated[0] is command:
            run = self.game.command_handlers[command.type].run
            outcome = run(self, validated[1]) or self.game.no_outcome
        else:
            outcome = self.run(command)
        if self._unsettled or self._deferred:
            self._finish_action()
        self.game.update_surroundings(self)
        if self.step < MAX_STEP:
            self.step += 1
        return outcome

    def run(self, command: Command) -> Outcome:
        """Validates a command and carries it out. A rule calls it for one action inside another."""
        _, run, validate = self.game.command_handlers[command.type]
        if validate is None:
            return run(self, command) or self.game.no_outcome
        plan = validate(self, command)
        if self._refusals:
            self.raise_if_refused(plan.actor if command is self.command else None)
        return run(self, plan) or self.game.no_outcome

    def appraise(self, command: Command) -> tuple[Plan | None, Refusal | None]:
        """What a command would do and cost now, and why it would be refused. Nothing changes."""
        validate = self.game.command_handlers[command.type].validate
        command = with_cells_read(command, self.map) if self.map else command
        try:
            return validate(self, command) if validate else None, self.take_refusal()
        except RefusedError as error:
            return None, Refusal(error.code, error.rule, error.detail)
        finally:
            self._refusals.clear()

    def is_legal(self, command: Command) -> bool:
        return self.appraise(command)[1] is None

    def first_legal(self, commands: Iterable[Command]) -> Command | None:
        """The first legal command. If a simulation performs it next, its plan is used again."""
        for command in commands:
            plan, refusal = self.appraise(command)
            if refusal is None:
                self._validated = (command, plan) if plan and not self.interactive else None
                return command
        return None

    @contextmanager
    def caused_by(self, who: C, reaction: str, roller: C | None = None) -> Iterator[None]:
        """Inside, every key carries `@who.reaction`, and `#2` or more if that cause is a repeat.

        Where only `roller` rolls, as in a save, it is a repeat only if they have rolled for it.
        """
        outer, cause = (self.cause, self._deferred), f"{self.cause}@{who.id}.{reaction}"
        self.cause = self._numbered(cause) if roller is None else self._shared(cause, roller.id)
        self._deferred = []
        yield
        self._finish_action()
        self.cause, self._deferred = outer

    def _numbered(self, cause: str) -> str:
        numbered = cause
        while numbered in self._causes:
            self._causes[cause] += 1
            numbered = f"{cause}#{self._causes[cause]}"
        self._causes[numbered] = 1
        return numbered

    def _shared(self, cause: str, roller: str) -> str:
        """Everyone's first roll for a cause has one number, everyone's second another."""
        used, times = self._causes, f"times {roller} {cause}"
        used[times] = used.get(times, 0) + 1
        if (number := f"number {used[times]} {cause}") not in used:
            used[number] = 1 if self._numbered(cause) == cause else used[cause]
        return cause if used[number] == 1 else f"{cause}#{used[number]}"

    def one_by_one(self, run: Callable[[T], None], items: Iterable[T]) -> None:
        """Runs a series of reactions, none of which may change anything but the fight.

        The odds can then merge the branches that reach the same state, and do not multiply them.
        """
        self.dice_source.one_by_one(run, items, self._state_key)

    def _state_key(self) -> Hashable:
        edited = sorted(
            (who, repr(differences(earlier, self.combatants.get(who))))
            for who, earlier in self.before.items()
            if earlier != self.combatants.get(who)
        )
        damage: Counter[tuple[str, str]] = Counter()
        for who, pool, amount in self.damage_dealt:
            damage[who, pool] += amount
        waiting = [(callback, who.id) for callback, who in self._deferred]
        zones = self.map and self.map.zones
        return repr((edited, self.encounter, zones, sorted(damage.items()), self._causes, waiting))

    def after_action(self, callback: Callable[[Any, C], None], who: C) -> None:
        """Has `callback(fight, who)` called once the command or reaction under way is over."""
        self._deferred.append((callback, who))

    def _finish_action(self) -> None:
        self.settle()
        while self._deferred:
            callback, who = self._deferred.pop(0)
            callback(self, who)
            self.settle()

    def mark_changed(self, who: C) -> None:
        """Call after changing points or conditions. `settle` applies the consequences later."""
        was_out = self.game.is_out(who)
        self.game.derive_status(who)
        self.falls += was_out or self.game.is_out(who)
        self._unsettled[who.id] = None

    def settle(self) -> None:
        """Applies the consequences of `mark_changed` now. Every action ends with this anyway."""
        while self._unsettled:
            who = next(iter(self._unsettled))
            del self._unsettled[who]
            if combatant := self.combatants.get(who):
                self.game.settle(self, combatant)
                combatant.settled_out = self.game.is_out(combatant)
                was_down = combatant.settled_down
                combatant.settled_down = self.game.is_down(combatant)
                if combatant.settled_down and not was_down:
                    struck, dealer = self._last_blow
                    self.game.on_down(self, combatant, dealer if struck == who else None)


AnyFight = Fight[Any, Any]
