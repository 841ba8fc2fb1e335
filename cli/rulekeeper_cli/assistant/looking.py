"""The tools that look at a fight, and change nothing."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, Final

from rulekeeper.core.names import match, title, unknown
from rulekeeper_bridge import Table
from rulekeeper_bridge.replies import Json
from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.assistant import arguments
from rulekeeper_cli.assistant.playing import Referee
from rulekeeper_cli.playing.history import numbered_log
from rulekeeper_cli.playing.turns import Turn, said
from rulekeeper_cli.reports.formatting import percent, pool_name

_MOST_FIGHTS_LISTED: Final = 30


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def look(referee: Referee, given: arguments.Look) -> Iterator[str]:
    asked = [each for each in (given.sheet, given.seen_by, given.log) if each is not None]
    if len(asked) > (given.fight is not None):
        raise UsageError("Give a fight, and at most one of: sheet, seen_by, log.")
    if given.fight is None:
        yield from _saved_fights(referee)
        return
    table = referee.folder.open(given.fight)
    if given.sheet:
        yield compact(_sheet_of(table, given.sheet))
    elif given.log:
        yield from numbered_log(table, given.log)
    elif given.seen_by:
        player = {"controls": [_sheet_of(table, given.seen_by)["id"]]}
        yield from table.view(player=player)["text"].splitlines()
    else:
        yield from table.view()["text"].splitlines()
        yield from said(table.ask()) if table.is_waiting else [str(Turn(table))]


def _saved_fights(referee: Referee) -> Iterator[str]:
    names = list(referee.folder.fights())
    yield f"Fights in {referee.folder.path}, the last played first: {len(names)}."
    yield from names[:_MOST_FIGHTS_LISTED]


def _sheet_of(table: Table, written: str) -> Json:
    by_id: dict[str, Json] = {sheet["id"]: sheet for sheet in table.state["combatants"]}
    alike = [s for s in by_id.values() if match(written, (s["id"], s["name"] or s["id"]))]
    if written not in by_id and len(alike) != 1:
        raise UsageError(unknown("id", written, by_id))
    return by_id.get(written) or alike[0]


def odds(referee: Referee, given: arguments.Odds) -> Iterator[str]:
    table = referee.folder.open(given.fight)
    parsed = table.game.parse(table.state, given.line)
    if len(parsed["commands"]) != 1:
        raise UsageError("Odds are for one command.")
    reply = table.game.odds(table.state, parsed["commands"][0])
    labels = {who.id: who.label for who in Turn(table).everyone}
    yield f"If played: {parsed['understood'][0]}"
    if success := reply["success"]:
        yield f"Success: {percent(Fraction(success['exact']))}"
    for who, pools in reply["damage"].items():
        for pool, damage in pools.items():
            if most := max((row["amount"] for row in damage["distribution"]), default=0):
                lost = f"{damage['mean']:.2f} {pool_name(pool)} on average, and {most} at most"
                yield f"{labels.get(who, who)} loses {lost}"
    for who, chances in reply["conditions"].items():
        for name, chance in chances.items():
            bearing = f"{labels.get(who, who)} is {title(name)} afterwards"
            yield f"{bearing}: {percent(Fraction(chance['exact']))}"
    costs = [f"{amount} {pool_name(pool)}" for pool, amount in reply["cost"].items()]
    yield f"Cost: {', '.join(costs) or 'nothing'}. Reactions are taken to follow each one's tactic."


def advise(referee: Referee, given: arguments.Advise) -> Iterator[str]:
    table = referee.folder.open(given.fight)
    if table.is_waiting:
        yield from said(table.ask())
        return
    turn = Turn(table)
    if turn.mover is None:
        raise UsageError(str(turn))
    for advice in table.game.advise(table.state, turn.mover.id, limit=3)["advice"]:
        yield from (f"{advice['label']}: {advice['why']}", f"  {compact(advice['command'])}")


def difficulty(referee: Referee, given: arguments.Difficulty) -> Iterator[str]:
    table = referee.folder.open(given.fight)
    players_first = sorted(table.state["combatants"], key=lambda who: not who["player"])
    party = next((who["side"] for who in players_first if who["side"]), None)
    if party is None:
        raise UsageError("Nobody here has a side yet.")
    reply = table.game.difficulty(table.state, party)
    if rating := reply["rating"]:
        rate = rating["win_rate"]
        interval = f"95% interval {rate['low']:.0%} to {rate['high']:.0%}"
        yield f"{title(rating['word'])}: {party} wins {rate['value']:.0%} ({interval})."
    yield f"{reply['fights']} fights were played, and {reply['unfinished']} did not end."
    yield from reply["assumptions"]
