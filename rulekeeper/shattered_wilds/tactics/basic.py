"""The `basic` tactic: attack the weakest foe, and react with what is left over."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Final

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.runtime.policy import (
    Policy,
    costs_only_counters,
    plain_target,
)
from rulekeeper.shattered_wilds.map.approach import approach, is_in_range
from rulekeeper.shattered_wilds.model import commands
from rulekeeper.shattered_wilds.model.edition import COST_POOLS, ActionRow
from rulekeeper.shattered_wilds.model.equipment import Item
from rulekeeper.shattered_wilds.model.fight import WildsFight
from rulekeeper.shattered_wilds.model.state import Fighter

REACTION_TACTIC: Final = (
    "Takes the defence with the best total, Shrug Off, Flank and Distract whenever that leaves the "
    "AP for a Strike; also Shrugs Off damage that would fell it; makes any Opportunity Attack that "
    "it can as a Strike; spends inspiration at once; takes an effect that is offered if it costs "
    "nothing but homebrew counters; never Taunts or spends Heroism."
)
TURN_TACTIC: Final = (
    "Draws a weapon if it holds none and reloads if it must, then Strikes the standing foe with "
    "the fewest VP while it can pay. With AP left over it Stuns a foe who is not Off Guard, if it "
    "fights in melee. Unable to Strike for being Distracted, it Focuses; too Distraught for its "
    "weapon, it uses its fists. When Incapacitated it "
    "tries Heroic Relentlessness. With no map it never moves, so everyone is always in reach. "
    "On a map it picks among the foes in range; with none, it gets up or escapes if it must, and "
    "takes the cheapest way to one, or gets as near as it can."
)


class BasicPolicy(Policy[Fighter]):
    def next_command(self, fight: WildsFight, me: Fighter) -> Command | None:
        return None if _is_spent(fight, me) else fight.first_legal(_wishes(fight, me))

    def wishes(
        self, fight: WildsFight, me: Fighter, foe: Fighter | None = None
    ) -> Iterator[Command]:
        return iter(()) if _is_spent(fight, me) else _wishes(fight, me, foe)

    def is_plain_attack(self, fight: WildsFight, me: Fighter, command: Command) -> bool:
        return command.type == "strike"

    def answer(self, fight: WildsFight, me: Fighter, decision: Decision) -> Value:
        name, options, about = decision.name, decision.options, decision.about
        if name == "defense":
            best, spare_ap = options[0], _spare_ap(fight, me)
            for option in options:
                if option.bonus > best.bonus and option.cost.get("ap", 0) <= spare_ap:
                    best = option
            return best.value
        if name == "opportunity_attack":
            # A feat may offer it for SP, and the last of those would fell the attacker.
            strike = next((o for o in options if o.value == "strike"), options[0])
            return options[0].value if strike.cost.get("sp") == me.sp else strike.value
        is_free_effect = isinstance(about, Situation) and costs_only_counters(fight, options[1])
        wanted = is_free_effect or (name == "shrug_off" and about >= me.vp)
        if name in ("shrug_off", "flank", "distract"):
            wanted = wanted or options[1].cost.get("ap", 0) <= _spare_ap(fight, me)
        return options[wanted].value


def _spare_ap(fight: WildsFight, me: Fighter) -> int:
    needed = fight.game.actions["strike"].ap
    return me.ap - needed if me.ap > needed else 0


def _is_spent(fight: WildsFight, me: Fighter) -> bool:
    if "incapacitated" in me.status:
        return not _may_afford(me, fight.game.actions["heroic_relentlessness"])
    return not me.ap and bool(fight.game.actions["strike"].cost)


def _wishes(fight: WildsFight, me: Fighter, chosen: Fighter | None = None) -> Iterator[Command]:
    """What it would like to do, best first."""
    if "incapacitated" in me.status:
        yield commands.Attempt(type="heroic_relentlessness", actor=me.id)
        return
    mode = me.sheet.attack_modes[0] if me.sheet.attack_modes else None
    if mode is None:
        spare = next((item for item in me.equipment if _is_kept_in_use(item)), None)
        if spare:
            yield commands.HandleItem(type="unsheathe", actor=me.id, item=spare.id)
    elif mode.item and not mode.item.loaded and mode.kind == "ranged":
        yield commands.HandleItem(type="reload", actor=me.id)
        return
    elif "distracted" in me.status and "concentrate" in mode.traits:
        yield commands.Attempt(type="focus", actor=me.id)
        return
    foe, far_off = plain_target(fight, me, chosen, is_in_range)
    if far_off:
        yield from ways_to_close_in(fight, me, far_off)
    if foe:
        barred = mode and "distraught" in me.status and "channel" in mode.traits
        weapon = "unarmed" if barred else None
        yield _attack("strike", me.id, foe.id, weapon)
        if "off_guard" not in foe.status and (barred or not (mode and mode.ranged)):
            yield _attack("stun", me.id, foe.id, weapon)


def _may_afford(me: Fighter, row: ActionRow) -> bool:
    """Saves validating a command on every turn of someone who has run out."""
    for pool, amount in row.cost.items():
        if pool in COST_POOLS and getattr(me, pool) < amount:
            return "action" in me.effects
    return True


@lru_cache(maxsize=1024)
def _attack(name: str, actor: str, target: str, weapon: str | None) -> commands.Attack:
    """A simulation makes the same few attacks many times, and nothing changes a command."""
    return commands.Attack(type=name, actor=actor, target=target, weapon=weapon)


def _is_kept_in_use(item: Item) -> bool:
    """A weapon that can only be thrown is not drawn: it may be the one just thrown."""
    return any(attack.kind != "thrown" for attack in item.attacks)


def ways_to_close_in(fight: WildsFight, me: Fighter, foes: list[Fighter]) -> Iterator[Command]:
    if "immobilized" in me.status:
        yield commands.Escape(type="escape", actor=me.id)
    elif "prone" in me.status:
        yield commands.Act(type="get_up", actor=me.id)
    elif move := approach(fight, me, foes):
        yield move


BASIC: Final = BasicPolicy()
