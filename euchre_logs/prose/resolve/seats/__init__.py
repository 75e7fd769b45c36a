"""Who the players are, and where they sit."""
