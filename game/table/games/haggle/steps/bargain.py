"""The bargain, beside the board that is to be judged. The merchant answers what is pointed at."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.easing import clamp
from game.engine.tween import Tween
from game.rules.haggle import Haggle
from game.rules.moves import WordMove
from game.rules.run import ACCEPT, BARGAINS, LOWER, RAISE, Good, Stage, terms
from game.table.games.haggle import painter
from game.table.games.haggle.hud.fitting import abridged, clipped
from game.table.games.haggle.hud.shapes import BARGAIN
from game.table.games.haggle.layout import layout_of
from game.table.games.haggle.painter import COIN, PLUM, SWELL, Sheet
from game.table.games.haggle.playback import Playback
from game.table.games.haggle.steps.step import Attempt, StepView
from game.table.table import Table
from game.text import N_, _, ngettext
from game.text import haggle as words
from game.text.large_numbers import short_number
from game.text.traders import merchant_line, merchant_name, merchant_sprite, quirk_sentence
from game.ui import motion, theme
from game.ui.button import Button, framed, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.text import CENTRE, LEFT, RIGHT
from game.ui.theme import (
    BODY,
    BUTTON,
    DIM,
    EMBER,
    GAP,
    GOLD,
    HAIR,
    INK,
    IVORY,
    LARGE,
    MIST,
    SMALL,
    TAG,
    TIGHT,
)
from game.ui.widgets import Drawing, Label, Panel, Picture, Widget

# Translators: a merchant says these, as the player thinks of an offer, and then once it is made.
_TEMPTED = {
    RAISE: N_("Oh? Meet that, and I’ll make it worth your while."),
    LOWER: N_("So little? That will cost you."),
}
_ANSWERS = {
    ACCEPT: N_("Done. A fair price!"),
    RAISE: N_("Bold! Your prize is waiting."),
    LOWER: N_("You’ll ruin me. Very well."),
}
_VERBS = {ACCEPT: N_("Accept"), RAISE: N_("Raise"), LOWER: N_("Lower")}
_INKS = {ACCEPT: GOLD, RAISE: EMBER, LOWER: theme.TURQUOISE}
_SAID = BODY._replace(size=SMALL, colour=INK)
_NAME, _PRICE = theme.HEADING.sized(theme.REGULAR), theme.NUMBER.sized(theme.DISPLAY)
_ANSWER_STAYS, _ANSWER_FADES, _ANSWER_SIZE = 2.0, 0.1, (300, 64)
_PRIZE, _COST, _ONE_LINE_FROM, _SHAKES = 52, 64, 3, 3


def prices(run: Haggle) -> dict[WordMove, int]:
    offer = terms(run)
    return {ACCEPT: offer.asked, RAISE: offer.raised, LOWER: offer.lowered}


class Bargain(StepView):
    stage = Stage.BARGAIN

    def __init__(self, table: Table, playback: Playback) -> None:
        super().__init__(table, playback)
        self._speech = Sheet(table, self._build_speech)
        self._mooted: WordMove = ACCEPT
        self._reaction = Tween(self._ui.timeline, 1.0)
        self._readiness = Tween(self._ui.timeline)  # its buttons are faint until they can be used
        self._open: dict[str | None, WordMove] = {}

    def default(self, run: Haggle) -> WordMove:
        return ACCEPT

    def update(self) -> None:
        super().update()
        if not self._is_in_view:
            if self._readiness.target:
                self._readiness.jump(0)
            return
        if not self._playback.busy:
            self._readiness.to(1, *motion.CAPTION)
        mooted = self._open.get(self._table.pointed, ACCEPT) if self._readiness.target else ACCEPT
        if mooted != self._mooted:
            self._mooted = mooted
            self._reaction.jump(0)
            self._reaction.to(1, *motion.SCORE)
            self._playback.price.to(prices(self._shown)[mooted], *motion.SCORE)

    def answer(self, move: WordMove) -> None:
        """The merchant's last word, which lingers as the round begins."""
        ui, self._mooted = self._ui, ACCEPT

        def draw(spent: float) -> None:
            layout = layout_of(self._table)
            face = layout.area("merchant").square()
            box = (
                face.sized(*_ANSWER_SIZE)
                .move_to(left=face.right, top=face.top + ui.px(TIGHT))
                .clamp(ui.window)
            )
            if "quirk" in layout.areas and layout.area("quirk").left < face.right + ui.px(GAP):
                box = layout.area("quirk")
            with ui.zoomed(layout.unit), ui.canvas.faded(clamp((1 - spent) / _ANSWER_FADES)):
                _draw_bubble(ui, face, box)
                Label(box.pad(GAP, TIGHT), _(_ANSWERS[move]), _SAID).draw(ui)

        self._table.effects.add(0, _ANSWER_STAYS, draw)

    def draw(self) -> None:
        super().draw()
        self._speech.draw(self._shown, self._mooted)

    def _build(self, run: Haggle) -> Iterator[Widget]:
        steps = layout_of(self._table).steps
        round_, name, price = (
            steps["asking"].pad(TIGHT, 0).column(TAG.size + TIGHT, _NAME.size + TIGHT, FILL, gap=0)
        )
        ink = EMBER if run.round > run.rounds else MIST
        whole = steps["face"].unionall([steps[name] for name in BARGAIN])
        yield Drawing(whole, lambda edge: self._ui.halo(edge, GOLD, theme.HALF))
        yield Panel(whole.pad(-HAIR), small=True)
        yield Drawing(
            steps["face"].square(), partial(self._draw_face, merchant_sprite(run.merchant))
        )
        yield Label(round_, words.round_of(run).upper(), TAG.coloured(ink))
        yield Label(name, clipped(self._ui, merchant_name(run.merchant), _NAME, name), _NAME)
        yield Drawing(price, self._draw_price)

    def _build_speech(self, run: Haggle, mooted: WordMove) -> Iterator[Widget]:
        said, quirk = layout_of(self._table).steps["speech"].column(FILL, FILL, gap=HAIR)
        line = _(_TEMPTED[mooted]) if mooted in _TEMPTED else merchant_line(run.merchant)
        face = layout_of(self._table).steps["face"]
        yield Drawing(said, partial(_draw_bubble, self._ui, face))
        yield Label(said.pad(GAP, HAIR), line, _SAID)
        yield Label(quirk.pad(GAP, HAIR), quirk_sentence(run), theme.NOTE.coloured(IVORY))

    def _draw_face(self, sprite: str, box: Rect) -> None:
        """A hop at a higher offer, and a shake of the head at a lower one."""
        ui = self._ui
        done = 1.0 if ui.reduced_motion else self._reaction.shown
        hop = math.sin(math.pi * done) * ui.px(GAP) if self._mooted == RAISE else 0
        shake = math.sin(math.pi * _SHAKES * done) * ui.px(TIGHT) if self._mooted == LOWER else 0
        ui.sprite(sprite, box.move(round(shake), -round(hop)))

    def _draw_price(self, box: Rect) -> None:
        text = short_number(painter.counted(self._playback.price))
        swell = (
            0 if self._ui.reduced_motion else SWELL / 2 * math.sin(math.pi * self._reaction.shown)
        )
        painter.draw_figure(self._ui, text, _PRICE.coloured(_INKS[self._mooted]), box, swell)

    def _targets(self, run: Haggle, attempt: Attempt) -> Iterator[Button]:
        steps, price, cost = layout_of(self._table).steps, prices(run), terms(run).cost
        labels = {
            ACCEPT: _("Accept the price of {price}.", price=price[ACCEPT]),
            RAISE: "\n".join(
                (
                    _("Raise the price to {price}. Meet it to win the prize.", price=price[RAISE]),
                    words.prize_sentence(run),
                )
            ),
            LOWER: ngettext(
                "Pay {count} coin to lower the price to {price}.",
                "Pay {count} coins to lower the price to {price}.",
                cost,
                price=price[LOWER],
            ),
        }
        self._open = {}
        for move in BARGAINS:
            face = partial(_face, self._ui, move, price[move], run)
            button = self._button(
                attempt, move, steps[move.word], labels[move], skin=partial(self._skin, face)
            )
            with self._ui.zoomed(steps[move.word].unit):
                is_cut = any(each.label.endswith("…") for each in face(button))
            button.about = button.disabled_reason or (button.label if is_cut else "")
            if not button.disabled_reason:
                self._open[button.name] = move
            yield button
        merchant, asked = run.merchant, _("Price: {price}", price=price[ACCEPT])
        said = "\n".join((merchant_name(merchant), merchant_line(merchant), quirk_sentence(run)))
        about = _(
            "Judge the board, then accept the price, raise it for a prize, or pay to lower it."
        )
        yield readout("about/merchant", steps["face"], said, about)
        label = "\n".join((words.round_of(run), asked))
        yield readout("about/round", steps["asking"], label, words.about_rounds(run))

    def _skin(self, face: "partial[Iterator[Widget]]", ui: UiContext, button: Button) -> None:
        with ui.canvas.faded(max(self._readiness.shown, theme.FAINT)):
            framed(ui, replace(button, content=list(face(button))))


