"""Every good, grouped by what it is used on."""
