"""Shattered Wilds as the shared mechanism sees it: one edition, under one set of house rules."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from rulekeeper.core.commands.door import door_handler
from rulekeeper.core.commands.handlers import SHARED_COMMANDS
from rulekeeper.core.effects.damage import damage_type_named
from rulekeeper.core.game.catalogue import entry
from rulekeeper.core.game.game import Candidate, Destination
from rulekeeper.core.model import choices, outcomes, rules, state
from rulekeeper.core.model import commands as shared
from rulekeeper.core.model.catalogue import GameEntries
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.model.state import State
from rulekeeper.core.names import match
from rulekeeper.core.runtime.conditions import names_in_force
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.handlers import CommandHandler
from rulekeeper.shattered_wilds.actions.gear import GEAR_COMMANDS
from rulekeeper.shattered_wilds.actions.prepared import trigger_prepared, validate_trigger
from rulekeeper.shattered_wilds.actions.reactions import provoke
from rulekeeper.shattered_wilds.actions.running import (
    dispel_for_free,
    run_action,
    validate_command,
    validate_use,
)
from rulekeeper.shattered_wilds.content.abilities import ABILITIES
from rulekeeper.shattered_wilds.content.bestiary import BESTIARY
from rulekeeper.shattered_wilds.content.conditions import EXHAUSTION
from rulekeeper.shattered_wilds.content.editions import EDITIONS
from rulekeeper.shattered_wilds.content.homebrew import add_homebrew, copyable_actions
from rulekeeper.shattered_wilds.content.overrides import (
    actions_under,
    explain_elsewhere,
    overridden,
)
from rulekeeper.shattered_wilds.content.spells import spells_under
from rulekeeper.shattered_wilds.effect_game import WildsEffects
from rulekeeper.shattered_wilds.magic.channelling import can_channel
from rulekeeper.shattered_wilds.magic.reach import influence_range
from rulekeeper.shattered_wilds.map import reach
from rulekeeper.shattered_wilds.model import commands, equipment, events
from rulekeeper.shattered_wilds.model.dice import ShiftRule
from rulekeeper.shattered_wilds.model.edition import ACTION_GROUPS, ConditionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.house_rules import EditionName, HouseRules
from rulekeeper.shattered_wilds.model.outcomes import Derived, Outcome
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import FATAL_EXHAUSTION, Condition, Fighter
from rulekeeper.shattered_wilds.model.stats import PARENT
from rulekeeper.shattered_wilds.options import actions as candidates
from rulekeeper.shattered_wilds.options import listing
from rulekeeper.shattered_wilds.options import reach as options
from rulekeeper.shattered_wilds.options.magic import magic_candidates
from rulekeeper.shattered_wilds.rules import holding, standalone_checks, turns, vitals
from rulekeeper.shattered_wilds.rules.damage import damage
from rulekeeper.shattered_wilds.rules.movement import movement_of
from rulekeeper.shattered_wilds.sentences import SENTENCES
from rulekeeper.shattered_wilds.tactics import basic
from rulekeeper.shattered_wilds.tactics.playbook import PLAYBOOK, is_weighed
from rulekeeper.tactician.policy import Tactician

_EVERY_ROW = {name: row for e in EDITIONS.values() for name, row in e.actions.items()}
_COMMAND_ROWS = {name: row for name, row in _EVERY_ROW.items() if not row.by_use}
_EVERY_CONDITION = {name for e in EDITIONS.values() for name in e.conditions}
_CONSEQUENCE_LIMITS = {"exhaustion": FATAL_EXHAUSTION, "poisoned": 1000}


class ShatteredWilds(WildsEffects):
    id = "shattered-wilds"
    name = "Shattered Wilds"
    die_sides = 12
    action_commands: ClassVar[tuple[str, ...]] = tuple(
        name for name, row in _COMMAND_ROWS.items() if row.handler
    )
    defense_names: ClassVar[tuple[str, ...]] = tuple(
        name for name, row in _EVERY_ROW.items() if row.guards
    )
    command_handlers: ClassVar[Mapping[str, CommandHandler]] = {
        **{
            name: CommandHandler(row.handler.shape, run_action, validate_command)
            for name, row in _COMMAND_ROWS.items()
            if row.handler
        },
        "door": door_handler(CommandHandler(commands.Door, run_action, validate_command)),
        "trigger_prepared": CommandHandler(
            commands.TriggerPrepared, trigger_prepared, validate_trigger
        ),
        "use": CommandHandler(commands.Use, run_action, validate_use),
        "drop_spell": CommandHandler(commands.DropSpell, holding.drop_spell, holding.validate_drop),
        "check": CommandHandler(
            commands.Check, standalone_checks.check, standalone_checks.validate_check
        ),
        "damage": CommandHandler(commands.Damage, damage),
        "rest": CommandHandler(commands.Rest, turns.rest, turns.validate_rest),
        **GEAR_COMMANDS,
        **SHARED_COMMANDS,
        "start_encounter": CommandHandler(commands.StartEncounter, turns.start_encounter),
    }
    shapes: ClassVar[Mapping[type, type]] = {
        state.Combatant: Fighter,
        state.Condition: Condition,
        choices.Answer: commands.Answer,
        shared.Amounts: commands.Amounts,
        shared.Settings: commands.Settings,
        shared.DamageFields: commands.DamageFields,
        outcomes.Outcome: Outcome,
        outcomes.Derived: Derived,
        outcomes.QuickCheck: standalone_checks.QuickCheck,
        rules.HouseRules: HouseRules,
    }
    aliases: ClassVar[Mapping[str, str]] = {"pass_through": "stumble_through"}
    point_fields = ("exhaustion", "poisoned", "vp", "fp", "sp", "ap", "heroism")
    pools = vitals.VITAL_POOLS
    damage_purpose = "shrug_off"
    stand_ins: ClassVar[Mapping[str, state.Combatant]] = {
        who.id: who for who in (standalone_checks.ROLLER, standalone_checks.OPPONENT)
    }
    bestiary = BESTIARY
    events = (events,)
    sentences = SENTENCES
    action_names = (*_EVERY_ROW, *ACTION_GROUPS)
    own_decisions = ("defense", *_EVERY_ROW)
    every_decision = (
        "defense",
        "inspiration",
        *(name for name, row in _EVERY_ROW.items() if row.kind == "reaction" and not row.guards),
    )
    reaction_tactic = basic.REACTION_TACTIC
    turn_tactic = basic.TURN_TACTIC
    basic = basic.BASIC
    tactician = Tactician(PLAYBOOK)
    health = "vp"
    has_movement = True
    harmful_terrain = ("noxious_gas",)

    conditions: Mapping[str, ConditionRow]
    spells: Mapping[str, SpellRow]

    def __init__(self, house: HouseRules, *, has_abilities: bool = True) -> None:
        edition = self.edition = EDITIONS[house.edition]
        super().__init__(house, {"shifts": edition.shifts, "crit_dice": edition.crit_dice})
        self.rules = edition.rules
        self.conditions = edition.conditions
        self.dormant_conditions = sorted(_EVERY_CONDITION - edition.conditions.keys())
        overrides = overridden(edition, house, self.aliases)
        self.changed.update(f"actions.{name}" for name in overrides)
        self.actions = actions_under(edition, house, overrides)
        self.gear, self.feats, self.feat_names = edition.gear, edition.feats, edition.feat_names
        self.spells = spells_under(house)
        if has_abilities:
            self.borrow_abilities(_with_abilities(house.edition))
        if house.homebrew:
            add_homebrew(self, house.homebrew)
        self.defenses = [row for row in self.actions.values() if row.guards]
        widening = (house.shifts or edition.shifts) == "widening"
        self.shift_rule = ShiftRule(widening, edition.passive_earns_shifts)
        self.all_dice_crit = (house.crit_dice or edition.crit_dice) == "all"

    def has_command(self, name: str) -> bool:
        row = self.actions.get(name)
        return not row.is_removed if row else name not in self.action_commands

    def explain_missing(self, action: str) -> str:
        return explain_elsewhere(action, self.edition, "actions") or ""

    def explain_unknown_condition(self, name: str) -> str | None:
        return explain_elsewhere(name, self.edition, "conditions")

    def fill_defaults(self, combatant: Fighter, *, in_encounter: bool) -> None:
        if combatant.equipment:
            combatant.equipment = equipment.expand_shorthand(combatant.equipment, self.gear)
            items = enumerate(combatant.equipment)
            combatant.equipment = tuple([self._with_damage_types(*each) for each in items])
        combatant.compute_sheet()
        combatant.dead = combatant.dead or vitals.fatal_consequence(combatant) is not None

    def _with_damage_types(self, place: int, item: equipment.Item) -> equipment.Item:
        def spelt(kind: str, index: int) -> str:
            path = "equipment", place, "attacks", index, "damage_type"
            return damage_type_named(self, kind, *path)

        return equipment.with_damage_types(item, spelt)

    def homebrew_names(self) -> Mapping[str, Collection[str]]:
        return {"copyable_actions": copyable_actions(self)}

    def with_gear(self, combatant: Fighter, change: Callable[[Any], Any]) -> Fighter:
        return copy_with(combatant, equipment=tuple(map(change, combatant.equipment)))

    def as_listed(self, item: equipment.Item) -> equipment.Item | None:
        if (name := match(item.name, self.gear)) is None:
            return None
        own = {key: getattr(item, key) for key in ("id", "name", "equipped", "loaded")}
        return copy_with(self.gear[name], **own)

    def bounds(self, combatant: Fighter, counter: str) -> tuple[int, int]:
        return 0, _CONSEQUENCE_LIMITS.get(counter) or combatant.maximum(counter)

    def derive_status(self, combatant: Fighter) -> None:
        vitals.derive_status(self.conditions, combatant)
        if exhaustion := EXHAUSTION.get(combatant.exhaustion):
            combatant.effects = self.index_effects(combatant, (exhaustion, None))
        else:
            combatant.effects = self.index_effects(combatant)

    def resists(self, fight: WildsFight, combatant: Fighter, condition: state.Condition) -> bool:
        is_kept_off = super().resists(fight, combatant, condition)
        if is_kept_off and condition.name == "blessed" and "frightened" in combatant.status:
            dispel_for_free(fight, combatant)
        return is_kept_off

    def settle(self, fight: WildsFight, combatant: Fighter) -> None:
        vitals.settle(fight, combatant)

    def permit_adjustment(self, fight: WildsFight, combatant: Fighter) -> None:
        if combatant.dead:
            detail = f"{combatant.label} is dead, and only undo or force reverses that"
            fight.add_refusal("not_allowed", "consequence.death", detail, waivable=True)
            fight.raise_if_refused(combatant)

    is_down = staticmethod(vitals.is_down)
    provoke = staticmethod(provoke)

    def takes_turns(self, combatant: Fighter) -> bool:
        return not combatant.dead

    def rolls_own_dice(self, combatant: Fighter, purpose: str) -> bool:
        return not combatant.dead

    def visible_fields(self, combatant: Fighter) -> dict[str, Any]:
        spent = {"vp": 0} if "incapacitated" in combatant.status else {}
        return {"size": combatant.size, "dead": combatant.dead, **spent}

    def derive(self, combatants: Sequence[Fighter]) -> dict[str, outcomes.Derived]:
        everyone = State(combatants=tuple(combatants))
        fight: WildsFight = Fight(self, everyone, Seeded(""), interactive=False)
        return {
            who.id: Derived(
                conditions=names_in_force(who),
                down=vitals.is_down(who),
                max_vp=who.maximum("vp"),
                max_fp=who.maximum("fp"),
                max_sp=who.maximum("sp"),
                max_ap=who.maximum("ap"),
                max_heroism=who.maximum("heroism"),
                movement=movement_of(fight, who),
                initiative_modifier=turns.initiative_modifier(who),
                influence_range=influence_range(fight, who) if self._has_magic(who) else None,
            )
            for who in combatants
        }

    def _has_magic(self, who: Fighter) -> bool:
        return who.has_feat("arcane_casting") or can_channel(self, who)

    def roll_initiative(self, fight: WildsFight, combatant: Fighter) -> None:
        turns.roll_initiative(fight, combatant)

    def turn_order_key(self, combatant: Fighter) -> tuple[int, ...]:
        by_modifier = self.house.initiative_ties == "modifier"
        modifier = turns.initiative_modifier(combatant) if by_modifier else 0
        return combatant.initiative or 0, combatant.player, modifier

    def enter_encounter(
        self, fight: WildsFight, combatant: Fighter, command: shared.Command
    ) -> None:
        if isinstance(command, commands.StartEncounter):
            turns.set_opening_ap(fight, combatant, command)

    def exit_encounter(self, fight: WildsFight, combatant: Fighter) -> None:
        turns.refill_ap(fight, combatant, "table.one_encounter")

    def begin_turn(self, fight: WildsFight, combatant: Fighter) -> None:
        if combatant.tracking.aim:
            combatant.tracking = copy_with(combatant.tracking, aim=None)
        if combatant.tracking.prepared:
            vitals.drop_prepared(fight, combatant, "prepared.lapse", "their turn has come")

    def finish_turn(self, fight: WildsFight, combatant: Fighter) -> None:
        turns.finish_turn(fight, combatant)

    def on_leave(self, fight: WildsFight, leaver: Fighter) -> None:
        vitals.release_grapples(fight, leaver)
        holding.end_held_conditions(fight, leaver)

    def on_moved(self, fight: WildsFight, combatant: Fighter) -> None:
        reach.release_stretched_grapples(fight, combatant)

    def destinations(self, fight: WildsFight, command: shared.Command) -> list[Destination] | None:
        return options.destinations(fight, command)

    def targets_in_reach(self, fight: WildsFight, command: shared.Command) -> list[str] | None:
        return options.targets(fight, command)

    def quick_check(self, fight: WildsFight, request: Any) -> Outcome:
        return standalone_checks.quick_check(fight, request)

    def candidates(
        self, fight: WildsFight, actor: Fighter, target: Fighter | None
    ) -> Iterator[Candidate]:
        yield from candidates.candidates(fight, actor, target)
        yield from magic_candidates(fight, actor, target)

    def turn_choices(self) -> list[str]:
        rows = (_EVERY_ROW | dict(self.actions)).values()
        actions = (
            row.name for row in rows if row.handler and is_weighed(row.kind, row.handler.shape)
        )
        return [*actions, *(spell.name for spell in self.spells.values() if not spell.is_narrative)]

    def other_choices(self) -> list[str]:
        names = [*_EVERY_ROW, *self.actions, *self.option_names, *self.decision_names()]
        weighed = set(self.turn_choices())
        return [name for name in names if name not in weighed]

    def _decisions(self) -> list[str]:
        reactions = [row for row in self.actions.values() if row.kind == "reaction"]
        return [
            "defense",
            *(row.name for row in reactions if not row.guards),
            *self.effect_decisions,
        ]

    def entries(self) -> GameEntries:
        return {
            "edition": self.edition.name,
            "editions": list(EDITIONS),
            "stats": dict(PARENT),
            "actions": [
                {
                    **entry(self, row.name, row.rule, row.label),
                    "kind": row.kind,
                    "command": row.handler is not None and not row.by_use,
                    "use": row.by_use,
                    "cost": dict(row.cost),
                    "traits": sorted(row.traits),
                    "dc": row.dc,
                    "bonus": row.bonus,
                    "area": to_json(row.area),
                    "harmful": listing.is_harmful(row),
                    "unused_fields": listing.unused_by_action(row),
                    "aimed": bool(row.area and row.area.is_aimed(row.range)),
                }
                for row in self.actions.values()
                if not row.is_removed
            ],
            "decisions": self._decisions(),
            "equipment": to_json(list(self.gear.values())),
            "spells": [
                {
                    **entry(self, spell.name, spell.rule),
                    "school": spell.school,
                    "modifier": sum(value for _, value in spell.augmentations),
                    "per_hex": spell.per_hex,
                    "radius": spell.radius,
                    "area": to_json(spell.area),
                    "aimed": bool(spell.area and spell.area.is_aimed(None)),
                    "against": spell.against or None,
                    "held": spell.held,
                    "narrative": spell.is_narrative,
                    "harmful": listing.is_harmful_spell(spell),
                    "unused_fields": listing.unused_by_spell(spell),
                    "effects": to_json(spell.effects),
                }
                for spell in self.spells.values()
            ],
            "tables": {},
        }


@cache
def _with_abilities(edition: EditionName) -> ShatteredWilds:
    game = ShatteredWilds(HouseRules(edition=edition), has_abilities=False)
    add_homebrew(game, ABILITIES, "assumed")
    return game
