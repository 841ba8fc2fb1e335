"""The arguments that several subcommands share. This loads quickly, for `--help`."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Final

from rulekeeper.core.model.tactics import STYLES
from rulekeeper_cli.commands import Subcommands

TACTICS: Final = ("basic", "tactician", *STYLES)
JSON_OF_BOTH_TACTICS: Final = (
    "If both tactics play, that is the report under basic, with the other as `tactician`, and "
    "`tactics_disagree`"
)


def integer_between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isascii() and text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"expected a whole number, {least} to {most}")
        return int(text)

    return read


def _scheduler_address(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("expected an address such as tcp://10.0.0.5:8786")
    return text


def add_command(
    subcommands: Subcommands, name: str, summary: str, json: str
) -> argparse.ArgumentParser:
    """`json` says what `--json` prints."""
    parser = subcommands.add_parser(
        name, help=summary, epilog="Exits with 0, or with 2 for a file or usage error."
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a fight, in YAML or JSON: `system` and `state`")
    add("--rules", type=Path, metavar="FILE", help="house rules to lay over the fight's own")
    add("--json", action="store_true", help=f"print JSON: {json}")
    return parser


def add_simulation(
    parser: argparse.ArgumentParser, fights: str = "(1000)", tactic: str | None = "a run under each"
) -> None:
    """`fights` and `tactic` are the defaults shown in `--help`. `tactic=None` omits `--tactic`."""
    add = parser.add_argument_group("fights", "A flag beats the file's own key.").add_argument
    add("--fights", type=int, metavar="N", help=f"how many to play {fights}")
    add("--first-fight", type=int, metavar="K", help="the number of the first (0)")
    add("--max-rounds", type=int, metavar="N", help="a longer fight is unfinished (50)")
    add("--seed", metavar="TEXT", help="decides every roll (rulekeeper)")
    add(
        "--reactions",
        choices=("auto", "as_set"),
        help="with as_set, `reactions: never` is honoured (auto)",
    )
    if tactic:
        add("--tactic", choices=TACTICS, help=f"for those who name none ({tactic})")
    add("-q", "--quiet", action="store_true", help="show no progress")
    workers = parser.add_argument_group("workers", "They never change a count.")
    add = workers.add_mutually_exclusive_group().add_argument
    add(
        "-j",
        "--jobs",
        type=integer_between(1, 61),
        metavar="N",
        help="processes (one for each core)",
    )
    add(
        "--cluster",
        type=_scheduler_address,
        metavar="ADDRESS",
        help="a Dask scheduler, such as tcp://10.0.0.5:8786",
    )
