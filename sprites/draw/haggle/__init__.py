"""Haggle's charms, goods, marks, mounts, people and shop."""
