"""What the scenes are built from."""
