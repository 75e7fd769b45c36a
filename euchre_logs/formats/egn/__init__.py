"""Euchre Game Notation and Euchre Match Notation, by NextSuit Labs."""
