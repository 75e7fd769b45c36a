"""Open, decode and write files, within limits."""
