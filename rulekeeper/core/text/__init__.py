"""Reading names, and putting events into words."""
