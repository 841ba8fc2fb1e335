"""The defender's side of an attack: what is on offer, the choice, and the roll."""

from collections.abc import Sequence
from itertools import combinations

from rulekeeper.core.choices import Option, Value, canonical
from rulekeeper.core.conditions import lose
from rulekeeper.core.errors import RefusedError
from rulekeeper.core.events import Bonus, total_of
from rulekeeper.core.fight import offered
from rulekeeper.core.names import match, unknown
from rulekeeper.shattered_wilds import checks, costs
from rulekeeper.shattered_wilds.commands import Answer
from rulekeeper.shattered_wilds.deeds import Deed, row_named
from rulekeeper.shattered_wilds.rows import DECLINE, Action
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import MAX_AP, Fighter
from rulekeeper.shattered_wilds.vitals import settle

NO_DEFENSE = Option("none", {}, "No reaction")
_UNSHAPED = Answer(value=NO_DEFENSE.value)
"""An answer that adds nothing to the roll."""
Reactions = tuple[Action, ...]


def realm_of(deed: Deed) -> str | None:
    """What a Basic Attack is against; None for a Special Attack."""
    return None if deed.attack.against else deed.command.against or "body"


def cover_bonuses(deed: Deed, side: str) -> list[Bonus]:
    cover, kind = deed.fight.game.edition.cover, deed.command.cover
    if _has_cover(deed) and side == cover.side and realm_of(deed) == "body":
        return [(f"{kind} cover", cover.modifiers[kind], "attack.cover")]
    return []


def _fits(deed: Deed, row: Action, realm: str | None) -> bool:
    if row.needs == "shield" and not deed.target.sheet.shield:
        return False
    return realm in row.guards and (row.needs != "cover" or _has_cover(deed))


def _has_cover(deed: Deed) -> bool:
    return bool(deed.command.cover and deed.wield.ranged)


def _object_to_defenses(deed: Deed, rows: Sequence[Action]) -> None:
    fight, target, realm = deed.fight, deed.target, realm_of(deed)
    for row in rows:
        if _fits(deed, row, realm):
            costs.object_to(fight, target, row, row.traits, row.cost)
        elif realm not in row.guards:
            rule = "attack.spell" if realm and deed.command.stat else "attack.special"
            detail = f"{row.label} does not defend against this {deed.attack.label}"
            fight.object("not_allowed", row.rule if realm == "body" else rule, detail)
        elif row.needs == "shield":
            detail = f"{row.label} needs a shield; {target.label} has none equipped"
            fight.object("needs_equipment", row.rule, detail)
        else:
            fight.object("not_allowed", row.rule, f"{row.label} needs a ranged attack and cover")
    if len(rows) > 1:
        first, second = rows[:2]
        if not fight.game.edition.defenses_stack:
            fight.object("not_allowed", "defense.stacking", "One defence reaction meets an attack")
        elif len(rows) > 2 or bool(first.stat) == bool(second.stat):
            fight.object("not_allowed", "defense.stacking", "Only Shield Block stacks, and once")
        else:
            both = costs.combined(first.cost, second.cost)
            costs.object_to_cost(fight, target, second, both, f"{first.label} with {second.label}")


def _candidates(deed: Deed, realm: str | None, most_ap: int) -> list[Reactions]:
    """The defences that suit the attack, alone and in pairs, whether or not they can be taken."""
    game = deed.fight.game
    candidates: list[Reactions] = [
        (row,) for row in game.defenses if row.ap <= most_ap and _fits(deed, row, realm)
    ]
    if len(candidates) > 1 and game.edition.defenses_stack:
        pairs = combinations(candidates, 2)
        candidates += [a + b for a, b in pairs if a[0].ap + b[0].ap <= most_ap]
    return candidates


def _is_open(deed: Deed, rows: Reactions) -> bool:
    _object_to_defenses(deed, rows)
    return deed.fight.withdraw_objections() is None


def _value(rows: Reactions) -> Value:
    return canonical(tuple([row.name for row in rows])) if rows else NO_DEFENSE.value


def _option(value: Value, rows: Reactions) -> Option:
    if len(rows) == 1:
        return rows[0].as_option
    if not rows:
        return NO_DEFENSE
    cost = costs.combined(rows[0].cost, rows[1].cost)
    return Option(value, cost, " and ".join(row.label for row in rows))


