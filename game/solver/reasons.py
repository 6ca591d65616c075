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
    "hold_back": N_("Hold {card} back for now, and draw."),
    "draw_for": N_("Nothing fits yet. Draw toward {target}, which does."),
    "uncovers": N_("Play {card}: {incoming} fills the gap and uncovers {target}."),
    # Its twists
    "jar_uncovers": N_("Put {card} in the jar: that uncovers {target}, which can go up."),
    "jar_keeps_out": N_("Put {card} in the jar, so that {target} fills the next gap instead."),
    "jar_saves": N_("Put {card} in the jar, where no draw can bury it."),
    "frees_jar": N_("Play {card} from the jar, to make room there for {target}."),
    "from_jar": N_("{card} goes up from the jar, and pulls nothing into the carpet."),
    "swap_frees": N_("Swap out {card}, which is stuck. {incoming} won’t be."),
    "swap_sooner": N_("Swap out {card}: {incoming} will give up the place sooner."),
    "swap_lifts": N_("Swap out {card}: from the waste it can go up and leave no gap."),
    "swap_keeps": N_("Swap out {card} for {incoming}, and the rest can still be played."),
    "turn_fits": N_("Turn the waste over: that uncovers {target}, which can go up."),
    "turn_orders": N_("Turn the waste over, so that {target} comes out before {card}."),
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
    # Its twists
    "trap": N_("This is safe, but taking {card} now would wall in {target}."),
    "falls_in_place": N_("{card} then falls into place, with a clear way to {other}."),
    "opens_line": N_("This clears the line between {first} and {second}."),
    "opens_lines": N_("This clears the lines that join {first}, {second} and {third}."),
    "sees_both": N_("These three make ten, and {card} has a clear line to both the others."),
    "opens_beam": N_("This lets a beam through between {first} and {second}."),
    "mirror_joins": N_("{card} turns the beam that joins {first} and {second}."),
    "mirror_falls": N_("{card} then falls, and turns a beam from {first} to {second}."),
    "breaks_through": N_("Break {card}: {first} and {second} will meet through that place."),
    "wrong_court": N_("This is safe, but breaking {card} now would wall in {target}."),
    "breaks": N_("Break {card}, and every number card can still be cleared."),
}


def because(line: Line, code: str, **facts: Card) -> Advice:
    """The advice to make the first move of a winning line."""
    return Advice(line[0], _plain_english(REASONS[code], facts), line, code, facts)


def _plain_english(sentence: str, facts: dict[str, Card]) -> str:
    """For programs: ASCII, with no full stop."""
    names = {field: f"the {card.words}" for field, card in facts.items()}
    text = sentence.format(**names).removesuffix(".").replace("’", "'")
    return text[0].upper() + text[1:]
