"""Which commands to find the odds of, and what the engine says of each."""

import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any, Final, NamedTuple

from rulekeeper.core.errors import InvalidError, RulekeeperError
from rulekeeper.core.names import match, snake_case, title, unknown
from rulekeeper_cli.analysis.fight_file import LoadedFight, UsageError
from rulekeeper_cli.analysis.simulations import Simulator
from rulekeeper_cli.source_locations import Node, dotted
from rulekeeper_cli.terminal import Progress
from rulekeeper_schemas import operations
from rulekeeper_schemas.operations.replies import CommandOption, OddsReply
from rulekeeper_schemas.problems import Problem, problem_of

BATCH: Final = 20
"""How many odds a worker is asked for at a time."""


class OddsQuery(NamedTuple):
    command: dict[str, Any]
    node: Node | None = None
    """Where the file asks it, if it does."""

    @property
    def action(self) -> str:
        return title(snake_case(self.command["type"]))

    def participants(self, labels: dict[str, str]) -> list[str]:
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


class OddsResult(NamedTuple):
    """The odds, or else why there are none."""

    reply: OddsReply | None
    problem: Problem | None


def find_odds(fight: LoadedFight, query: OddsQuery, *, strict: bool = False) -> OddsResult:
    """Raises `UnusableFileError` for an ill-formed command, and if `strict` for a refusal."""
    body = fight.body(command=query.command)
    with fight.locating_errors(query.node):
        try:
            return OddsResult(operations.call(fight.system, "odds", body), None)
        except RulekeeperError as error:
            if strict or (query.node and isinstance(error, InvalidError)):
                raise
            return OddsResult(None, problem_of(error))


def _odds_of_batch(system: str, bodies: list[dict[str, Any]]) -> list[OddsResult]:
    """Runs on a worker, so an error comes back as its problem: errors cannot be pickled."""
    found = []
    for body in bodies:
        try:
            found.append(OddsResult(operations.call(system, "odds", body), None))
        except RulekeeperError as error:
            found.append(OddsResult(None, problem_of(error)))
    return found


def find_all_odds(
    fights: Sequence[LoadedFight], queries: Sequence[OddsQuery], simulator: Simulator
) -> list[list[OddsResult]]:
    """For each query, its odds in each fight, found on the simulator's workers."""
    bodies = [fight.body(command=query.command) for query in queries for fight in fights]
    batches = [bodies[start : start + BATCH] for start in range(0, len(bodies), BATCH)]
    work = partial(_odds_of_batch, fights[0].system)
    progress = Progress(len(bodies), is_shown=not simulator.flags["quiet"], unit="odds")
    found: list[OddsResult] = []
    with closing(progress), closing(simulator.workers.map(work, batches, len(batches))) as parts:
        for part in parts:
            found += part
            progress(len(part))
    return [found[start : start + len(fights)] for start in range(0, len(found), len(fights))]


def listed_in_file(fight: LoadedFight) -> list[OddsQuery]:
    return [OddsQuery(node.value, node) for node in fight.commands()]


def _options(fight: LoadedFight, actor: str, target: str | None = None) -> list[CommandOption]:
    with fight.locating_errors():
        reply = operations.call(fight.system, "options", fight.body(actor=actor, target=target))
    return list(reply["options"])


def attacks(
    fight: LoadedFight, actors: Sequence[str], targets: Sequence[str], action: str | None
) -> list[OddsQuery]:
    """Each actor's `action` on each target: by default everyone's plain attack on its first foe."""
    labels = fight.labels
    for flag, ids in (("--actor", actors), ("--target", targets)):
        if unknown_ids := [who for who in ids if who not in labels]:
            raise UsageError(f"{flag}: {unknown('combatant', unknown_ids[0], labels)}")
    queries = []
    aimed_at: list[str | None] = [*dict.fromkeys(targets)]
    for actor in dict.fromkeys(actors or labels):
        for target in aimed_at or [None]:
            if actors or target != actor:
                command = _chosen(_options(fight, actor, target), action)["command"]
                queries.append(OddsQuery(dict(command)))
    return queries


def _chosen(options: list[Any], action: str | None) -> Any:
    if action is None:
        return next(option for option in options if option["kind"] == "attack")
    by_type = {option["type"]: option for option in reversed(options)}
    name = match(action, by_type)
    if name is None:
        raise UsageError(f"--action: {unknown('action', action, reversed(by_type))}")
    return by_type[name]


def available_commands(fights: Sequence[LoadedFight]) -> list[OddsQuery]:
    """Each command that someone who is in all the fights may take in any, on its first foe."""
    found: dict[str, Any] = {
        json.dumps(option["command"]): option["command"]
        for actor in fights[0].labels
        if all(actor in fight.labels for fight in fights)
        for fight in fights
        for option in _options(fight, actor)
        if option["available"]
    }
    return [OddsQuery(command) for command in found.values()]
