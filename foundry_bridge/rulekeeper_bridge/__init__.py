"""The Python client, and the files of the tabletop bridges. It speaks only HTTP."""

from rulekeeper_bridge.client import Client
from rulekeeper_bridge.errors import (
    InvalidError,
    OverBudgetError,
    RefusedError,
    ServiceError,
    UnauthorizedError,
    UnavailableError,
)
from rulekeeper_bridge.games import Game, ShatteredWilds, ThreeD6
from rulekeeper_bridge.undo import UndoPreview

__all__ = [
    "Client",
    "Game",
    "InvalidError",
    "OverBudgetError",
    "RefusedError",
    "ServiceError",
    "ShatteredWilds",
    "ThreeD6",
    "UnauthorizedError",
    "UnavailableError",
    "UndoPreview",
]
