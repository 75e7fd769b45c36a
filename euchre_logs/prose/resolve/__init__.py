"""From clauses to events, the same for every language."""
