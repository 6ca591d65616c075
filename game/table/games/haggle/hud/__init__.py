"""What stands round Haggle's board: its readouts, the knack, and the shelf of charms."""
