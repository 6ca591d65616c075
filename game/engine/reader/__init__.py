"""What a screen reader is shown, and the link that carries it to the system."""
