"""What the shared mechanism needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any, ClassVar, Generic, NamedTuple

from rulekeeper.core.errors import Fault
from rulekeeper.core.model.bestiary import Foe
from rulekeeper.core.model.catalogue import EffectEntries, GameEntries
from rulekeeper.core.model.choices import Answer, Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import Derived, Outcome
from rulekeeper.core.model.rules import ConditionRow, HouseRules, Origin, Rule
from rulekeeper.core.model.serialization import slots_of
from rulekeeper.core.model.state import C, Combatant, Condition, Feat, State
from rulekeeper.core.runtime.adjusted_policy import AdjustedPolicy
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.handlers import CommandHandler, Plan
from rulekeeper.core.runtime.policy import Policy
from rulekeeper.core.space.grids import Cell, shifted
from rulekeeper.core.text.phrases import Sentence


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


class Game(ABC, Generic[C]):
    """One game under one set of house rules."""

    id: ClassVar[str]
    name: ClassVar[str]
    die_sides: ClassVar[int]
    shapes: ClassVar[Mapping[type, type]]
    """The game's own subclass of each shared shape."""
    command_handlers: ClassVar[Mapping[str, CommandHandler]]
    aliases: ClassVar[Mapping[str, str]] = {}
    """Other names of commands."""
    counters: ClassVar[tuple[str, ...]]
    """Whole-number fields that are kept within bounds. None bounds one that is listed before it."""
    pools: ClassVar[tuple[str, ...]]
    """The counters that damage comes off."""
    damage_purpose: ClassVar[str]
    """The roll that the target of a `damage` command makes."""
    stand_ins: ClassVar[Mapping[str, Combatant]]
    """The stand-ins who roll a quick check."""
    bestiary: ClassVar[Mapping[str, Foe]]
    events: ClassVar[tuple[ModuleType, ...]] = ()
    """The modules that declare its events, besides `core/model/events.py`."""
    sentences: ClassVar[Mapping[str, Sentence]]
    reaction_tactic: ClassVar[str]
    turn_tactic: ClassVar[str]
    victory: ClassVar[str] = "A side wins when it alone has someone standing."
    """When a simulated fight is over, in words."""
    basic: ClassVar[Policy[Any]]
    tactician: Policy[Any]
    health: ClassVar[str]
    """The pool by which a tactic tells the weakest foe."""

    house: Any
    moves: Mapping[str, Any] = {}
    """Those that the GM may grant to a tactic."""
    has_movement: ClassVar[bool] = True
    """Without rules for moving, a simulation has to ignore the map."""

    rules: Mapping[str, Rule]
    conditions: Mapping[str, ConditionRow]
    dormant_conditions: Collection[str] = ()
    """Those of another edition. A state keeps them, and here they only count down."""

    def __init__(self, house: Any, defaults: Mapping[str, Any] | None = None) -> None:
        """`defaults` are those of the house-rule keys that depend on the edition."""
        self.defaults = defaults or {}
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

    @abstractmethod
    def fill_defaults(self, combatant: C, *, in_encounter: bool) -> None:
        """Fills in what a newcomer leaves out, in place, or raises `InvalidError`."""

    @abstractmethod
    def bounds(self, combatant: C, counter: str) -> tuple[int, int]: ...

    @abstractmethod
    def derive_status(self, combatant: C) -> None:
        """Works out `status` from the fields, and triggers no rule."""

    @abstractmethod
    def settle(self, fight: Fight[Any, C], combatant: C) -> None:
        """Applies what follows from a change to points or conditions. The fight calls it."""

    @abstractmethod
    def trigger(self, fight: Fight[Any, C], name: str, combatant: C, *facts: str) -> None:
        """Applies the combatant's effects for a moment that involves nobody else."""

    @abstractmethod
    def read_feats(self, written: tuple[Feat, ...], faults: list[Fault]) -> tuple[Feat, ...]:
        """The feats under the catalogue's names, each once."""

    @abstractmethod
    def variants(self, candidate: Candidate, plan: Plan) -> Iterable[Candidate]:
        """The candidate again with each option that applies to it."""

    @abstractmethod
    def effect_entries(self) -> EffectEntries: ...

    def permit_adjustment(self, fight: Fight[Any, C], combatant: C) -> None:
        """Raises `RefusedError` if this combatant is past adjusting."""

    @abstractmethod
    def resists(self, fight: Fight[Any, C], combatant: C, condition: Condition) -> bool:
        """Whether something keeps the condition off. If so, it logs why."""

    @staticmethod
    @abstractmethod
    def is_down(combatant: Any, /) -> bool: ...

    def is_out(self, combatant: C, /) -> bool:
        """Whether tactics and simulations count it out: it is down, or has given up the fight."""
        return self.is_down(combatant)

    def flees(self, combatant: C) -> bool:
        """Whether its tactic has it give up the fight. Only tactics and simulations ask."""
        below = combatant.tactic and combatant.tactic.settings.flee_below
        if not below:
            return False
        health: int = getattr(combatant, self.health)
        return 100 * health < below * self.bounds(combatant, self.health)[1]

    @abstractmethod
    def takes_turns(self, combatant: C) -> bool: ...

    def rolls_own_dice(self, combatant: C, purpose: str) -> bool:
        """False where asking for real dice would be asking someone who is out of the fight."""
        return purpose != "initiative" or self.takes_turns(combatant)

    @abstractmethod
    def derive(self, combatants: Sequence[C]) -> dict[str, Derived]: ...

    def derive_all(self, state: State[C]) -> dict[str, Derived]:
        """`derive`, and the cells that each fills on the state's map."""
        derived = self.derive(state.combatants)
        for who in state.combatants:
            if state.map is not None and who.at is not None:
                derived[who.id].cells = shifted(who.shape_on(state.map.layout.grid), who.at)
        return derived

    def on_moved(self, fight: Fight[Any, C], combatant: C) -> None:
        """Ends what depended on where someone stood, once the GM has placed them."""

    @abstractmethod
    def roll_initiative(self, fight: Fight[Any, C], combatant: C) -> None: ...

    @abstractmethod
    def turn_order_key(self, combatant: C) -> tuple[int, ...]:
        """Higher acts first. The first member is the Initiative; the rest break ties."""

    @abstractmethod
    def enter_encounter(self, fight: Fight[Any, C], combatant: C, command: Command) -> None:
        """Readies a combatant, through `start_encounter` or `join`."""

    @abstractmethod
    def exit_encounter(self, fight: Fight[Any, C], combatant: C) -> None: ...

    def begin_round(self, fight: Fight[Any, C], order: Sequence[str]) -> None:
        """Whatever happens before a round's first turn."""

    @abstractmethod
    def begin_turn(self, fight: Fight[Any, C], combatant: C) -> None: ...

    def finish_turn(self, fight: Fight[Any, C], combatant: C) -> None:
        """Whatever happens as a turn ends, before conditions count down."""

    def on_leave(self, fight: Fight[Any, C], leaver: C) -> None:
        """Ends what depended on someone who is leaving."""

    @abstractmethod
    def quick_check(self, fight: Fight[Any, C], request: Any) -> Outcome:
        """Rolls as `roller` and perhaps `opponent`."""

    @abstractmethod
    def candidates(self, fight: Fight[Any, C], actor: C, target: C | None) -> Iterator[Candidate]:
        """Every command worth offering, legal or not."""

    def destinations(self, fight: Fight[Any, C], command: Command) -> list[Destination] | None:
        """On a map, where the command could take its actor. None if it moves nobody."""
        return None

    @abstractmethod
    def targets_in_reach(self, fight: Fight[Any, C], command: Command) -> list[str] | None:
        """On a map, the foes whom the command could reach. None if it is not an attack."""

    def policy_for(self, combatant: C) -> Policy[C]:
        if (tactic := combatant.tactic) is None:
            return self.basic
        base = self.tactician if tactic.is_tactician else self.basic
        return AdjustedPolicy(base) if tactic.settings.is_adjusted else base

    @abstractmethod
    def turn_choices(self) -> Collection[str]:
        """The actions and spells that a tactic's `first` and `only` may name, in any edition."""

    @abstractmethod
    def other_choices(self) -> Collection[str]:
        """What else its `never` may name: moves, reactions, options and dice."""

    @abstractmethod
    def decision_names(self) -> list[str]:
        """What a `reactions` mapping may name."""

    def auto_answer(self, fight: Fight[Any, C], combatant: C, decision: Decision) -> Value:
        return self.policy_for(combatant).answer(fight, combatant, decision)

    @abstractmethod
    def entries(self) -> GameEntries:
        """The game's own part of the catalogue."""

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
