"""`rulekeeper mcp`: the tools with which an assistant runs a fight."""
