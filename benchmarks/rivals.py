"""Policies for the tactician to meet: scripts that exploit its habits."""

from collections.abc import Iterator
from typing import Any

from rulekeeper.core.model.choices import Decision, Value
from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.runtime.policy import Policy, standing_foes
from rulekeeper.shattered_wilds.map.approach import is_in_range
from rulekeeper.shattered_wilds.model.commands import Move
from rulekeeper.shattered_wilds.options.reach import destinations
from rulekeeper.shattered_wilds.rules.movement import movement_of

AnyFight = Fight[Any, Any]


class Script(Policy[Any]):
    """Fights as the tactician does, but moves in its own way."""

    def wishes(self, fight: AnyFight, me: Any, foe: Any = None) -> Iterator[Command]:
        yield from fight.game.tactician.wishes(fight, me, foe)

    def answer(self, fight: AnyFight, me: Any, decision: Decision) -> Value:
        answer: Value = fight.game.tactician.answer(fight, me, decision)
        return answer


class Waiting(Script):
    """Stays put until its side has lost from one of `pools`, or a foe is near."""

    def __init__(self, pools: tuple[str, ...], beyond_movement: int) -> None:
        self.pools, self.beyond_movement = pools, beyond_movement

    def wishes(self, fight: AnyFight, me: Any, foe: Any = None) -> Iterator[Command]:
        gaps = [positions.distance(fight, me, other) for other in standing_foes(fight, me)]
        side = [who for who in fight.combatants.values() if not who.is_foe_of(me)]
        is_hurt = any(getattr(who, pool) < who.maximum(pool) for who in side for pool in self.pools)
        may_move = is_hurt or min(gaps, default=0) <= movement_of(fight, me) + self.beyond_movement
        return (w for w in super().wishes(fight, me) if may_move or not hasattr(w, "path"))


class Kiting(Script):
    """Spends its last AP on getting as far away as it can, once it has had a foe in range."""

    def wishes(self, fight: AnyFight, me: Any, foe: Any = None) -> Iterator[Command]:
        foes, stride = standing_foes(fight, me), Move(type="stride", actor=me.id)
        if me.ap == 1 and any(is_in_range(fight, me, other) for other in foes):
            cells = [cell.at for cell in destinations(fight, stride) or ()]
            cells.sort(key=lambda at: -min(positions.distance(fight, at, o) for o in foes))
            yield from (copy_with(stride, to=at) for at in cells[:1])
        if me.ap:
            yield from super().wishes(fight, me)
