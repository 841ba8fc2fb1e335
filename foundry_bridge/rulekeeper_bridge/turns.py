"""What `play_turn` gives: a turn that the service has played, step by step."""

from collections.abc import Callable
from typing import Any, NamedTuple

from rulekeeper_bridge import replies

Answerer = Callable[[replies.Prompt], Any]


class Step(NamedTuple):
    """One command of a turn."""

    command: replies.Json
    why: str
    reply: replies.ResolveReply
    """Resolved, with every prompt answered. Only its `public` is for players."""


class PlayedTurn(NamedTuple):
    state: replies.Json
    steps: list[Step]
    """The last is `end_turn`, unless the turn passed on without one."""
