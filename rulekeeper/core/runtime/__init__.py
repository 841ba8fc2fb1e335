"""The fight that rules edit, and the rules that every game applies to it."""
