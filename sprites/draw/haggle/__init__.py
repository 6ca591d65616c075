"""Haggle's charms, mounts, merchants and shop."""
