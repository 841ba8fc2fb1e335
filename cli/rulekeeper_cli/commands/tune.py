"""`rulekeeper tune`."""

import argparse
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import add_command, add_simulation, integer_between
from rulekeeper_cli.defaults import TUNE_FIGHTS

TURNS: Final = 3
_JSON: Final = (
    "the last test's `first_fight` and `fights`, and whether the search `settled`. Each of "
    "`sides` has what was `tried`, its best `settings`, their `words`, the `tactics` by "
    "combatant, the gains `against_default` and `against_best`, whether it is `better`, and its "
    "`attack_shares`. Each of `favourites` has its `setting` (null for an action), `value`, "
    "`gains` and whether it `dominates`"
)


def register(subcommands: Subcommands) -> None:
    parser = add_command(
        subcommands, "tune", "search the tactician's settings for each side", _JSON
    )
    parser.add_argument(
        "--turns",
        type=integer_between(1, 100),
        default=TURNS,
        metavar="N",
        help=f"how many times each side may change a setting ({TURNS})",
    )
    add_simulation(parser, fights=f"in each round and each test ({TUNE_FIGHTS})", tactic=None)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.reports import printing, tune  # noqa: PLC0415 - slow to import

    return printing.print_report(tune.report(args))
