"""The Collection: its cabinet, its previews, and the ceremony for something new."""
