"""The feats that are procedures. The rest are data, in `content/feats`."""
