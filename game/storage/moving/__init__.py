"""Moving to another computer: an export is one file, and an import merges it."""
