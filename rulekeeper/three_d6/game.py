"""The 3d6 game as the shared mechanism sees it, under one set of house rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from rulekeeper.core import choices, game, rules, state
from rulekeeper.core import commands as shared
from rulekeeper.core.catalogue import ActionEntry, GameEntries, entry
from rulekeeper.core.conditions import names_in_force
from rulekeeper.core.errors import invalid
from rulekeeper.core.game import Candidate, Game, Verb
from rulekeeper.core.layout import plain
from rulekeeper.core.names import match, title
from rulekeeper.core.shapes import FULL, MAX_POINTS
from rulekeeper.core.verbs import TABLE_VERBS
from rulekeeper.three_d6 import (
    actions,
    checks,
    commands,
    damage,
    endurance,
    guards,
    rulebook,
    tactics,
    turns,
    vitals,
)
from rulekeeper.three_d6.hit import hit
from rulekeeper.three_d6.house_rules import DAMAGE_TABLES, MOVES, HouseRules, Move
from rulekeeper.three_d6.sentences import SENTENCES
from rulekeeper.three_d6.state import STATS, Derived, Fighter, Outcome, Scene

_RULES = rules.by_id(
    rulebook.RULES,
    (rulebook.rule_of_move(name, move) for name, move in MOVES.items()),
    rules.rules_of(rulebook.CONDITIONS.values()),
    rules.TABLE_RULES,
)
_ACTION = {"actions": 1}
_LISTED: dict[str, tuple[str, dict[str, int]]] = {
    "hit": ("attack", _ACTION),
    "parry": ("defense", _ACTION),
    "dodge": ("defense", _ACTION),
    "recovery": ("miscellaneous", _ACTION),
    "other": ("miscellaneous", _ACTION),
    "extra_action": ("meta", {"speed_bank": actions.EXTRA_ACTION_PRICE}),
    "stay_active": ("miscellaneous", {}),
    "morale": ("other", {}),
    "rest": ("other", {}),
}
"""The kind and the usual cost of each action."""


class ThreeD6(Game[Fighter]):
    id = "3d6"
    name = "3d6"
    die_sides = 6
    shapes: ClassVar[Mapping[type, type]] = {
        state.Combatant: Fighter,
        state.Condition: state.Condition,
        choices.Answer: choices.Answer,
        shared.Amounts: commands.Amounts,
        shared.Settings: commands.Settings,
        shared.DamageFields: commands.DamageFields,
        game.Outcome: Outcome,
        game.Derived: Derived,
        game.QuickCheck: commands.QuickCheck,
        rules.HouseRules: HouseRules,
    }
    verbs: ClassVar[Mapping[str, Verb]] = {
        "hit": Verb(commands.Hit, hit),
        "parry": Verb(commands.Act, guards.raise_guard),
        "dodge": Verb(commands.Act, guards.raise_guard),
        "recovery": Verb(commands.Recovery, endurance.recovery),
        "other": Verb(commands.Other, actions.other),
        "extra_action": Verb(commands.Act, actions.extra_action),
        "stay_active": Verb(commands.StayActive, endurance.stay_active),
        "morale": Verb(commands.Morale, endurance.morale),
        "rest": Verb(commands.Rest, endurance.rest),
        "check": Verb(commands.Check, checks.check_command),
        "damage": Verb(commands.Damage, damage.damage),
        **TABLE_VERBS,
    }
    counters = ("stamina", "body", "armor", "speed_bank", "actions", "extra_actions")
    pools = ("stamina", "body")
    damage_purpose = "damage"
    bystanders: ClassVar[Mapping[str, state.Combatant]] = {checks.ROLLER.id: checks.ROLLER}
    sentences = SENTENCES
    tactic = tactics.Brawler
    reaction_tactic = tactics.REACTION_TACTIC
    turn_tactic = tactics.TURN_TACTIC

    def __init__(self, house: HouseRules) -> None:
        super().__init__(house)
        self.house = house
        self.conditions = rulebook.CONDITIONS
        self.standard = checks.Standard(house.success_at, house.criticals == "natural")
        self.clash_rules = damage.ClashRules.of(house)
        for kind, table in house.damage_tables.items():
            if table.by == "face" and len(table.rows) != self.die_sides:
                detail = f"A table by face has {self.die_sides} rows, not {len(table.rows)}."
                raise invalid(detail, "rules", "damage_tables", kind, "rows")
        self.damage_tables = DAMAGE_TABLES | house.damage_tables
        self.moves, self.rules = dict(MOVES), dict(_RULES) if house.moves else _RULES
        for written, override in house.moves.items():
            name = match(written, MOVES) or written
            move = self.moves[name] = replace(MOVES.get(name, Move()), **plain(override))
            rule = rulebook.rule_of_move(name, move)
            self.rules[rule.id] = rule
            self.changed.update(rule.keys)

    def prepare(self, combatant: Fighter, *, in_encounter: bool) -> None:
        if combatant.actions == FULL and not in_encounter:
            combatant.actions = 0
        if combatant.shield and combatant.off_hand:
            raise invalid("A shield and an off-hand weapon need the same hand.", "off_hand")

    def bounds(self, combatant: Fighter, counter: str) -> tuple[int, int]:
        if counter in self.pools:
            return -MAX_POINTS, getattr(combatant, f"max_{counter}")
        return 0, {"actions": 1, "armor": 1000}.get(counter, MAX_POINTS)

    def refresh(self, combatant: Fighter) -> None:
        vitals.refresh(combatant)

    def settle(self, fight: Scene, combatant: Fighter) -> None:
        vitals.settle(fight, combatant)

    is_down = staticmethod(vitals.is_out)

    def takes_turns(self, combatant: Fighter) -> bool:
        return "unconscious" not in combatant.status

    def derive(self, combatants: Sequence[Fighter]) -> dict[str, game.Derived]:
        return {
            who.id: Derived(
                conditions=names_in_force(who),
                down=vitals.is_out(who),
                max_stamina=who.max_stamina,
                max_body=who.max_body,
                morale_due=vitals.is_morale_due(self.house, who, combatants),
            )
            for who in combatants
        }

    def roll_initiative(self, fight: Scene, combatant: Fighter) -> None:
        turns.roll_initiative(fight, combatant)

    def precedence(self, combatant: Fighter) -> tuple[int, ...]:
        return turns.precedence(self.house, combatant)

    def enter_encounter(self, fight: Scene, combatant: Fighter, command: shared.Command) -> None:
        combatant.actions = 1

    def exit_encounter(self, fight: Scene, combatant: Fighter) -> None:
        combatant.speed_bank = combatant.actions = combatant.extra_actions = 0
        combatant.guard = None

    def begin_round(self, fight: Scene, order: Sequence[str]) -> None:
        turns.begin_round(fight, order)

    def begin_turn(self, fight: Scene, combatant: Fighter) -> None:
        if combatant.guard:
            vitals.lower_guard(fight, combatant)

    def quick_check(self, fight: Scene, request: Any) -> Outcome:
        return checks.quick_check(fight, request)

    def candidates(
        self, fight: Scene, actor: Fighter, target: Fighter | None
    ) -> Iterator[Candidate]:
        for name, (kind, _) in _LISTED.items():
            fields = {"actor": actor.id} | (
                {"target": (target or actor).id} if name == "hit" else {}
            )
            yield Candidate(title(name), kind, self.verbs[name].shape(type=name, **fields))  # type: ignore[arg-type]
        stat = next(iter(actor.stats), STATS[0])
        yield Candidate("Check", "other", commands.Check(type="check", actor=actor.id, stat=stat))

    def entries(self) -> GameEntries:
        listed: list[ActionEntry] = [
            {
                **entry(self, name, f"action.{name}"),
                "kind": kind,
                "command": True,
                "cost": dict(cost),
                "traits": [],
                "dc": None,
                "bonus": 0,
            }
            for name, (kind, cost) in _LISTED.items()
        ]
        return {
            "edition": None,
            "editions": [],
            "stats": dict.fromkeys(STATS),
            "actions": listed,
            "decisions": ["defense"],
            "equipment": [],
            "tables": plain({"damage_tables": self.damage_tables, "moves": self.moves}),
        }
