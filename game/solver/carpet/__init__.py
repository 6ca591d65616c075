"""Carpet: the exact solver that reads the stock, and the odds that never do."""
