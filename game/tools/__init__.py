"""Seeded makers of the game's data, and the model players. The wheel leaves them out."""
