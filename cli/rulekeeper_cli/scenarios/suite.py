"""One run of `rulekeeper test`, from its paths to its exit status."""

import os
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from rulekeeper.core.names import quote
from rulekeeper.core.text.phrases import counted
from rulekeeper_cli.rules_file import RulesFile
from rulekeeper_cli.scenarios import text_report
from rulekeeper_cli.scenarios.backends import Backend, BackendError
from rulekeeper_cli.scenarios.coverage import measure
from rulekeeper_cli.scenarios.files import NoFilesError, scenario_files
from rulekeeper_cli.scenarios.junit_report import JUnitReport
from rulekeeper_cli.scenarios.loading import Case, load_cases
from rulekeeper_cli.scenarios.running import CaseResult, run_case
from rulekeeper_cli.source_locations import Finding, UnusableFileError
from rulekeeper_cli.terminal import ERROR, FAILED, PASSED, OutputError, print_errors, print_lines

_NO_OWN_RULES: Final = (
    "--own-rules: There is nothing to count: no scenario ran under a house rule that a step could "
    "reach. Put yours under `rules`, or name their file with --rules."
)


@dataclass(frozen=True, kw_only=True)
class Options:
    paths: Sequence[Path]
    rules: Path | None = None
    keywords: Sequence[str] = ()
    junit: Path | None = None
    coverage: bool = False
    own_rules: bool = False
    fail_under: float | None = None
    verbose: bool = False


class Suite:
    def __init__(self, options: Options, backend: Backend) -> None:
        self.options, self.backend = options, backend
        self.junit = JUnitReport()
        self.results: list[CaseResult] = []
        self.errors = 0
        self._reported: set[Finding] = set()
        self._systems: set[str] = set()
        self.shortfalls = 0

    def run(self) -> int:
        """Prints the report and returns the exit status."""
        options = self.options
        try:
            self.backend.check_connection()
            self._run_files()
            with self._reporting_crashes("coverage", "--coverage"):
                self._report_coverage()
        except UnusableFileError as error:
            self._error(str(options.rules), map(str, error.findings))
        except BackendError as error:
            self._error("service", [str(error)])
        if options.junit:
            try:
                self.junit.write(options.junit)
            except OSError as error:
                self._error("junit", [f"{options.junit}: Cannot write it: {error.strerror}."])
        failed = sum(not result.passed for result in self.results)
        tally = [f"{len(self.results) - failed} passed", f"{failed} failed"]
        if self.errors:
            tally.append(counted(self.errors, "error"))
        if self.shortfalls:
            tally.append(f"coverage under {options.fail_under:g}%")
        self._print([", ".join(tally)])
        return ERROR if self.errors else FAILED if failed or self.shortfalls else PASSED

    def _error(self, suite: str, causes: Iterable[str]) -> None:
        lines = list(causes)
        self.errors += 1
        self.junit.add_error(suite, lines)
        print_errors(lines)

    def _print(self, lines: Iterable[str], indent: str = "") -> None:
        try:
            print_lines(lines, indent)
        except OutputError as error:
            self._error("output", [str(error)])

    @contextmanager
    def _reporting_crashes(self, suite: str, where: str) -> Iterator[None]:
        """A bug in Rulekeeper is an error, not a failed scenario, and the run goes on."""
        try:
            yield
        except BackendError:
            raise
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"{type(error).__name__}: {error} ({Path(frame.filename).name}:{frame.lineno})"
            self._error(suite, [f"{where}: Rulekeeper crashed with {cause}"])

    def _run_files(self) -> None:
        options = self.options
        rules_file = RulesFile(options.rules) if options.rules else None
        for file in self._files():
            with self._reporting_crashes(file.as_posix(), str(file)):
                self._run_file(file, rules_file)
        if rules_file and self._systems and not self.errors:
            rules_file.check_applies_to_any(self._systems)
        if not self.results and not self.errors:
            words = " or ".join(map(quote, options.keywords))
            self._error("-k", [f"No scenario found: no name holds {words}."])

    def _run_file(self, file: Path, rules_file: RulesFile | None) -> None:
        try:
            cases = load_cases(file, rules_file)
        except UnusableFileError as error:
            self._report_once(error)
            return
        self._systems.update(case.system for case in cases)
        for case in filter(self._is_chosen, cases):
            with self._reporting_crashes(file.as_posix(), text_report.heading(case)):
                try:
                    self._record(run_case(case, self.backend))
                except UnusableFileError as error:
                    self._report_once(error)

    def _report_once(self, error: UnusableFileError) -> None:
        """A fault of the house rules comes up again with every scenario that is under them."""
        if new := [finding for finding in error.findings if finding not in self._reported]:
            self._error(new[0].file.as_posix(), map(str, new))
            self._reported.update(new)

    def _files(self) -> Iterable[Path]:
        """Each file once, however many of the paths lead to it."""
        found: dict[str, Path] = {}
        for path in self.options.paths:
            try:
                for file in scenario_files(path, self.options.rules):
                    found.setdefault(os.path.realpath(file), file)
            except NoFilesError as error:
                self._error(path.as_posix(), [str(error)])
        return found.values()

    def _is_chosen(self, case: Case) -> bool:
        keywords, name = self.options.keywords, case.name.casefold()
        return not keywords or any(keyword.casefold() in name for keyword in keywords)

    def _record(self, result: CaseResult) -> None:
        self.results.append(result)
        self.junit.add_result(result)
        if not result.passed:
            self._print([f"FAIL {text_report.heading(result.case)}"])
            self._print(text_report.failure(result), "  ")
            self._print([""])
        elif self.options.verbose:
            self._print([f"PASS {text_report.heading(result.case)}"])

    def _report_coverage(self) -> None:
        least = self.options.fail_under
        if not self.options.coverage and least is None:
            return
        measured = measure(self.results, self.backend, own=self.options.own_rules)
        for coverage in measured if self.options.coverage else ():
            if detail := list(text_report.coverage_detail(coverage)):
                self._print([f"{'Own rules' if coverage.is_own else 'Rules'} of {coverage.title}"])
                self._print(detail, "  ")
                self._print([""])
        if measured and not any(coverage.total for coverage in measured):
            self._error("coverage", [_NO_OWN_RULES])
            return
        for coverage in measured:
            lines = [text_report.coverage_figure(coverage)]
            if least is not None and coverage.total:
                if short := coverage.is_under(least):
                    self.shortfalls += 1
                    missed = ", ".join(rule["id"] for rule in coverage.missed)
                    lines = [f"FAIL {lines[0]} is under {least:g}%", f"  Not reached: {missed}"]
                self.junit.add_coverage_check(coverage.title, lines if short else [])
            self._print(lines)
