"""Finds and grades the stalls' cards. The game never imports this; docs/journey.md explains it."""
