"""What a record holds and what is found in it. Knows no rule and no format."""
