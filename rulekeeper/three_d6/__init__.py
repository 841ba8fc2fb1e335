"""The 3d6 roll-under game."""

from rulekeeper.three_d6.game import ThreeD6

__all__ = ["ThreeD6"]
