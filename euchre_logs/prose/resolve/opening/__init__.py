"""A deal up to its first lead: the dealing, the hands and the bids."""
