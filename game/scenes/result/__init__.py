"""The scenes that end a game."""
