"""The game's tables. No rule imports them."""
