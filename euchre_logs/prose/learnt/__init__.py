"""What the wording says, as probabilities from linear models whose weights are learnt."""
