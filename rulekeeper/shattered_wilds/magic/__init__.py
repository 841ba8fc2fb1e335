"""Arcane casting and divine channelling."""
