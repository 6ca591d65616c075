"""Night Bazaar. The public API is what `game.rules` and `game.solver` export."""

__version__ = "2.0.0"
