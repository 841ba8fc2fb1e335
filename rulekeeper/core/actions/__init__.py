"""The one way that an action takes, in every game."""
