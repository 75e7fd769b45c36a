"""Deals told in words. `text` turns them into clauses, and `resolve` turns those into events."""
