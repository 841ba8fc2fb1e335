"""How a kind of command is checked and carried out."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, Protocol

from rulekeeper.core.model.commands import Command
from rulekeeper.core.model.outcomes import Outcome
from rulekeeper.core.model.state import C


class Plan(Protocol):
    """What validating a command worked out, for carrying it out."""

    @property
    def actor(self) -> Any: ...

    @property
    def price(self) -> Mapping[str, int]:
        """All that the command will cost its actor."""


class SimplePlan(NamedTuple, Generic[C]):
    actor: C
    command: Any
    price: Mapping[str, int] = {}


class CommandHandler(NamedTuple):
    shape: type[Command]
    run: Callable[[Any, Any], Outcome | None]
    """Takes the fight, and the plan if there is a `validate`, else the command."""
    validate: Callable[[Any, Any], Plan] | None = None
    """Adds every reason to refuse to the fight, and changes nothing. A GM's ruling has none."""
