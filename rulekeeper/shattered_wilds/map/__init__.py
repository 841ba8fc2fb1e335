"""What the rules work out for themselves when the state has a map."""
