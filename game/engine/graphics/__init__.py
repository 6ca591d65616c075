"""Drawing: the canvas, and the images that it draws."""
