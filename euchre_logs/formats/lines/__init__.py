"""Jottings and programs' output: a fact or a trick a line, in no fixed words."""
