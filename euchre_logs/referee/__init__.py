"""Follows a game as it is played: whose turn it is, and what may be done. The replay is the judge."""
