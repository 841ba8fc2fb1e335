"""The `damage` command: Take Hit, for a blow that was rolled at the table."""

from rulekeeper.core.effects.damage import damage_type_named
from rulekeeper.core.effects.situation import HitRecord
from rulekeeper.core.errors import invalid
from rulekeeper.core.names import match
from rulekeeper.three_d6.actions import guards
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.clash import Defense, effective_score, resolve_clash
from rulekeeper.three_d6.model.commands import Damage, DodgeTerms
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules import damage, reach


def _table_scores(command: Damage) -> dict[str, int]:
    """The score of each guard that was rolled at the table."""
    scores = {"parry": command.parry_score, "dodge": command.dodge_score}
    return {guard: score for guard, score in scores.items() if score is not None}


def _check_fields(command: Damage) -> None:
    rolled = (command.damage_class, command.damage_type)
    if command.amount is not None and command.damage_class:
        raise invalid("Give amount or damage_class, not both.", "amount")
    if command.amount is None and None in rolled:
        lacking = "damage_type" if command.damage_class else "damage_class"
        raise invalid("Give damage_class and damage_type, or amount.", lacking)
    scores = [f"{guard}_score" for guard in _table_scores(command)]
    terms = ["defense_modifier"] * bool(command.defense_modifier)
    terms += ["dodge"] * (command.dodge != DodgeTerms())
    if len(scores) > 1:
        raise invalid("Give parry_score or dodge_score, not both.", "dodge_score")
    if scores and terms:
        raise invalid(f"{terms[0]} cannot change a {scores[0]}, which is final.", terms[0])
    if command.hit_score is None and (given := scores or terms):
        raise invalid(f"{given[0]} needs the hit_score that it met.", "hit_score")


def _defense(fight: ThreeD6Fight, target: Fighter, command: Damage) -> Defense | None:
    named = fight.given_answer(target, "defense")
    if command.hit_score is None:
        if named and match(str(named.value), guards.GUARDS):
            raise invalid(f"A {named.value} needs the hit_score that it meets.", "hit_score")
        guards.pass_over(fight, target, "With no hit score, there is no attack to meet")
        return None
    for guard, score in _table_scores(command).items():
        guards.accept_table_roll(fight, target, guard)
        return Defense(guard, score, score >= fight.game.house.success_at)
    if not (target.guard or named):
        return None
    if fight.map is not None:
        command = reach.with_room_to_dodge(fight, target, target, command)
    rolled = guards.defend(fight, target, command, None, armed=True)
    return rolled.as_defense() if rolled else None


def take_hit(fight: ThreeD6Fight, command: Damage) -> Outcome:
    target, hit_score = fight.edit(command.target, "target"), command.hit_score
    _check_fields(command)
    kind = command.damage_type and damage_type_named(fight.game, command.damage_type, "damage_type")

    outcome = Outcome(score=hit_score, target_id=target.id)
    if hit_score is not None and hit_score < fight.game.house.success_at:
        fight.log(events.no_hit, "check.success", target, hit_score=hit_score)
        return damage.missed(outcome)
    defense = _defense(fight, target, command)
    result = resolve_clash(hit_score or 0, defense, fight.game.clash_rules)
    if hit_score is not None:
        outcome.effective_score = effective_score(hit_score, defense)
    if defense:
        outcome.defense_score = defense.score
        damage.log_defense(fight, target, target, defense, outcome)
    if not result.lands:
        return damage.missed(outcome)
    if command.amount:
        raw = command.amount.stamina, command.amount.body
        fight.log(events.harmed, "damage.taken", target, **events.pools(raw), damage_type=kind)
    else:
        dice = command.damage_class or 0
        raw = damage.roll_damage(fight, target, dice, kind or "", suffered=True)
    parried = defense is not None and defense.kind == "parry"
    blow = damage.Blow(
        target, raw, kind, command.ignore_shield, command.ignore_armor, parried, HitRecord()
    )
    return damage.take_hit(fight, blow, target, result, outcome)
