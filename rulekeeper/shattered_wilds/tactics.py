"""What a simulated combatant does on its turn."""

from collections.abc import Iterator
from typing import Final

from rulekeeper.core.commands import Command
from rulekeeper.core.game import Tactic
from rulekeeper.shattered_wilds import commands, costs
from rulekeeper.shattered_wilds.scene import Scene
from rulekeeper.shattered_wilds.state import Fighter

REACTION_TACTIC: Final = (
    "Takes the defence with the best total, Shrug Off, Flank and Distract whenever that leaves the "
    "AP for a Strike; also Shrugs Off damage that would fell it; makes any Opportunity Attack that "
    "it can as a Strike; spends inspiration at once; never Taunts or spends Heroism."
)
TURN_TACTIC: Final = (
    "Draws a weapon if it holds none and reloads if it must, then Strikes the standing foe with "
    "the fewest VP while it can pay. With AP left over it Stuns a foe who is not Off Guard, if it "
    "fights in melee. Unable to Strike for being Distracted, it Focuses. When Incapacitated it "
    "tries Heroic Relentlessness. It never moves, so everyone is always in reach."
)


def _able(fight: Scene, who: Fighter, action: str) -> bool:
    return costs.can_take(fight, who, fight.game.actions[action])


class Brawler(Tactic[Fighter]):
    def turn(self, fight: Scene, actor_id: str) -> Iterator[Command]:
        while command := self._next(fight, fight.combatants[actor_id]):
            yield command

    def _next(self, fight: Scene, me: Fighter) -> Command | None:
        if "incapacitated" in me.status:
            rises = _able(fight, me, "heroic_relentlessness")
            return commands.Attempt(type="heroic_relentlessness", actor=me.id) if rises else None
        if not me.ap and fight.game.actions["strike"].cost:
            return None
        wield = me.sheet.wields[0] if me.sheet.wields else None
        if wield is None:
            spare = next((item for item in me.equipment if item.attacks), None)
            if spare and spare.attacks[0].kind != "thrown" and _able(fight, me, "unsheathe"):
                return commands.HandleItem(type="unsheathe", actor=me.id, item=spare.id)
        elif wield.item and not wield.item.loaded and wield.kind == "ranged":
            loads = _able(fight, me, "reload")
            return commands.HandleItem(type="reload", actor=me.id) if loads else None
        elif "distracted" in me.status and "concentrate" in wield.traits:
            return (
                commands.Attempt(type="focus", actor=me.id) if _able(fight, me, "focus") else None
            )
        attack = "strike" if _able(fight, me, "strike") else "stun"
        if attack == "stun" and ((wield and wield.ranged) or not _able(fight, me, attack)):
            return None
        target = self.weakest_foe(fight, me, "vp")
        if target is None or (attack == "stun" and "off_guard" in fight.combatants[target].status):
            return None
        return commands.Attack(type=attack, actor=me.id, target=target)
