"""What every report says of the tactics that it was played under."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from rulekeeper_cli.analysis.tactic_runs import Runs
from rulekeeper_cli.reports.formatting import json_lines
from rulekeeper_schemas.operations.analysis import TACTIC_IN_WORDS
from rulekeeper_schemas.operations.replies import SimulateReply

R = TypeVar("R")


def runs_as_json(runs: Runs[R], as_json: Callable[[R], Any], disagreement: str | None) -> list[str]:
    """If both tactics ran, the top level holds `basic`, which is also the route's default."""
    if not runs.pair:
        return json_lines(as_json(runs.first))
    tactician, basic = map(as_json, runs.pair)
    return json_lines({**basic, "tactician": tactician, "tactics_disagree": bool(disagreement)})


def verdict(
    runs: Runs[Any], disagreement: str | None, quote: Callable[[str], str] = str
) -> Iterator[str]:
    """Paragraphs on whether the tactics agree. `quote` escapes combatants' names."""
    if disagreement:
        yield from ("", f"The tactics disagree. {disagreement}")
    elif runs.pair:
        yield from ("", "The tactician and basic do not disagree beyond noise.")
    if runs.is_everyone_exempt:
        yield from ("", "Everyone names a tactic of its own, so no other tactic was played.")
    elif runs.exempt:
        kept = "Own tactic kept in both runs" if runs.pair else "Own tactic kept"
        yield from ("", f"{kept}: {', '.join(map(quote, runs.exempt))}.")


def under(runs: Runs[Any], tactic: str) -> str:
    if runs.is_everyone_exempt:
        return "under their own tactics"
    return "under the tactician" if tactic == "tactician" else f"under the {tactic} tactic"


def assumptions_of(replies: Iterable[SimulateReply]) -> list[str]:
    """The distinct assumptions, shared ones first, without the one that names the tactic."""
    lists = [
        [text for text in reply["assumptions"] if text != TACTIC_IN_WORDS.format(reply["tactic"])]
        for reply in replies
    ]
    texts = dict.fromkeys(text for own in lists for text in own)
    return sorted(texts, key=lambda text: not all(text in own for own in lists))
