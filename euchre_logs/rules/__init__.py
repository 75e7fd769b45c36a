"""The rules of Euchre and its variants, as data and pure functions."""
