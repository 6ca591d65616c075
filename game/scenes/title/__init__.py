"""The title."""

from game.scenes.title.scene import Title, logo_source

__all__ = ["Title", "logo_source"]
