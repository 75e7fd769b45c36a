"""The `.euchre` notation: one statement a line."""
