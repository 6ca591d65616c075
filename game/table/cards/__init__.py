"""Cards on screen: their poses, marks and painting."""
