"""The sentence that sums a game up, by the review's code."""

from game.text.hints import Explained, Sentence, sentence
from game.text.messages import N_, _, ngettext

_NO_CHOICE = N_("This game held no choice that mattered.")

SUMMARIES: dict[str, Sentence] = {
    "no_choice": _NO_CHOICE,
    # By the odds
    "won_well": N_("You played well, and it paid."),
    "comeback": N_("You came back from a chance of {chance}."),
    "won_loosely": N_("You won, though a better move was there to find."),
    "won_despite": N_("You won, though move {number} cut your chance from {before} to {after}."),
    "blunder": N_("The game turned on move {number}: your chance went from {before} to {after}."),
    "slips": lambda count: ngettext(
        "{count} slip cost you chances.", "{count} slips added up.", count
    ),
    "came_last": N_("The stock was against you: {card} came last."),
    "came_late": lambda count, card: ngettext(
        "The stock was against you: {card} came with only {count} card left.",
        "The stock was against you: {card} came with only {count} cards left.",
        count,
        card=card,
    ),
    "bad_draw": N_("Drawing {card} cut your chance from {before} to {after}."),
    "unfinished": N_("You stopped with your chance still at {chance}."),
    # With every card in view
    "solved": N_("You never let the win slip."),
    "still_winnable": N_("This game could still be won from where you stopped."),
    "no_win": N_("No line could have won this game."),
    "no_win_found": N_("The coach found no way to win this game."),
    "losing_move": N_("Move {number} lost the game. Until then it could be won."),
    "last_known_win": N_("It could be won until move {number}. The coach found no win after it."),
    "walls_in_one": N_("Move {number} lost the game: it walled in {card}."),
    "walls_in": lambda count, number, card: ngettext(
        "Move {number} lost the game: it walled in {card} and {count} other card.",
        "Move {number} lost the game: it walled in {card} and {count} other cards.",
        count,
        number=number,
        card=card,
    ),
    "strands_one": N_("Move {number} lost the game. In the end, {card} was walled in."),
    "strands": lambda count, number, card: ngettext(
        "Move {number} lost the game. In the end, {card} and {count} other card were walled in.",
        "Move {number} lost the game. In the end, {card} and {count} other cards were walled in.",
        count,
        number=number,
        card=card,
    ),
}


_VERDICTS = {
    N_("Well played"): ("won_well", "solved"),
    N_("Plain sailing"): ("no_choice",),
    N_("A comeback"): ("comeback",),
    N_("A loose win"): ("won_loosely",),
    N_("A lucky escape"): ("won_despite",),
    N_("A costly move"): ("blunder",),
    N_("Small slips"): ("slips",),
    N_("Bad luck"): ("came_last", "came_late", "bad_draw"),
    N_("Unfinished"): ("unfinished", "still_winnable"),
    N_("No way through"): ("no_win", "no_win_found"),
    N_("A wrong turn"): ("losing_move", "last_known_win"),
    N_("Walled in"): ("walls_in", "walls_in_one", "strands", "strands_one"),
}


def verdict_text(review: Explained) -> str:
    """The review's heading."""
    return next(_(words) for words, codes in _VERDICTS.items() if review.code in codes)


def summary_text(review: Explained) -> str:
    return sentence(SUMMARIES[review.code], review.facts)


def sound_text(sound: int, count: int) -> str:
    return ngettext(
        "{sound} of {count} move was sound.",
        "{sound} of {count} moves were sound.",
        count,
        sound=sound,
    )


def about_choices(by_odds: bool) -> str:
    if by_odds:
        return _("A choice matters when it takes thought, and is worth 3 points of chance or more.")
    return _("A choice matters when one move keeps the win and another loses it.")


def tally_text(found: int, count: int) -> str:
    """How many of the choices that mattered were found."""
    if not count:
        return _(_NO_CHOICE)
    if not found:
        return ngettext(
            "One choice mattered, and it had a better answer.",
            "{count} choices mattered, and each had a better answer.",
            count,
        )
    if found == count:
        return ngettext(
            "You found the one choice that mattered.",
            "You found all {count} choices that mattered.",
            count,
        )
    return ngettext(
        "You found {found} of {count} choice that mattered.",
        "You found {found} of {count} choices that mattered.",
        count,
        found=found,
    )
