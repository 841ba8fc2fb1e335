"""Plays one case, step by step."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulekeeper.core.errors import Fault
from rulekeeper_schemas.scenario import STEPS
from rulekeeper_service.scenarios.backends import Backend, RejectedError
from rulekeeper_service.scenarios.judging import judge
from rulekeeper_service.scenarios.loading import Case
from rulekeeper_service.scenarios.places import Finding, Place
from rulekeeper_service.scenarios.retelling import retold


class Played(NamedTuple):
    """One step as a failure retells it."""

    title: str
    lines: list[str]


@dataclass
class Verdict:
    case: Case
    findings: list[Finding] = field(default_factory=list)
    story: list[Played] = field(default_factory=list)
    """The steps up to the one that failed. It is empty if none did."""
    cited: dict[str, str] = field(default_factory=dict)
    """The origin of each rule that a reply cited; empty text where only a refusal did."""
    seconds: float = 0.0

    @property
    def passed(self) -> bool:
        return not self.findings


def run_case(case: Case, backend: Backend) -> Verdict:
    """Stops at the first step that fails, since later steps would start from a wrong state."""
    started = time.perf_counter()
    play = _Play(case, backend)
    findings = play.run()
    story = play.story if findings else []
    return Verdict(case, findings, story, play.cited, time.perf_counter() - started)


def _citations(events: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    return {c["rule"]: c["origin"] for event in events for c in (event, *event["also"])}


class _Play:
    def __init__(self, case: Case, backend: Backend) -> None:
        self.case, self.backend = case, backend
        self.story: list[Played] = []
        self.cited: dict[str, str] = {}
        self.standing: Mapping[str, Any] = {}
        """The last `resolve` reply, for its `state` and `derived`."""

    def run(self) -> list[Finding]:
        scenario = self.case.scenario
        steps = scenario.at("steps").members()
        if not any("expect" in step.value for step in steps):
            return [scenario.finding("This scenario expects nothing: give a step an `expect`.")]
        try:
            self.standing = self._call("resolve", state=self.case.starting_state())
        except RejectedError as error:
            return self._located(error.problem, scenario)
        for index, step in enumerate(steps):
            if findings := self._step(index, step):
                return findings
        return []

    def _call(self, operation: str, **body: Any) -> Any:
        case = self.case
        return self.backend.call(
            case.system, operation, {"rules": case.rules, "seed": case.seed, **body}
        )

    def _step(self, index: int, step: Place) -> list[Finding]:
        kind = next(key for key in step.value if key in STEPS)
        body = step.value[kind]
        seen: dict[str, Any] = {"refused": None, "refusal": None}
        problem: Mapping[str, Any] = {}
        ids = list(self.standing["derived"])
        try:
            seen |= self._reply(kind, body, index)
        except RejectedError as error:
            problem = error.problem
            refusal = {key: problem[key] for key in ("code", "detail", "rule")}
            seen |= {"refused": problem["code"], "refusal": refusal}
            if kind == "do":
                seen |= {"outcome": None, "prompt": None, "changes": [], "events": []}
        if kind == "do":
            state = self.standing["state"]
            seen["combatants"] = {combatant["id"]: combatant for combatant in state["combatants"]}
            seen |= {"encounter": state["encounter"], "derived": self.standing["derived"]}
        cited = _citations(seen.get("events") or ())
        if problem.get("rule"):
            cited[problem["rule"]] = ""
        seen["cites"] = list(cited)
        self.cited |= {rule: origin or self.cited.get(rule, "") for rule, origin in cited.items()}

        label = step.value.get("name") or " ".join([kind, body.get("type", "")]).strip()
        title = f"Step {index + 1}, line {step.line}: {label}"
        self.story.append(Played(title, list(retold(kind, body, seen))))
        expect = step.at("expect")
        codes = expect.at("refused").value, expect.at("refusal").at("code").value
        if problem.get("errors") and "invalid" not in codes:
            return self._located(problem, step.at(kind))
        return judge(self.case.system, kind, step, seen, ids)

    def _reply(self, kind: str, body: dict[str, Any], index: int) -> Any:
        state = self.standing["state"]
        if kind == "do":
            self.standing = reply = self._call("resolve", state=state, commands=[body])
            return {**reply["results"][0], "prompt": reply["prompt"], "seed": reply["seed"]}
        if kind == "odds":
            return self._call("odds", state=state, command=body)
        # A null seed would have the service draw one.
        given = {key: value for key, value in body.items() if (key, value) != ("seed", None)}
        if kind == "check":
            return self._call("check", **{"step": index, **given})
        return self._call("simulate", state=state, **given)

    def _located(self, problem: Mapping[str, Any], asking: Place) -> list[Finding]:
        """Each fault of a request, at the line of the file that it came from."""
        findings = []
        for error in problem["errors"] or [{"pointer": "", "detail": problem["detail"]}]:
            steps = error["pointer"].split("/")[1:]
            path = [step.replace("~1", "/").replace("~0", "~") for step in steps]
            place, rest = self._source(path, asking)
            findings.append(place.fault(Fault(tuple(rest), error["detail"]), place.path[-1:]))
        return findings

    def _source(self, path: list[str], asking: Place) -> tuple[Place, list[str]]:
        case = self.case
        match path:
            case ["commands", _, *rest] | ["command", *rest]:
                return asking, rest
            case ["rules", key, *rest]:
                holders = [layer for layer in case.rule_layers if key in (layer.value or ())]
                return (holders or [case.scenario])[-1], [key, *rest]
            case ["state", "combatants", index, *rest]:
                state = self.standing.get("state") or case.starting_state()
                who = state["combatants"][int(index)]["id"]
                replacing = case.scenario.at("set").at(who)
                if rest and rest[0] in (replacing.value or ()):
                    return case.scenario.at("set"), [who, *rest]
                return case.state, path[1:]
            case ["state", *rest]:
                return case.state, rest
        return asking, path
