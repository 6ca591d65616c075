"""The tags that hang beside a result: ivory for what was gained, and dark for what is next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.scenes.base.top_ten import NIGHT_INKS, PAPER_INKS
from game.scenes.result.count_up import Beat
from game.text import _
from game.text.formats import percent
from game.ui.button import Button, framed, frameless
from game.ui.context import UiContext
from game.ui.layout import FILL, Box, share
from game.ui.text import LEFT
from game.ui.theme import FINE, GAP, GOLD, HEADING, INK, NOTE, SMALL, TAG, TIGHT, TURQUOISE, Style
from game.ui.widgets import Label, Picture, ProgressBar, Role, Widget

SIZE = 336, 176
_FACE, _INSIDE = (2, 4, 324, 160), (18, 11, 292, 146)  # as the sprite has them
_PICTURE = 86
_TITLE_ROOM = 52  # two lines of the smallest type, which a long note leaves to a long title
_TITLE, _NOTE = HEADING.sized(26), NOTE.sized(FINE)


class Tag(NamedTuple):
    """What one says. With no `action`, it only tells `about` itself."""

    heading: str
    title: str
    note: str
    picture: Callable[[Box], Widget]
    target: str
    action: Callable[[], object] | None = None
    share: float | None = None  # how far the player has come toward it
    about: str = ""


def hang(ui: UiContext, box: Box, tag: Tag, beat: Beat, gained: bool, wrapped: bool) -> Button:
    """It drops in on its beat. A prize is `wrapped`, and lit, until it is opened."""
    beat.box = place = box.part(*_FACE)
    content = _wrapping(place.pad(GAP)) if wrapped else _face(ui, box, tag, gained)
    button = Button(tag.target, place, tag.action or (lambda: None), content=content)
    kind = Role.BUTTON if tag.action else Role.READOUT
    return replace(button, primary=wrapped, skin=partial(_draw, beat), kind=kind, about=tag.about)


def _draw(beat: Beat, ui: UiContext, button: Button) -> None:
    with beat.dropping(ui):
        if button.primary:
            ui.halo(button.rect, GOLD)
        (framed if button.primary else frameless)(ui, button)


def _wrapping(box: Box) -> list[Widget]:
    gift, words = box.row(FILL, share(2), gap=TIGHT)
    prompt = Label(words, _("Open your prize!"), HEADING.coloured(INK))
    return [Picture(gift.square(), "result/gift"), prompt]


def _face(ui: UiContext, box: Box, tag: Tag, gained: bool) -> list[Widget]:
    inks = PAPER_INKS if gained else NIGHT_INKS
    left, words = box.part(*_INSIDE).row(_PICTURE, FILL)
    picture, bar = left.column(_PICTURE + GAP, 0 if tag.share is None else TIGHT, gap=TIGHT)
    title = ui.text.narrowed(max(tag.title.split(), key=len), _TITLE, words.width)
    room = words.units[1] - SMALL
    least = _fitted(ui, tag.title, title, words.sized(height=_TITLE_ROOM))[1]
    note, deep = _fitted(ui, tag.note, _NOTE, words.sized(height=room - least))
    title, tall = _fitted(
        ui, tag.title, title, words.sized(height=min(title.lines(2), room - deep))
    )
    heading, name, under = words.column(SMALL, tall, deep, gap=0)
    widgets = [
        Picture(box, "result/tag-gained" if gained else "result/tag-next"),
        tag.picture(picture),
        Label(heading, tag.heading.upper(), TAG.coloured(inks.heading), LEFT),
        Label(name, tag.title, title.coloured(inks.strong), LEFT),
    ]
    if tag.note:
        widgets.append(Label(under, tag.note, note.coloured(inks.faint), LEFT))
    if tag.share is not None:
        widgets.append(ProgressBar(bar.pad(TIGHT, 0), tag.share, percent(tag.share), TURQUOISE))
    return widgets


def _fitted(ui: UiContext, text: str, style: Style, room: Box) -> tuple[Style, float]:
    """The style at which a text fits, and the height that it then takes."""
    lines, style = ui.text.fit(text, style, room)
    return style, (len(lines) * ui.text.line_height(style) + 1) / ui.unit if text else 0
