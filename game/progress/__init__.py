"""Stalls, goals, unlocks and keepsakes, as pure functions of games played."""
