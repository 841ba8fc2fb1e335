"""`teleport`: a jump across the map, through whatever lies between."""

from dataclasses import dataclass
from typing import Annotated, Any

from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.effects import Reach
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import copy_with
from rulekeeper.core.operations.base import Movement
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import Fight
from rulekeeper.core.text.phrases import Sentence, counted
from rulekeeper.core.text.sentences import cell_in


def teleported(*, cells: int, away: bool, from_: Cell | None, to: Cell | None) -> None: ...


def _in_words(facts: Any) -> str:
    who, other = facts["who"], facts.get("other", "the cause")
    way = f"away from {other}" if facts["away"] else f"towards {other}"
    if facts["to"] is None:
        return f"{who} teleports up to {counted(facts['cells'], 'cell')} {way}; the GM says where."
    if facts["to"] == facts["from"]:
        return f"{who} finds no free cell to teleport to, {way}."
    return f"{who} teleports {way}, to {cell_in(facts, 'to')}."


@dataclass(frozen=True, kw_only=True)
class Teleport(Movement):
    verb = "teleport"
    sentences = {teleported: Sentence(_in_words, "{who} teleports.")}  # noqa: RUF012
    teleport: Annotated[
        Reach,
        "Moves up to this many cells, through walls and provoking nobody, to the free cell that is "
        "nearest to the other of the two. Off the map, the GM is told.",
    ]
    away: Annotated[bool, "Takes the farthest cell instead."] = False

    def change(self, situation: Situation, who: Any) -> None:
        fight, start, rule = situation.fight, who.at, situation.active.source.rule
        other = self.opposite(situation)
        is_placed = other is not None and positions.on_map(fight, who, other)
        end = self._landing(fight, who, other) if is_placed else None
        cells, away = self.teleport, self.away
        fight.log(teleported, rule, who, other, cells=cells, away=away, from_=start, to=end)
        if end is not None:
            who.at = end
            fight.game.after_forced_move(fight, who, (start, end))

    def _landing(self, fight: Fight[Any, Any], who: Any, other: Any) -> Cell:
        """Of equally good cells it takes the shortest jump, which may be none at all."""
        grid, ground, sign = positions.layout_of(fight).grid, fight.map, -1 if self.away else 1
        assert ground is not None
        moved = [copy_with(who, at=at) for at in grid.disc(who.at, self.teleport)]
        fight.work.charge(10 * len(moved) * len(positions.cells_of(fight, who)))
        moved.sort(
            key=lambda m: (sign * positions.distance(fight, m, other), grid.distance(who.at, m.at))
        )
        fitting = (each.at for each in moved if not positions.misfit(ground, each))
        end: Cell = next((at for at in fitting if not positions.occupant(fight, who, at)), who.at)
        return end
