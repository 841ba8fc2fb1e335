"""What `options` offers an actor: the commands to try, and where each could reach."""
