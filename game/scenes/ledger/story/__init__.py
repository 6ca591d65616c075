"""The story of a run, as the ledger tells it."""
