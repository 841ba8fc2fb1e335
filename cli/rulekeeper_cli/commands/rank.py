"""`rulekeeper rank`."""

import argparse
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import add_command, add_simulation
from rulekeeper_cli.defaults import RANK_FIGHTS

_JSON: Final = (
    "`characters`, best first, each with `wins`, `fights`, `win_rate`, `untried` and `parts`. A "
    "part is a feat or an item, with `kind`, `name`, `uses`, `fights_differing`, `without`, "
    "`with`, `change`, `low`, `high` and `beyond_noise`. `duels` has each pair's `wins` and "
    "`first_fight`"
)


def register(subcommands: Subcommands) -> None:
    parser = add_command(
        subcommands, "rank", "rank characters in duels, and weigh their feats", _JSON
    )
    add = parser.add_argument
    add("--side", help="rank only those of this side (everyone)")
    add("--duels-only", action="store_true", help="do not try each feat and item")
    add_simulation(parser, fights=f"for each pair ({RANK_FIGHTS})", tactic="tactician")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.reports import printing, rank  # noqa: PLC0415 - slow to import

    return printing.print_report(rank.report(args))
