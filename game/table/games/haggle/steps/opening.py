"""Choosing a trader, and then a level. Only a button commits: the cards are there to be read."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.graphics.rasteriser import ImageSource
from game.progress import traders
from game.rules import Move
from game.rules.haggle import Haggle
from game.rules.run import Stage, choose_level, choose_trader
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.steps.step import Attempt, StepView
from game.table.games.haggle.steps.trader_card import (
    CardParts,
    locked_card,
    trader_card,
    ware_targets,
)
from game.text import _
from game.text.formats import number
from game.text.traders import (
    knack_sentence,
    knack_terms,
    level_name,
    level_sentence,
    trader_line,
    trader_name,
    trader_sprite,
)
from game.ui import theme
from game.ui.art import sprite_source
from game.ui.button import Button, framed, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import BODY, DIM, GAP, GOLD, HEADING, INK, IVORY, MIST, PAD, TAG, TIGHT
from game.ui.widgets import Label, Picture, Widget

_TITLE = theme.TITLE.sized(theme.DISPLAY)
_WIDEST_CARD, _TALLEST_CARD, _LEVELS_WIDTH, _LAST_PRICE = 340, 880, 960, 170
_TALLEST_LEVELS = 1.25  # to the width of their room
_ONE_LINE = 560  # the width from which a level's sentence needs no second


class _Opening(StepView):
    def _heading(self, title: str, note: str) -> Iterator[Widget]:
        upper, lower = layout_of(self._table).steps["heading"].column(_TITLE.line, FILL, gap=0)
        yield Label(upper, title, _TITLE)
        yield Label(lower, note, BODY.coloured(MIST))


class TraderChoice(_Opening):
    stage = Stage.TRADER

    def _offered(self, run: Haggle) -> list[str]:
        """The first is always among them, since a shared deal can lead anyone here."""
        names, feats = list(run.edition.traders), self._table.feats()
        if self._table.is_all_open:
            return names
        return [name for name in names if name == names[0] or traders.is_earned(name, feats)]

    def default(self, run: Haggle) -> Move:
        """The first that is yet to win."""
        feats = self._table.feats()
        return choose_trader(min(self._offered(run), key=lambda it: traders.level_won(it, feats)))

    def _places(self, run: Haggle) -> dict[str, Box]:
        room, count = layout_of(self._table).steps["opening"], len(run.edition.traders)
        rows = 2 if room.is_tall else 1
        columns = -(-count // rows)
        room = room.within(columns * _WIDEST_CARD, rows * _TALLEST_CARD)
        return dict(zip(run.edition.traders, room.grid(columns, rows), strict=False))

    def pictures(self) -> Iterator[ImageSource]:
        if self._is_in_view:
            for name, box in self._places(self._shown).items():
                yield sprite_source(trader_sprite(name), *CardParts.cut(box).face.size)

    def _build(self, run: Haggle) -> Iterator[Widget]:
        yield from self._heading(_("Choose your trade"), knack_terms())
        offered, feats = self._offered(run), self._table.feats()
        for name, box in self._places(run).items():
            if name in offered:
                yield from trader_card(self._table, run, name, box, traders.level_won(name, feats))
            else:
                yield from locked_card(name, box)

    def _targets(self, run: Haggle, attempt: Attempt) -> Iterator[Button]:
        offered = self._offered(run)
        for name, box in self._places(run).items():
            card, title = CardParts.cut(box), trader_name(name)
            if name not in offered:
                yield readout(f"about/{name}", card.face, title, traders.feat_sentence(name))
                continue
            label = "\n".join((title, knack_sentence(name), trader_line(name)))
            button = self._button(attempt, choose_trader(name), card.foot, label)
            yield replace(button, skin=_choose)
            yield from ware_targets(run, name, box)


def _choose(ui: UiContext, button: Button) -> None:
    framed(ui, replace(button, label=_("Choose")))


class LevelChoice(_Opening):
    stage = Stage.LEVEL

    def default(self, run: Haggle) -> Move:
        return choose_level(traders.open_levels(run.trader, self._table.feats()))

    def _places(self) -> list[Box]:
        """The trader's card, and the levels."""
        room = layout_of(self._table).steps["opening"]
        room = room.within(_WIDEST_CARD + _LEVELS_WIDTH, room.units[0] * _TALLEST_LEVELS)
        card, levels = room.row(_WIDEST_CARD, FILL, gap=PAD)
        return [card.within(_WIDEST_CARD, _TALLEST_CARD), levels]

    def _build(self, run: Haggle) -> Iterator[Widget]:
        note = _("Each level adds a rule, and keeps those of the levels before it.")
        yield from self._heading(_("Choose a level"), note)
        best = traders.level_won(run.trader, self._table.feats())
        yield from trader_card(self._table, run, run.trader, self._places()[0], best)

    def _targets(self, run: Haggle, attempt: Attempt) -> Iterator[Button]:
        (card, room), levels, feats = self._places(), run.edition.levels, self._table.feats()
        opened = len(levels) if self._table.is_all_open else traders.open_levels(run.trader, feats)
        won = traders.level_won(run.trader, feats)
        for at, (level, box) in enumerate(zip(levels, room.grid(1, len(levels)), strict=True), 1):
            label = "\n".join(
                (_("Level {level}", level=at), level_name(level), level_sentence(level))
            )
            skin = partial(_level, replace(run, level=at), at <= won)
            button = self._button(attempt, choose_level(at), box, label, skin=skin)
            if at > opened:
                reason = _("Win level {level} with this trader first.", level=at - 1)
                button.disabled_reason = button.about = reason
            yield button
        yield from ware_targets(run, run.trader, card)


def _level(run: Haggle, is_won: bool, ui: UiContext, button: Button) -> None:
    is_shut, level = bool(button.disabled_reason), run.level_rules
    ink, accent = (INK, INK) if button.primary else (DIM, DIM) if is_shut else (IVORY, GOLD)
    inside = Box(button.rect, ui.unit).pad(PAD, GAP)
    figure, words, price = inside.row(theme.BUTTON_HEIGHT, FILL, _LAST_PRICE)
    name, sentence = words.column(
        HEADING.line, BODY.lines(2 if words.units[0] < _ONE_LINE else 1), gap=0
    )
    title, amount = price.column(TAG.line, theme.NUMBER.line, gap=0)
    content: list[Widget] = [
        Label(name, level_name(level), HEADING.coloured(accent), LEFT),
        Label(sentence, level_sentence(level), BODY.coloured(ink), LEFT),
        Label(figure, number(run.level), theme.TITLE.coloured(accent)),
    ]
    if is_shut:
        content.append(Picture(price.square(theme.LARGE_ICON), "icons/lock", DIM))
    else:
        # As the level lists it: a merchant or a house rule changes it.
        last = run.edition.prices[run.level - 1][-1]
        last = run.at_percent(last, run.edition.traders[run.trader].price_percent)
        content += [
            Label(title, _("Prices to about").upper(), TAG.coloured(ink)),
            Label(amount, number(last), theme.NUMBER.coloured(accent)),
        ]
    if is_won:
        tick = figure.pad(0, -TIGHT).square(theme.ICON, At.BOTTOM)
        content.append(Picture(tick, "icons/check", accent))
    framed(ui, replace(button, content=content))
