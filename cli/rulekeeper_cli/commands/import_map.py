"""`rulekeeper import-map`."""

import argparse
from pathlib import Path

from rulekeeper_cli.commands import Subcommands


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "import-map",
        help="make a map from a Universal VTT file or a drawing in characters",
        description="Prints the map as one line of JSON, to paste after `map:` in a fight's state. "
        "Its doors, places and warnings go to standard error.",
        epilog="Exits with 0, or with 2 for a file or usage error.",
    )
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help=".dd2vtt, .df2vtt or .uvtt as saved, or text")
    add("--grid", choices=("square", "hex"), help="the cells of a drawing in characters (square)")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--compact", action=argparse.BooleanOptionalAction, help="the map's form (by its size)")
    add("--picture", action="store_true", help="print the map in characters, in place of JSON")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from rulekeeper_cli import map_file  # noqa: PLC0415 - slow to import

    return map_file.print_map(options)
