"""`rulekeeper compare`."""

import argparse
from pathlib import Path

from rulekeeper_service.analysis.flags import add_command, add_simulation
from rulekeeper_service.cli import Subcommands


def register(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "compare", "show what other house rules change in a fight")
    parser.add_argument(
        "--against",
        type=Path,
        required=True,
        metavar="FILE",
        help="the house rules to take in place of --rules; changes are from --rules to these",
    )
    add_simulation(parser)
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    from rulekeeper_service.analysis import compare_report, terminal  # noqa: PLC0415 - slow

    return terminal.run(lambda: compare_report.report(given))
