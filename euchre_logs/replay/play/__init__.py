"""The tricks: turn order, reneges and winners."""
