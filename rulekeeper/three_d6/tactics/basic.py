"""The `basic` tactic: Hit the weakest foe as often as possible."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime.policy import (
    Policy,
    costs_only_counters,
    plain_target,
)
from rulekeeper.three_d6.model import commands
from rulekeeper.three_d6.model.fight import ThreeD6Fight
from rulekeeper.three_d6.model.state import Fighter
from rulekeeper.three_d6.rules.reach import has_in_reach
from rulekeeper.three_d6.rules.vitals import (
    is_out,
    is_too_stunned_to_act,
    morale_causes,
)
from rulekeeper.three_d6.tactics.approach import approach

REACTION_TACTIC: Final = (
    "Parries or dodges, whichever has the higher target, unless that would spend the round's own "
    "action while its Body is above half. It takes an effect that is offered only if it costs "
    "nothing but homebrew counters."
)
TURN_TACTIC: Final = (
    "Rolls morale once, on the first turn when it is due, and stops fighting if it fails. "
    "When Stunned it tries to stay active, and tries Recovery if it cannot. It picks up its main "
    "weapon if that hand is empty. Otherwise it Hits the standing foe with the least Body, with no "
    "moves, buying and using every extra action that it can. On a map it picks among the foes in "
    "reach; with none, it takes the cheapest way to one, or gets as near as it can."
)
VICTORY: Final = (
    "We assume that the Withdrawing get away at once, and do not count them as down. A side wins "
    "when it alone has someone who is neither Unconscious nor Withdrawing."
)


class BasicPolicy(Policy[Fighter]):
    def next_command(self, fight: ThreeD6Fight, me: Fighter) -> Command | None:
        return None if me.status and is_out(me) else fight.first_legal(_wishes(fight, me))

    def wishes(
        self, fight: ThreeD6Fight, me: Fighter, foe: Fighter | None = None
    ) -> Iterator[Command]:
        return iter(()) if is_out(me) else _wishes(fight, me, foe)

    def is_plain_attack(self, fight: ThreeD6Fight, me: Fighter, command: Command) -> bool:
        return command.type == "hit"

    def answer(self, fight: ThreeD6Fight, me: Fighter, decision: Decision) -> Value:
        declined, *guards = decision.options
        if decision.name != "defense":
            return guards[0].value if costs_only_counters(fight, guards[0]) else declined.value
        if "actions" in guards[0].cost and 2 * me.body > me.max_body:
            return declined.value
        return max(guards, key=lambda guard: guard.bonus).value


def owes_morale_roll(fight: ThreeD6Fight, me: Fighter) -> bool:
    if me.player or me.tracking.morale_rolled_for:
        return False
    return bool(morale_causes(fight.game.house, me, fight.combatants.values()))


def _wishes(fight: ThreeD6Fight, me: Fighter, chosen: Fighter | None = None) -> Iterator[Command]:
    """What it would like to do, best first."""
    if owes_morale_roll(fight, me):
        yield commands.Morale(type="morale", actor=me.id)
    if me.status and is_too_stunned_to_act(me):
        yield commands.StayActive(type="stay_active", actor=me.id)
        yield commands.Recovery(type="recovery", actor=me.id)
        return
    foe, far_off = plain_target(fight, me, chosen, has_in_reach)
    if far_off:
        if (move := approach(fight, me, far_off)) is None:
            return
        yield move
    if not (me.actions or me.extra_actions):
        if me.speed_bank >= fight.game.house.extra_action_price:
            yield commands.Act(type="extra_action", actor=me.id)
    elif foe:
        if me.dropped and not me.weapon:
            main = (each.weapon.name for each in me.dropped if each.hand == "weapon")
            yield from (commands.PickUp(type="pick_up", actor=me.id, item=name) for name in main)
        yield _hit(me.id, foe.id)


@lru_cache(maxsize=1024)
def _hit(actor: str, target: str) -> commands.Hit:
    """A simulation makes the same few Hits many times, and nothing changes a command."""
    return commands.Hit(type="hit", actor=actor, target=target)


BASIC: Final = BasicPolicy()
