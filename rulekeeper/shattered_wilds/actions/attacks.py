"""Attacks, from Taunt and Flank through the contest to what a hit does."""

from dataclasses import replace
from typing import Final, cast

from rulekeeper.core.effects.options import refuse_unused
from rulekeeper.core.errors import invalid
from rulekeeper.core.model.events import Bonus, total_of
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.shattered_wilds.actions import defense
from rulekeeper.shattered_wilds.actions.context import ActionContext, row_named
from rulekeeper.shattered_wilds.actions.feats import cover_up, repeats
from rulekeeper.shattered_wilds.actions.hits import apply_hit
from rulekeeper.shattered_wilds.actions.movement import make_move, validate_distance
from rulekeeper.shattered_wilds.actions.reactions import wins_contest
from rulekeeper.shattered_wilds.actions.targets import validate_targets
from rulekeeper.shattered_wilds.actions.weapon_choice import (
    changed_range_bonuses,
    choose_attack_mode,
    height_bonuses,
    is_aimed,
    range_bonuses,
)
from rulekeeper.shattered_wilds.map.measuring import supply_flankers, supply_taunters
from rulekeeper.shattered_wilds.model import commands, equipment, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler, ActionRow, Cost
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules import checks, costs, rolls
from rulekeeper.shattered_wilds.rules.terms import (
    affordable,
    offer_reaction,
    take_reaction,
    using_in,
)
from rulekeeper.shattered_wilds.rules.vitals import die

TACKLE: Final = "shove"
VOICE: Final = equipment.AttackMode("a voice", "voice", 0, None, True)
_STAT_RULES: Final = {"spell": "attack.spell", "voice": "stats.tree"}


def _validate_target(action: ActionContext, attack: ActionRow) -> None:
    fight = action.fight
    command: commands.Attack = action.command
    action.attack = attack
    target = action.aim_at(command.target)
    if action.targets or action.row.range:
        validate_targets(action)
    if command.flankers or command.taunters:
        fight.edit_all(command.flankers or (), "flankers")
        fight.edit_all(command.taunters or (), "taunters")
    if command.adjacent or command.coverers:
        fight.edit_all(command.adjacent or (), "adjacent")
        fight.edit_all(command.coverers or (), "coverers")
    if command.knock_prone and not attack.shift_buys:
        action.forbid("knock_prone is only for a Shove, in edition 2026-02")
    if command.item:
        item = equipment.find(target.equipment, command.item)
        if item is None:
            action.forbid(equipment.not_carried(target.label, target.equipment, command.item))
        elif item.is_natural:
            detail = f"{target.label}'s {item.label} is part of the body"
            fight.add_refusal("not_allowed", "weapon.natural", detail)
        elif not item.is_held:
            action.forbid(f"{target.label}'s {item.label} is worn, and cannot be knocked away")


def validate_attack(action: ActionContext) -> None:
    _validate_target(action, action.row)
    choose_attack_mode(action, melee="melee" in action.traits)


def _validate_verbal_attack(action: ActionContext) -> None:
    command: commands.Attack = action.command
    if command.weapon or command.stat or command.thrown or command.mode:
        raise invalid(
            f"{action.row.label} uses no weapon or spell.", "stat" if command.stat else "weapon"
        )
    _validate_target(action, action.row)
    action.mode, action.stats = VOICE, (action.row.stat,)


def _validate_chosen_attack(action: ActionContext) -> None:
    """For an action that makes a melee attack of the actor's choice."""
    row = action.row
    attack = row_named(action.fight, action.command.attack)
    if attack.name not in row.attacks:
        allowed = ", ".join(row.attacks)
        action.forbid(
            f"{row.label} is one of {allowed} in edition {action.fight.game.edition.name}"
        )
    action.traits |= attack.traits
    _validate_target(action, attack)
    choose_attack_mode(action, melee=True)
    action.means = f"{attack.label} ({action.means})" if action.means else attack.label


def _validate_opportunity_attack(action: ActionContext) -> None:
    _validate_chosen_attack(action)
    if action.actor.id in action.target.tracking.footwork:
        detail = f"{action.target.label} provokes none from {action.actor.label} this turn"
        action.fight.add_refusal("not_allowed", "feat.fancy_footwork", detail, waivable=True)


