"""Rugs, each woven in the sizes that Carpet needs."""
