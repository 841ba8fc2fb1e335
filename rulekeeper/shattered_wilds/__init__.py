"""Shattered Wilds, the 2d12 game by Luan Nico."""

from rulekeeper.shattered_wilds.game import ShatteredWilds

__all__ = ["ShatteredWilds"]
