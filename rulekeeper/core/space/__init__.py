"""Hex and square grids in exact integer geometry. Nothing here knows a game."""
