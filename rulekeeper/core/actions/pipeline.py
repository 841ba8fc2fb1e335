"""The order of an action's stages: declare, price, pay, react, roll, apply and conclude."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol, TypeVar

from rulekeeper.core.actions.action import Action
from rulekeeper.core.effects.applying import apply
from rulekeeper.core.effects.options import read_using, refuse_unused
from rulekeeper.core.effects.reactions import ActionLostError, offer_reactions
from rulekeeper.core.effects.requirements import why_unmet
from rulekeeper.core.model import events
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.homebrew import Area
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.handlers import CommandHandler

A = TypeVar("A", bound=Action[Any])
Plans = TypeVar("Plans")
Rolled = TypeVar("Rolled", bound=Outcome)


def validate(action: A) -> A:
    """Declares and prices the action. It adds every reason to refuse, and changes nothing."""
    fight, actor = action.fight, action.actor
    action.using = read_using(fight, actor, action.command.using, "using", extra=action.own_effects)
    action.declare()
    if action.when or actor.effects or action.own_effects:
        _apply_effects(action)
    action.price = action.total_cost()
    refuse_unused(fight, action.using, action.label)
    action.validate_price()
    return action


def _apply_effects(action: Action[Any]) -> None:
    situation = action.situation(action.first_target)
    situation.adjustments = action.adjustments
    if why := why_unmet(situation, action.label, action.when):
        action.fight.add_refusal("not_allowed", action.rule, why)
    apply(situation, action.effects("action"))
    if action.roll_tags:
        # An option on the roll is judged now, so that it is paid for with the action.
        apply(situation, [each for each in action.effects("roll") if each.is_named_in_using])


def perform(fight: Fight[Any, Any], action: Action[Any]) -> Outcome:
    """Carries out an action that `validate` has passed."""
    action.pay()
    action.begin_hit()
    if action.area and action.area_cells:
        _log_area(action, action.area)
    try:
        if not action.is_reaction:
            offer_reactions(action)
        fight.game.provoke(action)
        outcome = action.carry_out()
    except ActionLostError as lost:
        action.pay_when_lost()
        fight.log(events.action_lost, lost.rule, action.actor, label=action.label)
        outcome = fight.game.shapes[Outcome](success=False, lost=True)
        outcome.target_id = action.targets[0].id if action.targets else None
    action.conclude_use()
    return outcome


def _log_area(action: Action[Any], area: Area) -> None:
    names = [who.label for who in action.targets if not who.withheld]
    facts: Any = {"shape": area.shape, "size": area.size, "cells": action.area_cells}
    action.fight.log(events.area_covered, "effect.areas", action.actor, **facts, names=names)


def handler_of(shape: type[Command], build: Callable[[Any, Any], Action[Any]]) -> CommandHandler:
    """For a command that is an action. `build` takes the fight and the command."""
    return CommandHandler(shape, perform, lambda fight, command: validate(build(fight, command)))


class Attempt(Protocol[Plans, Rolled]):
    """The stages of an action that its targets may defend against, such as an attack or a spell."""

    def react(self) -> Plans:
        """Lets others answer before the roll, and returns a plan for each target."""

    def roll(self, plans: Plans, /) -> Rolled:
        """The actor's one roll, which becomes the action's outcome."""

    def apply(self, roll: Rolled, plans: Plans, /) -> Iterable[tuple[Any, Outcome]]:
        """Does what the roll comes to, and gives each target with its own outcome."""

    def conclude(self, target: Any, outcome: Outcome, /) -> None: ...


def attempt(action: Attempt[Plans, Rolled]) -> Rolled:
    """A target is concluded as soon as `apply` gives it, so a generator takes them one by one."""
    plans = action.react()
    roll = action.roll(plans)
    for target, outcome in action.apply(roll, plans):
        action.conclude(target, outcome)
    return roll


def merge(outcome: Outcome, by_target: Mapping[str, Outcome]) -> None:
    """Records each target's outcome. An action on several succeeds if it does on any."""
    outcome.rolls = dict(by_target)
    outcome.success = any(each.success for each in by_target.values())
