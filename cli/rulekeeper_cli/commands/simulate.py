"""`rulekeeper simulate`."""

import argparse
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import (
    JSON_OF_BOTH_TACTICS,
    add_command,
    add_simulation,
    integer_between,
)

_JSON: Final = f"the route's reply. {JSON_OF_BOTH_TACTICS}"


def register(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "simulate", "play a fight many times, on all cores", _JSON)
    add_simulation(parser)
    parser.add_argument(
        "--replay",
        type=integer_between(0, 10**9),
        metavar="K",
        help="tell fight K alone, event by event",
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.reports import printing, simulate  # noqa: PLC0415 - slow to import

    return printing.print_report(simulate.report(args))
