"""Judging decisions. Only `game` and what it imports need numba."""
