"""From characters to clauses. All that it knows of a language comes from the lexicon."""
