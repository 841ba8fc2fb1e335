"""Simulated fights: the public names."""

from rulekeeper.analysis.simulate import Setup, Simulation, Tally, interval

__all__ = ["Setup", "Simulation", "Tally", "interval"]
