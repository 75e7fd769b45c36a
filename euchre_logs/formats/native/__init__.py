"""Our own JSON and JSON Lines."""
