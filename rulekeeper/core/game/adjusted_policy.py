"""Follows the object form of a combatant's `tactic`."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.errors import IncompleteCombatantError, InvalidError
from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.state import C
from rulekeeper.core.model.tactics import Tactic, TacticAttack
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.counters import amount_of
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.policy import Policy, standing_foes


class AdjustedPolicy(Policy[C]):
    """Another policy, bent by the combatant's `tactic`."""

    def __init__(self, base: Policy[C]) -> None:
        self.base = base

    def wishes(self, fight: Fight[Any, C], me: C, foe: C | None = None) -> Iterator[Command]:
        assert me.tactic is not None
        tactic = me.tactic.settings
        for wish in self.base.wishes(fight, me, foe or chosen_foe(fight, me, tactic)):
            if tactic.attack and self.base.is_plain_attack(fight, me, wish):
                attack = _aimed(fight, me, tactic.attack, wish)
                if keeps_reserve(fight, me, attack):
                    yield attack
            if keeps_reserve(fight, me, wish):
                yield wish

    def answer(self, fight: Fight[Any, C], me: C, decision: Decision) -> Value:
        return self.base.answer(fight, me, decision)


def _aimed(fight: Fight[Any, C], me: C, attack: TacticAttack, plain: Any) -> Command:
    shape = fight.game.command_handlers[attack.type].shape
    command: Command = shape(**attack.stated, actor=me.id, target=plain.target)
    try:
        fight.appraise(command)
    except InvalidError as error:
        raise IncompleteCombatantError(
            me.id, f"{me.label}'s tactic: {error}", "tactic", "attack", *error.faults[0].path
        ) from None
    return command


def keeps_reserve(fight: Fight[Any, C], me: C, command: Command) -> bool:
    reserve = me.tactic.reserve if me.tactic else None
    plan = fight.appraise(command)[0] if reserve else None
    if not (reserve and plan):
        return True
    price = plan.price
    left = {
        name: amount_of(fight.game, me, name) - price[name] for name in reserve if price.get(name)
    }
    return all(amount >= reserve[name] for name, amount in left.items())


def chosen_foe(fight: Fight[Any, C], me: C, tactic: Tactic) -> C | None:
    """None leaves the choice to the policy. Of equals it is the first."""
    if not (tactic.focus or tactic.target):
        return None
    foes = {foe.id: foe for foe in standing_foes(fight, me)}
    if first := next((foes[who] for who in tactic.focus if who in foes), None):
        return first
    if tactic.target == "nearest":
        placed = [foe for foe in foes.values() if positions.on_map(fight, me, foe)]
        return min(placed, key=lambda foe: positions.distance(fight, me, foe), default=None)
    if tactic.target is None:
        return None
    sign = 1 if tactic.target == "weakest" else -1
    return min(foes.values(), key=lambda foe: sign * getattr(foe, fight.game.health), default=None)
