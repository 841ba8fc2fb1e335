"""Where effects meet an action: as it is declared, as it is priced, and once it is over."""

from typing import Any

from rulekeeper.core.effects.applying import apply, fire
from rulekeeper.core.effects.options import read_using
from rulekeeper.core.effects.requirements import why_unmet
from rulekeeper.core.effects.situation import Adjustments, Situation
from rulekeeper.core.effects.sources import OPTIONS
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.model.commands import HexFields, RollFields
from rulekeeper.shattered_wilds.model.outcomes import Outcome
from rulekeeper.shattered_wilds.rules.terms import adjusted_row


def has_effects(action: ActionContext) -> bool:
    """Whether any could change its terms. Nearly every action of a plain fight has none."""
    own = action.actor.effects
    row = action.row
    return bool(
        action.command.using
        or row.effects
        or row.when
        or "action" in own
        or "declare" in own
        or OPTIONS in own
    )


def declare(action: ActionContext) -> None:
    """Before the weapon and the targets are checked."""
    fight, actor, row = action.fight, action.actor, action.row
    action.using = read_using(fight, actor, action.command.using, "using", extra=row.effect_index)
    effects = action.effects_for("declare")
    action.adjustments = apply(action.situation(), effects) if effects else Adjustments()
    action.traits = action.adjustments.traits(action.traits)
    if "ignores_terrain" in action.traits and isinstance(action.command, HexFields):
        action.command = copy_with(action.command, difficult_hexes=0)
        if price := action.handler.price:
            action.cost = price(fight, row, action.command)


def set_terms(action: ActionContext, adjustments: Adjustments) -> None:
    """Once the weapon and the targets are known: its cost, its traits and its DC."""
    row, situation = action.row, action.situation()
    situation.adjustments = adjustments
    if row.when and (why := why_unmet(situation, row.source, row.when)):
        action.forbid(why)
    apply(situation, action.effects_for("action"))
    if isinstance(action.command, RollFields) and (action.stats or row.stat):
        # An option on its roll is judged now, so that it is paid for with the action.
        apply(situation, [each for each in action.effects_for("roll") if each.is_named_in_using])
    action.traits = adjustments.traits(action.traits)
    if adjustments.changes("attack_ap"):
        _price_attack(action, adjustments)
    action.row = adjusted_row(row, adjustments, action.cost)
    if action.row is not row:
        action.cost = action.row.cost
        if getattr(action, "attack", None) is row:
            action.attack = action.row


def _price_attack(action: ActionContext, adjustments: Adjustments) -> None:
    attack = getattr(action, "attack", None)
    if attack and (attack is action.row or action.row.pays_attack_ap):
        saved = attack.ap - max(0, adjustments.figure("attack_ap", attack.ap))
        action.cost = {**action.cost, "ap": action.cost.get("ap", 0) - saved}


def conclude(action: ActionContext, outcome: Outcome) -> None:
    """The triggers `result` and `targeted`, once for each target."""
    fight, actor, action.is_concluded = action.fight, action.actor, True
    for target in action.targets or (getattr(action, "target", None),):
        own: Any = outcome
        if target and action.targets:
            action.target, own = target, (outcome.rolls or {}).get(target.id, outcome)
        if "result" in actor.effects or action.row.effects:
            apply(action.situation(own), action.effects_for("result"))
        if target and "targeted" in target.effects:
            fire(Situation(fight, target, actor, None, action, own), "targeted")
