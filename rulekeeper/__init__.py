"""Rulekeeper's engine. It needs only the standard library."""

from typing import Final

from rulekeeper.core.game.game import AnyGame
from rulekeeper.shattered_wilds import ShatteredWilds
from rulekeeper.three_d6 import ThreeD6

__version__: Final = "0.2.0"

GAMES: Final[dict[str, type[AnyGame]]] = {game.id: game for game in (ShatteredWilds, ThreeD6)}

__all__ = ["GAMES", "ShatteredWilds", "ThreeD6", "__version__"]
