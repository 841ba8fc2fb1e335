"""The `pick_up` command: taking a dropped weapon back in hand."""

from collections.abc import Iterator
from typing import NamedTuple

from rulekeeper.core.errors import RefusedError
from rulekeeper.core.runtime.game import Candidate
from rulekeeper.core.text.names import match, unknown
from rulekeeper.three_d6.model import events
from rulekeeper.three_d6.model.action import Action, ActionPlan, Cost
from rulekeeper.three_d6.model.commands import PickUp
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.outcomes import Outcome
from rulekeeper.three_d6.model.state import Dropped, Fighter
from rulekeeper.three_d6.rules import action_effects, costs, dropping


class PickUpPlan(NamedTuple):
    terms: ActionPlan
    dropped: Dropped | None
    """None after a refusal."""

    @property
    def actor(self) -> Fighter:
        return self.terms.actor

    @property
    def action(self) -> Action | None:
        return self.terms.action

    @property
    def price(self) -> Cost:
        return self.terms.price


def _chosen(fight: ThreeD6Fight, who: Fighter, item: str | None) -> Dropped | None:
    fitting = [
        each
        for each in who.dropped
        if item is None or match(item, (each.weapon.name, each.weapon.label))
    ]
    chosen = max(fitting, key=lambda each: dropping.has_free_hand(who, each), default=None)
    if not who.dropped:
        detail = f"{who.label} has dropped nothing"
    elif chosen is None:
        labels = [each.weapon.label for each in who.dropped]
        detail = f"{who.label} cannot pick that up. {unknown('weapon', str(item), labels)}"
    elif chosen.hand == "off_hand" and who.shield:
        detail = f"{who.label}'s {chosen.weapon.label} needs the hand that holds the shield"
    else:
        return chosen
    fight.add_refusal("needs_equipment", "action.pick_up", detail.removesuffix("."))
    return None


def validate_pick_up(fight: ThreeD6Fight, command: PickUp) -> PickUpPlan:
    who = fight.edit(command.actor, "actor")
    if fight.game.has_own_pick_up:
        detail = "This table's own Pick Up replaces the built-in one: take it with use"
        raise RefusedError("not_allowed", "weapon.dropped", detail)
    time = costs.validate_action(fight, who, "pick_up")
    dropped = _chosen(fight, who, command.item)
    return PickUpPlan(action_effects.plan_for(fight, who, command, time), dropped)


def pick_up(fight: ThreeD6Fight, plan: PickUpPlan) -> Outcome:
    who, dropped = plan.actor, plan.dropped
    assert dropped is not None
    action_effects.take(fight, plan.terms)
    if held := getattr(who, dropped.hand):
        dropping.drop(who, dropped.hand)
        fight.log(events.put_down, "action.pick_up", who, label=held.label)
    dropping.restore(who, dropped)
    fight.log(events.picked_up, "action.pick_up", who, label=dropped.weapon.label)
    fight.mark_changed(who)
    return action_effects.conclude(fight, plan.action, Outcome(success=True))


def candidates(actor: Fighter) -> Iterator[Candidate]:
    for name, label in {each.weapon.name: each.weapon.label for each in actor.dropped}.items():
        command = PickUp(type="pick_up", actor=actor.id, item=name)
        yield Candidate(f"Pick Up {label}", "miscellaneous", command)
