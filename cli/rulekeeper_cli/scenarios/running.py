"""Plays one case, step by step."""

import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulekeeper.core.errors import Fault
from rulekeeper_cli.rules_file import locate
from rulekeeper_cli.scenarios.assertions import check_step
from rulekeeper_cli.scenarios.backends import Backend, RejectedError
from rulekeeper_cli.scenarios.idle_effects import FailedStep, silent_lines, skipped_lines
from rulekeeper_cli.scenarios.loading import Case
from rulekeeper_cli.scenarios.step_log import describe_step
from rulekeeper_cli.scenarios.uncited_rules import in_force, standing_sources
from rulekeeper_cli.source_locations import Finding, Node, UnusableFileError
from rulekeeper_schemas.files.scenario import STEPS


class StepLog(NamedTuple):
    """One step, as the report of a failure shows it."""

    title: str
    lines: list[str]


@dataclass
class CaseResult:
    case: Case
    findings: list[Finding] = field(default_factory=list)
    step_logs: list[StepLog] = field(default_factory=list)
    """The steps up to the one that failed. It is empty if none did."""
    cited: dict[str, str] = field(default_factory=dict)
    """The origin of each rule that a reply cited; empty text where only a refusal did."""
    standing: set[str] = field(default_factory=set)
    """The table's own rules that were at work with no event to cite them, such as an aura."""
    seconds: float = 0.0

    @property
    def passed(self) -> bool:
        return not self.findings


def run_case(case: Case, backend: Backend) -> CaseResult:
    """Stops at the first step that fails, since later steps would start from a wrong state.

    Raises `UnusableFileError` for house rules that the game does not take.
    """
    started = time.perf_counter()
    runner = _CaseRunner(case, backend)
    findings = runner.run()
    step_logs = runner.step_logs if findings else []
    seconds = time.perf_counter() - started
    return CaseResult(case, findings, step_logs, runner.cited, runner.standing, seconds)


