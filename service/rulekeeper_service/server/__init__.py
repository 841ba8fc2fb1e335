"""`rulekeeper serve`: runs the application under a web server."""
