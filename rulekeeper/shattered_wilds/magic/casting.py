"""The `cast` command: checking it, rolling it against 15 and each creature, and what it does."""

from collections.abc import Mapping
from typing import Final

from rulekeeper.core.errors import IncompleteCombatantError
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime.zones import add_zone
from rulekeeper.shattered_wilds.actions import defense, hits
from rulekeeper.shattered_wilds.magic import components, modifiers
from rulekeeper.shattered_wilds.magic.context import CastContext
from rulekeeper.shattered_wilds.magic.reach import Reach, influence_range
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler
from rulekeeper.shattered_wilds.model.equipment import AttackMode
from rulekeeper.shattered_wilds.model.outcomes import NO_LOSSES, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import POOL_OF
from rulekeeper.shattered_wilds.rules import checks, costs, holding, rolls


def _validate(action: CastContext) -> None:
    fight, caster, command, spell = action.fight, action.actor, action.command, action.spell
    if caster.has_feat("arcane_casting") and not caster.primary:
        detail = f"{caster.label} casts with a primary attribute, and has none: give one."
        raise IncompleteCombatantError(caster.id, detail, "primary")
    _validate_effort(action)
    reach = action.reach = Reach(action, spell)
    fight.edit_all(command.willing or (), "willing")
    if reach.affected:
        action.target = reach.affected[0]
        action.targets = reach.affected if len(reach.affected) > 1 else ()
    elif reach.named:
        action.target = reach.named[0]
    is_near = reach.distance is not None and reach.distance <= 1
    action.mode = AttackMode(spell.label, "spell", 0, None, not is_near)
    against = () if spell.against in POOL_OF else (spell.against,)
    action.attack = copy_with(action.row, against=against, label=spell.label, rule=spell.rule)

    pays_in_fp = "otherworldly_focus" in action.using
    chosen = components.choose(action, spare=caster.fp - command.fp if pays_in_fp else caster.sp)
    action.traits |= {components.TRAIT_OF[each.kind] for each in chosen if each.kind != "somatic"}
    action.item_sp = sum([each.sp for each in chosen])
    action.cost = costs.combined(action.cost, {"sp": action.item_sp} if action.item_sp else {})
    far = modifiers.range_penalty(reach.distance, influence_range(fight, caster))
    sight = modifiers.sight(caster, command, reach)
    listed = modifiers.listed_augmentations(spell)
    further = modifiers.further_augmentations(spell, command, reach)
    action.bonuses = [
        *rolls.own_bonus(action.row),
        *(each.as_bonus for each in chosen),
        *modifiers.effort(fight.game.house, command),
        *far,
        *sight,
        *listed,
        *further,
    ]
    is_alone = len(reach.affected) == 1
    holds = {
        "standard": not command.ritual and (command.ap, command.fp) == (modifiers.STANDARD_AP, 1),
        "augmented": listed or further or far,
        "further_augmented": further,
        "damaging": spell.pool,
        "one_target": is_alone,
        "clear_view": not sight,
        "acquainted": command.acquainted or (is_alone and action.target is caster),
        "focus": any(each.kind == "focal" for each in chosen),
    }
    action.magic_tags = (
        f"spell:{spell.name}",
        f"school:{spell.school}",
        *(f"cast:{name}" for name, true in holds.items() if true),
    )


def _validate_effort(action: CastContext) -> None:
    fight, command = action.fight, action.command
    most = modifiers.most_fp(fight.game.house, command)
    if most is not None and command.fp > most:
        time = "A ritual" if command.ritual else f"A spell of {command.ap} AP"
        fight.add_refusal(
            "not_allowed", "cast.focus", f"{time} takes at most {most} FP, not {command.fp}"
        )
    if command.ritual and fight.encounter and not fight.game.house.rituals_in_encounter:
        detail = "A ritual takes about 15 minutes, which an encounter does not leave"
        fight.add_refusal("not_allowed", "cast.ritual", detail, waivable=True)
    if (command.knock_prone or command.push_hexes) and action.spell.name != "magic_shove":
        action.forbid("knock_prone and push_hexes are only for Magic Shove")
    if command.warned and not action.spell.radius:
        action.forbid("warned is only for a spell with a radius, such as Blinding Light")


