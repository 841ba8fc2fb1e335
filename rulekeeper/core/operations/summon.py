"""`summon`: brings creatures into the fight, on the bearer's side."""

from dataclasses import dataclass
from itertools import count
from typing import Annotated, Any, Final

from rulekeeper.core.effects.checker import OperationCheck
from rulekeeper.core.effects.situation import Situation
from rulekeeper.core.model.commands import Join
from rulekeeper.core.model.map import Cell
from rulekeeper.core.model.shapes import MAX_COMBATANTS, Range, Shorthand, copy_with
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.operations.base import Consequence, is_in_a_roll
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.fight import AnyFight
from rulekeeper.core.space.areas import burst
from rulekeeper.core.text.phrases import Sentence, without_numbers
from rulekeeper.core.text.sentences import cell_in

SEARCH_RADIUS: Final = 4
_INHERITED: Final = ("side", "player", "hidden", "withheld", "reactions", "rolls", "initiative")
"""What a newcomer has from its summoner, unless its sheet says otherwise."""
_BLANK: Final = Combatant(id="")


def summoned(*, at: Cell | None) -> None: ...
def summon_failed(*, label: str) -> None: ...


def _in_words(facts: Any) -> str:
    where = f", at {cell_in(facts, 'at')}" if facts["at"] else ""
    return f"{facts['other']} has summoned {facts['who']}{where}."


@dataclass(frozen=True, kw_only=True)
class Summon(Consequence):
    verb = "summon"
    reaches_others = True
    sentences = {  # noqa: RUF012
        summoned: Sentence(_in_words, "{other} has summoned {who}."),
        summon_failed: without_numbers("There is no room for {who}'s {label}."),
    }

    summon: Annotated[
        Combatant,
        Shorthand("template"),
        "Brings in a foe of the bestiary, or a whole sheet, on the nearest free cell. It has the "
        "bearer's side and Initiative, and stays until it leaves.",
    ]
    count: Annotated[int, Range(1, 5), "How many."] = 1

    @classmethod
    def fits(cls, has: tuple[str, ...]) -> bool:
        return not is_in_a_roll(has)

    def read(self, check: OperationCheck) -> Any:
        if self.summon.at is not None:
            check.fault("It comes in on the nearest free cell, so it takes no at.", "summon", "at")
        check.checker.creatures.append(((*check.path, "summon"), self.summon))
        return self.summon

    def change(self, situation: Situation, who: Any) -> None:
        fight, bearer, rule = situation.fight, situation.bearer, situation.active.source.rule
        unstated = [key for key in _INHERITED if getattr(self.summon, key) == getattr(_BLANK, key)]
        inherited = {key: getattr(bearer, key) for key in unstated}
        behind = bearer.id if "initiative" in inherited else None
        for _ in range(self.count):
            sheet = copy_with(self.summon, **inherited, **self._names(fight, bearer))
            is_placed = positions.on_map(fight, who)
            sheet.at = free_cell(fight, sheet, who) if is_placed else None
            if len(fight.combatants) >= MAX_COMBATANTS or (is_placed and sheet.at is None):
                fight.log(summon_failed, rule, bearer, label=self.summon.label)
                return
            fight.run(Join(type="join", combatant=sheet, behind=behind))
            fight.log(summoned, rule, fight.combatants[sheet.id], bearer, at=sheet.at)

    def _names(self, fight: AnyFight, bearer: Combatant) -> dict[str, str]:
        """With the summoner's id in it, the number tells of no withheld creature of that kind."""
        stem = f"{'summoned' if bearer.withheld else bearer.id[:90]}_{self.summon.id[:90]}"
        number = next(n for n in count(1) if f"{stem}_{n}" not in fight.combatants)
        return {"id": f"{stem}_{number}", "name": f"{self.summon.label[:190]} {number}"}


def free_cell(fight: AnyFight, sheet: Combatant, beside: positions.Place) -> Cell | None:
    assert fight.map is not None
    cells = burst(fight.map.layout, positions.cells_of(fight, beside), SEARCH_RADIUS)
    for at in sorted(cells, key=lambda cell: positions.distance(fight, beside, cell)):
        there = copy_with(sheet, at=at)
        if not (positions.misfit(fight.map, there) or positions.occupant(fight, there, at)):
            return at
    return None
