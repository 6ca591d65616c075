"""The database file itself: opening, syncing and repairing it."""
