"""`rulekeeper test`: runs scenario files, and reports on them."""
