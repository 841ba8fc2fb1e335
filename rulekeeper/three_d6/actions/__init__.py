"""What a combatant can do."""
