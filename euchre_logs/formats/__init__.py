"""Readers and writers. None of them checks a rule."""
