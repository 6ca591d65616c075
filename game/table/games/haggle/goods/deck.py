"""The whole deck by suit and rank, in place of the board or the shop. A good can be used on it."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import WHITE
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.rules import DECK, Card, Move, Suit
from game.rules.cards import KING
from game.rules.haggle import Haggle
from game.rules.run import Good, Used
from game.session.session import Step
from game.table.cards.painter import Painter, card_source
from game.table.cards.pose import ASPECT, Pose
from game.table.games.haggle.board.hand import hand_of
from game.table.games.haggle.board.looks import looks_of
from game.table.games.haggle.board.reading import foreseen
from game.table.games.haggle.layout import layout_of, shows_cards
from game.table.games.haggle.painter import PLUM, Sheet, draw_charm, draw_tag
from game.table.games.haggle.playback import run_of
from game.table.table import Table, TablePart
from game.text import _
from game.text import haggle_goods as words
from game.text.wares import ware_name, ware_sentence
from game.ui import motion, theme
from game.ui.button import Button, framed, unseen
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box
from game.ui.theme import DIM, EMBER, FAINT, GAP, GOLD, HALF, PAD, SMALL_BUTTON, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Role, Widget

CLOSE = "close"
_ORDER = sorted(DECK, key=lambda card: (card.suit, card.rank))
_NAMED = {str(card): card for card in DECK}
_HEAD, _RISE = 112, 0.06


class Deck(TablePart):
    """Taking up a good in the shop opens it. It stays a moment, to show what the good did."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._opacity = Tween(self.ui.timeline)
        self._sheet = Sheet(table, self._build)
        self._closes_at, self._faded_at = math.inf, 0.0
        self._good: Good | None = None  # in hand, or just used
        self._aim: Card | None = None
        self._after: Haggle | None = None  # if the good were used on that card
        self._allowed: set[Card] = set()
        self._read: object = None

    @property
    def _run(self) -> Haggle:
        return run_of(self.session.step)

    @property
    def is_open(self) -> bool:
        return self.table.is_covered

    @property
    def _lingers(self) -> bool:
        return self._closes_at < math.inf

    def toggle(self) -> None:
        """On the board, a good that takes one card stays in hand."""
        if not (self._good_in_hand() and shows_cards(self._run)):
            hand_of(self.table).put_down()
        self._show(not self.is_open)

    def close(self) -> None:
        hand_of(self.table).put_down()
        self._show(False)

    def _show(self, is_open: bool) -> None:
        self._closes_at = math.inf
        if is_open != self.is_open:
            half = motion.SCENE / 2  # it takes turns with what it covers
            self._opacity.to(is_open, half, delay=half if is_open else 0)
            self._faded_at = self.ui.timeline.after(motion.SCENE)
            self.table.marks.select(None)
            self._good = self._good_in_hand() if is_open else self._good
            self.table.cover(is_open)

    def _good_in_hand(self) -> Good | None:
        tool = hand_of(self.table).tool
        good = self._run.edition.goods.get(tool.name) if tool else None
        return good if good and good.cards == 1 else None

    def update(self) -> None:
        hand, good = hand_of(self.table), self._good_in_hand()
        if good and (self._lingers or not shows_cards(self._run)):
            self._show(True)
        elif self._lingers:
            if self.ui.timeline.now >= self._closes_at:
                self._show(False)
        elif not good and (hand.tool or self._good):  # it is a swap, or was put down
            self._show(False)
        if not self.is_open:
            return
        if not self._lingers:
            self._good = good
        aim = _NAMED.get(self.table.pointed or "")
        if (asked := (id(self._run), aim, good)) != self._read:
            self._read, self._aim, self._allowed = asked, aim, hand.allowed
            move = hand.move_with(aim) if aim else None
            self._after = foreseen(self._run, move) if move else None
            self.ui.timeline.request_redraw()

    def perform(self, step: Step, delay: float) -> None:
        if self.is_open and any(isinstance(it, Used) and it.cards for it in step.events):
            self._closes_at = self.ui.timeline.after(delay + motion.SHOWCASE)
            self.ui.timeline.request_redraw(self._closes_at)
        else:
            self._show(False)

    @property
    def lands_at(self) -> float:
        if self._lingers:
            return self._closes_at + motion.SCENE
        return self._faded_at

    @property
    def default_target(self) -> str:
        return CLOSE if self.is_open else ""

    @property
    def caption(self) -> str:
        if not self.is_open:
            return ""
        if self._aim and self._after:
            return words.foretold(self._aim, self._after)
        notes = words.deck_notes(self._aim, self._run) if self._aim else []
        return " ".join(notes) or hand_of(self.table).prompt or words.about_deck(self._run)

    @property
    def prompt(self) -> str:
        return self.caption

    # Places

    def _cut(self) -> tuple[Box, Box, dict[Card, Box]]:
        """Its panel, its heading, and a place for each card."""
        room = layout_of(self.table).steps["closing"]
        width = (room.units[0] - 2 * (PAD + GAP) + TIGHT) / KING - TIGHT
        rows = len(Suit) * (width / ASPECT + GAP)
        panel = room.within(room.units[0], rows + _HEAD + 2 * (PAD + GAP))
        head, cards = panel.pad(PAD + GAP).column(_HEAD, FILL, gap=0)
        cells = cards.grid(KING, len(Suit), TIGHT)
        size = cells[0].shaped(ASPECT).size
        places = (cell.move_to(size=size, center=cell.center) for cell in cells)
        return panel, head, dict(zip(_ORDER, places, strict=True))

    def pose(self, card: Card) -> Pose:
        return Pose.on(self._cut()[2][card])

    def pictures(self) -> Iterator[ImageSource]:
        if self._run.edition.goods:
            height, face = round(self.pose(DECK[0]).height), self.table.theme.face_sprite
            yield from (card_source(face(card, self.table.setup.props), height) for card in DECK)

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        if not self.is_open:
            return
        _panel, head, places = self._cut()
        for card, box in places.items():
            label, choose = words.deck_label(card, self._run), partial(self._choose, card)
            yield Button(str(card), box, choose, label, skin=unseen, kind=Role.CARD)
        corner = head.square(SMALL_BUTTON, At.TOP_RIGHT)
        yield Button(
            CLOSE, corner, self.close, _("Close"), "close", skin=self._skin, icon_only=True
        )

    def _choose(self, card: Card) -> None:
        if hand_of(self.table).tool:
            hand_of(self.table).choose(card)

    # Drawing

    def _skin(self, ui: UiContext, button: Button) -> None:
        with ui.zoomed(layout_of(self.table).unit), ui.canvas.faded(self._opacity.shown):
            framed(ui, button)

    def draw_hud(self) -> None:
        if opacity := self._opacity.shown:
            with self.ui.zoomed(layout_of(self.table).unit), self.ui.canvas.faded(opacity):
                self._sheet.draw(self._run, self._good)

    def _build(self, run: Haggle, good: Good | None) -> Iterator[Widget]:
        panel, head, places = self._cut()
        yield Panel(panel)
        icon, text, _close = head.row(_HEAD, FILL, _HEAD)
        title, under = text.column(theme.HEADING.line, theme.BODY.line, gap=0, at=At.TOP)
        yield Label(title, ware_name(good.name) if good else _("Your deck"), theme.HEADING)
        yield Label(under, ware_sentence(good) if good else words.deck_summary(run))
        if good:
            yield Drawing(icon.square(_HEAD - GAP, At.TOP), partial(draw_charm, self.ui, good))
        yield Drawing(panel, lambda _box: self._draw_cards(run, places))

    def _draw_cards(self, run: Haggle, places: dict[Card, Box]) -> None:
        ui, table, shown, gone = self.ui, self.table, self._after or run, words.gone(run)
        height = places[DECK[0]].height
        painter = Painter(ui, table.theme, height, looks=looks_of(shown))
        is_choosing = self._good_in_hand() is not None
        for card, box in places.items():
            pose, is_out = Pose.on(box), card in shown.taken_out
            changes = shown.faces[card] != run.faces[card] or is_out != (card in run.taken_out)
            if (changes or card == self._aim) and not ui.reduced_motion:
                pose = pose._replace(y=pose.y - round(height * _RISE))
            is_dim = card not in self._allowed if is_choosing else card in gone
            alpha = FAINT / 2 if is_out else HALF if is_dim else 1
            painter.draw(card, pose._replace(alpha=alpha), DIM if is_dim else WHITE)
            if is_out:
                ui.sprite("goods/shears", Rect(box.square()))
            elif card in gone:
                draw_tag(ui, pose[:2], "", PLUM, theme.REGULAR, "icons/check")
            if changes or card == self._aim:
                painter.outline(pose, EMBER if changes else GOLD)


def deck_of(table: Table) -> Deck:
    return table.part(Deck)
