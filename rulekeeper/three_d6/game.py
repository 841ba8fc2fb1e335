"""The 3d6 game as the shared mechanism sees it, under one set of house rules."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from rulekeeper.core.actions.pipeline import handler_of
from rulekeeper.core.commands.door import door_candidates, door_handler
from rulekeeper.core.commands.encounter import validate_rest
from rulekeeper.core.commands.handlers import SHARED_COMMANDS
from rulekeeper.core.effects.damage import damage_type_named
from rulekeeper.core.errors import invalid
from rulekeeper.core.game.catalogue import entry
from rulekeeper.core.game.game import Candidate, Destination
from rulekeeper.core.model import commands as shared
from rulekeeper.core.model import outcomes, rules, state
from rulekeeper.core.model.catalogue import ActionEntry, GameEntries
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import FULL, MAX_POINTS, copy_with
from rulekeeper.core.names import title
from rulekeeper.core.runtime.conditions import lose, names_in_force
from rulekeeper.core.runtime.handlers import CommandHandler
from rulekeeper.tactician.policy import Tactician
from rulekeeper.three_d6.actions import endurance, extra_action, guards, morale, move, pick_up, use
from rulekeeper.three_d6.actions.action import Check
from rulekeeper.three_d6.actions.gear import GEAR_COMMANDS
from rulekeeper.three_d6.actions.hit import Hit
from rulekeeper.three_d6.actions.take_hit import take_hit
from rulekeeper.three_d6.content import overrides, rulebook
from rulekeeper.three_d6.content.abilities import ABILITIES
from rulekeeper.three_d6.content.bestiary import BESTIARY
from rulekeeper.three_d6.content.homebrew import add_homebrew
from rulekeeper.three_d6.content.rulebook import DAMAGE_TABLES, MOVES
from rulekeeper.three_d6.effect_game import ThreeD6Effects
from rulekeeper.three_d6.model import commands, events
from rulekeeper.three_d6.model.clash import ClashRules, resolve_clash
from rulekeeper.three_d6.model.dice import SuccessRule
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.house_rules import HouseRules, Move
from rulekeeper.three_d6.model.outcomes import Derived, Outcome
from rulekeeper.three_d6.model.state import STATS, Fighter, Shield, Weapon
from rulekeeper.three_d6.rules import checks, dropping, gear, turns, vitals
from rulekeeper.three_d6.sentences import SENTENCES
from rulekeeper.three_d6.tactics import basic
from rulekeeper.three_d6.tactics.playbook import NOT_WEIGHED, ThreeD6Playbook

_RULES = rules.by_id(
    rulebook.RULES,
    (rulebook.rule_of_move(*named) for named in MOVES.items()),
    rules.rules_of(rulebook.CONDITIONS.values()),
    rules.TABLE_RULES,
    rules.EFFECT_RULES,
)
_ACTION = {"actions": 1}
_LISTED: dict[str, tuple[str, dict[str, int]]] = {
    "hit": ("attack", _ACTION),
    "parry": ("defense", _ACTION),
    "dodge": ("defense", _ACTION),
    "recovery": ("miscellaneous", _ACTION),
    "pick_up": ("miscellaneous", _ACTION),
    "move": ("movement", {}),
    "door": ("other", _ACTION),
    "other": ("miscellaneous", _ACTION),
    "extra_action": ("meta", {}),
    "stay_active": ("miscellaneous", {}),
    "morale": ("other", {}),
    "rest": ("other", {}),
}
"""The kind and the usual cost of each action."""
_OWN_CANDIDATES = {"pick_up": pick_up.candidates, "move": move.candidates, "door": door_candidates}


class ThreeD6(ThreeD6Effects):
    id = "3d6"
    name = "3d6"
    die_sides = 6
    command_handlers: ClassVar[Mapping[str, CommandHandler]] = {
        "hit": handler_of(commands.Hit, use.hit_for),
        "parry": CommandHandler(commands.Act, guards.raise_guard, guards.validate_guard),
        "dodge": CommandHandler(commands.Act, guards.raise_guard, guards.validate_guard),
        "recovery": handler_of(commands.Recovery, endurance.Recovery),
        "pick_up": handler_of(commands.PickUp, pick_up.PickUp),
        "move": handler_of(commands.Move, move.Move),
        "door": door_handler(handler_of(commands.Door, move.UseDoor)),
        "other": handler_of(commands.Other, extra_action.Other),
        "extra_action": CommandHandler(
            commands.Act, extra_action.extra_action, extra_action.validate_extra_action
        ),
        "stay_active": handler_of(commands.StayActive, endurance.StayActive),
        "morale": CommandHandler(commands.Morale, morale.morale, morale.validate_morale),
        "rest": CommandHandler(commands.Rest, endurance.rest, validate_rest),
        "check": handler_of(commands.Check, Check),
        "use": handler_of(commands.Use, use.action_for),
        "damage": CommandHandler(commands.Damage, take_hit),
        **GEAR_COMMANDS,
        **SHARED_COMMANDS,
    }
    shapes: ClassVar[Mapping[type, type]] = {
        state.Combatant: Fighter,
        shared.Amounts: commands.Amounts,
        shared.Settings: commands.Settings,
        shared.DamageFields: commands.DamageRouteFields,
        outcomes.Outcome: Outcome,
        outcomes.Derived: Derived,
        outcomes.QuickCheck: commands.QuickCheck,
        rules.HouseRules: HouseRules,
    }
    point_fields = ("stamina", "body", "armor", "speed_bank", "actions", "extra_actions")
    pools = ("stamina", "body")
    stand_ins: ClassVar[Mapping[str, state.Combatant]] = {checks.ROLLER.id: checks.ROLLER}
    bestiary = BESTIARY
    events = (events,)
    sentences = SENTENCES
    reaction_tactic = basic.REACTION_TACTIC
    turn_tactic = basic.TURN_TACTIC
    victory = basic.VICTORY
    basic = basic.BASIC
    health = "body"
    has_movement = True

    moves: dict[str, Move]
    weapons: Mapping[str, Weapon] = {}
    shields: Mapping[str, Shield] = {}
    item_labels: Mapping[str, str] = {}

    def __init__(self, house: HouseRules, *, has_abilities: bool = True) -> None:
        super().__init__(house)
        self.tactician = Tactician(ThreeD6Playbook(house.extra_action_price))
        self.conditions = rulebook.CONDITIONS
        self.success_rule = SuccessRule(house.success_at, house.criticals == "natural")
        self.clash_rules = ClashRules.of(house)
        self.undefended_clash = resolve_clash(0, None, self.clash_rules)
        self.damage_tables, self.moves, self.rules = dict(DAMAGE_TABLES), dict(MOVES), dict(_RULES)
        overrides.add_damage_tables(self, house)
        self.damage_types = tuple(dict.fromkeys((*self.damage_tables, *self.damage_types)))
        if has_abilities:
            self.borrow_abilities(_with_abilities())
        # Effects can name moves, and moves can name conditions.
        moves = overrides.add_moves(self, house)
        if house.homebrew:
            add_homebrew(self, house.homebrew)
        overrides.check_moves(self, moves)
        path = "rules", "unarmed_damage_type"
        self.unarmed_damage_type = damage_type_named(self, house.unarmed_damage_type, *path)

    def fill_defaults(self, combatant: Fighter, *, in_encounter: bool) -> None:
        if combatant.actions == FULL and not in_encounter:
            combatant.actions = 0
        gear.expand_shorthand(self, combatant)
        if combatant.shield and combatant.off_hand:
            raise invalid("A shield and an off-hand weapon need the same hand.", "off_hand")

    def homebrew_names(self) -> Mapping[str, Collection[str]]:
        return {"action_costs": ("actions", *self.cost_pools)}

    def with_gear(self, combatant: Fighter, change: Callable[[Any], Any]) -> Fighter:
        held = {hand: getattr(combatant, hand) for hand in ("weapon", "off_hand", "shield")}
        dropped = tuple(copy_with(each, weapon=change(each.weapon)) for each in combatant.dropped)
        changed = {hand: change(item) for hand, item in held.items() if item}
        return copy_with(combatant, **changed, dropped=dropped)

    def as_listed(self, item: Any) -> Weapon | Shield | None:
        if isinstance(item, Weapon):
            return self.weapons.get(item.name)
        return self.shields.get(item.name or "") if isinstance(item, Shield) else None

    def bounds(self, combatant: Fighter, counter: str) -> tuple[int, int]:
        if counter in self.pools:
            return -MAX_POINTS, getattr(combatant, f"max_{counter}")
        return 0, {"actions": 1, "armor": 1000}.get(counter, MAX_POINTS)

    def derive_status(self, combatant: Fighter) -> None:
        vitals.derive_status(combatant)
        combatant.effects = self.index_effects(combatant)

    def settle(self, fight: ThreeD6Fight, combatant: Fighter) -> None:
        vitals.settle(fight, combatant)

    is_down = staticmethod(vitals.is_down)

    is_out = staticmethod(vitals.is_out)

    def visible_fields(self, combatant: Fighter) -> dict[str, Any]:
        points = {pool: -1 if getattr(combatant, pool) < 0 else 10 for pool in self.pools}
        stats = dict.fromkeys(STATS, 10)
        return {
            "max_stamina": 10,
            "max_body": 10,
            "stats": stats,
            "guard": combatant.guard,
        } | points

    def derive(self, combatants: Sequence[Fighter]) -> dict[str, outcomes.Derived]:
        return {
            who.id: Derived(
                conditions=names_in_force(who),
                down=vitals.is_down(who),
                max_stamina=who.max_stamina,
                max_body=who.max_body,
                morale_due=vitals.is_morale_due(self.house, who, combatants),
            )
            for who in combatants
        }

    def roll_initiative(self, fight: ThreeD6Fight, combatant: Fighter) -> None:
        turns.roll_initiative(fight, combatant)

    def turn_order_key(self, combatant: Fighter) -> tuple[int, ...]:
        return turns.turn_order_key(self.house, combatant)

    def enter_encounter(
        self, fight: ThreeD6Fight, combatant: Fighter, command: shared.Command
    ) -> None:
        combatant.actions = 1

    def exit_encounter(self, fight: ThreeD6Fight, combatant: Fighter) -> None:
        combatant.speed_bank = combatant.actions = combatant.extra_actions = 0
        combatant.guard = None
        lose(fight, combatant, "withdrawing", "morale.ends")
        dropping.gather(fight, combatant)

    def begin_round(self, fight: ThreeD6Fight, order: Sequence[str]) -> None:
        turns.begin_round(fight, order)

    def begin_turn(self, fight: ThreeD6Fight, combatant: Fighter) -> None:
        if combatant.guard:
            vitals.lower_guard(fight, combatant)

    def finish_turn(self, fight: ThreeD6Fight, combatant: Fighter) -> None:
        if combatant.tracking.moved:
            combatant.tracking = copy_with(combatant.tracking, moved=0)
        for held in combatant.conditions:
            if not held.custom and self.conditions[held.name].fades:
                turns.fade(fight, combatant, held.name)

    def quick_check(self, fight: ThreeD6Fight, request: Any) -> Outcome:
        return checks.quick_check(fight, request)

    def turn_choices(self) -> list[str]:
        listed = self._listed().items()
        return [*(name for name, (kind, _) in listed if kind not in NOT_WEIGHED), *self.actions]

    def other_choices(self) -> list[str]:
        duties = (name for name, (kind, _) in self._listed().items() if kind in NOT_WEIGHED)
        return [*duties, "extra_strength", *self.option_names, *self.decision_names()]

    def _listed(self) -> dict[str, tuple[str, dict[str, int]]]:
        gone = self.removed_actions - {"hit"} if use.own_hit(self.actions) else self.removed_actions
        return {name: terms for name, terms in _LISTED.items() if name not in gone}

    def candidates(
        self, fight: ThreeD6Fight, actor: Fighter, target: Fighter | None
    ) -> Iterator[Candidate]:
        for name, (kind, _) in self._listed().items():
            if name in _OWN_CANDIDATES:
                yield from _OWN_CANDIDATES[name](fight, actor)
                continue
            fields = {"actor": actor.id} | (
                {"target": (target or actor).id} if name == "hit" else {}
            )
            shape: Any = self.command_handlers[name].shape
            yield Candidate(title(name), kind, shape(type=name, **fields))
        yield from use.candidates(fight, actor, target or actor)
        stat = next(iter(actor.stats), STATS[0])
        yield Candidate("Check", "other", commands.Check(type="check", actor=actor.id, stat=stat))

    def destinations(
        self, fight: ThreeD6Fight, command: shared.Command
    ) -> list[Destination] | None:
        if not isinstance(command, commands.Move):
            return None
        return move.destinations(fight, fight.combatants[command.actor])

    def targets_in_reach(self, fight: ThreeD6Fight, command: shared.Command) -> list[str] | None:
        plan, _ = fight.appraise(command)
        if not isinstance(plan, Hit):
            return None
        foes = [who for who in fight.combatants.values() if who.is_foe_of(plan.actor)]
        return [foe.id for foe in foes if not plan.why_out_of_reach(foe)]

    def entries(self) -> GameEntries:
        price = {"speed_bank": self.house.extra_action_price}
        listed: list[ActionEntry] = [
            {
                **entry(self, name, f"action.{name}"),
                "kind": kind,
                "command": True,
                "use": False,
                "cost": price if name == "extra_action" else dict(cost),
                "traits": [],
                "dc": None,
                "bonus": 0,
                "area": None,
                "harmful": kind == "attack",
                "unused_fields": [],
                "aimed": False,
            }
            for name, (kind, cost) in self._listed().items()
        ]
        listed += [
            {
                **entry(self, row.name, row.source.rule),
                "kind": row.kind,
                "command": False,
                "use": True,
                "cost": dict(_ACTION if row.cost is None else row.cost),
                "traits": [],
                "dc": None,
                "bonus": row.bonus or 0,
                "area": to_json(row.area),
                "harmful": row.kind == "attack",
                "unused_fields": [],
                "aimed": bool(row.area and row.area.is_aimed(row.range)),
            }
            for row in self.actions.values()
            if row.name not in self._listed()
        ]
        return {
            **super().entries(),
            "stats": dict.fromkeys(STATS),
            "actions": listed,
            "decisions": ["defense", *self.effect_decisions],
            "equipment": to_json([*self.weapons.values(), *self.shields.values()]),
            "tables": to_json({"damage_tables": self.damage_tables, "moves": self.moves}),
        }


@cache
def _with_abilities() -> ThreeD6:
    game = ThreeD6(HouseRules(), has_abilities=False)
    add_homebrew(game, ABILITIES, "assumed")
    return game
