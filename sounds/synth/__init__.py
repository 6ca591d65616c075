"""Instruments, effects and music, built from sines and seeded noise."""
