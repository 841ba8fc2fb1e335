"""`rulekeeper test`."""

import argparse
import os
from pathlib import Path
from typing import Final

from rulekeeper_cli.commands import Subcommands
from rulekeeper_cli.scenarios.files import SUFFIXES
from rulekeeper_cli.terminal import ERROR, print_errors

RETRIES: Final = 4
"""Above the client's default, since CI can wait out a rate limit or a busy service."""
TIMEOUT_SECONDS: Final = 60


def percentage(text: str) -> float:
    number = float(text.removesuffix("%"))
    if not 0 <= number <= 100:
        raise argparse.ArgumentTypeError(f"expected 0 to 100, not {text}")
    return number


def report_file(text: str) -> Path:
    # `--junit a.yaml b.yaml` would otherwise write over a scenario file.
    if text.lower().endswith(SUFFIXES):
        raise argparse.ArgumentTypeError(f"expected the XML file to write, not {text}")
    return Path(text)


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "test",
        help="run scenario files",
        epilog="Exits with 0 if all pass, 1 if a scenario or --fail-under fails, and 2 for a file "
        "or usage error, or a crash.",
    )
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a YAML or JSON file, or a folder")
    add("--url", help="ask the service at this address, with any key in RULEKEEPER_API_KEY")
    add("--rules", type=Path, metavar="FILE", help="house rules to lay over every scenario")
    add(
        "-k",
        dest="keywords",
        action="append",
        default=[],
        metavar="TEXT",
        help="run only scenarios whose name holds this, in any case; may be repeated",
    )
    add("--junit", type=report_file, metavar="FILE", help="write a JUnit XML report")
    add("--coverage", action="store_true", help="list the rules reached, missed and assumed")
    add(
        "--own-rules",
        action="store_true",
        help="count only your homebrew and house rules in --coverage and --fail-under",
    )
    add(
        "--fail-under",
        type=percentage,
        metavar="N",
        help="fail if less than N%% of the rules of a game and edition were reached",
    )
    add("-v", "--verbose", action="store_true", help="list the scenarios that pass, too")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from rulekeeper_cli.scenarios import backends, suite  # noqa: PLC0415 - slow to import

    options = suite.Options(
        paths=args.paths,
        rules=args.rules,
        keywords=args.keywords,
        junit=args.junit,
        coverage=args.coverage or (args.own_rules and args.fail_under is None),
        own_rules=args.own_rules,
        fail_under=args.fail_under,
        verbose=args.verbose,
    )
    if args.url is None:
        return suite.Suite(options, backends.InProcess()).run()

    from rulekeeper_bridge import Client  # noqa: PLC0415
    from rulekeeper_cli.scenarios.remote import Remote  # noqa: PLC0415

    key = os.environ.get("RULEKEEPER_API_KEY")
    try:
        client = Client(args.url, api_key=key, timeout=TIMEOUT_SECONDS, retries=RETRIES)
    except ValueError as error:
        print_errors([f"--url: {error}"])
        return ERROR
    with client:
        return suite.Suite(options, Remote(client)).run()
