"""Plays a combatant's whole turn by its tactic: asks for advice, resolves it, and asks again."""

from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple, Protocol

from rulekeeper_bridge import replies

MAX_COMMANDS: Final = 20
"""Ends a turn that house rules have made endless."""
Answerer = Callable[[replies.Prompt], Any]


class Step(NamedTuple):
    """One command of a turn."""

    command: replies.Json
    why: str
    reply: replies.ResolveReply
    """Resolved, with every prompt answered."""


class PlayedTurn(NamedTuple):
    state: replies.Json
    steps: list[Step]
    """The last is `end_turn`."""


class _Routes(Protocol):
    def advise(self, state: Any, actor: str, *, limit: int = ...) -> replies.AdviseReply: ...

    def resolve(self, state: Any, commands: Any, *, seed: str | None) -> replies.ResolveReply: ...

    def resume(self, pending: replies.ResolveReply, answer: Any) -> replies.ResolveReply: ...


def play_turn(
    game: _Routes,
    state: Mapping[str, Any],
    actor: str | None,
    answer: Answerer | None,
    seed: str | None,
) -> PlayedTurn:
    actor = actor or (state.get("encounter") or {}).get("turn")
    if actor is None:
        raise ValueError("With no encounter, play_turn needs an actor.")
    steps: list[Step] = []
    while not steps or steps[-1].command["type"] != "end_turn":
        if len(steps) < MAX_COMMANDS:
            first = game.advise(state, actor, limit=1)["advice"][0]
            command, why = first["command"], first["why"]
        else:
            command, why = {"type": "end_turn", "actor": actor}, "The turn has gone on too long."
        reply = game.resolve(state, [command], seed=seed)
        while prompt := reply["prompt"]:
            reply = game.resume(reply, answer(prompt) if answer else prompt["default"])
        steps.append(Step(command, why, reply))
        state = reply["state"]
    return PlayedTurn(steps[-1].reply["state"], steps)
