"""`rulekeeper serve`."""

import argparse
import sys

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.commands.flags import integer_between
from rulekeeper_cli.terminal import ERROR
from rulekeeper_service.server.errors import CannotServeError
from rulekeeper_service.settings import VARIABLES


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "serve",
        help="run the HTTP service",
        epilog=" ".join(f"{name}: {meaning}" for name, meaning in VARIABLES.items()),
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (%(default)s)"
    )
    parser.add_argument(
        "--port",
        type=integer_between(0, 65535),
        default=8000,
        help="0 picks a free one (%(default)s)",
    )
    parser.add_argument(
        "--workers", type=integer_between(1, 256), default=2, help="processes (%(default)s)"
    )
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from rulekeeper_service.serving import serve  # noqa: PLC0415 - other commands need no Flask

    try:
        serve(options.host, options.port, options.workers)
    except CannotServeError as error:
        print(f"rulekeeper serve: {error}", file=sys.stderr)
        return ERROR
    return 0
