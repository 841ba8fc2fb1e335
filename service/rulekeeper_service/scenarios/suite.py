"""One run of `rulekeeper test`, from its paths to its exit status."""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, TextIO

from rulekeeper.core.events import counted
from rulekeeper.core.names import quote
from rulekeeper_service.scenarios import wording
from rulekeeper_service.scenarios.backends import Backend, BackendError
from rulekeeper_service.scenarios.coverage import measure
from rulekeeper_service.scenarios.files import NoFilesError, scenario_files
from rulekeeper_service.scenarios.junit import JUnitReport
from rulekeeper_service.scenarios.loading import Case, Overlay, load_cases
from rulekeeper_service.scenarios.places import UnusableError
from rulekeeper_service.scenarios.running import Verdict, run_case

PASSED: Final = 0
FAILED: Final = 1
UNUSABLE: Final = 2


@dataclass(frozen=True, kw_only=True)
class Options:
    paths: Sequence[Path]
    rules: Path | None = None
    keywords: Sequence[str] = ()
    junit: Path | None = None
    coverage: bool = False
    fail_under: float | None = None
    verbose: bool = False


def say(lines: Iterable[str], indent: str = "", stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    text = "".join(f"{indent}{wording.printable(line)}\n" for line in lines)
    try:
        # A Windows pipe cannot encode every name.
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        # A reader such as `head` has left. The exit status and any JUnit report still count.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())


class Suite:
    def __init__(self, options: Options, backend: Backend) -> None:
        self.options, self.backend = options, backend
        self.junit = JUnitReport()
        self.verdicts: list[Verdict] = []
        self.errors = 0
        self.shortfalls = 0

    def run(self) -> int:
        """Prints the report and returns the exit status."""
        options = self.options
        try:
            self.backend.greet()
            self._run_files()
            self._cover()
        except UnusableError as error:
            self._error(str(options.rules), map(str, error.findings))
        except BackendError as error:
            self._error("service", [str(error)])
        if options.junit:
            try:
                self.junit.write(options.junit)
            except OSError as error:
                self._error("junit", [f"{options.junit}: Cannot write it: {error.strerror}."])
        failed = sum(not verdict.passed for verdict in self.verdicts)
        tally = [f"{len(self.verdicts) - failed} passed", f"{failed} failed"]
        if self.errors:
            tally.append(counted(self.errors, "error"))
        if self.shortfalls:
            tally.append(f"coverage under {options.fail_under:g}%")
        say([", ".join(tally)])
        return UNUSABLE if self.errors else FAILED if failed or self.shortfalls else PASSED

    def _error(self, suite: str, causes: Iterable[str]) -> None:
        lines = list(causes)
        self.errors += 1
        self.junit.add_error(suite, lines)
        say(lines, "ERROR ", sys.stderr)

    def _run_files(self) -> None:
        options = self.options
        overlay = Overlay(options.rules) if options.rules else None
        reported = set()
        for file in self._files():
            try:
                cases = load_cases(file, overlay)
            except UnusableError as error:
                # A fault of the house rules comes up again with every file of that game.
                if tuple(error.findings) not in reported:
                    self._error(error.findings[0].file.as_posix(), map(str, error.findings))
                reported.add(tuple(error.findings))
                continue
            for case in filter(self._is_chosen, cases):
                self._record(run_case(case, self.backend))
        if not self.verdicts and not self.errors:
            words = " or ".join(map(quote, options.keywords))
            self._error("-k", [f"No scenario found: no name holds {words}."])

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

    def _record(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)
        self.junit.add_verdict(verdict)
        if not verdict.passed:
            say([f"FAIL {wording.heading(verdict.case)}"])
            say(wording.failure(verdict), "  ")
            say([""])
        elif self.options.verbose:
            say([f"PASS {wording.heading(verdict.case)}"])

    def _cover(self) -> None:
        least = self.options.fail_under
        if not self.options.coverage and least is None:
            return
        measured = measure(self.verdicts, self.backend)
        for coverage in measured if self.options.coverage else ():
            say([f"Rules of {coverage.title}"])
            say(wording.coverage_detail(coverage), "  ")
            say([""])
        for coverage in measured:
            lines = [wording.coverage_figure(coverage)]
            if least is not None:
                if short := coverage.is_under(least):
                    self.shortfalls += 1
                    missed = ", ".join(rule["id"] for rule in coverage.missed)
                    lines = [f"FAIL {lines[0]} is under {least:g}%", f"  Not reached: {missed}"]
                self.junit.add_gate(coverage.title, lines if short else [])
            say(lines)
