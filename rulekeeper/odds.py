"""Exact odds: the public names."""

from rulekeeper.analysis.odds import Odds, odds

__all__ = ["Odds", "odds"]
