"""The readouts round a table."""
