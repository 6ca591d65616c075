"""Souvenirs for the cabinet. Each stands on a shelf at y = 47."""
