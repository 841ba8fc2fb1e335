"""`rulekeeper compare`."""

import argparse
from pathlib import Path

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import add_command, add_simulation


def register(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "compare", "show what other rules or combatants change")
    parser.add_argument(
        "other", type=Path, nargs="?", metavar="OTHER", help="a second fight, to compare with FILE"
    )
    parser.add_argument(
        "--against",
        type=Path,
        metavar="FILE",
        help="the house rules to take in place of --rules; changes are from --rules to these",
    )
    add_simulation(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.reports import compare, printing  # noqa: PLC0415 - slow to import

    return printing.print_report(compare.report(args))
