"""What a text says of points and the score."""
