"""The working copy that rules edit, and their two ports: named rolls and named decisions."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final, Generic, TypeVar

from rulekeeper.core.choices import Answer, Option, Pause, Prompt, Value, canonical
from rulekeeper.core.commands import Command
from rulekeeper.core.dice import Chance, Dice, Faces, Verdict
from rulekeeper.core.errors import PRECEDENCE, RefusalCode, RefusedError, invalid
from rulekeeper.core.events import Event, counted
from rulekeeper.core.game import AnyGame, Outcome
from rulekeeper.core.names import squash, unknown
from rulekeeper.core.shapes import MAX_STEP, altered
from rulekeeper.core.state import C, State

G = TypeVar("G", bound=AnyGame)

_WAIVABLE: Final = frozenset({"not_your_turn", "blocked_by_condition", "cannot_pay"})
_NO_COMMAND: Final = Command(type="")


class Fight(Generic[G, C]):
    """A state being worked on. The `State` that it was made from is never touched."""

    def __init__(self, game: G, state: State[C], chance: Chance, *, live: bool = True) -> None:
        """Unless `live`, nobody is at the table: `ask` counts as `auto`, and no events are kept."""
        self.game = game
        self.chance = chance
        self.live = live
        self.combatants: dict[str, C] = {c.id: c for c in state.combatants}
        """Read freely; change a combatant only through `edit`."""
        self.encounter = state.encounter
        self.step = state.step
        self.cause = ""
        """Inside a reaction with a contest of its own, `@who.reaction`."""
        self.objections: list[tuple[RefusedError, bool]] = []
        self.begin(_NO_COMMAND)

    @property
    def state(self) -> State[C]:
        combatants = tuple(self.combatants.values())
        return State(combatants=combatants, encounter=self.encounter, step=self.step)

    def begin(self, command: Command) -> None:
        """Forgets all that belonged to the previous command."""
        self.command = command
        self.before: dict[str, C | None] = {}
        """Each edited combatant as this command found it; None for one who joined."""
        self.events: list[Event] = []
        self.used_dice: dict[tuple[str, str], Faces] = {}
        self.used_choices: dict[tuple[str, str], Answer] = {}
        self.heeded: set[tuple[str, str]] = set()
        """The given answers that were on offer."""
        self.harm: list[tuple[str, str, int]] = []
        """Damage dealt, as who, pool and amount. Costs are not damage."""
        self.price: Mapping[str, int] | None = None
        """What the command's own action costs, once that is known."""

    def perform(self, command: Command) -> Outcome:
        """Carries out one command. After an error the working copy is fit only to be dropped."""
        if self.live:
            self.begin(command)
        else:
            # Nobody reads the records of single commands, so each combatant is copied only once.
            self.command = command
        outcome = self.game.verbs[command.type].run(self, command)
        if self.step < MAX_STEP:
            self.step += 1
        return outcome or self.game.no_outcome

    def edit(self, who: str, *field: str | int) -> C:
        """The combatant, safe to change. `field` is where the command names it."""
        try:
            found = self.combatants[who]
        except KeyError:
            raise invalid(unknown("combatant", who, self.combatants), *field) from None
        if who not in self.before:
            self.before[who] = found
            found = self.combatants[who] = altered(found)
        return found

    def edit_all(self, ids: Iterable[str], field: str) -> list[C]:
        """Each combatant of a list in the command, once."""
        return list({who: self.edit(who, field, at) for at, who in enumerate(ids)}.values())

    def is_turn_of(self, combatant: C) -> bool:
        return self.encounter is not None and self.encounter.turn == combatant.id

    def log(
        self, kind: str, rule: str, who: C | None = None, other: C | None = None, /, **facts: Any
    ) -> None:
        if self.live:
            who_id, other_id = who.id if who else None, other.id if other else None
            self.events.append(Event(kind, rule, who_id, other_id, facts, []))

    def cite(self, *rules: str) -> None:
        """Names further rules that shaped the event just logged."""
        if self.live:
            self.events[-1].also.extend(rules)

    def object(self, code: RefusalCode, rule: str, detail: str, *, waivable: bool = False) -> None:
        """Notes a reason to refuse. Checking goes on, so that `uphold` can give the foremost."""
        self.objections.append((RefusedError(code, rule, detail), waivable or code in _WAIVABLE))

    def require_turn(self, actor: C) -> None:
        if self.encounter is not None and self.encounter.turn != actor.id:
            current = self.combatants[self.encounter.turn].label
            detail = f"It is {current}'s turn, not {actor.label}'s"
            self.object("not_your_turn", "encounter.turns", detail)

    def withdraw_objections(self) -> RefusedError | None:
        """For finding what is on offer: the foremost objection so far, and none left standing."""
        if not self.objections:
            return None
        objections, self.objections = self.objections, []
        return min([refusal for refusal, _ in objections], key=_precedence)

    def uphold(self, actor: C) -> None:
        """Raises the foremost objection that `force` does not waive."""
        if not self.objections:
            return
        objections, self.objections = self.objections, []
        forced = self.command.force
        standing = [refusal for refusal, waivable in objections if not (forced and waivable)]
        if standing:
            raise min(standing, key=_precedence)
        for refusal, _ in objections:
            self.log("forced", "table.force", actor, code=refusal.code, waived=refusal.detail)

    def roll(self, who: C, purpose: str, dice: Dice, verdict: Verdict | None = None) -> Faces:
        key = purpose + self.cause
        faces = self._given_faces(who, key, dice) if self.command.dice else None
        if faces is None:
            faces = self.chance.roll(self.step, (who.id, key, dice), verdict)
            if who.rolls == "ask" and self.live:
                raise Pause(Prompt("roll", who.id, key, (), faces, dice))
        if self.live:
            self.used_dice[who.id, key] = faces
        return faces

    def roll_both(
        self, first: tuple[C, str, Dice], second: tuple[C, str, Dice], verdict: Verdict
    ) -> tuple[Faces, Faces]:
        """Two rolls that one verdict judges together."""
        (one, one_purpose, one_dice), (two, two_purpose, two_dice) = first, second
        one_throw = (one.id, one_purpose + self.cause, one_dice)
        two_throw = (two.id, two_purpose + self.cause, two_dice)
        given = self.command.dice
        if self.live or (
            given and any(t[1] in given.get(t[0], ()) for t in (one_throw, two_throw))
        ):
            return self.roll(*first), self.roll(*second)
        return self.chance.roll_both(self.step, one_throw, two_throw, verdict)

    def _given_faces(self, who: C, key: str, dice: Dice) -> Faces | None:
        given = self.command.dice.get(who.id)
        faces = given.get(key) if given else None
        if faces is not None and (len(faces) != dice.count or max(faces) > dice.sides):
            detail = (
                f"{who.label}'s {key} roll is {dice.count}d{dice.sides}: give "
                f"{counted(dice.count, 'face')} from 1 to {dice.sides}, not {list(faces)}."
            )
            raise invalid(detail, "dice", who.id, key)
        if faces is not None:
            self.used_dice[who.id, key] = faces
        return faces

    def given_answer(self, who: C, decision: str) -> Answer | None:
        given = self.command.choices.get(who.id)
        return given.get(decision + self.cause) if given else None

    def is_left_to_tactic(self, who: C, decision: str) -> bool:
        """If so, nobody will see the options, and those that no tactic takes need not be found."""
        return not (self.live or (self.command.choices and self.given_answer(who, decision)))

    def decide(
        self,
        who: C,
        decision: str,
        options: Sequence[Option],
        tactic: Callable[[Any, C, Sequence[Option]], Value],
        *occasion: Any,
    ) -> Any:
        """The game's `Answer`, always one of `options`. The first option declines.

        `occasion` ends a prompt's question, as in "against", "Revia's Strike". Most decisions
        are never asked, so it is put into words only then.
        """
        key = decision + self.cause
        given = self.given_answer(who, decision) if self.command.choices else None
        chosen = given and offered(given.value, options)
        if given and chosen:
            answer = altered(given, value=chosen.value)
            self.heeded.add((who.id, key))
        elif len(options) == 1:
            return self.game.answer(value=options[0].value)
        elif who.reactions == "never":
            answer = self.game.answer(value=options[0].value)
        elif who.reactions == "ask" and self.live:
            default, words = options[0].value, " ".join(map(str, occasion))
            raise Pause(Prompt("choice", who.id, key, tuple(options), default, None, words))
        else:
            answer = self.game.answer(value=tactic(self, who, options))
        if self.live:
            self.used_choices[who.id, key] = answer
        return answer


def _precedence(refusal: RefusedError) -> int:
    return PRECEDENCE.index(refusal.code)


def _spelling(value: Value) -> Value:
    if isinstance(value, bool):
        return value
    return squash(value) if isinstance(value, str) else canonical(tuple(map(squash, value)))


def offered(value: Value, options: Sequence[Option]) -> Option | None:
    """The option that an answer names."""
    wanted = _spelling(value)
    return next((option for option in options if _spelling(option.value) == wanted), None)
