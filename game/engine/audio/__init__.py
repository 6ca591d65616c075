"""Effects and music. With no audio device, everything here quietly does nothing."""

from game.engine.audio.mixer import Audio

__all__ = ["Audio"]
