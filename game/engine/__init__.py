"""Loop, scene stack, tweens, particles, display and audio. Knows nothing of cards."""
