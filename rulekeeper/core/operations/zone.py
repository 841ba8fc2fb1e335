"""`zone`: leaves terrain on the map, such as a trap or a wall of fire."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.checker import OperationCheck
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.map import MAX_ZONE_CELLS, MAX_ZONES, ZONE_KINDS
from rulekeeper.core.model.shapes import Positive, Range, UserKey
from rulekeeper.core.names import title
from rulekeeper.core.operations.base import Consequence
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.zones import add_zone, is_withheld, zones_of
from rulekeeper.core.space.areas import burst
from rulekeeper.core.text.phrases import Sentence


def zone_unplaced(*, label: str, withheld: bool = False) -> None: ...
def zone_failed(*, label: str, withheld: bool = False) -> None: ...


@dataclass(frozen=True, kw_only=True)
class LayZone(Consequence):
    verb = "zone"
    reaches_others = True
    sentences = {  # noqa: RUF012
        zone_unplaced: Sentence("With no map, the GM keeps track of {label}, at {who}.", None),
        zone_failed: Sentence("{label} is too large for a zone, or the map has too many.", None),
    }

    zone: Annotated[
        UserKey, "Leaves a zone of this kind in its action's area, or else where the creature is."
    ]
    radius: Annotated[int, Range(0, 5), "How far it spreads from the creature."] = 0
    turns: Annotated[Positive | None, "How many rounds it lasts; null is for good."] = None

    def read(self, check: OperationCheck) -> Any:
        return check.name("zone", self.zone, (*ZONE_KINDS, *check.game.zones))

    def change(self, situation: Situation, who: Any) -> None:
        fight, hit, rule = situation.fight, situation.hit, situation.active.source.rule
        cells = situation.action.area_cells if situation.is_own_hit else ()
        label, withheld = title(self.zone), is_withheld(fight.game, self.zone)
        if hit and cells:
            if id(self) in hit.shared:
                return  # An earlier target's result has laid it.
            hit.shared[id(self)] = 1
        elif positions.on_map(fight, who):
            cells = burst(positions.layout_of(fight), positions.cells_of(fight, who), self.radius)
        else:
            fight.log(zone_unplaced, rule, who, label=label, withheld=withheld)
            return
        # A refusal would not do: the command may be one that cannot be avoided, such as end_turn.
        if len(zones_of(fight)) >= MAX_ZONES or len(cells) > MAX_ZONE_CELLS:
            fight.log(zone_failed, rule, situation.bearer, label=label, withheld=withheld)
        else:
            add_zone(fight, self.zone, cells, rule, source=situation.bearer.id, turns=self.turns)
