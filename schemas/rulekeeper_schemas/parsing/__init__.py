"""Reads commands as people type them. It knows no game: its words come from the catalogue."""
