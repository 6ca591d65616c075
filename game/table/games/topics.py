"""Help that any game can use."""

from game.rules import Mode, scoring
from game.table.setup import Topic
from game.text import _
from game.text.formats import number


def star_picture(mode: Mode) -> str:
    two, three = map(number, mode.pars)
    win = _("Win").replace(" ", "\N{NO-BREAK SPACE}")
    return f"star={win} star={two} star={three}"


def stars(mode: Mode) -> Topic:
    text = _("A win adds {bonus} and earns a star. Points earn the rest.", bonus=scoring.WIN_POINTS)
    return Topic(_("Stars"), star_picture(mode), text)


def coach() -> Topic:
    text = _("A hint keeps the win alive. A game with a hint or an undo is marked as assisted.")
    return Topic(_("The coach"), "hint back rewind", text)
