"""The operations that effects are made of. Any class in this folder that has a `verb` is one."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any, Final

from rulekeeper.core.model.effects import Effect, Operation, Predicate
from rulekeeper.core.operations.base import Call

_MODULES: Final = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
OPERATIONS: Final[dict[str, type[Operation]]] = {
    member.verb: member
    for module in _MODULES
    for member in vars(module).values()
    if isinstance(member, type) and issubclass(member, Operation) and member.verb
}


_OWN_KEYS: Final = ("pay", "ask", "levels", "name", "chance", "save", "while_down")


def operation(**fields: Any) -> Operation:
    """For built-in content: the operation that the first keyword names, as in `bonus=3`."""
    verb = next(iter(fields))
    return (Call if verb == "call" else OPERATIONS[verb])(**fields)


def on(trigger: str, *when: Predicate, do: tuple[Operation, ...] = (), **fields: Any) -> Effect:
    """An effect, written briefly: the keys of one operation may stand beside the effect's own."""
    own = {key: fields.pop(key) for key in _OWN_KEYS if key in fields}
    return Effect(trigger=trigger, when=when, do=do or (operation(**fields),), **own)
