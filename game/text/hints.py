"""The coach's reasons for a move, by their codes."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from game.text.formats import percent
from game.text.messages import N_, _, ngettext

NO_WIN_AT_ALL = N_("Nobody could win this deal, so it won’t break your streak.")


class Explained(Protocol):
    """The solver's `Advice`, `Tip` or `Review`."""

    @property
    def code(self) -> str: ...

    @property
    def facts(self) -> Mapping[str, object]: ...


Sentence = str | Callable[..., str]  # a function of the fields, if it has plural forms

HINTS: dict[str, Sentence] = {
    "line": N_("This move keeps the win alive."),
    # Carpet, by the odds
    "must_draw": N_("Nothing fits a foundation, so draw. Your chance to win is {chance}."),
    "look_first": N_(
        "Draw first: {chance} against {other}. A play would fill its gap with a card you haven’t "
        "seen."
    ),
    "last_place": N_(
        "Draw first: {chance} against {other}. Playing now would stick {incoming} in your last "
        "free place."
    ),
    "sticks": lambda count, **fields: ngettext(
        "Draw first: {chance} against {other}. Playing now would stick {incoming} and leave "
        "{count} free place.",
        "Draw first: {chance} against {other}. Playing now would stick {incoming} and leave "
        "{count} free places.",
        count,
        **fields,
    ),
    "close_draw": N_("Draw, though there is little in it: {chance} against {other} for a play."),
    "close_play": N_("Play {card}, though there is little in it: {chance} against {other}."),
    "cant_lose": N_("Play {card}. The carpet has room for whatever the stock still holds."),
    "goes_up": N_("Play {card}: {chance} against {other}. It goes straight up and takes no room."),
    "goes_up_and_frees": lambda count, **fields: ngettext(
        "Play {card}: {chance} against {other}. It goes straight up and frees {count} stuck card.",
        "Play {card}: {chance} against {other}. It goes straight up and frees {count} stuck cards.",
        count,
        **fields,
    ),
    "stays_free": N_(
        "Play {card}: {chance} against {other}. That brings in {incoming}, which won’t stick."
    ),
    "frees": lambda count, **fields: ngettext(
        "Play {card}: {chance} against {other}. Out of the waste, {incoming} frees {count} stuck "
        "card.",
        "Play {card}: {chance} against {other}. Out of the waste, {incoming} frees {count} stuck "
        "cards.",
        count,
        **fields,
    ),
    "digs": lambda count, **fields: ngettext(
        "Play {card}: {chance} against {other}. Dig for {target}, which is under {count} card.",
        "Play {card}: {chance} against {other}. Dig for {target}, which is under {count} cards.",
        count,
        **fields,
    ),
    "buries": N_(
        "Play {card}: {chance} against {other}. A draw would bury {incoming}, and the carpet has "
        "room for it."
    ),
    # Carpet, with the stock in view
    "nothing_fits": N_("Nothing fits a foundation yet, so draw."),
    "all_open": N_("Every card is in the open: play {card} and the rest follow."),
    "draw_first": N_("Draw first: playing now would pull {incoming} into the carpet."),
    "straight_up": N_("{card} goes straight up from the waste, which is always safe."),
    "stock_fits": N_("Play {card}: the stock’s next card, {incoming}, fits in."),
    "wont_stick": N_("Play {card}: {incoming} comes in and won’t get stuck."),
    "empty_waste": N_("Play {card} to bring {incoming} out of the waste."),
    "draw_buries": N_("Play {card} now: a draw would bury {incoming} too deep."),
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


def hint_text(advice: Explained) -> str:
    return sentence(HINTS[advice.code], advice.facts)


def chance_text(chance: float) -> str:
    """Only a proved result shows as 0% or 100%."""
    return percent(chance if chance in (0, 1) else min(max(chance, 0.01), 0.99))


def sentence(words: Sentence, facts: Mapping[str, object]) -> str:
    """Facts that are floats are chances."""
    fields: dict[str, Any] = {
        name: chance_text(fact) if isinstance(fact, float) else fact for name, fact in facts.items()
    }
    return _(words, **fields) if isinstance(words, str) else words(**fields)
