"""Charms that work on the rest of a run: other charms, marks, swaps, prices and traders."""
