"""Which commands to find the odds of, and what the engine says of each."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulekeeper.core.errors import InvalidError, RulekeeperError
from rulekeeper.core.names import fold, match, title, unknown
from rulekeeper_schemas import operations
from rulekeeper_schemas.problems import Problem, problem_of
from rulekeeper_schemas.replies import CommandOption, OddsReply
from rulekeeper_service.analysis.fight_file import Setting
from rulekeeper_service.analysis.terminal import UsageError
from rulekeeper_service.scenarios.places import Place, dotted


class Question(NamedTuple):
    command: dict[str, Any]
    place: Place | None = None
    """Where the file asks it, if it does."""

    @property
    def action(self) -> str:
        return title(fold(self.command["type"]))

    def cast(self, labels: dict[str, str]) -> list[str]:
        """The actor's name, then the target's, as far as it has them."""
        return [
            labels.get(who, who) for key in ("actor", "target") if (who := self.command.get(key))
        ]

    @property
    def terms(self) -> str:
        """Its other fields, which tell two commands of one type apart."""
        own = {k: v for k, v in self.command.items() if k not in ("type", "actor", "target")}
        return ", ".join(_terms(own, ()))


def _terms(value: Any, path: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _terms(member, (*path, key))
    else:
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        yield f"{dotted(path)} {text}"


class Answer(NamedTuple):
    """The odds, or else why there are none."""

    reply: OddsReply | None
    problem: Problem | None


def answer(setting: Setting, question: Question, *, strict: bool = False) -> Answer:
    """An ill-formed command of the file raises `UnusableError`; if `strict`, so does a refusal."""
    body = setting.body(command=question.command)
    with setting.blaming(question.place):
        try:
            return Answer(operations.call(setting.system, "odds", body), None)
        except RulekeeperError as error:
            if strict or (question.place and isinstance(error, InvalidError)):
                raise
            return Answer(None, problem_of(error))


def of_the_file(setting: Setting) -> list[Question]:
    return [Question(place.value, place) for place in setting.commands()]


def _options(setting: Setting, actor: str, target: str | None = None) -> list[CommandOption]:
    with setting.blaming():
        reply = operations.call(setting.system, "options", setting.body(actor=actor, target=target))
    return list(reply["options"])


def attacks(
    setting: Setting, actors: Sequence[str], targets: Sequence[str], action: str | None
) -> list[Question]:
    """Each actor's `action` on each target: by default everyone's plain attack on its first foe."""
    labels = setting.labels
    for flag, ids in (("--actor", actors), ("--target", targets)):
        if strangers := [who for who in ids if who not in labels]:
            raise UsageError(f"{flag}: {unknown('combatant', strangers[0], labels)}")
    questions = []
    aimed_at: list[str | None] = [*dict.fromkeys(targets)]
    for actor in dict.fromkeys(actors or labels):
        for target in aimed_at or [None]:
            if actors or target != actor:
                command = _chosen(_options(setting, actor, target), action)["command"]
                questions.append(Question(dict(command)))
    return questions


def _chosen(options: list[Any], action: str | None) -> Any:
    if action is None:
        return next(option for option in options if option["kind"] == "attack")
    by_type = {option["type"]: option for option in reversed(options)}
    name = match(action, by_type)
    if name is None:
        raise UsageError(f"--action: {unknown('action', action, reversed(by_type))}")
    return by_type[name]


def everything_on_offer(settings: Sequence[Setting]) -> list[Question]:
    """Each command that someone may take under any of the settings, on its first foe."""
    found: dict[str, Any] = {
        json.dumps(option["command"]): option["command"]
        for actor in settings[0].labels
        for setting in settings
        for option in _options(setting, actor)
        if option["available"]
    }
    return [Question(command) for command in found.values()]
