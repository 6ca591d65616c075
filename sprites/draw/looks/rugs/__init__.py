"""Rugs, each woven in the three sizes that Carpet needs."""
