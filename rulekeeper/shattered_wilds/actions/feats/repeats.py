"""Several attacks in one action, as in a Double Shot."""

from collections.abc import Callable
from typing import Any, Final

from rulekeeper.core.effects.situation import Using
from rulekeeper.shattered_wilds.actions import action_effects
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.actions.weapon_choice import attack_stats
from rulekeeper.shattered_wilds.model.dice import TWO_D12
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.rules.vitals import VITAL_POOLS, is_down

MAX_ATTACKS: Final = 5


def repeat(action: ActionContext, times: int, attack: Callable[[Any], Outcome]) -> Outcome:
    """The outcome is the first attack's, but with all the damage, and a success if any hit."""
    command, target = action.command, action.target
    outcomes = [attack(action)]
    action_effects.conclude(action, outcomes[0])
    _drop_what_helps_once(action)
    for number in range(2, min(times, MAX_ATTACKS) + 1):
        action.command, action.target, action.covered_by = command, target, None
        if target.dead or is_down(action.actor) or _is_spent(action):
            break
        with action.fight.caused_by(action.actor, f"attack_{number}"):
            outcomes.append(attack(action))
            action_effects.conclude(action, outcomes[-1])
    first, losses = outcomes[0], [each.damage for each in outcomes if each.damage]
    first.success = any(each.success for each in outcomes)
    if losses:
        first.damage = Losses(
            **{p: sum([getattr(each, p) for each in losses]) for p in VITAL_POOLS}
        )
    return first


def _drop_what_helps_once(action: ActionContext) -> None:
    using = Using()
    using.update(action.using, inspiration=0)
    using.applied.update(using)
    action.using, action.dice = using, TWO_D12
    if action.aimed_at and action.mode.kind != "voice":
        action.aimed_at = None
        action.stats = attack_stats(action)
        if action.adjustments:
            figures = action.adjustments.figures
            action.adjustments.figures = tuple(f for f in figures if f.rule != "feat.take_aim")


def _is_spent(action: ActionContext) -> bool:
    """Whether the weapon was thrown, or needs reloading."""
    used = action.mode.item
    now = used and next(item for item in action.actor.equipment if item.id == used.id)
    return bool(now and not (now.equipped and (now.loaded or action.mode.kind != "ranged")))
