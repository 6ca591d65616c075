"""The coach's reasons for a move, by their codes."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from game.solver.answers import points
from game.solver.reasons import REASONS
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
    "either_draw": N_("Draw or play: either is fine. Your chance to win is {chance}."),
    "either_play": N_("Play {card} or draw: either is fine. Your chance to win is {chance}."),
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
    **REASONS,
}


def hint_text(advice: Explained) -> str:
    return sentence(HINTS[advice.code], advice.facts)


def chance_text(chance: float) -> str:
    return percent(points(chance) / 100)


def sentence(words: Sentence, facts: Mapping[str, object]) -> str:
    """Facts that are floats are chances."""
    fields: dict[str, Any] = {
        name: chance_text(fact) if isinstance(fact, float) else fact for name, fact in facts.items()
    }
    return _(words, **fields) if isinstance(words, str) else words(**fields)
