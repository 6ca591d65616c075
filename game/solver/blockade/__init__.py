"""Blockade: the solver, its hints and its review."""
