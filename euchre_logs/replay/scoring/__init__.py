"""What a deal is worth, and the claims and the score that must agree with it."""
