"""The fight that rules edit, and what a game must supply."""
