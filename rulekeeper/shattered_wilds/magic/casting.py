"""The `cast` command: checking it, rolling it against 15 and each creature, and what it does."""

from collections.abc import Collection
from typing import Final

from rulekeeper.core.actions.action import MeasuredArea
from rulekeeper.core.actions.pipeline import attempt, merge
from rulekeeper.core.errors import IncompleteCombatantError, invalid
from rulekeeper.core.model.costs import Cost, combined
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.names import match, unknown
from rulekeeper.core.runtime.zones import add_zone
from rulekeeper.shattered_wilds.actions import defense, hits
from rulekeeper.shattered_wilds.actions.defense import TargetPlan
from rulekeeper.shattered_wilds.magic import components, modifiers
from rulekeeper.shattered_wilds.magic.reach import Reach, influence_range
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight, WildsGame
from rulekeeper.shattered_wilds.model.outcomes import NO_LOSSES, Outcome
from rulekeeper.shattered_wilds.model.spells import SpellRow
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import POOL_OF
from rulekeeper.shattered_wilds.rules import checks, holding, rolls
from rulekeeper.shattered_wilds.rules.action import WildsAction
from rulekeeper.shattered_wilds.rules.checks import CheckOutcome

FUNDAMENTAL: Final = "fundamental"
_TYPE_OF: Final = {"body": "force", "mind": "psychic", "soul": "psychic"}


def spell_of(game: WildsGame, command: commands.Cast) -> SpellRow:
    written = command.spell or FUNDAMENTAL
    name = written if written in game.spells else match(written, game.spells)
    if name is None:
        raise invalid(unknown("spell", written, game.spells), "spell")
    spell = game.spells[name]
    if name == FUNDAMENTAL:
        realm = command.against or "body"
        return copy_with(spell, against=realm, pool=POOL_OF[realm], damage_type=_TYPE_OF[realm])
    if command.against:
        detail = f"Only the fundamental spell takes against: {spell.label} has its own."
        raise invalid(detail, "against")
    return spell


