"""The maker of the rated puzzles."""
