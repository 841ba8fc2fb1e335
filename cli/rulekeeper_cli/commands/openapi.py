"""`rulekeeper openapi`."""

import argparse

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.terminal import print_document


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("openapi", help="print the OpenAPI document")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from rulekeeper_schemas.openapi import document_yaml  # noqa: PLC0415 - slow to import

    print_document(document_yaml())
    return 0