def _refusal(deed: Deed, value: Value) -> RefusedError:
    fight = deed.fight
    rows = []
    for written in value if isinstance(value, tuple) else (value,):
        name = match(str(written), fight.game.defense_names)
        if name is None:
            known = ("none", *(row.name for row in fight.game.defenses))
            return RefusedError(
                "not_allowed", "attack.basic", unknown("defense", str(written), known)
            )
        rows.append(row_named(fight, name))
    _object_to_defenses(deed, rows)
    refusal = fight.withdraw_objections()
    assert refusal is not None
    return refusal


def _reacting(who: Fighter, realm: str, rows: Reactions) -> tuple[str, list[Bonus]]:
    """The stat that these reactions defend with, and what they add to it."""
    stat, extras, shield = realm, [], who.sheet.shield
    for row in rows:
        stat = row.stat or stat
        if row.bonus:
            extras.append((row.label, row.bonus, row.rule))
        if shield and row.needs == "shield":
            extras.append((shield.label, shield.shield, row.rule))
    return stat, extras


def _gain(who: Fighter, realm: str, rows: Reactions) -> int:
    stat, extras = _reacting(who, realm, rows)
    return who.sheet.value(stat) + total_of(extras) - who.sheet.stats[realm]


def _bonuses(deed: Deed, realm: str | None, rows: Reactions) -> list[Bonus]:
    target = deed.target
    if realm is None:
        return checks.stat_bonuses(
            target, checks.best_stat(target, deed.attack.against), "attack.special"
        )
    stat, extras = _reacting(target, realm, rows)
    if realm == "body":
        worn = target.sheet.armor
        if len(worn) > 1:
            best = (max(worn, key=lambda item: item.armor),)
            counted = worn if deed.fight.game.house.armor_stacks else best
            extras += [(item.label, item.armor, "armor.layers") for item in counted]
        elif worn:
            extras.append((worn[0].label, worn[0].armor, "armor.defense"))
        if deed.command.cover:
            extras += cover_bonuses(deed, "defense")
    return checks.stat_bonuses(target, stat, "attack.basic") + extras


def _best(deed: Deed, realm: str | None) -> Reactions:
    """What the `auto` tactic takes."""
    target = deed.target
    best: Reactions = ()
    most = 0
    for rows in _candidates(deed, realm, costs.spare_ap(deed.fight, target)):
        gain = _gain(target, realm or "", rows)
        if gain > most and _is_open(deed, rows):
            best, most = rows, gain
    return best


def _choose(deed: Deed, realm: str | None) -> tuple[Answer, Reactions]:
    """The target's answer, and the reactions that it takes."""
    fight, target = deed.fight, deed.target
    if fight.is_left_to_tactic(target, "defense"):
        return _UNSHAPED, () if target.reactions == "never" else _best(deed, realm)
    open_to_it = [rows for rows in _candidates(deed, realm, MAX_AP) if _is_open(deed, rows)]
    offers = {_value(rows): rows for rows in ((), *open_to_it)}
    options = [_option(value, rows) for value, rows in offers.items()]
    given = fight.given_answer(target, "defense")
    if given and not offered(given.value, options):
        raise _refusal(deed, given.value)
    answer = fight.decide(
        target, "defense", options, lambda *_: _value(_best(deed, realm)), "against", deed
    )
    return answer, offers[answer.value]


def defend(deed: Deed) -> checks.Roll:
    """Has the target choose and pay for a defence, and readies the roll."""
    fight, target, realm = deed.fight, deed.target, realm_of(deed)
    answer, rows = _choose(deed, realm)
    for row in rows:
        costs.pay(fight, target, row, row.cost)
    if len(rows) > 1:
        fight.cite("defense.stacking")
    dice = costs.vet_and_buy_dice(fight, target, answer.extra, answer.luck)
    bonuses = _bonuses(deed, realm, rows)
    if "inspired" in target.status:
        bonuses += spend_inspiration(fight, target)
    return checks.ready(
        fight,
        target,
        "defense",
        bonuses,
        active=False,
        gm=deed.command.defense_modifier + answer.modifier,
        dice=dice,
        kinds=("body_defense",) if realm == "body" else (),
    )


def spend_inspiration(fight: Scene, who: Fighter) -> list[Bonus]:
    """Offers someone Inspired the bonus on the attack or defence that is about to be rolled."""
    inspired = who.condition("inspired")
    assert inspired is not None
    bonus = inspired.rank or 0
    options = (DECLINE, Option(True, {}, f"Spend the inspiration: {bonus:+d} on this roll"))
    if not fight.decide(who, "inspiration", options, lambda *_: True).value:
        return []
    lose(fight, who, inspired.name, "condition.inspired")
    settle(fight, who)
    return [("Inspired", bonus, "condition.inspired")]
