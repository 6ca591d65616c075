"""Card backs, each with one emblem that reads from across the table."""
