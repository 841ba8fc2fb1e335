"""The rules that actions share: checks, costs, damage and turns."""
