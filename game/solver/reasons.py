"""Why `advise` shows a move: each code, with its English sentence."""

from game.rules import Card
from game.solver.answers import Advice, Line

_SENTENCES = {
    "line": "This move keeps the win alive",
    # Carpet
    "nothing_fits": "Nothing fits a foundation yet, so draw",
    "all_open": "Every card is in the open: play the {card.words} and the rest follow",
    "draw_first": "Draw first: playing now would pull the {incoming.words} into the carpet",
    "straight_up": "The {card.words} goes straight up from the waste, which is always safe",
    "stock_fits": "Play the {card.words}: the stock's next card, the {incoming.words}, fits in",
    "wont_stick": "Play the {card.words}: the {incoming.words} comes in and won't get stuck",
    "empty_waste": "Play the {card.words} to bring the {incoming.words} out of the waste",
    "draw_buries": "Play the {card.words} now: a draw would bury the {incoming.words} too deep",
    "has_room": "Play the {card.words}: the carpet has room for the {incoming.words}",
    # Four by Ten
    "ten": "The {card.words} makes ten by itself",
    "suited_pair": (
        "The {first.rank_word} and the {second.words} make ten, and one suit scores more"
    ),
    "pair": "The {first.words} and the {second.words} make ten",
    # Blockade
    "two_faces_land": "Two face cards drop into these cells, where they wall nothing in",
    "face_lands": "The {incoming.words} replaces the {card.words}, where it walls nothing in",
    "opens_path": "This opens a path between the {first.words} and the {second.words}",
    "drops_in": "The {incoming.words} drops in with a clear path to the {card.words}",
    "last_move": "This clears the last of the number cards",
    "ten_lets_in": "A ten leaves from anywhere, and this one lets in the {incoming.words}",
    "ten_opens": "With the stock empty, taking a ten can only open paths",
    "last_of_kind": "These two are the last of their kind, so they have to go together",
    "still_clears": "Paired this way, every number card that is left can still be cleared",
}
CODES = tuple(_SENTENCES)


def because(line: Line, code: str, **facts: Card) -> Advice:
    """The advice to make the first move of a winning line."""
    return Advice(line[0], _SENTENCES[code].format(**facts), line, code, facts)
