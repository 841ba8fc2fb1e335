"""What the commands that take a fight file read and run. It holds no rule."""
