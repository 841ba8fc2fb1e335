"""What a simulated combatant does on its turn."""

from collections.abc import Iterator
from typing import Final

from rulekeeper.core.commands import Command
from rulekeeper.core.game import Tactic
from rulekeeper.three_d6 import actions, commands
from rulekeeper.three_d6.endurance import vet_stay_active
from rulekeeper.three_d6.state import Fighter, Scene
from rulekeeper.three_d6.vitals import is_dazed, is_out, morale_due

REACTION_TACTIC: Final = (
    "Parries or dodges, whichever has the higher target, unless that would spend the round's own "
    "action while its Body is above half."
)
TURN_TACTIC: Final = (
    "Rolls morale once, on the first turn when it is due, and is out of the fight if it fails. "
    "When Stunned it tries to stay active, and tries Recovery if it cannot. Otherwise it Hits the "
    "standing foe with the least Body, with no moves, buying and using every extra action that it "
    "can. Everyone is always in reach."
)


def _least_body(foe: Fighter) -> int:
    return foe.body


def _unopposed(fight: Scene) -> bool:
    return fight.withdraw_objections() is None


class Brawler(Tactic[Fighter]):
    def __init__(self) -> None:
        self.nerve_tested: set[str] = set()

    def turn(self, fight: Scene, actor_id: str) -> Iterator[Command]:
        everyone = fight.combatants
        untested = actor_id not in self.nerve_tested and not is_out(everyone[actor_id])
        if untested and actor_id in morale_due(fight.game.house, everyone.values()):
            self.nerve_tested.add(actor_id)
            yield commands.Morale(type="morale", actor=actor_id)
        while not is_out(everyone[actor_id]) and (command := self._next(fight, everyone[actor_id])):
            yield command

    def _next(self, fight: Scene, me: Fighter) -> Command | None:
        if me.status and is_dazed(me):
            vet_stay_active(fight, me)
            if _unopposed(fight):
                return commands.StayActive(type="stay_active", actor=me.id)
            actions.vet_action(fight, me, "recovery", dazed_may=True)
            return commands.Recovery(type="recovery", actor=me.id) if _unopposed(fight) else None
        foes = [who for who in fight.combatants.values() if who.is_foe_of(me) and not is_out(who)]
        if not foes:
            return None
        if me.actions or me.extra_actions:
            return commands.Hit(type="hit", actor=me.id, target=min(foes, key=_least_body).id)
        actions.vet_extra_action(fight, me)
        return commands.Act(type="extra_action", actor=me.id) if _unopposed(fight) else None