def _face(
    ui: UiContext, move: WordMove, price: int, run: Haggle, button: Button
) -> Iterator[Widget]:
    """A verb and a price, with what is to be won or paid."""
    prize, cost = words.prize_of(run), terms(run).cost
    ink, accent = (INK, INK) if button.primary else (IVORY, _INKS[move])
    if button.disabled_reason:
        ink = accent = DIM
    box = Box(button.rect, ui.unit).pad(GAP + TIGHT, TIGHT + HAIR)
    if move == RAISE:
        box, under = box.column(BUTTON.size + HAIR, FILL, gap=0)
        icon, under = under.row(min(_PRIZE, under.units[1]), FILL, gap=TIGHT)
        if isinstance(prize, Good):
            yield Drawing(icon.square(), partial(painter.draw_charm, ui, prize))
        else:
            yield Picture(icon.square(theme.LARGE_ICON), COIN)
        style = BODY._replace(size=SMALL, colour=ink)
        yield Label(under, abridged(ui, words.prize_sentence(run), style, under), style, LEFT)
    paid = _COST if move == LOWER else 0
    if box.width > _ONE_LINE_FROM * box.height:
        verb, tag, figure = box.row(FILL, paid, FILL, gap=0)
        left, right = LEFT, RIGHT
    else:
        verb, figure, tag = box.column(*[BUTTON.size + HAIR] * 2, paid / 2, gap=0)
        left = right = CENTRE
    yield Label(verb, _(_VERBS[move]), BUTTON.coloured(ink), left)
    yield Label(figure, short_number(price), BUTTON._replace(size=LARGE, colour=accent), right)
    if paid:
        text = words.signed(-cost)
        yield Drawing(tag, lambda at: painter.draw_tag(ui, at.center, text, PLUM, SMALL, COIN))


def _draw_bubble(ui: UiContext, speaker: Rect, box: Rect) -> None:
    """Paper, with round corners, and a point towards the speaker."""
    side = ui.px(GAP)
    root = Rect(speaker.center, (0, 0)).clamp(
        box.inflate(0, -2 * side) if speaker.bottom > box.top else box
    )
    ui.sprite("fx/diamond", root.inflate(3 * side, 3 * side), tint=IVORY)
    image = ui.art.sprite("haggle/tag", 6 * side, 2 * side)
    across = Box((0, 0, image.width, image.height), 1).row(side, FILL, side, gap=0)
    for piece, place in zip(across, Box(box, 1).row(side, FILL, side, gap=0), strict=True):
        parts = piece.column(side - 1, FILL, side - 1, gap=0)
        for part, goal in zip(parts, place.column(side - 1, FILL, side - 1, gap=0), strict=True):
            ui.canvas.draw(image, goal, tint=IVORY, part=(*part.topleft, *part.size))
