"""The triggers that answer what someone else does."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.effects.applying import fire
from rulekeeper.core.effects.requirements import blocker
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model import events
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import AnyFight


class ActionLostError(Exception):
    """A reaction or an unseen creature has ended the action. It stays paid for."""

    def __init__(self, rule: str = "reaction.interrupts") -> None:
        self.rule = rule


def _witnesses(fight: AnyFight, trigger: str, of: Any) -> Iterator[Any]:
    # A prompt, or a reaction out of nowhere, would tell of someone who is withheld.
    for listed in [who for who in fight.combatants.values() if trigger in who.effects]:
        who = fight.combatants[listed.id]
        if who.id == of.id or who.withheld or of.withheld or fight.game.is_down(who):
            continue
        is_seen = not positions.on_map(fight, who, of) or positions.sees(fight, who, of)
        if is_seen and not blocker(fight, who, (), ()):
            yield fight.edit(who.id)


def tell_others(fight: AnyFight, trigger: str, of: Any) -> None:
    """Fires `other_turn_end` or `other_down`."""
    for who in _witnesses(fight, trigger, of):
        fire(Situation(fight, who, of), trigger)


def offer_reactions(action: Any) -> None:
    """Fires `other_action`, and raises `ActionLostError` if that ends the action."""
    fight, actor = action.fight, action.actor
    stood, was_down = actor.at, fight.game.is_down(actor)
    for who in _witnesses(fight, "other_action", actor):
        known = [target for target in action.targets if not target.withheld]
        facts = tuple({f"aimed_at:{_relation(target, who)}" for target in known})
        found = fire(Situation(fight, who, actor, None, action, facts=facts), "other_action")
        if source := found.cancelled_by:
            by, label = source.label, action.label
            fight.log(events.action_cancelled, source.rule, actor, who, by=by, label=label)
        if source or actor.at != stood or (fight.game.is_down(actor) and not was_down):
            raise ActionLostError("effect.reactions")


def _relation(target: Any, to: Any) -> str:
    return "self" if target.id == to.id else "foe" if target.is_foe_of(to) else "ally"
