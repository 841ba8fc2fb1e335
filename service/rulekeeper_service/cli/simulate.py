"""`rulekeeper simulate`."""

import argparse

from rulekeeper_service.analysis.flags import add_command, add_simulation, whole
from rulekeeper_service.cli import Subcommands


def register(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "simulate", "play a fight many times, on all cores")
    add_simulation(parser)
    parser.add_argument(
        "--replay", type=whole(0, 10**9), metavar="K", help="tell fight K alone, event by event"
    )
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    from rulekeeper_service.analysis import simulate_report, terminal  # noqa: PLC0415 - slow

    return terminal.run(lambda: simulate_report.report(given))
