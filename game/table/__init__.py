"""The cards on screen: layout, gestures, events to tweens, card drawing and win shows."""
