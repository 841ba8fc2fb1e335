"""The shapes of states, commands and results."""
