"""Whether someone can take an action or a reaction, and paying for it."""

from collections.abc import Sequence

from rulekeeper.core.choices import Option, Value
from rulekeeper.core.names import title
from rulekeeper.core.sentences import field_name
from rulekeeper.shattered_wilds.dice import TWO_D12, D12s
from rulekeeper.shattered_wilds.rows import Action, Cost
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter
from rulekeeper.shattered_wilds.vitals import VITAL_POOLS, settle


def combined(first: Cost, second: Cost) -> Cost:
    return {pool: first.get(pool, 0) + second.get(pool, 0) for pool in {**first, **second}}


def object_to_conditions(
    fight: Scene, who: Fighter, what: str, traits: frozenset[str], despite: frozenset[str]
) -> None:
    if who.dead:
        fight.object("blocked_by_condition", "consequence.death", f"{who.label} is dead")
    elif who.status:
        # The rows are in the order in which they best explain a refusal.
        for name, row in fight.game.conditions.items():
            if name not in who.status or name in despite:
                continue
            if "any" in row.blocks or not row.blocks.isdisjoint(traits):
                detail = f"{who.label} is {title(name)}, which rules out {what}"
                fight.object("blocked_by_condition", row.rule, detail)
                break


def object_to_cost(
    fight: Scene, who: Fighter, row: Action, cost: Cost, what: str | None = None
) -> None:
    """`what` names the thing paid for, where that is more than the row."""
    what = what or row.label
    for pool, amount in cost.items():
        has = getattr(who, pool)
        if has < amount:
            detail = f"{what} needs {amount} {field_name(pool)}; {who.label} has {has}"
            fight.object("cannot_pay", row.rule, detail)
        elif has == amount and pool in VITAL_POOLS and not fight.game.house.costs_take_last_point:
            detail = f"{what} would take {who.label}'s last {field_name(pool)}"
            fight.object("cannot_pay", "cost.last_point", detail)


def object_to(
    fight: Scene,
    who: Fighter,
    row: Action,
    traits: frozenset[str],
    cost: Cost,
    what: str | None = None,
) -> None:
    """Every objection that any action or reaction can meet."""
    if who.status or who.dead:
        object_to_conditions(fight, who, what or row.label, traits, row.despite)
    object_to_cost(fight, who, row, cost, what)
    if who.tracking.prepared:
        detail = f"{who.label} is holding a prepared action: trigger or cancel it first"
        fight.object("not_allowed", "action.prepare_action", detail, waivable=True)


def can_take(fight: Scene, who: Fighter, row: Action) -> bool:
    if who.ap < row.ap:
        # By far the commonest no, and not worth putting into words.
        return False
    object_to(fight, who, row, row.traits, row.cost)
    return fight.withdraw_objections() is None


def pay(
    fight: Scene,
    who: Fighter,
    row: Action,
    cost: Cost,
    other: Fighter | None = None,
    means: str | None = None,
) -> None:
    """Announces an action or reaction and takes its cost. Follow with `conclude`."""
    paid = []
    for pool, amount in cost.items():
        before = getattr(who, pool)
        after = before - amount if before > amount else 0
        setattr(who, pool, after)
        if not after and before and pool in VITAL_POOLS:
            who.overdrawn += (pool,)
        if fight.live:
            paid.append({"pool": pool, "amount": amount, "before": before, "after": after})
    if fight.live:
        target = other and other.label
        facts = {"action": row.name, "label": row.label, "target": target, "means": means}
        fight.log("action", row.rule, who, **facts, paid=paid)
        fight.cite(*row.cites)


def conclude(fight: Scene, who: Fighter) -> None:
    """Someone whose cost took a last point falls only now, with the action resolved."""
    if who.overdrawn:
        who.overdrawn = ()
        if "incapacitated" not in who.status:
            fight.log("spent", "cost.last_point", who)
        settle(fight, who)


def heroic_rows(fight: Scene, extra: str | None, luck: bool) -> list[Action]:
    wanted = (("extra", extra), ("luck", luck))
    return [fight.game.actions[name] for name, bought in wanted if bought]


def heroic_price(fight: Scene, who: Fighter, row: Action) -> tuple[Cost, str | None]:
    """What a bought die costs this character, and the condition's rule if one makes it free."""
    for condition in fight.game.conditions.values():
        if condition.frees == row.name and condition.name in who.status:
            return {}, condition.rule
    return row.cost, None


def object_to_heroics(
    fight: Scene, who: Fighter, rows: Sequence[Action], despite: frozenset[str]
) -> Cost:
    """Objects to bought dice that a condition rules out, and returns their cost."""
    cost: Cost = {}
    for row in rows:
        object_to_conditions(fight, who, f"the {row.label} die", row.traits, despite)
        cost = combined(cost, heroic_price(fight, who, row)[0])
    return cost


def buy_dice(fight: Scene, who: Fighter, extra: str | None, luck: bool) -> D12s:
    """Pays for the Extra and Luck dice, which have been vetted, and returns the handful."""
    limits = []
    for row in heroic_rows(fight, extra, luck):
        cost, freed_by = heroic_price(fight, who, row)
        pay(fight, who, row, cost)
        if freed_by:
            fight.cite(freed_by)
        limits.append(who.sheet.value(row.stat or str(extra)))
    return D12s(tuple(limits), fight.game.all_dice_crit)


def vet_and_buy_dice(fight: Scene, who: Fighter, extra: str | None, luck: bool) -> D12s:
    """For a roll that is not part of the roller's own action, such as a defence."""
    if not (extra or luck):
        return TWO_D12
    rows = heroic_rows(fight, extra, luck)
    cost = object_to_heroics(fight, who, rows, frozenset())
    object_to_cost(fight, who, rows[-1], cost, " with ".join(row.label for row in rows))
    fight.uphold(who)
    return buy_dice(fight, who, extra, luck)


def never(fight: Scene, who: Fighter, options: Sequence[Option]) -> Value:
    """The `auto` tactic of a decision that it leaves to people."""
    return options[0].value


def spare_ap(fight: Scene, who: Fighter) -> int:
    """What the `auto` tactic will spend on a reaction: all but the AP for a Strike."""
    spare = who.ap - fight.game.strike_ap
    return spare if spare > 0 else 0


def can_spare(fight: Scene, who: Fighter, cost: Cost) -> bool:
    return cost.get("ap", 0) <= spare_ap(fight, who)


def if_spare(fight: Scene, who: Fighter, options: Sequence[Option]) -> Value:
    """The `auto` tactic that takes the first offer when it has AP to spare."""
    return options[can_spare(fight, who, options[1].cost)].value
