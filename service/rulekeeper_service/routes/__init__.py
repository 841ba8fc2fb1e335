"""The Flask blueprints, their responses and their limits."""
