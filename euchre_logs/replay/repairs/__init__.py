"""Suggests what probably happened: small edits and house rules, each confirmed by replay."""
