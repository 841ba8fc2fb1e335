"""The shapes of this game's combatants, commands and house rules."""
