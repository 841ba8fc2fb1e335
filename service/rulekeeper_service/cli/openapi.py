"""`rulekeeper openapi`."""

import argparse
import sys

from rulekeeper_service.cli import Subcommands


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser("openapi", help="print the OpenAPI document")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from rulekeeper_schemas.openapi import document_yaml  # noqa: PLC0415 - slow to import

    sys.stdout.buffer.write(document_yaml().encode())
    return 0
