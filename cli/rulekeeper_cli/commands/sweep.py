"""`rulekeeper sweep`."""

import argparse
import re
from pathlib import Path
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import JSON_OF_BOTH_TACTICS, add_command, add_simulation

MAX_VALUES: Final = 50
_RUN: Final = re.compile(r"\s*([+-]?\d{1,7})\s*(?:\.\.\s*([+-]?\d{1,7})\s*)?")
_JSON: Final = (
    "`vary`, `fights_changed`, and `values`, which has each `value` with its `simulate` reply. "
    f"{JSON_OF_BOTH_TACTICS}"
)


def _values(text: str) -> list[int]:
    values: set[int] = set()
    for part in text.split(","):
        if not (found := _RUN.fullmatch(part)):
            raise argparse.ArgumentTypeError("expected whole numbers, such as 0..6 or 1,2,4,8")
        low, high = sorted(map(int, (found[1], found[2] or found[1])))
        values.update(range(low, high + 1)[: MAX_VALUES + 1])
    if len(values) > MAX_VALUES:
        raise argparse.ArgumentTypeError(f"expected at most {MAX_VALUES} values")
    return sorted(values)


def register(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "sweep", "show how win rates follow one number", _JSON)
    parser.add_argument(
        "--vary",
        action="append",
        required=True,
        metavar="PATH",
        help="the number: rules.KEY, or a field after a combatant's id or a side, such as "
        "osk.stats.body; repeat it to move several together",
    )
    parser.add_argument(
        "--values",
        type=_values,
        required=True,
        metavar="LIST",
        help=f"up to {MAX_VALUES}, such as 0..6 or 1,2,4,8; from below zero, write --values=-2..2",
    )
    parser.add_argument(
        "--chart", type=Path, metavar="FILE", help="also draw it, as .svg, .png or .pdf"
    )
    add_simulation(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.reports import printing, sweep  # noqa: PLC0415 - slow to import

    return printing.print_report(sweep.report(args))
