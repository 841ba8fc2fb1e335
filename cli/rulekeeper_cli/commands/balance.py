"""`rulekeeper balance`."""

import argparse
import re
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import JSON_OF_BOTH_TACTICS, add_command, add_simulation

_JSON: Final = (
    "the `tactic`, its `count`, whether the rate was `reached`, and `counts`, which has each "
    f"`count` with its `simulate` reply under `basic` and `tactician`. {JSON_OF_BOTH_TACTICS}"
)


def _share(text: str) -> float:
    """Reads a percentage. 0.7 is refused, as it could mean 0.7% or 70%."""
    found = re.fullmatch(r"(\d+(?:\.\d+)?) ?%?", text.strip())
    if not found or not 1 <= float(found[1]) <= 99:
        raise argparse.ArgumentTypeError("expected a percentage from 1 to 99, such as 70")
    return float(found[1]) / 100


def register(subcommands: Subcommands) -> None:
    parser = add_command(
        subcommands, "balance", "find how many of a foe give a wanted win rate", _JSON
    )
    add = parser.add_argument
    add("--foe", required=True, metavar="NAME", help="a combatant's id, or a bestiary template")
    add("--win-rate", type=_share, default=0.5, metavar="PERCENT", help="the rate wanted (50)")
    add("--side", help="whose win rate (the players' side, or else the first)")
    add_simulation(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.reports import balance, printing  # noqa: PLC0415 - slow to import

    return printing.print_report(balance.report(args))
