"""The title's ways in: the Journey, free play, the dailies, and the small buttons."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from pygame import Rect

from game.progress import dailies, journey
from game.progress.journey import Earned
from game.progress.occasions import occasion_of
from game.progress.stalls import STALLS
from game.rules import MODES
from game.scenes.base.context import Context
from game.scenes.base.daily_ticket import daily_ticket
from game.session.session import Session
from game.table.games import mode_title
from game.text import _
from game.text.formats import number
from game.ui.button import Button
from game.ui.theme import BUTTON, DESIGN_WIDTH, GOLD, INK, IVORY, TAG
from game.ui.widgets import Label, Picture, Widget

_GAP = 12


def _row(context: Context, top: float, height: float, *widths: float) -> list[Rect]:
    """Boxes side by side, about the middle."""
    left, boxes = (DESIGN_WIDTH - sum(widths) - _GAP * (len(widths) - 1)) / 2, list[Rect]()
    for width in widths:
        boxes.append(context.ui.box(left, top, width, height))
        left += width + _GAP
    return boxes


def _two_lines(box: Rect, title: str, note: str, primary: bool) -> list[Widget]:
    upper = box.move_to(top=box.top + box.height // 10, height=box.height // 2)
    lower = box.move_to(top=upper.bottom, height=box.height * 3 // 10)
    return [
        Label(upper, title, BUTTON.sized(42).coloured(INK if primary else IVORY)),
        Label(lower, note, TAG.sized(23).coloured(INK if primary else GOLD)),
    ]


def ways_in(context: Context, top: float, earned: Earned, game: Session | None) -> Iterator[Widget]:
    """A game that is waiting comes first. Otherwise the Journey does."""
    routes, px = context.routes, context.ui.px
    *first, middle, last = _row(context, top, 108, *((280, 390, 206) if game else (480, 261)))
    if game:
        note = occasion_of(game).title or mode_title(game.mode)
        content = _two_lines(first[0].inflate(-px(28), 0), _("Continue"), note, True)
        yield Button(
            "continue", first[0], partial(routes.resume, game), primary=True, content=content
        )
    stall, stars = journey.current_stall(earned), journey.total_stars(earned)
    note = _("Light up the bazaar") if not stars else stall.name if stall else _("Every star won")
    medal = Rect(0, 0, px(76), px(76)).move_to(midleft=(middle.left + px(16), middle.centery))
    words = middle.inflate(-px(192), 0)
    content = [Picture(medal, f"journey/street-{(stall or [*STALLS.values()][-1]).street}")]
    content += _two_lines(words, _("Journey"), note, not game)
    if stars:
        ink, count = (
            IVORY if game else INK,
            Rect(words.right + px(8), middle.centery, px(72), px(40)),
        )
        star = Rect(0, 0, px(34), px(34)).move_to(midbottom=count.midtop)
        content.append(Picture(star, "icons/star", GOLD if game else INK))
        content.append(Label(count, number(stars), BUTTON.sized(34).coloured(ink)))
    yield Button("journey", middle, routes.journey, primary=not game, content=content)
    content = _two_lines(last.inflate(-px(28), 0), _("Play"), _("Any game"), False)
    yield Button("play", last, routes.select, content=content)


def daily_deals(context: Context, top: float, today: date, tall: bool) -> Iterator[Widget]:
    heading = context.ui.box(DESIGN_WIDTH / 2 - 160, top - 46, 320, 40)
    yield Picture(heading, "journey/sign-lit")
    words = _("Daily deals, {day}", day=today)
    yield Label(heading.scale_by(0.82, 1), words, BUTTON.sized(24))
    if tall:
        boxes = _row(context, top, 92, 444, 444) + _row(context, top + 104, 92, 444, 444)
    else:
        boxes = _row(context, top, 92, 300, 300, 300, 116)
    for (daily, mode), box in zip(dailies.modes(today).items(), boxes, strict=False):
        yield daily_ticket(context, daily, mode, today, box)
    label = _("Calendar") if tall else _("Calendar").upper()
    yield Button("calendar", boxes[-1], context.routes.calendar, label, "calendar")


def small_buttons(context: Context, top: float, game: Session | None) -> Iterator[Widget]:
    routes, mode = context.routes, game.mode if game else next(iter(MODES.values()))
    entries: tuple[tuple[str, str, Callable[[], None]], ...] = (
        ("collection", _("Collection"), routes.collection),
        ("help", _("How to play"), partial(routes.help, mode)),
        ("stats", _("Statistics"), partial(routes.statistics, mode)),
        ("settings", _("Settings"), routes.settings),
        ("quit", _("Quit"), context.shell.quit),
    )
    boxes = _row(context, top, 88, *[141] * len(entries))
    for (name, label, action), box in zip(entries, boxes, strict=True):
        yield Button(name, box, action, label.upper(), name)
