"""The effect mechanism: what conditions, feats, items and homebrew do, as data."""
