"""Sweep Attack, and the Spin Attack that widens it."""

from dataclasses import replace
from typing import Final

from rulekeeper.core.runtime import positions
from rulekeeper.shattered_wilds.actions import attacks
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.model.edition import ActionHandler

MOST_IN_A_CHAIN: Final = 3


def _validate(action: ActionContext) -> None:
    if action.command.stat:
        action.forbid("A Sweep Attack is made with a weapon or a fist, not a spell")
    action.targets = action.targets or [action.fight.edit(action.command.target, "target")]
    attacks.validate_attack(action)
    for target in action.targets:
        if target is not action.actor and not target.is_foe_of(action.actor):
            action.forbid(f"{target.label} is not {action.actor.label}'s enemy")
    if not (fault := _fault_of_chain(action)):
        return
    if not action.actor.has_feat("spin_attack"):
        action.forbid(fault)
    elif _all_adjoin_attacker(action):
        action.row = action.attack = replace(
            action.row, cites=(*action.row.cites, "feat.spin_attack")
        )
    else:
        detail = f"{fault}, unless they are all next to {action.actor.label}"
        action.fight.add_refusal("not_allowed", "feat.spin_attack", detail)


def _fault_of_chain(action: ActionContext) -> str | None:
    """Off the map, naming the targets is the caller's word that they form a chain."""
    fight, targets, most = action.fight, action.targets, MOST_IN_A_CHAIN
    most = action.adjustments.figure("targets", most) if action.adjustments else most
    if len(targets) > most:
        return f"A Sweep Attack takes at most {most} targets, not {len(targets)}"
    if not positions.on_map(fight, *targets):
        return None
    chain, rest = [targets[0]], list(targets[1:])
    for link in chain:
        fight.work.charge(len(rest))
        chain += [who for who in rest if positions.distance(fight, link, who) <= 1]
        rest = [who for who in rest if not any(who is linked for linked in chain)]
    return "The targets of a Sweep Attack must adjoin one another" if rest else None


def _all_adjoin_attacker(action: ActionContext) -> bool:
    fight, actor, stated = action.fight, action.actor, action.command.distance
    if stated is not None:
        return bool(stated <= 1)
    placed = (who for who in action.targets if positions.on_map(fight, actor, who))
    return all(positions.distance(fight, actor, who) <= 1 for who in placed)


SWEEP: Final = ActionHandler(attacks.ATTACK.shape, _validate, attacks.ATTACK.perform)
