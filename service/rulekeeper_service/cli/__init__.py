"""The `rulekeeper` command. Each module of this package adds subcommands through `register`."""

import argparse
import importlib
import pkgutil
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from rulekeeper import __version__

if TYPE_CHECKING:
    Subcommands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Subcommands = argparse._SubParsersAction

INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="rulekeeper", description="Resolves tabletop RPG combat.")
    parser.add_argument("--version", action="version", version=f"rulekeeper {__version__}")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}").register(subcommands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a subcommand and returns its exit status."""
    options = build_parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except KeyboardInterrupt:
        return INTERRUPTED
