"""The steps of a run away from its board: the opening, the bargain, the shop and the closing."""
