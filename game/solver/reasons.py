"""Why `advise` shows a move: each code, with the sentence that `game.text` translates."""

from game.rules import Card
from game.solver.answers import Advice, Line

N_ = str  # marks a message for the catalogues, as in `game.text`, which lies above this package

REASONS = {
    "line": N_("This move keeps the win alive."),
    # Carpet
    "nothing_fits": N_("Nothing fits a foundation yet, so draw."),
    "all_open": N_("Every card is in the open: play {card} and the rest follow."),
    "draw_first": N_("Draw first: playing now would pull {incoming} into the carpet."),
    "straight_up": N_("{card} goes straight up from the waste, which is always safe."),
    "stock_fits": N_("Play {card}: the stock’s next card, {incoming}, fits in."),
    "wont_stick": N_("Play {card}: {incoming} comes in and won’t get stuck."),
    "empty_waste": N_("Play {card} to bring {incoming} out of the waste."),
    "draw_buries": N_("Play {card} now: a draw would bury {incoming} too deep."),
    "dig_now": N_("Play {card} now and dig for {target}: a draw would lose."),
    "has_room": N_("Play {card}: the carpet has room for {incoming}."),
    # Four by Ten
    "ten": N_("{card} makes ten by itself."),
    "suited_pair": N_("{first} and {second} make ten, and one suit scores more."),
    "pair": N_("{first} and {second} make ten."),
    # Blockade
    "two_faces_land": N_("Two face cards drop into these cells, where they wall nothing in."),
    "face_lands": N_("{incoming} replaces {card}, where it walls nothing in."),
    "opens_path": N_("This opens a path between {first} and {second}."),
    "drops_in": N_("{incoming} drops in with a clear path to {card}."),
    "last_move": N_("This clears the last of the number cards."),
    "ten_lets_in": N_("A ten leaves from anywhere, and this one lets in {incoming}."),
    "ten_opens": N_("With the stock empty, taking a ten can only open paths."),
    "last_of_kind": N_("These two are the last of their kind, so they have to go together."),
    "still_clears": N_("Paired this way, every number card that is left can still be cleared."),
}


def because(line: Line, code: str, **facts: Card) -> Advice:
    """The advice to make the first move of a winning line."""
    return Advice(line[0], _plain_english(REASONS[code], facts), line, code, facts)


def _plain_english(sentence: str, facts: dict[str, Card]) -> str:
    """For programs: ASCII, with no full stop."""
    names = {field: f"the {card.words}" for field, card in facts.items()}
    text = sentence.format(**names).removesuffix(".").replace("’", "'")
    return text[0].upper() + text[1:]
