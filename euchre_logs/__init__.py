"""Validate, annotate and convert written Euchre games."""
