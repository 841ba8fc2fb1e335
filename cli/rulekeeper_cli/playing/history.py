"""A table's log in words, and undo."""

from rulekeeper_bridge import Table
from rulekeeper_bridge.replies import Json
from rulekeeper_cli.analysis.fight_file import UsageError


def undo_steps(table: Table) -> list[list[Json]]:
    """The log's entries, oldest first, in the groups that one undo takes back."""
    steps: list[list[Json]] = []
    for entry in table.log:
        if not (steps and entry.get("follows")):
            steps.append([])
        steps[-1].append(entry)
    return steps


def numbered_log(table: Table, count: int) -> list[str]:
    """The last steps, oldest first, each with how far back it is."""
    steps = undo_steps(table)[-count:]
    lines = [f"{len(steps) - n}. {_briefs(step)}" for n, step in enumerate(steps)]
    return lines or ["Nothing has been played."]


def undo_last(table: Table) -> str:
    steps = undo_steps(table)
    if not steps and not table.is_waiting:
        raise UsageError("There is nothing to undo.")
    if table.undo() is None:
        return "The command that was waiting for an answer is cancelled."
    return f"Undone: {_briefs(steps[-1])}"


def _briefs(step: list[Json]) -> str:
    return " ".join(str(entry.get("brief") or entry["command"]["type"]) for entry in step)
