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
from rulekeeper.shattered_wilds.deeds import Deed, row_named
from rulekeeper.shattered_wilds.rows import DECLINE, Action
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter
from rulekeeper.shattered_wilds.vitals import settle

NO_DEFENSE = Option("none", {}, "No reaction")


def realm_of(deed: Deed) -> str | None:
    """What a Basic Attack is against; None for a Special Attack."""
    return None if deed.attack.against else deed.command.against or "body"


def cover_bonuses(deed: Deed, side: str) -> list[Bonus]:
    cover, kind = deed.fight.game.edition.cover, deed.command.cover
    if kind and side == cover.side and deed.wield.ranged and realm_of(deed) == "body":
        return [(f"{kind} cover", cover.modifiers[kind], "attack.cover")]
    return []


def _object_to_defenses(deed: Deed, rows: Sequence[Action]) -> None:
    fight, target, realm = deed.fight, deed.target, realm_of(deed)
    for row in rows:
        if realm not in row.guards:
            rule = "attack.spell" if realm and deed.command.stat else "attack.special"
            detail = f"{row.label} does not defend against this {deed.attack.label}"
            fight.object("not_allowed", row.rule if realm == "body" else rule, detail)
        elif row.needs == "shield" and not target.sheet.shield:
            detail = f"{row.label} needs a shield; {target.label} has none equipped"
            fight.object("needs_equipment", row.rule, detail)
        elif row.needs == "cover" and not (deed.command.cover and deed.wield.ranged):
            fight.object("not_allowed", row.rule, f"{row.label} needs a ranged attack and cover")
        else:
            costs.object_to(fight, target, row, row.traits, row.cost)
    if len(rows) > 1:
        first, second = rows[:2]
        if not fight.game.edition.defenses_stack:
            fight.object("not_allowed", "defense.stacking", "One defence reaction meets an attack")
        elif len(rows) > 2 or bool(first.stat) == bool(second.stat):
            fight.object("not_allowed", "defense.stacking", "Only Shield Block stacks, and once")
        else:
            costs.object_to_cost(fight, target, second, costs.combined(first.cost, second.cost))


def _offers(deed: Deed, realm: str | None) -> dict[Value, tuple[Action, ...]]:
    """Each answer that is on offer, with the reactions that it takes."""
    fight = deed.fight
    offers: dict[Value, tuple[Action, ...]] = {NO_DEFENSE.value: ()}
    for row in fight.game.defenses:
        # Spares the simulator the wording of objections that nobody will read.
        if realm in row.guards and (row.needs != "cover" or deed.command.cover):
            _object_to_defenses(deed, (row,))
            if fight.withdraw_objections() is None:
                offers[row.name] = (row,)
    if len(offers) > 2 and fight.game.edition.defenses_stack:
        for pair in combinations([rows[0] for rows in offers.values() if rows], 2):
            _object_to_defenses(deed, pair)
            if fight.withdraw_objections() is None:
                offers[canonical(tuple(row.name for row in pair))] = pair
    return offers


def _option(value: Value, rows: tuple[Action, ...]) -> Option:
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


def _bonuses(deed: Deed, realm: str | None, rows: tuple[Action, ...]) -> list[Bonus]:
    target = deed.target
    if realm is None:
        return checks.stat_bonuses(
            target, checks.best_stat(target, deed.attack.against), "attack.special"
        )
    stat = realm
    extras: list[Bonus] = []
    for row in rows:
        stat = row.stat or stat
        if row.bonus:
            extras.append((row.label, row.bonus, row.rule))
        if row.needs == "shield" and target.sheet.shield:
            extras.append((target.sheet.shield.label, target.sheet.shield.shield, row.rule))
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


def defend(deed: Deed) -> checks.Roll:
    """Has the target choose and pay for a defence, and readies the roll."""
    fight, target, realm = deed.fight, deed.target, realm_of(deed)
    offers = _offers(deed, realm)
    options = [_option(value, rows) for value, rows in offers.items()]
    given = fight.given_answer(target, "defense")
    if given and not offered(given.value, options):
        raise _refusal(deed, given.value)

    def tactic(fight: Scene, who: Fighter, options: Sequence[Option]) -> Value:
        spare = [o.value for o in options[1:] if costs.can_spare(fight, who, o.cost)]
        if not spare:
            return NO_DEFENSE.value
        return max(
            (NO_DEFENSE.value, *spare),
            key=lambda value: total_of(_bonuses(deed, realm, offers[value])),
        )

    answer = fight.decide(target, "defense", options, tactic)
    rows = offers[answer.value]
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
