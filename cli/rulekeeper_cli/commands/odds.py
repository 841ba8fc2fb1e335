"""`rulekeeper odds`."""

import argparse
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import add_command

_JSON: Final = (
    "the route's reply for a file's one `command`. Otherwise `odds` lists each `command` with "
    "its `reply` or its `problem`"
)


def register(subcommands: Subcommands) -> None:
    parser = add_command(subcommands, "odds", "find the exact odds of a fight's commands", _JSON)
    about = "With any of these, or no commands in the file, the commands are made for you."
    add = parser.add_argument_group("commands", about).add_argument
    for role, default in (("actor", "everyone"), ("target", "each actor's first foe")):
        text = f"may be repeated ({default})"
        add(f"--{role}", dest=f"{role}s", action="append", default=[], metavar="ID", help=text)
    add("--action", metavar="NAME", help="such as stun (the game's plain attack)")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.reports import odds, printing  # noqa: PLC0415 - slow to import

    return printing.print_report(odds.report(args))
