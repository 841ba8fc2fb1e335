"""Whether someone can take an action or a reaction, and paying for it."""

from rulekeeper.core.effects.requirements import refuse_if_blocked
from rulekeeper.core.game.effects import shortfall
from rulekeeper.core.model.costs import Cost
from rulekeeper.core.runtime.counters import amount_of, counter_rules, store_counter
from rulekeeper.core.text.sentences import field_name
from rulekeeper.shattered_wilds.model import events
from rulekeeper.shattered_wilds.model.edition import ActionRow
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.rules.vitals import VITAL_POOLS


def validate_conditions(
    fight: WildsFight, who: Fighter, what: str, traits: frozenset[str], despite: frozenset[str]
) -> None:
    if who.dead:
        fight.add_refusal("blocked_by_condition", "consequence.death", f"{who.label} is dead")
    else:
        refuse_if_blocked(fight, who, what, traits, despite)


def validate_cost(fight: WildsFight, who: Fighter, cost: Cost, what: str, rule: str) -> None:
    for pool, amount in cost.items():
        has = amount_of(fight.game, who, pool)
        if has > amount:
            continue
        if has < amount:
            detail = shortfall(who, has, pool, amount, what)
            if pool == "ap" and fight.encounter is None:
                detail += ". With no encounter, ending the turn or resting brings AP back"
            fight.add_refusal("cannot_pay", rule, detail)
        elif pool == "fp" and "enraged" in who.status:
            detail = f"{what} would take {who.label}'s last FP, which the Enraged keep"
            fight.add_refusal("cannot_pay", "feat.rage.ruling", detail)
        elif pool in VITAL_POOLS and not fight.game.house.costs_take_last_point:
            detail = f"{what} would take {who.label}'s last {field_name(pool)}"
            fight.add_refusal("cannot_pay", "cost.last_point", detail)


def refuse_if_removed(fight: WildsFight, row: ActionRow) -> None:
    if row.is_removed:
        fight.add_refusal("not_allowed", row.rule, f"This table plays without {row.label}")


def validate_use(
    fight: WildsFight,
    who: Fighter,
    row: ActionRow,
    traits: frozenset[str],
    cost: Cost,
    what: str,
    was_prepared: bool = False,
) -> None:
    """Adds the refusals that any action or reaction can meet."""
    refuse_if_removed(fight, row)
    validate_conditions(fight, who, what, traits, row.despite)
    validate_cost(fight, who, cost, what, row.rule)
    if who.tracking.prepared and not was_prepared:
        detail = f"{who.label} is holding a prepared action: trigger or cancel it first"
        fight.add_refusal("not_allowed", "action.prepare_action", detail, waivable=True)


def can_take(fight: WildsFight, who: Fighter, row: ActionRow) -> bool:
    if who.ap < row.ap:
        # By far the commonest reason, and not worth putting into words.
        return False
    validate_use(fight, who, row, row.traits, row.cost, row.label)
    return fight.take_refusal() is None


def deduct(fight: WildsFight, who: Fighter, cost: Cost) -> None:
    for pool, amount in cost.items():
        before = amount_of(fight.game, who, pool)
        if pool in fight.game.counters:
            store_counter(fight.game, who, pool, before - amount)
            continue
        setattr(who, pool, after := max(0, before - amount))
        if not after and before and pool in VITAL_POOLS:
            who.overdrawn += (pool,)
            fight.after_action(_fall_if_overdrawn, who)


def pay(
    fight: WildsFight,
    who: Fighter,
    row: ActionRow,
    cost: Cost,
    other: Fighter | None = None,
    means: str | None = None,
) -> None:
    """Announces an action or reaction and takes its cost."""
    if fight.interactive:
        held = ((pool, amount, amount_of(fight.game, who, pool)) for pool, amount in cost.items())
        paid = [
            events.Payment(pool=p, amount=n, before=has, after=max(0, has - n))
            for p, n, has in held
        ]
        name, label, target = row.name, row.label, other.label if other else None
        fight.log(
            events.action,
            row.rule,
            who,
            action=name,
            label=label,
            target=target,
            means=means,
            paid=paid,
        )
        fight.cite(*row.cites, *counter_rules(fight.game, cost))
    fight.tally(who, "actions", row.name)
    if row.feat:
        fight.tally(who, "feats", row.feat)
    deduct(fight, who, cost)


def _fall_if_overdrawn(fight: WildsFight, who: Fighter) -> None:
    """Someone whose cost took a last point falls only now, with the action resolved."""
    if who.overdrawn:
        who.overdrawn = ()
        if "incapacitated" not in who.status:
            fight.log(events.spent, "cost.last_point", who)
        fight.mark_changed(who)
