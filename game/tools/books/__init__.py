"""Makes the twists' books of layouts."""
