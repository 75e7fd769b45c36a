"""Figures by player and partnership."""
