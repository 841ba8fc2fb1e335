"""What a game supplies, and what is worked out from that: states, options and the catalogue."""
