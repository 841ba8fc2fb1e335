"""What `odds`, `simulate`, `compare`, `sweep` and `balance` read and run. It holds no rule."""
