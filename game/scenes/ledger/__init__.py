"""The merchant's ledger: statistics and earlier games."""
