"""Shattered Wilds as the shared mechanism sees it: one edition, under one set of house rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from rulekeeper.core import choices, game, rules, state
from rulekeeper.core import commands as shared
from rulekeeper.core.catalogue import GameEntries, entry
from rulekeeper.core.conditions import names_in_force
from rulekeeper.core.errors import invalid
from rulekeeper.core.game import Candidate, Game, Verb
from rulekeeper.core.layout import plain
from rulekeeper.core.names import match, title, unknown
from rulekeeper.core.shapes import altered
from rulekeeper.core.verbs import TABLE_VERBS
from rulekeeper.shattered_wilds import (
    commands,
    equipment,
    free_checks,
    offers,
    tactics,
    turns,
    vitals,
)
from rulekeeper.shattered_wilds.damage import damage
from rulekeeper.shattered_wilds.deeds import act
from rulekeeper.shattered_wilds.dice import Scale
from rulekeeper.shattered_wilds.editions import EDITIONS
from rulekeeper.shattered_wilds.house_rules import HouseRules
from rulekeeper.shattered_wilds.movement import movement_of
from rulekeeper.shattered_wilds.prepared import trigger_prepared
from rulekeeper.shattered_wilds.rows import Action, ConditionRow, Edition
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.sentences import SENTENCES
from rulekeeper.shattered_wilds.state import (
    FATAL_EXHAUSTION,
    Condition,
    Derived,
    Fighter,
    Outcome,
)
from rulekeeper.shattered_wilds.stats import PARENT

_EVERY_ROW = {name: row for e in EDITIONS.values() for name, row in e.actions.items()}
_CONSEQUENCE_LIMITS = {"exhaustion": FATAL_EXHAUSTION, "poisoned": 1000}


class ShatteredWilds(Game[Fighter]):
    id = "shattered-wilds"
    name = "Shattered Wilds"
    die_sides = 12
    shapes: ClassVar[Mapping[type, type]] = {
        state.Combatant: Fighter,
        state.Condition: Condition,
        choices.Answer: commands.Answer,
        shared.Amounts: commands.Amounts,
        shared.Settings: commands.Settings,
        shared.DamageFields: commands.DamageFields,
        game.Outcome: Outcome,
        game.Derived: Derived,
        game.QuickCheck: free_checks.QuickCheck,
        rules.HouseRules: HouseRules,
    }
    action_commands = tuple(name for name, row in _EVERY_ROW.items() if row.routine)
    defense_names = tuple(name for name, row in _EVERY_ROW.items() if row.guards)
    verbs: ClassVar[Mapping[str, Verb]] = {
        **{name: Verb(row.routine.shape, act) for name, row in _EVERY_ROW.items() if row.routine},
        "trigger_prepared": Verb(commands.TriggerPrepared, trigger_prepared),
        "check": Verb(commands.Check, free_checks.check),
        "damage": Verb(commands.Damage, damage),
        "rest": Verb(commands.Rest, turns.rest),
        **TABLE_VERBS,
        "start_encounter": Verb(commands.StartEncounter, turns.start_encounter),
    }
    aliases: ClassVar[Mapping[str, str]] = {"pass_through": "stumble_through"}
    counters = ("exhaustion", "poisoned", "vp", "fp", "sp", "ap", "heroism")
    pools = vitals.VITAL_POOLS
    damage_purpose = "shrug_off"
    bystanders: ClassVar[Mapping[str, state.Combatant]] = {
        who.id: who for who in (free_checks.ROLLER, free_checks.OPPONENT)
    }
    sentences = SENTENCES
    tactic = tactics.Brawler
    reaction_tactic = tactics.REACTION_TACTIC
    turn_tactic = tactics.TURN_TACTIC

    conditions: Mapping[str, ConditionRow]

    def __init__(self, house: HouseRules) -> None:
        edition = self.edition = EDITIONS[house.edition]
        super().__init__(house, {"shifts": edition.shifts, "crit_dice": edition.crit_dice})
        self.house = house
        self.rules = edition.rules
        self.conditions = edition.conditions
        self.actions = _actions_under(edition, house)
        self.defenses = [row for row in self.actions.values() if row.guards]
        self.strike_ap = self.actions["strike"].ap
        self.second_chance = self.actions.get("karmic_resistance")
        self.penalising = tuple(row for row in self.conditions.values() if row.penalties)
        widening = (house.shifts or edition.shifts) == "widening"
        self.scale = Scale(widening, edition.passive_earns_shifts)
        self.all_dice_crit = (house.crit_dice or edition.crit_dice) == "all"

    def has_command(self, name: str) -> bool:
        return name in self.actions or name not in self.action_commands

    def explain_missing(self, action: str) -> str:
        return _elsewhere(action, self.edition, "actions") or ""

    def explain_unknown_condition(self, name: str) -> str | None:
        return _elsewhere(name, self.edition, "conditions")

    def prepare(self, combatant: Fighter, *, in_encounter: bool) -> None:
        if combatant.equipment:
            combatant.equipment = equipment.spell_out(combatant.equipment, self.edition.gear)
        combatant.draw_up_sheet()

    def bounds(self, combatant: Fighter, counter: str) -> tuple[int, int]:
        return 0, _CONSEQUENCE_LIMITS.get(counter) or combatant.maximum(counter)

    def refresh(self, combatant: Fighter) -> None:
        vitals.refresh(self.edition, combatant)
        combatant.dead = combatant.dead or vitals.fatal_consequence(combatant) is not None

    def settle(self, fight: Scene, combatant: Fighter) -> None:
        vitals.settle(fight, combatant)

    def permit_adjustment(self, fight: Scene, combatant: Fighter) -> None:
        if combatant.dead:
            detail = f"{combatant.label} is dead, and only undo or force reverses that"
            fight.object("not_allowed", "consequence.death", detail, waivable=True)
            fight.uphold(combatant)

    def resists(self, fight: Scene, combatant: Fighter, condition: state.Condition) -> bool:
        for held in combatant.conditions:
            row = None if held.custom else self.conditions[held.name]
            if row and row.repels == condition.name:
                facts = {"by": title(held.name), "label": title(condition.name)}
                fight.log("repelled", row.rule, combatant, **facts)
                return True
        return False

    is_down = staticmethod(vitals.is_down)

    def takes_turns(self, combatant: Fighter) -> bool:
        return not combatant.dead

    def derive(self, combatants: Sequence[Fighter]) -> dict[str, game.Derived]:
        return {
            who.id: Derived(
                conditions=names_in_force(who),
                down=vitals.is_down(who),
                max_vp=who.maximum("vp"),
                max_fp=who.maximum("fp"),
                max_sp=who.maximum("sp"),
                max_ap=who.maximum("ap"),
                max_heroism=who.maximum("heroism"),
                movement=movement_of(self.edition, who),
                initiative_modifier=turns.initiative_modifier(who),
            )
            for who in combatants
        }

    def roll_initiative(self, fight: Scene, combatant: Fighter) -> None:
        turns.roll_initiative(fight, combatant)

    def precedence(self, combatant: Fighter) -> tuple[int, ...]:
        by_modifier = self.house.initiative_ties == "modifier"
        modifier = turns.initiative_modifier(combatant) if by_modifier else 0
        return combatant.initiative or 0, combatant.player, modifier

    def enter_encounter(self, fight: Scene, combatant: Fighter, command: shared.Command) -> None:
        if isinstance(command, commands.StartEncounter):
            turns.set_opening_ap(fight, combatant, command)

    def exit_encounter(self, fight: Scene, combatant: Fighter) -> None:
        vitals.refill(fight, combatant, "ap", "table.one_encounter")

    def begin_turn(self, fight: Scene, combatant: Fighter) -> None:
        if combatant.tracking.aim:
            combatant.tracking = altered(combatant.tracking, aim=None)
        if combatant.tracking.prepared:
            vitals.drop_prepared(fight, combatant, "prepared.lapse", "their turn has come")

    def finish_turn(self, fight: Scene, combatant: Fighter) -> None:
        turns.finish_turn(fight, combatant)

    def forget(self, fight: Scene, leaver: Fighter) -> None:
        vitals.release_grapples(fight, leaver)

    def quick_check(self, fight: Scene, request: Any) -> Outcome:
        return free_checks.quick_check(fight, request)

    def candidates(
        self, fight: Scene, actor: Fighter, target: Fighter | None
    ) -> Iterator[Candidate]:
        return offers.candidates(fight, actor, target)

    def _decisions(self) -> list[str]:
        reactions = [row for row in self.actions.values() if row.kind == "reaction"]
        inspiration = ["inspiration"] if "inspired" in self.conditions else []
        return ["defense", *(row.name for row in reactions if not row.guards), *inspiration]

    def entries(self) -> GameEntries:
        return {
            "edition": self.edition.name,
            "editions": list(EDITIONS),
            "stats": dict(PARENT),
            "actions": [
                {
                    **entry(self, row.name, row.rule, row.label),
                    "kind": row.kind,
                    "command": row.routine is not None,
                    "cost": dict(row.cost),
                    "traits": sorted(row.traits),
                    "dc": row.dc,
                    "bonus": row.bonus,
                }
                for row in self.actions.values()
            ],
            "decisions": self._decisions(),
            "equipment": plain(list(self.edition.gear.values())),
            "tables": {},
        }


def _elsewhere(name: str, current: Edition, table: str) -> str | None:
    for edition in EDITIONS.values():
        if known := match(name, getattr(edition, table)):
            where = f"{title(known)} is in edition {edition.name}, not {current.name}"
            return f"{where}: set rules.edition"
    return None


def _actions_under(edition: Edition, house: HouseRules) -> Mapping[str, Action]:
    """The edition's table, with the rows that house rules change."""
    defaults = HouseRules()
    if house == replace(defaults, edition=house.edition):
        return edition.actions
    actions = dict(edition.actions)

    def change(name: str, **changes: Any) -> None:
        if name in actions:
            actions[name] = replace(actions[name], **changes)

    if house.disarm_against != defaults.disarm_against:
        change("disarm", against=(house.disarm_against,))
    if not house.focus_while_distracted:
        change("focus", despite=frozenset())
    change("distract", stat=house.distract_stat, against=(house.distract_against,))
    if actions["inspire"].pool:
        change("inspire", pool=house.inspire_pool, amount=house.inspire_points)
    for name, override in house.actions.items():
        if name not in actions:
            detail = _elsewhere(name, edition, "actions") or unknown("action", name, actions)
            raise invalid(detail, "rules", "actions", name)
        changes = plain(override)
        for key in changes:
            if key not in actions[name].figures:
                detail = f"{actions[name].label} has no {key} to change."
                raise invalid(detail, "rules", "actions", name, key)
        if (ap := changes.pop("ap", None)) is not None:
            cost = {**actions[name].cost, "ap": ap}
            changes["cost"] = {pool: amount for pool, amount in cost.items() if amount}
        change(name, **changes)
    return actions
