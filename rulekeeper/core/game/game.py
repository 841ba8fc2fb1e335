"""What the shared mechanism needs to know of a game."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any, ClassVar, Final, NamedTuple

from rulekeeper.core.game.adjusted_policy import AdjustedPolicy
from rulekeeper.core.game.effects import EffectRules
from rulekeeper.core.model.bestiary import Foe
from rulekeeper.core.model.catalogue import GameEntries
from rulekeeper.core.model.choices import Answer, Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import Derived, Outcome
from rulekeeper.core.model.rules import EFFECT_RULES, TABLE_RULES, HouseRules, Origin, Rule, by_id
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.state import C, Combatant, Condition, State
from rulekeeper.core.model.tactics import TacticAttack, attack_shape
from rulekeeper.core.runtime.conditions import names_in_force
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.handlers import CommandHandler
from rulekeeper.core.runtime.policy import Policy
from rulekeeper.core.space.grids import Cell, shifted
from rulekeeper.core.text.phrases import Sentence
from rulekeeper.core.text.sentences import SHARED_SENTENCES


class Candidate(NamedTuple):
    """A command that an actor might want, whether or not it is legal."""

    label: str
    kind: str
    command: Command


class Destination(NamedTuple):
    """A cell that a movement command could go to."""

    at: Cell
    cost: int
    ap: int
    provokes: list[str]
    is_hazardous: bool
    """Whether the way there enters a harmful zone."""


_TURN_RULES: Final = (
    Rule("initiative.order", "assumed", "Turns go from the highest Initiative to the lowest."),
    Rule("initiative.ties", "assumed", "Of equals, whoever is listed first goes first."),
    Rule("encounter.turns", "assumed", "Everyone has one turn in each round."),
    Rule("encounter.skip", "assumed", "Whoever is down has no turn."),
)


class Game(EffectRules[C]):
    """One game under one set of house rules. A subclass gives what has no default here."""

    id: ClassVar[str]
    name: ClassVar[str]
    die_sides: ClassVar[int]
    shapes: ClassVar[Mapping[type, type]] = {}
    """The game's own subclass of each shared shape that it extends, `Combatant` at least."""
    command_handlers: ClassVar[Mapping[str, CommandHandler]] = {}
    aliases: ClassVar[Mapping[str, str]] = {}
    """Other names of commands."""
    point_fields: ClassVar[tuple[str, ...]]
    """Whole-number fields that are kept within bounds. One that bounds another comes first."""
    pools: ClassVar[tuple[str, ...]]
    """Those of them that damage comes off."""
    health: ClassVar[str]
    """The pool by which a tactic tells the weakest foe."""
    damage_purpose: ClassVar[str] = "damage"
    """The roll that the target of a `damage` command makes."""
    stand_ins: ClassVar[Mapping[str, Combatant]] = {}
    """The made-up combatants who roll a quick check."""
    bestiary: ClassVar[Mapping[str, Foe]] = {}
    events: ClassVar[tuple[ModuleType, ...]] = ()
    """The modules that declare its events, besides `core/model/events.py`."""
    sentences: ClassVar[Mapping[str, Sentence]] = SHARED_SENTENCES
    rules: Mapping[str, Rule] = by_id(_TURN_RULES, TABLE_RULES, EFFECT_RULES)
    house: Any

    basic: ClassVar[Policy[Any]]
    tactician: Policy[Any] | None = None
    reaction_tactic: ClassVar[str] = "Nobody reacts."
    turn_tactic: ClassVar[str]
    """How `basic` plays a turn, in words, as `reaction_tactic` is how it reacts."""
    victory: ClassVar[str] = "A side wins when it alone has someone standing."
    moves: Mapping[str, Any] = {}
    """The special moves that the GM may grant to a tactic."""
    has_movement: ClassVar[bool] = False
    """Without rules for moving, a simulation has to ignore the map."""

    def __init_subclass__(cls) -> None:
        bases: list[type] = [Condition, Answer, Outcome, Derived, HouseRules]
        shared = {base: base for base in bases}
        cls.shapes = {**shared, **cls.shapes, TacticAttack: attack_shape(cls.command_handlers)}
        told = (each for kind in cls.operations.values() for each in kind.sentences.items())
        cls.sentences = {**{event.__name__: sentence for event, sentence in told}, **cls.sentences}

    def __init__(self, house: Any, defaults: Mapping[str, Any] | None = None) -> None:
        """`defaults` are those of the house-rule keys that depend on the edition."""
        super().__init__()
        self.house, self.defaults = house, defaults or {}
        self.no_outcome: Outcome = self.shapes[Outcome]()
        self._plain_answers: dict[Value, Answer] = {}
        self.changed = set(_changed_keys(house, self.defaults))

    def origin(self, rule_id: str) -> Origin:
        rule = self.rules[rule_id]
        return rule.origin if self.changed.isdisjoint(rule.keys) else "house"

    def plain_answer(self, value: Value) -> Answer:
        """The answer that names an option and adds nothing. It is shared: do not change it."""
        if value not in self._plain_answers:
            self._plain_answers[value] = self.shapes[Answer](value=value)
        return self._plain_answers[value]

    def has_command(self, name: str) -> bool:
        """False for a command that only another edition has."""
        return True

    def explain_unknown_condition(self, name: str) -> str | None:
        """A better message than a near miss, for a name that the game knows but lacks here."""
        return None

    def fill_defaults(self, combatant: C, *, in_encounter: bool) -> None:
        """Fills in what a sheet leaves out, in place, or raises `InvalidError`."""

    def with_gear(self, combatant: C, change: Callable[[Any], Any]) -> C:
        """A copy with each of its items passed through `change`."""
        return combatant

    def as_listed(self, item: Any) -> Any:
        """The item with the figures that the catalogue has for its name. None if it has none."""
        return None

    def bounds(self, combatant: C, counter: str) -> tuple[int, int]:
        return 0, getattr(combatant, f"max_{counter}")

    def derive_status(self, combatant: C) -> None:
        """Works out `status` and `effects` from the fields, and triggers no rule."""
        combatant.status = frozenset(held.name for held in combatant.conditions if not held.custom)
        combatant.effects = self.index_effects(combatant)

    def settle(self, fight: Fight[Any, C], combatant: C) -> None:
        """Applies what follows from a change to points or conditions. The fight calls it."""

    def provoke(self, action: Any) -> None:
        """Offers others their reactions to an action that has just been paid for."""

    def permit_adjustment(self, fight: Fight[Any, C], combatant: C) -> None:
        """Raises `RefusedError` if this combatant is past adjusting."""

    @staticmethod
    @abstractmethod
    def is_down(combatant: Any, /) -> bool: ...

    def is_out(self, combatant: C, /) -> bool:
        """Whether tactics and simulations count it out: it is down, or has given up the fight."""
        return self.is_down(combatant)

    def still_fighting(self, combatants: Iterable[C]) -> list[C]:
        """Those who are neither out nor fleeing. A player, not a tactic, says when to flee."""
        return [w for w in combatants if not self.is_out(w) and (w.player or not self.flees(w))]

    def winner(self, combatants: Iterable[C]) -> str | None:
        """The side, if it alone has someone who is still fighting."""
        sides = {who.side for who in self.still_fighting(combatants)}
        return sides.pop() if len(sides) == 1 else None

    def is_contested(self, combatants: Iterable[C]) -> bool:
        """Whether two who are still fighting are foes. A fight can end without a winning side."""
        left = self.still_fighting(combatants)
        return any(left[0].is_foe_of(who) for who in left)

    def flees(self, combatant: C) -> bool:
        """Whether its tactic has it give up the fight. No rule asks."""
        below = combatant.tactic and combatant.tactic.settings.flee_below
        if not below:
            return False
        health: int = getattr(combatant, self.health)
        return 100 * health < below * self.bounds(combatant, self.health)[1]

    def takes_turns(self, combatant: C) -> bool:
        return not self.is_down(combatant)

    def rolls_own_dice(self, combatant: C, purpose: str) -> bool:
        """False where asking for real dice would be asking someone who is out of the fight."""
        return purpose != "initiative" or self.takes_turns(combatant)

    def visible_fields(self, combatant: C) -> dict[str, Any]:
        """Its own game's fields, for a stand-in that looks like it and has none of its numbers.

        The stand-in must be down, or have a derived condition, exactly if the combatant does.
        """
        return {}

    def derive(self, combatants: Sequence[C]) -> dict[str, Derived]:
        return {
            who.id: Derived(conditions=names_in_force(who), down=self.is_down(who))
            for who in combatants
        }

    def derive_all(self, state: State[C]) -> dict[str, Derived]:
        """`derive`, and the cells that each fills on the state's map."""
        derived = self.derive(state.combatants)
        for who in state.combatants:
            if who.feats or who.counters or "homebrew" in self.changed:
                derived[who.id].counters = self.counters_of(who) or None
            if state.map is not None and who.at is not None:
                derived[who.id].cells = shifted(who.shape_on(state.map.layout.grid), who.at)
        return derived

    def roll_initiative(self, fight: Fight[Any, C], combatant: C) -> None:
        combatant.initiative = 0

    def turn_order_key(self, combatant: C) -> tuple[int, ...]:
        """Higher acts first. The first member is the Initiative; the rest break ties."""
        return (combatant.initiative or 0,)

    def enter_encounter(self, fight: Fight[Any, C], combatant: C, command: Command) -> None:
        """Readies a combatant, through `start_encounter` or `join`."""

    def exit_encounter(self, fight: Fight[Any, C], combatant: C) -> None:
        """Clears what lasts only for an encounter."""

    def begin_round(self, fight: Fight[Any, C], order: Sequence[str]) -> None:
        """Whatever happens before a round's first turn."""

    def begin_turn(self, fight: Fight[Any, C], combatant: C) -> None:
        """Whatever happens as a turn starts, before its effects."""

    def finish_turn(self, fight: Fight[Any, C], combatant: C) -> None:
        """Whatever happens as a turn ends, before conditions count down."""

    def on_leave(self, fight: Fight[Any, C], leaver: C) -> None:
        """Ends what depended on someone who is leaving."""

    def quick_check(self, fight: Fight[Any, C], request: Any) -> Outcome:
        """For a game with a `QuickCheck` shape: rolls as `roller` and perhaps `opponent`."""
        raise NotImplementedError

    @abstractmethod
    def candidates(self, fight: Fight[Any, C], actor: C, target: C | None) -> Iterator[Candidate]:
        """Every command worth offering, legal or not."""

    def destinations(self, fight: Fight[Any, C], command: Command) -> list[Destination] | None:
        """On a map, where the command could take its actor. None if it moves nobody."""
        return None

    def targets_in_reach(self, fight: Fight[Any, C], command: Command) -> list[str] | None:
        """On a map, the foes whom the command could reach. None if it is not an attack."""
        return None

    def policy_for(self, combatant: C) -> Policy[C]:
        if (tactic := combatant.tactic) is None:
            return self.basic
        base = (tactic.is_tactician and self.tactician) or self.basic
        return AdjustedPolicy(base) if tactic.settings.is_adjusted else base

    def turn_choices(self) -> Collection[str]:
        """The actions and spells that a tactic's `first` and `only` may name, in any edition."""
        return ()

    def other_choices(self) -> Collection[str]:
        """What else its `never` may name: moves, reactions, options and dice."""
        return ()

    def auto_answer(self, fight: Fight[Any, C], combatant: C, decision: Decision) -> Value:
        return self.policy_for(combatant).answer(fight, combatant, decision)

    def entries(self) -> GameEntries:
        """The game's own part of the catalogue."""
        return GameEntries(
            edition=None,
            editions=[],
            stats={},
            actions=[],
            decisions=[],
            equipment=[],
            spells=[],
            tables={},
        )

    @classmethod
    def under(cls, house: HouseRules | None = None) -> "Game[C]":
        """The game under these house rules, or under its defaults."""
        return cls(house or cls.shapes[HouseRules]())


AnyGame = Game[Any]


def _changed_keys(house: HouseRules, defaults: Mapping[str, Any]) -> Iterator[str]:
    """Keys that differ from their default; a table gives one for each row, `moves.charge`."""
    for slot in slots_of(type(house)):
        value = getattr(house, slot.attribute)
        if isinstance(value, dict):
            yield from (f"{slot.key}.{row}" for row in value)
        elif value not in (slot.default, defaults.get(slot.key, slot.default)):
            yield slot.key
