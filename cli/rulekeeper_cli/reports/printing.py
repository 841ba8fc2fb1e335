"""Prints a whole report, or else why there is none."""

from collections.abc import Iterable

from rulekeeper_cli.analysis.fight_file import UsageError
from rulekeeper_cli.source_locations import UnusableFileError
from rulekeeper_cli.terminal import ERROR, print_errors, print_lines
from rulekeeper_schemas.files.documents import DocumentError


def print_report(report: Iterable[str]) -> int:
    """Returns the exit status."""
    try:
        lines = list(report)
    except UnusableFileError as error:
        print_errors(map(str, error.findings))
        return ERROR
    except (DocumentError, UsageError) as error:
        print_errors([str(error)])
        return ERROR
    print_lines(lines)
    return 0
