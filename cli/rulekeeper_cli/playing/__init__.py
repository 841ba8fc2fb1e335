"""`rulekeeper play`, and what `rulekeeper mcp` shares with it."""
