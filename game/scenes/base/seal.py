"""The gilt seal of a stall."""

from game.text import _

SEAL = "journey/seal"  # a square sprite


def about_seal() -> str:
    return _("The gilt seal is for all three stars, with no help from the coach on any try.")
