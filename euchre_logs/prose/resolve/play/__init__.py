"""The tricks: from the cards that a text mentions to the events of each trick."""
