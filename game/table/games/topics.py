"""Help that any game can use."""

from game.rules import Mode, scoring
from game.table.spec import Topic
from game.text import _


def stars(mode: Mode) -> Topic:
    two, three = mode.pars
    text = _(
        "A win adds {bonus} and earns a star. Two stars take {two} points, and three take {three}.",
        bonus=scoring.WIN_POINTS,
        two=two,
        three=three,
    )
    return Topic(_("Stars"), "star star star", text)


def coach() -> Topic:
    text = _("A hint keeps the win alive. A game with a hint or an undo is marked as assisted.")
    return Topic(_("The coach"), "hint back rewind", text)
