"""Haggle's own strip of the select screen, and which of its levels are open."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.progress import feats
from game.progress.occasion import FreePlay
from game.rules import MODES, Mode
from game.rules.haggle import FIRST_EDITION
from game.scenes.base.context import Context
from game.storage import Store
from game.table.games import mode_name, spec_for
from game.table.games.haggle.painter import charm_sprites, square
from game.text import _
from game.ui.text import LEFT
from game.ui.theme import BODY, DIM, GOLD, HEADING, INK, IVORY, TAG, TITLE, TURQUOISE
from game.ui.widgets import Button, Label, Panel, Picture, Widget

_FIRST_LEVEL = "four-by-ten/haggle"
_AWNING = "haggle/banner"
_SHOWN_CHARMS = ("pomegranate", "camel-bell", "magic-lamp")


def why_locked(store: Store, mode: Mode) -> str:
    if mode in feats.open_levels(store.records.feats(), mode):
        return ""
    before = mode.levels[mode.levels.index(mode) - 1]
    return _("Win a run of {level} to open this level.", level=mode_name(before))


def current_level(store: Store) -> Mode:
    """The one with a run to continue, or else the dearest that is open."""
    levels = reversed(feats.open_levels(store.records.feats(), MODES[_FIRST_LEVEL]))
    return max(levels, key=lambda mode: store.saves.has_unfinished(FreePlay(mode)))


def banner_modes() -> tuple[Mode, ...]:
    return MODES[_FIRST_LEVEL].levels


def haggle_banner(context: Context, top: float, suggested: Mode, tall: bool) -> Iterator[Widget]:
    """It is 176 units tall across the design area, or in two rows for a tall window."""
    box, first = context.ui.box, MODES[_FIRST_LEVEL]
    left = 378 if tall else 24
    yield Panel(box(left, top, 684, 284)) if tall else Picture(box(left, top, 1392, 176), _AWNING)
    top -= 20 if tall else 0
    yield Picture(box(left + 16, top + 34, 132, 132), "haggle/merchant-3")
    yield Label(box(left + 162, top + 36, 220, 68), mode_name(first), TITLE.sized(56), LEFT)
    yield Label(box(left + 162, top + 108, 490, 56), _(spec_for(first).blurb), BODY.sized(25), LEFT)
    for index, name in enumerate(_SHOWN_CHARMS):
        place = box(left + 386 + index * 80, top + 38, 74, 74)
        for sprite, share in charm_sprites(FIRST_EDITION.charms[name]):
            yield Picture(square(place.center, place.width * share), sprite)
    x, y, step = (left + 36, top + 168, 183) if tall else (686, top + 46, 214)
    for index, level in enumerate(first.levels):
        yield _level(context, level, box(x + index * step, y, step - 8, 110), suggested)
    how = partial(context.routes.help, first)
    yield Button(f"help:{first.key}", box(x + 3 * step, y, 64, 110), how, icon="help")


def _level(context: Context, mode: Mode, box: Rect, suggested: Mode) -> Button:
    ui, store = context.ui, context.store
    locked = why_locked(store, mode)
    lit = mode is suggested and not locked
    upper = Rect(box.left, box.top + ui.px(14), box.width, ui.px(48)).inflate(-ui.px(20), 0)
    lower = Rect(upper.left, upper.bottom, upper.width, ui.px(32))
    colour = DIM if locked else INK if lit else IVORY
    content: list[Widget] = [Label(upper, mode_name(mode), HEADING.sized(34).coloured(colour))]
    if locked:
        content.append(Picture(square(lower.center, lower.height), "icons/lock", DIM))
    else:
        best = store.records.top_ten(mode)
        words, accent = _("Best {score}", score=best[0].score) if best else _("New run"), GOLD
        if store.saves.has_unfinished(FreePlay(mode)):
            words, accent = _("Continue"), TURQUOISE
        content.append(Label(lower, words.upper(), TAG.coloured(INK if lit else accent)))
    start = partial(context.routes.play, FreePlay(mode))
    return Button(mode.key, box, start, primary=lit, disabled_reason=locked, content=content)