def _price_with_attack(fight: WildsFight, row: ActionRow, command: commands.Charge) -> Cost:
    cost = row_named(fight, command.attack).cost
    owed = {pool: amount for pool, amount in cost.items() if pool != "ap" or row.pays_attack_ap}
    return costs.combined(row.cost, owed)


def _validate_charge(action: ActionContext) -> None:
    validate_distance(action)
    _validate_chosen_attack(action)


def _validate_coup_de_grace(action: ActionContext) -> None:
    validate_attack(action)
    if action.fight.encounter is not None:
        detail = "A Coup de Grace waits until the encounter has ended"
        action.fight.add_refusal("not_allowed", action.row.rule, detail, waivable=True)
    if "incapacitated" not in action.target.status:
        action.forbid(f"{action.target.label} is not Incapacitated")
    if defense.realm_of(action) != "body":
        action.forbid("A Coup de Grace is against Body")


def _offer_taunts(action: ActionContext) -> None:
    fight, row = action.fight, action.fight.game.actions["taunt"]
    for taunter in fight.edit_all(action.command.taunters, "taunters"):
        if (
            taunter is action.actor
            or taunter is action.target
            or not taunter.is_foe_of(action.actor)
        ):
            continue
        answer = offer_reaction(fight, taunter, row, "against", action, about=action)
        if answer is None:
            continue
        with fight.caused_by(taunter, row.name):
            if wins_contest(fight, row, taunter, answer, action.actor):
                action.target = taunter
                fight.log(events.taunted, row.rule, taunter, action.actor)
                return


def _offer_flanks(action: ActionContext) -> list[Bonus]:
    fight, row, actor = action.fight, action.fight.game.actions["flank"], action.actor
    bonuses: list[Bonus] = []
    for flanker in fight.edit_all(action.command.flankers, "flankers"):
        if flanker is actor or flanker is action.target or opposed(flanker, actor):
            continue
        if not affordable(fight, flanker, row):
            continue
        if bonuses and not fight.game.house.flanks_stack:
            fight.log(events.flank_needless, "flank.stacking", flanker)
        elif answer := offer_reaction(fight, flanker, row, "for", action, about=action):
            using = using_in(fight, flanker, answer, (row,))
            take_reaction(fight, flanker, row, using, action.target)
            refuse_unused(fight, using, row.label)
            fight.raise_if_refused()
            bonuses.append((row.label, row.bonus, "flank.stacking" if bonuses else row.rule))
    return bonuses


def opposed(one: Fighter, other: Fighter) -> bool:
    """Known not to be allies. With a side left out, the caller's word is taken."""
    return one.side is not None and other.side is not None and one.side != other.side


def _attack_roll(action: ActionContext, flanks: list[Bonus]) -> rolls.Roll:
    fight, actor, mode, row = action.fight, action.actor, action.mode, action.row
    command: commands.Attack = action.command
    aimed = action.aimed_at is not None and is_aimed(action)
    stats = action.stats
    rule = "action.aim" if aimed else _STAT_RULES.get(mode.kind, "attack.weapon")
    bonuses = rolls.stat_bonuses(actor, rolls.best_stat(actor, stats), rule)
    if mode.bonus:
        bonuses.append((mode.label, mode.bonus, "attack.weapon"))
    if action.attack.bonus:
        bonuses += rolls.own_bonus(action.attack)
    if row is not action.attack and (row.hexes is None or action.attack.name == TACKLE):
        bonuses += rolls.own_bonus(row)
    if mode.ranged:
        bonuses += range_bonuses(action, aimed=aimed)
        if action.adjustments:
            bonuses += changed_range_bonuses(action, aimed=aimed)
        if command.height:
            bonuses += height_bonuses(action)
        bonuses += defense.cover_bonuses(action, "attack")
    bonuses += flanks
    gm, dice = command.modifier, action.dice
    if rolls.is_plain(fight, actor, action.using, action.adjustments):
        return rolls.plain_roll(actor, "attack", bonuses, gm, dice, active=True)
    return rolls.prepare_roll(
        fight, actor, "attack", bonuses, action.occasion(), active=True, gm=gm, dice=dice
    )


