"""The end of the Journey: the six streets light in turn, and then the player's own figures."""
