"""`push` and `pull`: forced moves along the ground."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model import events
from rulekeeper.core.model.effects import MAX_REACH, Reach
from rulekeeper.core.operations.base import Movement, Scalable
from rulekeeper.core.runtime import positions, pushing


@dataclass(frozen=True, kw_only=True)
class _ForcedMove(Movement, Scalable):
    def change(self, situation: Situation, who: Any) -> None:
        fight, other, rule = situation.fight, self.opposite(situation), situation.active.source.rule
        cells = min(self.scaled(situation, getattr(self, self.verb)), MAX_REACH)
        if not cells or other is None or other.id == who.id:
            return
        is_push = self.verb == "push"
        if positions.on_map(fight, who, other):
            (pushing.push if is_push else pushing.pull)(fight, other, who, cells, rule)
        else:
            event = events.pushed if is_push else events.pulled
            fight.log(event, rule, who, hexes=cells, unit="cell")


@dataclass(frozen=True, kw_only=True)
class Push(_ForcedMove):
    verb = "push"

    push: Annotated[Reach, "Moves this many cells straight away from the other of the two."]


@dataclass(frozen=True, kw_only=True)
class Pull(_ForcedMove):
    verb = "pull"

    pull: Annotated[Reach, "Moves up to this many cells towards the other of the two."]
