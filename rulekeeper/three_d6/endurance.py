"""Staying in the fight: Recovery, staying active, morale and rest."""

from rulekeeper.core.conditions import gain
from rulekeeper.core.errors import RefusedError, invalid
from rulekeeper.core.names import unknown
from rulekeeper.core.shapes import altered
from rulekeeper.core.state import Condition
from rulekeeper.three_d6 import actions, checks, commands
from rulekeeper.three_d6.state import Fighter, Outcome, Scene
from rulekeeper.three_d6.vitals import settle


def _heal(fight: Scene, who: Fighter, pool: str, amount: int, rule: str) -> None:
    before = getattr(who, pool)
    setattr(who, pool, min(before + amount, getattr(who, f"max_{pool}")))
    facts = {"pool": pool, "amount": amount, "before": before, "after": getattr(who, pool)}
    fight.log("regained", rule, who, **facts)


def recovery(fight: Scene, command: commands.Recovery) -> Outcome:
    who, house = fight.edit(command.actor, "actor"), fight.game.house
    actions.take_action(
        fight, who, "recovery", actions.vet_action(fight, who, "recovery", dazed_may=True)
    )
    bonuses = [checks.stat_bonus(who, "constitution", "action.recovery")]
    outcome = checks.check(
        fight, who, "recovery", bonuses, command.modifier, checks.score_of_success
    )
    if checks.decided(fight, who, "recovery", outcome).success:
        by_score = max(0, outcome.score or 0) if house.recovery_adds_score else 0
        _heal(fight, who, "stamina", house.recovery_base + by_score, "recovery.amount")
        settle(fight, who)
    return outcome


def vet_stay_active(fight: Scene, who: Fighter) -> actions.Cost:
    house = fight.game.house
    if house.stay_active_costs_action:
        cost = actions.vet_action(fight, who, "stay_active", dazed_may=True)
    else:
        actions.object_to_state(fight, who, dazed_may=True)
        cost = {}
    if "stunned" not in who.status:
        fight.object("not_allowed", "action.stay_active", f"{who.label} is not Stunned")
    elif "staying_active" in who.status:
        fight.object("not_allowed", "stay_active.limits", f"{who.label} is already staying active")
    elif fight.encounter is not None and who.tracking.tries >= house.stay_active_tries:
        detail = f"{who.label} has already tried to stay active this round"
        fight.object("not_allowed", "stay_active.limits", detail, waivable=True)
    return cost


def stay_active(fight: Scene, command: commands.StayActive) -> Outcome:
    who = fight.edit(command.actor, "actor")
    actions.take_action(fight, who, "stay_active", vet_stay_active(fight, who))
    if fight.encounter is not None:
        tries = min(who.tracking.tries + 1, fight.game.house.stay_active_tries)
        who.tracking = altered(who.tracking, tries=tries)
    bonuses = [checks.stat_bonus(who, "willpower", "action.stay_active")]
    if command.stamina_penalty:
        bonuses.append(("negative Stamina", who.stamina, "action.stay_active"))
    outcome = checks.check(fight, who, "willpower", bonuses, command.modifier)
    if checks.decided(fight, who, "willpower", outcome).success:
        gain(fight, who, Condition(name="staying_active"), "stay_active.limits")
        settle(fight, who)
    return outcome


def _hold_nerve(fight: Scene, who: Fighter, modifier: int) -> Outcome:
    bonuses = [checks.stat_bonus(who, "willpower", "action.morale")]
    outcome = checks.check(fight, who, "willpower", bonuses, modifier)
    if not checks.decided(fight, who, "morale", outcome).success:
        gain(fight, who, Condition(name="withdrawing"), "action.morale")
        settle(fight, who)
    return outcome


def morale(fight: Scene, command: commands.Morale) -> Outcome:
    if (command.actor is None) == (command.side is None):
        raise invalid("Give either actor or side.", "actor")
    if command.actor is not None:
        who = fight.edit(command.actor, "actor")
        actions.object_to_state(fight, who, dazed_may=True)
        fight.uphold(who)
        return _hold_nerve(fight, who, command.modifier)
    members = [who for who in fight.combatants.values() if who.side == command.side]
    if not members:
        sides = {who.side: None for who in fight.combatants.values() if who.side}
        raise invalid(unknown("side", str(command.side), sides), "side")
    ids = [who.id for who in members if not who.player and "unconscious" not in who.status]
    if not ids:
        detail = "That side has no conscious non-player to roll for"
        raise RefusedError("not_allowed", "action.morale", detail)
    rolls = {who: _hold_nerve(fight, fight.edit(who), command.modifier) for who in ids}
    return Outcome(success=all(roll.success for roll in rolls.values()), rolls=dict(rolls))


def rest(fight: Scene, command: commands.Rest) -> None:
    who, house = fight.edit(command.actor, "actor"), fight.game.house
    if fight.encounter is not None:
        detail = "Nobody rests during an encounter: end it first"
        fight.object("not_allowed", "table.rest", detail, waivable=True)
    fight.uphold(who)
    rate = house.rest_body_per_day_with_care if command.care else house.rest_body_per_day
    fight.log("rested", "action.rest", who, days=command.days, care=command.care, rate=rate)
    if who.stamina < who.max_stamina:
        _heal(fight, who, "stamina", who.max_stamina - who.stamina, "action.rest")
    if who.body < who.max_body and command.days:
        _heal(fight, who, "body", rate * command.days, "action.rest")
    settle(fight, who)
