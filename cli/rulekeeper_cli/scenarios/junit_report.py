"""The JUnit XML report that CI systems read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from rulekeeper_cli.scenarios import text_report
from rulekeeper_cli.scenarios.running import CaseResult
from rulekeeper_cli.terminal import printable


class JUnitReport:
    """A suite for each file, and a case for each scenario."""

    def __init__(self) -> None:
        self._root = Element("testsuites", name="rulekeeper")
        self._suites: dict[str, Element] = {}
        self._names: Counter[tuple[str, str]] = Counter()

    def _case(self, suite: str, name: str, seconds: float = 0.0) -> Element:
        suite = printable(suite)
        if suite not in self._suites:
            self._suites[suite] = SubElement(self._root, "testsuite", name=suite)
        attributes = {"classname": suite, "name": printable(name), "time": f"{seconds:.4f}"}
        return SubElement(self._suites[suite], "testcase", attributes)

    def add_result(self, result: CaseResult) -> None:
        file = result.case.file.as_posix()
        name = result.case.name
        # Some CI systems keep only one case of a name, which could hide a failure.
        self._names[file, name] += 1
        if (count := self._names[file, name]) > 1:
            name += f" ({count})"
        case = self._case(file, name, result.seconds)
        case.attrib |= {"file": printable(file), "line": str(result.case.scenario.line)}
        if not result.passed:
            _explain(case, "failure", list(text_report.failure(result)))

    def add_error(self, suite: str, lines: Sequence[str]) -> None:
        _explain(self._case(suite, "can be run"), "error", lines)

    def add_coverage_check(self, name: str, shortfall: Sequence[str]) -> None:
        case = self._case("coverage", name)
        if shortfall:
            _explain(case, "failure", shortfall)

    def write(self, path: Path) -> None:
        for group in (self._root, *self._suites.values()):
            group.attrib |= _totals(group.iter("testcase"))
        ElementTree.indent(self._root)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(ElementTree.tostring(self._root, "utf-8", xml_declaration=True) + b"\n")


def _explain(case: Element, tag: str, lines: Sequence[str]) -> None:
    SubElement(case, tag, message=printable(lines[0])).text = "\n".join(map(printable, lines))


def _totals(found: Iterable[Element]) -> dict[str, str]:
    cases = list(found)
    return {
        "tests": str(len(cases)),
        "failures": str(sum(case.find("failure") is not None for case in cases)),
        "errors": str(sum(case.find("error") is not None for case in cases)),
        "time": f"{sum(float(case.attrib['time']) for case in cases):.4f}",
    }
