"""Take Hit: what a defence leaves of a blow, the damage dice, and absorption."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Final, NamedTuple

from rulekeeper.core.conditions import lose
from rulekeeper.core.dice import Dice, Faces
from rulekeeper.core.errors import invalid
from rulekeeper.three_d6.commands import Damage
from rulekeeper.three_d6.house_rules import DamageTable, HouseRules
from rulekeeper.three_d6.state import Absorbed, DamageType, Fighter, Harm, Outcome, Scene
from rulekeeper.three_d6.vitals import is_morale_due, lowered, settle

SHIELD_MARGIN: Final = 2
NO_HARM: Final = Harm()
_NOTHING_ABSORBED: Final = Absorbed(armor=NO_HARM, shield=NO_HARM)
Pair = tuple[int, int]
"""Stamina and Body."""


@dataclass(unsafe_hash=True)
class DamageDice(Dice):
    count: int
    table: DamageTable
    sides: int = 6

    def read(self, faces: Faces) -> Pair:
        rows = self.table.rows
        if self.table.by == "total":
            stamina, body = rows[min(sum(faces), len(rows)) - 1]
            return stamina, body
        stamina = body = 0
        for face in faces:
            row = rows[face - 1]
            stamina += row[0]
            body += row[1]
        return stamina, body

    def gist(self, faces: Faces) -> Hashable:
        return sum(faces) if self.table.by == "total" else self.read(faces)


class Defense(NamedTuple):
    kind: str
    score: int
    success: bool


class Clash(NamedTuple):
    """What a defence leaves of a blow."""

    lands: bool
    graze: bool
    shield_reached: bool


class ClashRules(NamedTuple):
    """The few house rules that decide a clash, as one hashable value."""

    dodge_cancels: bool
    graze: str
    shield_tests_effective: bool
    shield_on_failed_parry: bool
    shield_without_parry: bool

    @classmethod
    def of(cls, house: HouseRules) -> "ClashRules":
        return cls(
            house.dodge_effect == "cancel",
            house.graze,
            house.shield_test_score == "effective",
            house.shield_on_failed_parry,
            house.shield_without_parry,
        )


def effective_score(hit_score: int, defense: Defense | None) -> int:
    return hit_score - max(0, defense.score) if defense and defense.success else hit_score


def clash(hit_score: int, defense: Defense | None, rules: ClashRules) -> Clash:
    effective = effective_score(hit_score, defense)
    graze = False
    if defense and defense.success:
        outright = defense.kind == "dodge" and rules.dodge_cancels
        if outright or effective < 0 or (effective == 0 and rules.graze == "miss"):
            return Clash(False, False, False)
        graze = effective == 0 and rules.graze == "half"
    if defense is None or defense.kind != "parry":
        return Clash(True, graze, rules.shield_without_parry)
    tested = effective if rules.shield_tests_effective else hit_score
    counts = defense.success or rules.shield_on_failed_parry
    return Clash(True, graze, counts and tested <= defense.score + SHIELD_MARGIN)


def absorbed_by(resilience: int, raw: Pair, house: HouseRules) -> Pair:
    """What that many points absorb, taking the two pools in turn."""
    step = 1 if house.absorb_first == "stamina" else -1
    first, second = raw[::step]
    of_first, of_second = min(first, (resilience + 1) // 2), min(second, resilience // 2)
    if house.absorb_spillover:
        of_first, of_second = min(first, resilience - of_second), min(second, resilience - of_first)
    return (of_first, of_second) if step == 1 else (of_second, of_first)


class Blow(NamedTuple):
    """A blow as Take Hit receives it."""

    striker: Fighter
    """Who rolls the damage dice: the attacker, or the target of a `damage` command."""
    amount: Harm | None
    damage_class: int
    damage_type: DamageType
    ignore_shield: bool
    ignore_armor: bool
    parry_score: int | None


def missed(outcome: Outcome) -> Outcome:
    outcome.success = outcome.graze = outcome.shield_used = False
    outcome.raw = outcome.damage = NO_HARM
    outcome.absorbed = _NOTHING_ABSORBED
    return outcome


def meet(
    fight: Scene, blow_by: Fighter, target: Fighter, defense: Defense | None, outcome: Outcome
) -> Clash:
    """Sets the defence against the hit score, which is `outcome.score`."""
    hit_score = outcome.score or 0
    result = clash(hit_score, defense, fight.game.clash_rules)
    if outcome.score is not None:
        outcome.effective_score = effective_score(hit_score, defense)
    if defense:
        outcome.defense_score = defense.score
    if defense and defense.success and fight.live:
        fight.log(
            "defended",
            "defense.effective",
            target,
            blow_by,
            defense=defense.kind,
            hit_score=hit_score,
            defense_score=defense.score,
            effective_score=outcome.effective_score,
            lands=result.lands,
        )
        if defense.kind == "parry":
            fight.cite("parry.lowers")
        if outcome.effective_score == 0:
            fight.cite("defense.graze")
    return result


def take_hit(fight: Scene, blow: Blow, target: Fighter, result: Clash, outcome: Outcome) -> Outcome:
    raw = (blow.amount.stamina, blow.amount.body) if blow.amount else _roll_damage(fight, blow)
    if result.graze:
        raw = (raw[0] // 2, raw[1] // 2)
        fight.log("grazed", "defense.graze", target, blow.striker, stamina=raw[0], body=raw[1])
    outcome.success, outcome.graze = True, result.graze
    outcome.raw = Harm(stamina=raw[0], body=raw[1])
    outcome.shield_used = bool(target.shield) and result.shield_reached and not blow.ignore_shield
    taken = _absorb(fight, blow, target, raw, outcome)
    outcome.damage = Harm(stamina=taken[0], body=taken[1])
    _wound(fight, target, taken)
    return outcome


def _roll_damage(fight: Scene, blow: Blow) -> Pair:
    dice = DamageDice(blow.damage_class, fight.game.damage_tables[blow.damage_type])
    faces = fight.roll(blow.striker, "damage", dice)
    raw = dice.read(faces)
    if fight.live:
        facts = {"key": "damage", "sides": dice.sides, "faces": faces, "table": blow.damage_type}
        table = f"damage.{blow.damage_type}_table"
        fight.log("roll", table, blow.striker, **facts, stamina=raw[0], body=raw[1])
        fight.cite("damage.dice")
    return raw


def _absorb(fight: Scene, blow: Blow, target: Fighter, raw: Pair, outcome: Outcome) -> Pair:
    house, striker = fight.game.house, blow.striker
    armor = 0 if blow.ignore_armor else target.armor
    shield = target.shield.resilience if target.shield and outcome.shield_used else 0
    by_armor = absorbed_by(armor, raw, house)
    by_both = absorbed_by(armor + shield, raw, house) if shield else by_armor
    absorbed = outcome.absorbed = Absorbed(
        armor=Harm(stamina=by_armor[0], body=by_armor[1]),
        shield=Harm(stamina=by_both[0] - by_armor[0], body=by_both[1] - by_armor[1]),
    )
    if fight.live:
        _explain_resilience(fight, blow, target, outcome)
        for part, points in (("armor", armor), ("shield", shield)):
            if points:
                facts = {"by": part, "resilience": points, **vars(getattr(absorbed, part))}
                fight.log("absorbed", "resilience.order", target, striker, **facts)
                fight.cite("resilience.alternates")
    return raw[0] - by_both[0], raw[1] - by_both[1]


def _explain_resilience(fight: Scene, blow: Blow, target: Fighter, outcome: Outcome) -> None:
    if blow.ignore_armor and target.armor:
        fight.log("ignored", "resilience.flags", target, part="armour")
    if target.shield and blow.ignore_shield:
        fight.log("ignored", "resilience.flags", target, part="shield")
    elif target.shield:
        scores = {"hit_score": outcome.score, "parry_score": blow.parry_score}
        by_the_book = blow.parry_score is not None and blow.parry_score >= 0
        rule = "resilience.shield" if by_the_book else "resilience.shield_test"
        fight.log("shield_tested", rule, target, blow.striker, **scores, used=outcome.shield_used)
        fight.cite("resilience.shield", "resilience.shield_test")


def _wound(fight: Scene, target: Fighter, taken: Pair) -> None:
    house = fight.game.house
    watching = fight.live and not is_morale_due(house, target)
    stamina, body = target.stamina, target.body
    target.stamina, target.body = lowered(stamina, taken[0]), lowered(body, taken[1])
    fight.harm += ((target.id, "stamina", taken[0]), (target.id, "body", taken[1]))
    if fight.live:
        before = {"stamina": stamina, "body": body}
        after = {"stamina": target.stamina, "body": target.body}
        facts = {"stamina": taken[0], "body": taken[1], "before": before, "after": after}
        fight.log("damaged", "damage.taken", target, **facts)
    if target.conditions and any(taken) and house.damage_ends_staying_active:
        lose(fight, target, "staying_active", "stay_active.limits")
    settle(fight, target)
    if watching and is_morale_due(house, target):
        fight.log("morale_due", "morale.due", target)


def damage(fight: Scene, command: Damage) -> Outcome:
    target = fight.edit(command.target, "target")
    rolled = (command.damage_class, command.damage_type)
    if command.amount is not None and rolled != (None, None):
        raise invalid("Give amount, or damage_class and damage_type, not both.", "amount")
    if command.amount is None and None in rolled:
        lacking = "damage_type" if command.damage_class else "damage_class"
        raise invalid("Give damage_class and damage_type, or amount.", lacking)
    if command.parry_score is not None and command.hit_score is None:
        raise invalid("parry_score needs the hit_score that it met.", "hit_score")

    success_at = fight.game.house.success_at
    outcome = Outcome(score=command.hit_score, target_id=target.id)
    if command.hit_score is not None and command.hit_score < success_at:
        fight.log("no_hit", "check.success", target, hit_score=command.hit_score)
        return missed(outcome)
    parry = command.parry_score
    defense = None if parry is None else Defense("parry", parry, parry >= success_at)
    result = meet(fight, target, target, defense, outcome)
    if not result.lands:
        return missed(outcome)
    if command.amount:
        fight.log("harmed", "damage.taken", target, **vars(command.amount))
    blow = Blow(
        target,
        command.amount,
        command.damage_class or 0,
        command.damage_type or "impact",
        command.ignore_shield,
        command.ignore_armor,
        parry,
    )
    return take_hit(fight, blow, target, result, outcome)
