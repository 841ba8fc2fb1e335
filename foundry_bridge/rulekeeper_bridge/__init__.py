"""The Python client, and the files of the tabletop bridges. It speaks only HTTP."""

from rulekeeper_bridge.client import Client
from rulekeeper_bridge.errors import (
    ForbiddenError,
    InvalidError,
    OverBudgetError,
    RefusedError,
    ServiceError,
    TableFileError,
    UnauthorizedError,
    UnavailableError,
)
from rulekeeper_bridge.games import Game, ShatteredWilds, ThreeD6
from rulekeeper_bridge.table import Table
from rulekeeper_bridge.undo import UndoPreview

__all__ = [
    "Client",
    "ForbiddenError",
    "Game",
    "InvalidError",
    "OverBudgetError",
    "RefusedError",
    "ServiceError",
    "ShatteredWilds",
    "Table",
    "TableFileError",
    "ThreeD6",
    "UnauthorizedError",
    "UnavailableError",
    "UndoPreview",
]
