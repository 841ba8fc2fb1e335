"""`rulekeeper scenario-schema`."""

import argparse

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.terminal import print_document


def register(subcommands: Subcommands) -> None:
    summary = "print the JSON Schema of scenario files, for editors"
    subcommands.add_parser("scenario-schema", help=summary).set_defaults(run=_print_schema)


def _print_schema(options: argparse.Namespace) -> int:
    from rulekeeper_schemas.files import editor_schema  # noqa: PLC0415 - slow to import

    print_document(editor_schema.editor_schema_text())
    return 0
