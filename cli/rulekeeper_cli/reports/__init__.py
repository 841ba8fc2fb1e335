"""What `rulekeeper odds`, `simulate` and `compare` print."""
