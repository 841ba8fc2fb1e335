"""The entry point of the `rulekeeper` command: `serve`, and the subcommands of `rulekeeper_cli`."""

import argparse
from collections.abc import Sequence

from rulekeeper_cli.commands import program
from rulekeeper_service import serve_command


def build_parser() -> argparse.ArgumentParser:
    return program.parser_with(serve_command.register)


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a subcommand and returns its exit status."""
    return program.run(build_parser(), arguments)
