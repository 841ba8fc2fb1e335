"""The mechanism that both games share. Nothing here knows a game."""
