"""Score sheets: rows under a header."""
