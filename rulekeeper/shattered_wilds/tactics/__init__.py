"""How a combatant plays when nobody chooses for it."""
