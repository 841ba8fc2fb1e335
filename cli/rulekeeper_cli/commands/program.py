"""Builds the `rulekeeper` command from its subcommands, and runs it."""

import argparse
import traceback
from collections.abc import Callable, Sequence
from typing import Final

from rulekeeper import __version__
from rulekeeper_cli.commands import (
    Subcommands,
    balance,
    bridge,
    compare,
    import_map,
    mcp,
    odds,
    openapi,
    play,
    rank,
    scenario_schema,
    simulate,
    sweep,
    test,
    tune,
)
from rulekeeper_cli.terminal import ERROR, INTERRUPTED, OutputError, print_errors

COMMANDS: Final = (
    play,
    mcp,
    test,
    odds,
    simulate,
    compare,
    sweep,
    balance,
    rank,
    tune,
    import_map,
    bridge,
    openapi,
    scenario_schema,
)


def parser_with(*other_commands: Callable[[Subcommands], None]) -> argparse.ArgumentParser:
    """Each of `other_commands` adds a subcommand whose default `run` returns an exit status."""
    parser = argparse.ArgumentParser(prog="rulekeeper", description="Resolves tabletop RPG combat.")
    parser.add_argument("--version", action="version", version=f"rulekeeper {__version__}")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for register in (*other_commands, *(command.register for command in COMMANDS)):
        register(subcommands)
    return parser


def run(parser: argparse.ArgumentParser, arguments: Sequence[str] | None) -> int:
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OutputError as error:
        print_errors([str(error)])
    except Exception:  # Python's own status for a crash is 1, which here means a failed scenario.
        print_errors(["Rulekeeper crashed.", *traceback.format_exc().splitlines()])
    return ERROR
