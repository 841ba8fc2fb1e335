"""Looking ahead with the rules that resolve play. Nothing here knows a game."""
