"""Where the cards are: the deck, the hands, exchanges, and whether any layout fits."""
