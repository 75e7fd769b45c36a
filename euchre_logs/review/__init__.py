"""Judging decisions, and figures by player. Only `game` and what it imports need numba."""