def _resistance(action: CastContext, target: Fighter) -> rolls.Roll | None:
    """The target's roll, with any reaction chosen and paid for. None if it does not resist."""
    spell, caster, willing = action.spell, action.actor, action.command.willing
    if not spell.against:
        return None
    if target is caster or (
        spell.is_welcome and not target.is_foe_of(caster)
        if willing is None
        else target.id in willing
    ):
        action.fight.log(events.unresisted, "cast.willing", target)
        return None
    cover = action.reach.covers.get(target.id)
    realm = spell.against if spell.against in POOL_OF else None
    action.target, action.command = target, copy_with(action.command, cover=cover, against=realm)
    return defense.defend(action)


def _roll(action: CastContext) -> rolls.Roll:
    fight, caster, row = action.fight, action.actor, action.row
    bonuses = rolls.stat_bonuses(caster, row.stat, "feat.arcane_casting") + action.bonuses
    if len(action.reach.affected) == 1 and action.spell.against == "body":
        bonuses += defense.cover_bonuses(action, "attack")
    gm, occasion = action.command.modifier, action.occasion()
    roll = rolls.prepare_roll(
        fight, caster, "cast", bonuses, occasion, active=True, gm=gm, dice=action.dice
    )
    roll.floor = row.dc
    return roll


def _perform(action: CastContext) -> Outcome:
    fight, affected = action.fight, action.reach.affected
    _announce(action)
    resistances = {who.id: _resistance(action, who) for who in affected}
    if affected:
        action.target = affected[0]
    roll = _roll(action)
    if len(affected) == 1 and (resistance := resistances[action.target.id]):
        outcome = checks.contest(fight, roll, resistance)
    else:
        outcome = checks.check(fight, roll, action.row.dc)
    is_cast = bool(outcome.success) or outcome.beats(action.row.dc or 0)
    results: dict[str, Outcome] = {affected[0].id: outcome} if len(affected) == 1 else {}
    for who in action.targets:
        resistance = resistances[who.id]
        results[who.id] = (
            checks.oppose(fight, roll, outcome.reading, resistance)
            if resistance
            else copy_with(outcome)
        )
    if action.targets:
        outcome.success, outcome.rolls = (
            any(each.success for each in results.values()),
            dict(results),
        )
    for each in (outcome, *results.values()):
        each.resisted = is_cast and not each.success
    _take_effect(action, outcome, results, is_cast=is_cast)
    return outcome


def _announce(action: CastContext) -> None:
    fight, spell = action.fight, action.spell
    if fight.interactive:
        fight.log(
            events.cast,
            spell.rule,
            action.actor,
            spell=spell.name,
            label=spell.label,
            school=spell.school,
            dc=action.row.dc or 0,
            distance=action.reach.distance,
            influence_range=influence_range(fight, action.actor),
        )
        fight.cite(
            "cast.difficulty",
            "cast.shifts",
            "cast.range",
            *spell.cites,
            *fight.game.edition.magic_cites,
        )
        if action.targets or action.reach.cells:
            fight.cite("cast.area")
        if action.command.components is None:
            fight.cite("cast.best_components")


def _take_effect(
    action: CastContext, outcome: Outcome, results: Mapping[str, Outcome], *, is_cast: bool
) -> None:
    fight, caster, spell = action.fight, action.actor, action.spell
    if not is_cast:
        fight.log(events.spell_failed, "cast.difficulty", caster, label=spell.label)
    for who in action.reach.affected:
        result = results[who.id]
        action.target, result.damage = who, NO_LOSSES
        if result.resisted:
            fight.log(events.spell_resisted, "cast.difficulty", who, label=spell.label)
        elif result.success and spell.pool:
            hits.deal_hit_damage(action, result, spell.pool, spell.amount, result.shifts or 0)
    if action.reach.affected:
        action.target = action.reach.affected[0]
    if is_cast and spell.zone and action.reach.zone:
        cells, turns = action.reach.zone, spell.zone_turns
        add_zone(fight, spell.zone, cells, spell.rule, source=caster.id, turns=turns)
        if not action.reach.cells:
            fight.cite("cast.zone")
    elif outcome.success and (spell.is_narrative or not results or spell.zone):
        fight.log(events.spell_worked, spell.rule, caster, label=spell.label, effect=spell.summary)
        if spell.zone:
            fight.log(events.left_to_gm, "cast.zone", caster)
        elif spell.against and not results:
            fight.log(events.nobody_affected, "cast.area", caster)
    if outcome.success and spell.held:
        holding.hold(fight, caster, spell.name)


CAST: Final = ActionHandler(commands.Cast, _validate, _perform, context=CastContext)