def _roll_attack(action: ActionContext) -> Outcome:
    """Everything up to and including the contest."""
    fight = action.fight
    # A Coup de Grace is only for the Incapacitated, so nobody who can Taunt is a valid target.
    if fight.map is not None and action.handler is not COUP_DE_GRACE:
        supply_taunters(action)
    if action.command.taunters and not action.mode.ranged and action.handler is not COUP_DE_GRACE:
        _offer_taunts(action)
    if fight.map is not None:
        supply_flankers(action)
    flanks = _offer_flanks(action) if action.command.flankers else []
    if fight.may_have_feats:
        cover_up.offer_cover(action)
    defending = defense.defend(action)
    outcome = checks.contest(fight, _attack_roll(action, flanks), defending)
    _after_rolling(action)
    if action.covered_by:
        cover_up.take_near_miss(action, outcome)
    return outcome


def _after_rolling(action: ActionContext) -> None:
    fight, actor = action.fight, action.actor
    if action.mode.ranged:
        _spend_missile(action)
    if actor.tracking.concealed_from and fight.game.house.attack_ends_concealment:
        actor.tracking = copy_with(actor.tracking, concealed_from=())
        fight.log(events.revealed, "concealment.attack", actor)


def _spend_missile(action: ActionContext) -> None:
    fight, actor, mode = action.fight, action.actor, action.mode
    item = mode.item
    if item is None:
        return
    if mode.kind == "thrown" and fight.game.house.thrown_unequips:
        actor.replace_item(copy_with(item, equipped=False))
        fight.log(
            events.unequipped, "weapon.thrown", actor, item=cast(str, item.id), label=item.label
        )
    elif mode.kind == "ranged" and "reload" in mode.traits:
        actor.replace_item(copy_with(item, loaded=False))
        fight.log(
            events.unloaded, "weapon.reload", actor, item=cast(str, item.id), label=item.label
        )


def _attack(action: ActionContext) -> Outcome:
    if action.adjustments and (times := action.adjustments.figure("attacks", 1)) > 1:
        return repeats.repeat(action, times, _attack_once)
    return _attack_once(action)


def _flanks_by_target(action: ActionContext) -> dict[str, list[Bonus]]:
    """Each ally is asked once. Those whom the command names flank its first target."""
    command, asked, flanks = action.command, set[str](), {}
    for target in action.targets:
        action.target, action.command = target, command
        if action.fight.map is not None:
            supply_flankers(action)
        fresh = tuple(who for who in action.command.flankers or () if who not in asked)
        asked.update(fresh)
        action.command = copy_with(command, flankers=fresh)
        flanks[action.target.id] = _offer_flanks(action)
    action.command = command
    return flanks


def _attack_once(action: ActionContext) -> Outcome:
    return _attack_several(action) if action.targets else apply_hit(action, _roll_attack(action))


def _attack_several(action: ActionContext) -> Outcome:
    """One roll, which each target defends against. Only a Sweep Attack can be Flanked."""
    fight, defenses = action.fight, {}
    flanks = _flanks_by_target(action) if "sweep_attack" in action.row.names else {}
    for target in action.targets:
        action.target = target
        defenses[target.id] = defense.defend(action)
    action.target = action.targets[0]
    roll = _attack_roll(action, [])
    outcome = checks.roll_alone(fight, roll)
    _after_rolling(action)
    outcome.rolls = {}
    for target in action.targets:
        action.target = target
        own = roll
        if bonus := total_of(flanks.get(target.id, [])):
            fight.log(events.flanked, "action.flank", action.actor, target, bonus=bonus)
            own = replace(roll, modifier=roll.modifier + bonus)
        contest = checks.oppose(fight, own, outcome.reading, defenses[target.id])
        outcome.rolls[target.id] = apply_hit(action, contest)
    action.target = action.targets[0]
    outcome.success = any(each.success for each in outcome.rolls.values())
    return outcome


def _charge(action: ActionContext) -> Outcome:
    make_move(action)
    return _attack(action)


def _coup_de_grace(action: ActionContext) -> Outcome:
    outcome = _roll_attack(action)
    if outcome.success:
        die(action.fight, action.target, action.row.rule)
    else:
        action.fight.log(events.injury_due, action.row.rule, action.target)
    return outcome


ATTACK = ActionHandler(commands.Attack, validate_attack, _attack)
VERBAL_ATTACK = ActionHandler(commands.Attack, _validate_verbal_attack, _attack)
CHARGE = ActionHandler(commands.Charge, _validate_charge, _charge, _price_with_attack)
OPPORTUNITY_ATTACK = ActionHandler(
    commands.OpportunityAttack, _validate_opportunity_attack, _attack, _price_with_attack
)
COUP_DE_GRACE = ActionHandler(commands.Attack, _validate_coup_de_grace, _coup_de_grace)