class Cast(WildsAction):
    shape = commands.Cast
    command: commands.Cast
    purpose = "cast"

    def __init__(self, fight: WildsFight, command: commands.Cast, row: ActionRow, actor: Fighter):
        super().__init__(fight, command, row, actor)
        spell = self.spell = spell_of(fight.game, command)
        self.own_effects, self.stats = spell.effect_index, (actor.primary,) if actor.primary else ()
        self.means = spell.label if command.spell else f"a spell against {spell.against.title()}"

    @property
    def roll_kinds(self) -> tuple[str, ...]:
        return ("attack",) if self.spell.is_attack else ()

    @property
    def damage_type(self) -> str | None:
        return self.spell.damage_type

    @property
    def names(self) -> Collection[str]:
        return self.row.names | {"area"} if self.spell.area or self.spell.radius else self.row.names

    @property
    def is_several(self) -> bool:
        """A spell whose area holds one creature is rolled as against a single target."""
        return len(self.targets) > 1

    def base_cost(self) -> Cost:
        command = self.command
        return {"fp": command.fp} if command.ritual else {"ap": command.ap, "fp": command.fp}

    def announced_target(self) -> Fighter | None:
        """The log names a target that the caster named, not one who just stands in the area."""
        return self.reach.named[0] if self.reach.named else None

    def validate(self) -> None:
        fight, caster, command, spell = self.fight, self.actor, self.command, self.spell
        if caster.has_feat("arcane_casting") and not caster.primary:
            detail = f"{caster.label} casts with a primary attribute, and has none: give one."
            raise IncompleteCombatantError(caster.id, detail, "primary")
        self._validate_effort()
        reach = self.reach = Reach(self, spell)
        fight.edit_all(command.willing, "willing")
        self.targets = reach.affected or reach.named[:1]

        if reach.covered:
            self.area, self.area_cells = spell.area, reach.covered.cells
        spare = caster.fp - command.fp if "otherworldly_focus" in self.using else caster.sp
        chosen = components.choose(self, spare=spare)
        self.traits |= {components.TRAIT_OF[each.kind] for each in chosen if each.kind != "somatic"}
        self.item_sp = sum([each.sp for each in chosen])
        self.cost = combined(self.cost, {"sp": self.item_sp} if self.item_sp else {})
        far = modifiers.range_penalty(reach.distance, influence_range(fight, caster))
        sight = modifiers.sight(caster, command, reach)
        listed = modifiers.listed_augmentations(spell)
        further = modifiers.further_augmentations(spell, command, reach)
        self.bonuses = rolls.own_bonus(self.row) + [each.as_bonus for each in chosen]
        self.bonuses += modifiers.effort(fight.game.house, command) + far + sight + listed + further
        is_alone, effort = len(reach.affected) == 1, (command.ap, command.fp)
        holds = {
            "cast:standard": not command.ritual and effort == (modifiers.STANDARD_AP, 1),
            "cast:augmented": listed or further or far,
            "cast:further_augmented": further,
            "cast:damaging": spell.pool,
            "cast:one_target": is_alone,
            "cast:clear_view": not sight,
            "cast:acquainted": command.acquainted or (is_alone and self.target is caster),
            "cast:focus": any(each.kind == "focal" for each in chosen),
            "weapon:melee_spell": reach.is_touch,
        }
        always = f"spell:{spell.name}", f"school:{spell.school}", "weapon:spell"
        self.tags = (*always, *(tag for tag, true in holds.items() if true))

    def measured_area(self) -> MeasuredArea | None:
        reach = self.reach
        cells = self.area_cells or reach.radius_cells or reach.cells or reach.zone
        return MeasuredArea(cells, [who.id for who in reach.affected]) if cells else None

    def _validate_effort(self) -> None:
        fight, command = self.fight, self.command
        most = modifiers.most_fp(fight.game.house, command)
        if most is not None and command.fp > most:
            time = "A ritual" if command.ritual else f"A spell of {command.ap} AP"
            detail = f"{time} takes at most {most} FP, not {command.fp}"
            fight.add_refusal("not_allowed", "cast.focus", detail)
        if command.ritual and fight.encounter and not fight.game.house.rituals_in_encounter:
            detail = "A ritual takes about 15 minutes, which an encounter does not leave"
            fight.add_refusal("not_allowed", "cast.ritual", detail, waivable=True)
        if (command.knock_prone or command.push_hexes) and self.spell.name != "magic_shove":
            self.forbid("knock_prone and push_hexes are only for Magic Shove")
        if command.warned and not self.spell.radius:
            self.forbid("warned is only for a spell with a radius, such as Blinding Light")

    def carry_out(self) -> Outcome:
        fight, spell, reach = self.fight, self.spell, self.reach
        fight.log(
            events.cast,
            spell.rule,
            self.actor,
            spell=spell.name,
            label=spell.label,
            school=spell.school,
            dc=self.row.dc or 0,
            distance=reach.distance,
            influence_range=influence_range(fight, self.actor),
        )
        fight.cite("cast.difficulty", "cast.shifts", "cast.range", *spell.cites)
        fight.cite(*fight.game.edition.magic_cites)
        if spell.damage_type and spell.origin != "house":
            fight.cite("cast.damage_types")
        if self.is_several or reach.cells:
            fight.cite("cast.area")
        if self.command.components is None:
            fight.cite("cast.best_components")
        return attempt(self)

    def react(self) -> list[TargetPlan]:
        return [self._plan_for(target) for target in self.reach.affected]

    def _plan_for(self, target: Fighter) -> TargetPlan:
        """A target that resists chooses and pays for its defence here."""
        spell, willing, against = self.spell, self.command.willing, self.spell.against
        is_ally = not target.is_foe_of(self.actor)
        is_willing = spell.is_welcome and is_ally if willing is None else target.id in willing
        resists = against and not (is_willing or target is self.actor)
        realm = against if against in POOL_OF else None
        cover = self.reach.covers.get(target.id) if resists else self.command.cover
        plan = TargetPlan(
            self,
            target,
            spell.label,
            "attack.special",
            realm,
            (against,),
            not self.reach.is_touch,
            cover,
        )
        # Better cover than that makes the target `seen in part`, which the cast has a modifier for.
        plan.cover_counts = cover == "lesser"
        if resists:
            plan.defense = defense.defend(plan)
        elif against:
            self.fight.log(events.unresisted, "cast.willing", target)
        return plan

    def roll(self, plans: list[TargetPlan]) -> CheckOutcome:
        bonuses = (
            rolls.stat_bonuses(self.actor, self.stats[0], "feat.arcane_casting") + self.bonuses
        )
        only = plans[0] if len(plans) == 1 else None
        bonuses += only.cover_bonuses("attack") if only else ()
        roll = self.prepare_roll(bonuses, self.first_target)
        roll.floor = self.row.dc
        if only and only.defense:
            return checks.contest(self.fight, roll, only.defense)
        return checks.check(self.fight, roll, self.row.dc)

    def apply(
        self, roll: CheckOutcome, plans: list[TargetPlan]
    ) -> list[tuple[Fighter | None, Outcome]]:
        fight, spell = self.fight, self.spell
        is_cast = bool(roll.success) or roll.beats(self.row.dc or 0)
        results = [(plan.target, self._result(roll, plan)) for plan in plans]
        if self.is_several:
            merge(roll, {who.id: own for who, own in results})
        for each in (roll, *(own for _, own in results)):
            each.resisted = is_cast and not each.success
        if not is_cast:
            fight.log(events.spell_failed, "cast.difficulty", self.actor, label=spell.label)
        for who, own in results:
            own.damage = NO_LOSSES
            if own.resisted:
                fight.log(events.spell_resisted, "cast.difficulty", who, label=spell.label)
            elif own.success and spell.pool:
                hits.deal_hit_damage(
                    self, who, own, spell.rule, spell.pool, spell.amount, own.shifts
                )
        self._leave_behind(roll, is_cast=is_cast)
        return [*results] or [(self.first_target, roll)]

    def _result(self, roll: CheckOutcome, plan: TargetPlan) -> CheckOutcome:
        if not self.is_several:
            return roll
        return checks.oppose(self.fight, roll, plan.defense) if plan.defense else copy_with(roll)

    def _leave_behind(self, outcome: Outcome, *, is_cast: bool) -> None:
        """What lasts after the targets are dealt with: a zone, a GM's note or a held spell."""
        fight, caster, spell, reach = self.fight, self.actor, self.spell, self.reach
        if is_cast and spell.zone and reach.zone:
            turns = spell.zone_turns
            add_zone(fight, spell.zone, reach.zone, spell.rule, source=caster.id, turns=turns)
            if not reach.cells:
                fight.cite("cast.zone")
        elif outcome.success and (spell.is_narrative or not reach.affected or spell.zone):
            label, effect = spell.label, spell.summary
            fight.log(events.spell_worked, spell.rule, caster, label=label, effect=effect)
            if spell.zone:
                fight.log(events.left_to_gm, "cast.zone", caster)
            elif spell.against and not reach.affected:
                fight.log(events.nobody_affected, "cast.area", caster)
        if outcome.success and spell.held:
            holding.hold(fight, caster, spell.name)
