"""What a simulated combatant does on its turn."""

from collections.abc import Iterator
from typing import Final

from rulekeeper.core.commands import Command
from rulekeeper.core.game import Tactic
from rulekeeper.three_d6 import actions, commands
from rulekeeper.three_d6.endurance import vet_stay_active
from rulekeeper.three_d6.state import Fighter, Scene
from rulekeeper.three_d6.vitals import is_dazed, is_morale_due, is_out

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


def _unopposed(fight: Scene) -> bool:
    return fight.withdraw_objections() is None


class Brawler(Tactic[Fighter]):
    def __init__(self) -> None:
        super().__init__()
        self.nerve_tested: set[str] = set()

    def turn(self, fight: Scene, actor_id: str) -> Iterator[Command]:
        everyone = fight.combatants
        me = everyone[actor_id]
        untested = not (me.player or actor_id in self.nerve_tested or is_out(me))
        if untested and is_morale_due(fight.game.house, me, everyone.values()):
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
        if me.actions or me.extra_actions:
            target = self.weakest_foe(fight, me, "body")
            return commands.Hit(type="hit", actor=me.id, target=target) if target else None
        if me.speed_bank < actions.EXTRA_ACTION_PRICE or not actions.may_buy(fight, me):
            return None
        return commands.Act(type="extra_action", actor=me.id)
