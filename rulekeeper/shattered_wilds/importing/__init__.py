"""Characters from the author's own tools."""