def _citations(events: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    return {c["rule"]: c["origin"] for event in events for c in (event, *event["also"])}


def _uncited(expected: Any, cited: Mapping[str, str]) -> list[str]:
    listed = expected if type(expected) is list else []
    return [rule for rule in listed if type(rule) is str and rule not in cited]


def _faults(problem: Mapping[str, Any]) -> Iterator[Fault]:
    for error in problem["errors"] or [{"pointer": "", "detail": problem["detail"]}]:
        steps = error["pointer"].split("/")[1:]
        path = tuple(step.replace("~1", "/").replace("~0", "~") for step in steps)
        yield Fault(path, error["detail"])


class _CaseRunner:
    def __init__(self, case: Case, backend: Backend) -> None:
        self.case, self.backend = case, backend
        self.step_logs: list[StepLog] = []
        self.cited: dict[str, str] = {}
        self.standing: set[str] = set()
        self._unseen = standing_sources(case)
        self.last_reply: Mapping[str, Any] = {}
        """The last `resolve` reply, for its `state` and `derived`."""

    def run(self) -> list[Finding]:
        scenario = self.case.scenario
        steps = scenario.at("steps").members()
        if not any("expect" in step.value for step in steps):
            return [scenario.finding("This scenario expects nothing: give a step an `expect`.")]
        try:
            self._resolve(state=self.case.starting_state())
        except RejectedError as error:
            self._check_house_rules(error.problem)
            return self._located(error.problem, scenario)
        for index, step in enumerate(steps):
            if findings := self._step(index, step):
                return findings
        return []

    def _check_house_rules(self, problem: Mapping[str, Any]) -> None:
        """Raises for faults in the merged house rules. A layer may use what another defines."""
        if findings := [
            locate(fault._replace(path=fault.path[1:]), self.case.rule_layers)
            for fault in _faults(problem)
            if fault.path[:1] == ("rules",)
        ]:
            raise UnusableFileError(findings)

    def _call(self, operation: str, **body: Any) -> Any:
        case = self.case
        return self.backend.call(
            case.system, operation, {"rules": case.rules, "seed": case.seed, **body}
        )

    def _resolve(self, **body: Any) -> Any:
        self.last_reply = reply = self._call("resolve", **body)
        if self._unseen:
            self.standing.update(in_force(self.case, self._unseen, reply["state"]))
            self._unseen = [each for each in self._unseen if each.rule not in self.standing]
        return reply

    def _step(self, index: int, step: Node) -> list[Finding]:
        kind = next(key for key in step.value if key in STEPS)
        body = step.value[kind]
        actual: dict[str, Any] = {"refused": None, "refusal": None}
        problem: Mapping[str, Any] = {}
        ids, before = list(self.last_reply["derived"]), self.last_reply["state"]
        try:
            actual |= self._reply(kind, body, index)
        except RejectedError as error:
            problem = error.problem
            refusal = {key: problem[key] for key in ("code", "detail", "rule")}
            actual |= {"refused": problem["code"], "refusal": refusal}
            if kind == "do":
                actual |= {"outcome": None, "prompt": None, "changes": [], "events": []}
        if kind == "do":
            state = self.last_reply["state"]
            actual["combatants"] = {combatant["id"]: combatant for combatant in state["combatants"]}
            actual |= {"encounter": state["encounter"], "derived": self.last_reply["derived"]}
        cited = _citations(actual.get("events") or ())
        if problem.get("rule"):
            cited[problem["rule"]] = ""
        actual["cites"] = list(cited)
        self.cited |= {rule: origin or self.cited.get(rule, "") for rule, origin in cited.items()}

        words = kind, body.get("type"), body.get("action"), body.get("spell")
        label = step.value.get("name") or " ".join(word for word in words if type(word) is str)
        title = f"Step {index + 1}, line {step.line}: {label}"
        self.step_logs.append(StepLog(title, list(describe_step(kind, body, actual))))
        expect = step.at("expect")
        codes = expect.at("refused").value, expect.at("refusal").at("code").value
        if problem.get("errors") and "invalid" not in codes:
            return self._located(problem, step.at(kind))
        findings = check_step(self.case, kind, step, actual, ids)
        if findings and kind != "check":
            failed = FailedStep(
                case=self.case,
                states=(before, self.last_reply["state"]),
                parties=(body.get("actor"), body.get("target")),
                cited=cited,
                wanted=_uncited(expect.at("cites").value, cited),
            )
            has_run = kind == "do" and not problem and not actual["prompt"]
            self.step_logs[-1].lines.extend(self._explanation(failed, body if has_run else None))
        return findings

    def _explanation(self, failed: FailedStep, command: dict[str, Any] | None) -> Iterator[str]:
        """The command is played again with `explain`, so a step that passes never asks for it."""
        skipped = None
        if command and (failed.wanted or self.case.rules.get("homebrew")):
            try:
                reply = self._call(
                    "resolve", state=failed.states[0], commands=[command], explain=True
                )
            except RejectedError as error:
                is_old = any(fault.path == ("explain",) for fault in _faults(error.problem))
                cause = "The service is too old for `explain`." if is_old else str(error)
                yield f"Cannot tell which effects did not apply. {cause}"
            else:
                skipped = reply["skipped"]
                yield from skipped_lines(failed, skipped)
        yield from silent_lines(failed, skipped)

    def _reply(self, kind: str, body: dict[str, Any], index: int) -> Any:
        state = self.last_reply["state"]
        if kind == "do":
            reply = self._resolve(state=state, commands=[body])
            return {**reply["results"][0], "prompt": reply["prompt"], "seed": reply["seed"]}
        if kind == "odds":
            return self._call("odds", state=state, command=body)
        # A null seed would have the service draw one.
        given = {key: value for key, value in body.items() if (key, value) != ("seed", None)}
        if kind == "check":
            return self._call("check", **{"step": index, **given})
        return self._call("simulate", state=state, **given)

    def _located(self, problem: Mapping[str, Any], requester: Node) -> list[Finding]:
        """Each fault of a request, at the line of the file that it came from."""
        findings = []
        for fault in _faults(problem):
            node, rest = self._source(list(map(str, fault.path)), requester)
            findings.append(node.fault(Fault(tuple(rest), fault.detail), node.path[-1:]))
        return findings

    def _source(self, path: list[str], requester: Node) -> tuple[Node, list[str]]:
        case = self.case
        match path:
            case ["commands", _, *rest] | ["command", *rest]:
                return requester, rest
            case ["state", "combatants", index, *rest]:
                state = self.last_reply.get("state") or case.starting_state()
                who = state["combatants"][int(index)]["id"]
                replacing = case.scenario.at("set").at(who)
                if rest and rest[0] in (replacing.value or ()):
                    return case.scenario.at("set"), [who, *rest]
                return case.state, path[1:]
            case ["state", *rest]:
                return case.state, rest
        return requester, path
