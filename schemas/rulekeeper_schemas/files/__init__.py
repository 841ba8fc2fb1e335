"""Scenario and fight files: reading them, checking them, and their schema for editors."""
