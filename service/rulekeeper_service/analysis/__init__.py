"""What `rulekeeper odds`, `simulate` and `compare` read, run and print. It holds no rule."""
