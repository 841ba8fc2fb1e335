"""`rulekeeper odds`."""

import argparse

from rulekeeper_service.analysis.flags import add_command
from rulekeeper_service.cli import Subcommands


def register(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "odds", "find the exact odds of a fight's commands")
    about = "With any of these, or no commands in the file, the commands are made for you."
    add = parser.add_argument_group("commands", about).add_argument
    for role, default in (("actor", "everyone"), ("target", "each actor's first foe")):
        text = f"may be repeated ({default})"
        add(f"--{role}", dest=f"{role}s", action="append", default=[], metavar="ID", help=text)
    add("--action", metavar="NAME", help="such as stun (the game's plain attack)")
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    from rulekeeper_service.analysis import odds_report, terminal  # noqa: PLC0415 - slow to import

    return terminal.run(lambda: odds_report.report(given))
