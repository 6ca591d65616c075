"""A hint's first step: where to look, in words that leave the move to the player."""

from collections.abc import Collection
from string import Formatter
from typing import NamedTuple

from game.rules import Card, Move, State
from game.text.hints import Explained
from game.text.messages import N_, _

# Each with the reasons that it leads up to. The cards that it names are marked.
NUDGES = {
    N_("What keeps {first} and {second} apart?"): (
        *("opens_path", "opens_line", "opens_beam", "breaks_through", "mirror_falls"),
    ),
    N_("{first}, {second} and {third} make ten. What keeps them apart?"): ("opens_lines",),
    N_("Mind {target}: a careless move would wall it in."): ("trap", "wrong_court"),
    N_("Where should {card} fall?"): ("falls_in_place",),
    N_("Where should {incoming} land?"): ("drops_in", "face_lands"),
    N_("Look along the lines from {card}."): ("sees_both",),
    N_("Follow the beams that meet {card}."): ("mirror_joins",),
    N_("How could you get at {target}?"): (
        *("draw_for", "uncovers", "dig_now", "digs"),
        *("jar_uncovers", "jar_keeps_out", "turn_fits", "turn_orders"),
    ),
    N_("{target} will need somewhere to wait."): ("frees_jar",),
    N_("Where could {card} wait?"): ("jar_saves",),
    N_("Where could {incoming} wait?"): ("swap_frees", "swap_sooner", "swap_lifts", "swap_keeps"),
    N_("{incoming} would fill the next gap. Is this the time?"): (
        *("draw_first", "wont_stick", "stock_fits", "has_room", "draw_buries", "empty_waste"),
        *("last_place", "sticks", "stays_free", "frees", "buries", "hold_back"),
    ),
}


class Nudge(NamedTuple):
    """It points at cards, at cells, or with neither at the foundations."""

    words: str
    cards: tuple[Card, ...] = ()
    cells: range = range(0)


def nudge(state: State, move: Move, reason: Explained, in_view: Collection[Card]) -> Nudge:
    for words, codes in NUDGES.items():
        if reason.code in codes:
            named = [reason.facts[name] for _text, name, *_rest in Formatter().parse(words) if name]
            cards = tuple(card for card in named if isinstance(card, Card) and card in in_view)
            if len(cards) == len(named) and not set(cards) >= set(move.cards) > set():
                return Nudge(_(words, **reason.facts), cards)
    if state.foundations:
        return Nudge(_("What are the arches waiting for?"))
    starts = (state.cells.index(card) // state.columns * state.columns for card in move.cards)
    rows = (range(start, start + state.columns) for start in starts)
    fullest = max(rows, key=lambda row: sum(bool(state.cells[cell]) for cell in row))
    return Nudge(_("A good move starts in this row."), cells=fullest)
