"""Divine channelling. The author gives no DC and no results, so the command states them."""

from typing import Any, Final

from rulekeeper.core.commands.conditions import change_conditions, check_conditions
from rulekeeper.core.errors import IncompleteCombatantError, invalid
from rulekeeper.core.model.serialization import to_json
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.text.names import match
from rulekeeper.shattered_wilds.actions.context import ActionContext
from rulekeeper.shattered_wilds.magic.reach import influence_range, name_targets
from rulekeeper.shattered_wilds.model import commands, events
from rulekeeper.shattered_wilds.model.edition import ActionHandler
from rulekeeper.shattered_wilds.model.fight import WildsGame
from rulekeeper.shattered_wilds.model.outcomes import Losses, Outcome
from rulekeeper.shattered_wilds.model.state import Fighter
from rulekeeper.shattered_wilds.model.stats import ATTRIBUTES_OF
from rulekeeper.shattered_wilds.rules import checks, rolls
from rulekeeper.shattered_wilds.rules.damage import deal
from rulekeeper.shattered_wilds.rules.vitals import restore

_FEATS: Final = ("divine_channeling", "lesser_divine_channeling")


def can_channel(game: WildsGame, who: Fighter) -> bool:
    is_mystic = game.house.channelers == "mystics" and who.primary in ATTRIBUTES_OF["soul"]
    return is_mystic or any(map(who.has_feat, _FEATS))


def _validate(action: ActionContext) -> None:
    fight, actor = action.fight, action.actor
    command: commands.Channel = action.command
    if not can_channel(fight.game, actor):
        detail = f"{actor.label} has neither Divine Channeling nor Lesser Divine Channeling"
        fight.add_refusal("not_allowed", "channel.who", detail)
    elif fight.game.house.channel_stat == "primary":
        if not actor.primary:
            detail = f"{actor.label} channels with a primary attribute, and has none: give one."
            raise IncompleteCombatantError(actor.id, detail, "primary")
        action.row = copy_with(action.row, stat=actor.primary)
    targets = action.allies = name_targets(action)
    if targets:
        action.target, action.targets = targets[0], targets if len(targets) > 1 else ()
    _validate_effect(action, command)
    blesses = any(match(each.name, ("blessed",)) for each in command.add)
    action.magic_tags = ("cast:blessing",) if blesses else ()
    if command.skill and "blessed" not in fight.game.conditions:
        detail = f"Edition {fight.game.edition.name} has no Blessed to personalize"
        fight.add_refusal("not_allowed", "feat.personalized_blessing", detail)
        action.using.applied.add("personalized_blessing")


def _validate_effect(action: ActionContext, command: commands.Channel) -> None:
    has_effect = command.heal or command.damage or command.add or command.remove
    if command.against and command.dc is not None:
        raise invalid("Give dc or against, not both.", "against")
    if (command.against or has_effect) and not action.allies:
        raise invalid("This needs a target, who may be the actor.", "target")
    if has_effect and action.dc is None and not command.against:
        raise invalid("An effect follows a success, so it needs a dc or against.", "dc")
    if bool(command.skill) != ("personalized_blessing" in action.using):
        raise invalid("skill and using personalized_blessing go together.", "skill")
    if command.heal and command.heal.sp:
        action.fight.add_refusal("not_allowed", "channel.effect", "Channelling never heals SP")
    check_conditions(action.fight.game, command)


def _perform(action: ActionContext) -> Outcome:
    fight, targets = action.fight, action.allies
    command: commands.Channel = action.command
    _announce(action)
    roll = action.roll()
    if command.against and len(targets) == 1:
        outcome = checks.contest(fight, roll, _resisting(action, targets[0]))
    elif command.against:
        outcome = checks.roll_alone(fight, roll)
        outcome.rolls = {
            who.id: checks.oppose(fight, roll, outcome.reading, _resisting(action, who))
            for who in targets
        }
        outcome.success = any(each.success for each in outcome.rolls.values())
    else:
        outcome = checks.check(fight, roll, action.dc)
    if outcome.success is None:
        fight.log(events.left_to_gm, "channel.effect", action.actor)
    for who in targets:
        result: Any = (outcome.rolls or {}).get(who.id, outcome)
        if result.success:
            _grant(action, who, result)
    return outcome


def _announce(action: ActionContext) -> None:
    fight, actor, command = action.fight, action.actor, action.command
    fight.log(events.channeled, "channel.stat", actor, wish=command.wish)
    held = (f"feat.{feat}" for feat in _FEATS if actor.has_feat(feat))
    fight.cite("channel.who", *held, *fight.game.edition.magic_cites)
    placed = [who for who in action.allies if positions.on_map(fight, actor, who)]
    measured = max([positions.distance(fight, actor, who) for who in placed], default=0)
    distance, most = (
        measured if command.distance is None else command.distance,
        influence_range(fight, actor),
    )
    if distance > most:
        fight.log(
            events.beyond_influence, "channel.range", actor, distance=distance, influence_range=most
        )


def _resisting(action: ActionContext, who: Fighter) -> rolls.Roll:
    stats, gm = (action.command.against,), action.command.defense_modifier
    return rolls.resisting(action.fight, who, stats, action.actor, action, gm)


def _grant(action: ActionContext, who: Fighter, result: Outcome) -> None:
    fight, actor, rule = action.fight, action.actor, "channel.effect"
    command: commands.Channel = action.command
    for pool, amount in (to_json(command.heal) or {}).items():
        if not who.dead:
            restore(fight, who, pool, amount, rule)
    if dealt := to_json(command.damage):
        losses = {
            pool: getattr(deal(fight, who, pool, n, rule, actor), pool) for pool, n in dealt.items()
        }
        result.damage = Losses(**losses)
    added = tuple(
        copy_with(
            each,
            source=each.source or actor.id,
            parameter=command.skill if match(each.name, ("blessed",)) else each.parameter,
        )
        for each in command.add
    )
    change_conditions(fight, who, copy_with(command, add=added), rule)


CHANNEL: Final = ActionHandler(commands.Channel, _validate, _perform)
