"""`rulekeeper scenario-schema`."""

import argparse
import sys

from rulekeeper_service.cli import Subcommands


def register(subcommands: Subcommands) -> None:
    summary = "print the JSON Schema of scenario files, for editors"
    subcommands.add_parser("scenario-schema", help=summary).set_defaults(run=_print_schema)


def _print_schema(options: argparse.Namespace) -> int:
    from rulekeeper_schemas import scenario_editor  # noqa: PLC0415 - slow to import

    sys.stdout.buffer.write(scenario_editor.editor_schema_text().encode())
    return 0
