"""`rulekeeper play`."""

import argparse
from pathlib import Path

from rulekeeper_cli.commands import Subcommands


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "play",
        help="play a fight in the terminal, saved as it goes",
        epilog="Exits with 0, with 1 if a piped line was refused, or with 2 for a file or usage "
        "error.",
    )
    add = parser.add_argument
    add("fight", type=Path, metavar="FIGHT", help="a saved fight, a fight file or a new name")
    add("--save", type=Path, metavar="FILE", help="where a fight file's play is kept (beside it)")
    add("--manual", action="store_true", help="monsters wait for your commands too")
    add = parser.add_argument_group("for a fight that is not saved yet").add_argument
    add("--system", metavar="ID", help="the game of a new name: shattered-wilds (default) or 3d6")
    add("--rules", type=Path, metavar="FILE", help="house rules")
    add("--seed", metavar="TEXT", help="decides every roll (a random one)")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.playing import session  # noqa: PLC0415 - slow to import

    return session.run(args)
