"""How many of one foe bring a side's win rate nearest to a wanted one."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import Any, Final

from rulekeeper.core.errors import RulekeeperError
from rulekeeper.core.model.shapes import MAX_COMBATANTS
from rulekeeper.core.model.state import Combatant
from rulekeeper.core.names import match, quote, unknown
from rulekeeper.core.runtime import positions
from rulekeeper.core.runtime.dice_source import Seeded
from rulekeeper.core.runtime.fight import Fight
from rulekeeper_cli.analysis.fight_file import LoadedFight, UsageError
from rulekeeper_schemas import operations

PLACING_RADIUS: Final = 12


class Reinforcements:
    """A fight with any number of one foe. A combatant of the file is itself the first of them."""

    def __init__(self, fight: LoadedFight, foe: str, side: str | None) -> None:
        self.fight = fight
        everyone = fight.resolve()["combatants"]
        written = next((who for who in everyone if who["id"] == foe), None)
        self.side = _judged_side(everyone, side, written)
        self.others = [who for who in everyone if who is not written]
        opponents = [who for who in everyone if who["side"] not in (None, self.side)]
        if written:
            self.foe, self.label = written, fight.labels[foe]
        else:
            foes = {e["name"]: e for e in operations.describe(fight.system)["bestiary"]}
            if not (name := match(foe, foes)):
                known = [*foes, *fight.labels]
                raise UsageError(f"--foe: {unknown('combatant or template', foe, known)}")
            own_side = opponents[0]["side"] if opponents else f"against {self.side}"[:200]
            self.foe = {"id": name, "template": name, "side": own_side, "reactions": "auto"}
            self.label = foes[name]["label"]
        if fight.state.get("encounter"):
            raise UsageError("Foes cannot be added to a turn order: take `encounter` out.")
        self.first = [written] if written else []
        self.fewest = 0 if any(who is not written for who in opponents) else 1
        self.most = MAX_COMBATANTS - len(self.others)
        self._anchor = next((who["at"] for who in (self.foe, *opponents) if who.get("at")), None)
        if not self._anchor and any(who.get("at") for who in everyone):
            raise UsageError("--foe: Put one foe on the map, for the others to stand around.")

    def fight_with(self, number: int) -> LoadedFight:
        combatants = [*self.others, *self.first[:number]]
        cells = self._cells()
        for copy in islice(self._copies(), max(0, number - len(self.first))):
            combatants.append(self._placed(combatants, copy, cells) if self._anchor else copy)
        return self.fight.with_combatants(combatants)

    def _copies(self) -> Iterator[dict[str, Any]]:
        for number in count(len(self.first) + 1):
            who = f"{self.foe['id'][:190]}-{number}"
            if who not in self.fight.labels:
                yield {**self.foe, "id": who, "name": f"{self.label[:190]} {number}", "at": None}

    def _cells(self) -> Iterator[list[int]]:
        """Those in sight of the first foe, nearest first."""
        game, request = operations.load_request(self.fight.system, "resolve", self.fight.body())
        fight: Fight[Any, Combatant] = Fight(game, request.state, Seeded(""), interactive=False)
        assert self._anchor
        centre = (self._anchor[0], self._anchor[1])
        cells = positions.radius(fight, centre, PLACING_RADIUS)
        yield from map(list, sorted(cells, key=lambda c: (positions.distance(fight, centre, c), c)))

    def _placed(
        self, combatants: list[dict[str, Any]], copy: dict[str, Any], cells: Iterator[list[int]]
    ) -> dict[str, Any]:
        """On the next cell where the rules let it stand."""
        fight = self.fight.with_combatants([*combatants, copy])
        for cell in cells:
            place = {"type": "place", "actor": copy["id"], "at": cell}
            try:
                operations.call(fight.system, "resolve", fight.body(commands=[place]))
            except RulekeeperError:
                continue
            return {**copy, "at": cell}
        raise UsageError(
            f"The map has no room for {quote(copy['name'])} in sight of the first foe."
        )


def _judged_side(everyone: list[dict[str, Any]], side: str | None, foe: Any) -> str:
    """By default the players' side, or else the first that is not the foe's."""
    by_player = sorted(everyone, key=lambda who: not who["player"])
    sides: list[str] = list(dict.fromkeys(who["side"] for who in by_player if who["side"]))
    if side is not None and side not in sides:
        raise UsageError(f"--side: {unknown('side', side, sides)}")
    facing = [one for one in ([side] if side else sides) if not foe or one != foe["side"]]
    if not facing:
        raise UsageError("--foe: It needs a `side` to fight against, other than its own.")
    return facing[0]


def bracket(rate_with: Callable[[int], float], wanted: float, fewest: int, most: int) -> list[int]:
    """The two numbers between which a falling rate passes `wanted`, or the end that is nearest."""
    if rate_with(fewest) <= wanted:
        return [fewest]
    above = fewest
    while above < most and rate_with(below := min(most, max(1, 2 * above))) > wanted:
        above = below
    if above == most:
        return [most]
    while below - above > 1:
        middle = (above + below) // 2
        above, below = (middle, below) if rate_with(middle) > wanted else (above, middle)
    return [above, below]
