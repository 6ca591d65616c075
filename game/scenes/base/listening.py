"""The reading keys, and a screen's own words as a listener gets them."""

from collections.abc import Iterable, Iterator

from game.engine.actions import Action
from game.rules import Card
from game.scenes.base.keys import keys_for
from game.text import N_, _
from game.text.spoken import readings
from game.text.spoken.phrases import sentences
from game.text.spoken.sight import Sight
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.widgets import Label, Role, Widget

READING_KEYS = {
    Action.READ_PLAYABLE: N_("Read what can be played"),
    Action.READ_PARTNERS: N_("Read a card’s partners"),
    Action.READ_ROW: N_("Read the row"),
    Action.READ_COLUMN: N_("Read the column"),
    Action.READ_ALL: N_("Read the board, or the page"),
    Action.READ_FOUNDATIONS: N_("Read the foundations"),
    Action.READ_WASTE: N_("Read the waste"),
    Action.READ_STOCK: N_("Read the stock"),
    Action.READ_GOALS: N_("Read the goals and the score"),
    Action.REPEAT: N_("Say it again"),
    Action.READ_KEYS: N_("List the reading keys"),
}
_QUICK_KEYS = {
    Action.NEXT_PLAYABLE: N_("To the next playable card"),
    Action.DRAW: N_("Draw from the stock"),
    Action.HINT: N_("Hint"),
}


def key_for(ui: UiContext, action: Action) -> str:
    return next(iter(keys_for(ui, action)), "")


def key_list(ui: UiContext) -> str:
    named = ((key_for(ui, it), words) for it, words in (READING_KEYS | _QUICK_KEYS).items())
    return sentences(*(f"{key}: {_(words)}" for key, words in named if key))


def read_position(action: Action, sight: Sight, card: Card | None) -> str:
    """`card` has the focus. With none on the board, lines are read from its first corner."""
    state = sight.state
    row, column = divmod(
        state.cells.index(card) if card and card in state.cells else 0, state.columns
    )
    match action:
        case Action.READ_PLAYABLE:
            return readings.playable(sight)
        case Action.READ_PARTNERS if card:
            return sentences(readings.partners(sight, (card,)), readings.kept_apart(sight, card))
        case Action.READ_PARTNERS:
            return _("Move to a card first.")
        case Action.READ_ROW:
            return readings.row(sight, row)
        case Action.READ_COLUMN:
            return readings.column(sight, column)
        case Action.READ_FOUNDATIONS:
            return readings.foundations(sight)
        case Action.READ_WASTE:
            return readings.waste(sight)
        case Action.READ_STOCK:
            return readings.stock(sight)
    return readings.board(sight)


def _loose(widgets: Iterable[Widget]) -> Iterator[Widget]:
    """The words that are on no button, though a readout may hold them."""
    for widget in widgets:
        if widget.role is Role.READOUT and widget.content:
            yield widget
        elif not isinstance(widget, Button):
            if widget.label and widget.role in (Role.TEXT, Role.IMAGE):
                yield widget
            yield from _loose(widget.content)


def page(widgets: Iterable[Widget]) -> list[str]:
    """A picture that only repeats the words beside it is left out."""
    said = [widget.label for widget in _loose(widgets)]
    return [words for words, before in zip(said, ["", *said], strict=False) if words != before]


def heading(widgets: Iterable[Widget]) -> str:
    """The words in the largest type, figures aside."""
    labels = (it for it in _loose(widgets) if isinstance(it, Label) and it.text[0].isalpha())
    largest = max(labels, key=lambda label: label.style.size, default=None)
    return largest.text if largest else ""


def changes(before: list[str], after: list[str]) -> list[str]:
    """From the first line that is new to the last, so that figures keep their headings."""
    is_aligned = len(before) == len(after)
    new = [
        at for at, it in enumerate(after) if (it != before[at] if is_aligned else it not in before)
    ]
    return after[new[0] : new[-1] + 1] if new else []
