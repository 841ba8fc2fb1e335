"""What a player may send, and what a player knows."""
