"""`rulekeeper mcp`."""

import argparse
from pathlib import Path

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.terminal import ERROR, print_errors


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "mcp", help="let an assistant run fights, over the Model Context Protocol on stdio"
    )
    add = parser.add_argument
    add(
        "--folder",
        type=Path,
        default=Path("~/rulekeeper-fights"),
        help="where it saves fights, and reads the files that you give it (%(default)s)",
    )
    add(
        "--allow",
        action="extend",
        nargs="+",
        default=[],
        choices=("dice", "rulings", "undo", "retries"),
        help="let it give the faces of dice; give modifiers and change the fight by hand; "
        "take back a roll; or repeat a check (none)",
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.analysis.extras import missing_extra  # noqa: PLC0415 - slow to import

    try:
        from rulekeeper_cli.assistant import server  # noqa: PLC0415 - an optional extra
    except ImportError:
        print_errors([str(missing_extra("`rulekeeper mcp`", "the MCP SDK", "mcp"))])
        return ERROR
    return server.run(args.folder, args.allow)
