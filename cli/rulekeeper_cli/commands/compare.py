"""`rulekeeper compare`."""

import argparse
from pathlib import Path
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import JSON_OF_BOTH_TACTICS, add_command, add_simulation

_JSON: Final = (
    "`a` and `b` each have the `rules` and the `simulate` reply. `rates` has each count's "
    "`kind`, `who`, `a`, `b`, `change`, `low`, `high`, `fights_changed` and `beyond_noise`. "
    "`action_use` has the uses a fight by `side` and `action`. `commands_compared` counts the "
    "commands with odds under both, `odds_moved` has each figure that moved, and `without_odds` "
    "each other command's problems. `costs` has the changed costs, and `unexercised` the "
    f"changed rules that made no difference. {JSON_OF_BOTH_TACTICS}"
)


def register(subcommands: Subcommands) -> None:
    parser = add_command(
        subcommands, "compare", "show what other rules or combatants change", _JSON
    )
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
