"""The rules written a second time, in icepool, straight from their text. Only an oracle."""

from fractions import Fraction

import icepool
from icepool import d6, d12


def chances(die):
    return {o: Fraction(die.quantity(o), die.denominator()) for o in die if die.quantity(o)}


def twelves(*limits, all_crit):
    """A Shattered Wilds roll before modifiers: (points, has a crit, has two 1s)."""

    def read(base, *bought):
        every = [*base, *bought]
        valid = [
            *base,
            *(face for face, limit in zip(bought, limits, strict=True) if face <= limit),
        ]
        counted = every if all_crit else valid
        crit = 6 * (12 in counted) + 6 * any(counted.count(face) > 1 for face in counted)
        return sum(sorted(valid)[-2:]) + crit, crit > 0, every.count(1) >= 2

    return icepool.map(read, d12.pool(2).expand(), *[d12] * len(limits), star=False)


def shifts(excess, widening):
    steps = (6, 18, 36, 60, 90) if widening else range(6, 200, 6)
    return sum(excess >= step for step in steps)


def active_shifts(roll, modifier, against, widening):
    """The Shifts of an active check, or -1 for a failure."""
    points, crit, two_ones = roll
    total = points + modifier
    if two_ones or total < against or (total == against and not crit):
        return -1
    return shifts(total - against, widening)


def contest(attack, defense, *, new, limits=(), defense_limits=()):
    return icepool.map(
        lambda ours, theirs: active_shifts(ours, attack, theirs[0] + defense, new),
        twelves(*limits, all_crit=new),
        twelves(*defense_limits, all_crit=new),
        star=False,
    )


def shrugged(damage, toughness, *, new):
    """What is left of each amount of damage after Shrug Off."""

    def reduction(roll):
        if new:
            excess = roll[0] + toughness - 20
            return 0 if excess < 0 else 1 + shifts(excess, True)
        return 1 + active_shifts(roll, toughness, 20, False)

    less = twelves(all_crit=new).map(reduction, star=False)
    return damage.map(lambda amount: (amount - less).clip(0, None) if amount > 1 else amount)


def strike(attack, defense, *, new, toughness=None, **limits):
    damage = contest(attack, defense, new=new, **limits) + 1
    return damage if toughness is None else shrugged(damage, toughness, new=new)


TABLES = {
    "impact": [(1, 0), (2, 1), (3, 1), (4, 1), (5, 1), (6, 2)],
    "piercing": [(1, 0), (1, 1), (2, 1), (3, 1), (3, 2), (4, 2)],
}


def absorb(stamina, body, resilience):
    """A point at a time, as the rule is worded."""
    for point in range(resilience):
        if stamina and (point % 2 == 0 or not body):
            stamina -= 1
        elif body:
            body -= 1
    return stamina, body


def hit(target, damage_class, damage_type, armor, *, parry=None, dodge=None, shield=0):
    """A 3d6 Hit: (landed, Stamina taken, Body taken)."""
    one = d6.map(lambda face: icepool.Vector(TABLES[damage_type][face - 1]))
    raw = damage_class @ one
    guard = parry if dodge is None else dodge

    def blow(attack_roll, defense_roll):
        score = target - attack_roll
        defense = None if guard is None else guard - defense_roll
        held = defense is not None and defense >= 0
        if score < 0 or (held and defense > score):
            return False, 0, 0
        divisor = 2 if held and defense == score else 1
        resilience = armor + (shield if parry is not None and score <= defense + 2 else 0)
        return raw.map(
            lambda v: (True, *absorb(v[0] // divisor, v[1] // divisor, resilience)), star=False
        )

    return icepool.map(blow, 3 @ d6, 3 @ d6, star=False)
