"""One spec for each game."""
