"""Reasons and reviews for the twists' small tables, whose verdicts the plain search gives."""
