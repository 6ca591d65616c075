"""What a screen reader says of cards: shortest and most useful first."""
