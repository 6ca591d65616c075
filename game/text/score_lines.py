"""What the lines of a score are called, by the names that `rules/scoring.py` gives them."""

from game.text.messages import N_

SCORE_LINES = {
    "cards": N_("Cards"),
    "chains": N_("Chains"),
    "timing": N_("Timing"),
    "suits": N_("Pairs in one suit"),
    "bends": N_("Bends"),
    "speed": N_("Speed"),
    "wins": N_("Win bonus"),
}
