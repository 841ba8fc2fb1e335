"""`rulekeeper test`."""

import argparse
from pathlib import Path

from rulekeeper_service.cli import Subcommands


def percentage(text: str) -> float:
    number = float(text.removesuffix("%"))
    if not 0 <= number <= 100:
        raise argparse.ArgumentTypeError(f"expected 0 to 100, not {text}")
    return number


def register(subcommands: Subcommands) -> None:
    parser = subcommands.add_parser(
        "test",
        help="run scenario files",
        epilog="Exits with 0 if all pass, 1 if a scenario or --fail-under fails, and 2 for a file "
        "or usage error.",
    )
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a YAML or JSON file, or a folder")
    add("--rules", type=Path, metavar="FILE", help="house rules to lay over every scenario")
    add(
        "-k",
        dest="keywords",
        action="append",
        default=[],
        metavar="TEXT",
        help="run only scenarios whose name holds this, in any case; may be repeated",
    )
    add("--junit", type=Path, metavar="FILE", help="write a JUnit XML report")
    add("--coverage", action="store_true", help="list the rules reached, missed and assumed")
    add(
        "--fail-under",
        type=percentage,
        metavar="N",
        help="fail if less than N%% of the rules of a game and edition were reached",
    )
    add("-v", "--verbose", action="store_true", help="list the scenarios that pass, too")
    parser.set_defaults(run=_run)


def _run(given: argparse.Namespace) -> int:
    from rulekeeper_service.scenarios import backends, suite  # noqa: PLC0415 - slow to import

    options = suite.Options(
        paths=given.paths,
        rules=given.rules,
        keywords=given.keywords,
        junit=given.junit,
        coverage=given.coverage,
        fail_under=given.fail_under,
        verbose=given.verbose,
    )
    return suite.Suite(options, backends.InProcess()).run()
