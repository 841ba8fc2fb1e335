"""What a parry or a dodge leaves of a blow. Nothing here touches a state."""

from typing import NamedTuple

from rulekeeper.three_d6.model.house_rules import HouseRules


class Defense(NamedTuple):
    kind: str
    score: int
    success: bool


class Clash(NamedTuple):
    lands: bool
    graze: bool
    shield_reached: bool


class ClashRules(NamedTuple):
    """The few house rules that decide a clash, as one hashable value."""

    dodge_effect: str
    graze: str
    shield_test_score: str
    shield_on_failed_parry: bool
    shield_without_parry: bool
    shield_margin: int

    @classmethod
    def of(cls, house: HouseRules) -> "ClashRules":
        return cls(*(getattr(house, key) for key in cls._fields))


def effective_score(hit_score: int, defense: Defense | None) -> int:
    return hit_score - max(0, defense.score) if defense and defense.success else hit_score


def resolve_clash(hit_score: int, defense: Defense | None, rules: ClashRules) -> Clash:
    effective = effective_score(hit_score, defense)
    graze = False
    if defense and defense.success:
        outright = defense.kind == "dodge" and rules.dodge_effect == "cancel"
        if outright or effective < 0 or (effective == 0 and rules.graze == "miss"):
            return Clash(False, False, False)
        graze = effective == 0 and rules.graze == "half"
    if defense is None or defense.kind != "parry":
        return Clash(True, graze, rules.shield_without_parry)
    tested = effective if rules.shield_test_score == "effective" else hit_score
    counts = defense.success or rules.shield_on_failed_parry
    return Clash(True, graze, counts and tested <= defense.score + rules.shield_margin)
