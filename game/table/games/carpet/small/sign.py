"""The sign beside a small rug, which gives the table's rule, and the tool that stands under it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.engine.graphics.canvas import WHITE, Colour
from game.engine.graphics.rasteriser import ImageSource
from game.engine.tween import Tween
from game.rules import Move, Status
from game.rules.moves import WordMove
from game.table.games.carpet.small.layout import TOOL
from game.table.table import Table, TablePart
from game.text import N_, _
from game.ui import motion
from game.ui.art import light_source, sprite_source
from game.ui.button import Button, readout
from game.ui.context import UiContext
from game.ui.layout import FILL, Box
from game.ui.theme import BODY, DIM, FAINT, GAP, GOLD, HALF, HEADING, LARGE, PAD, TIGHT
from game.ui.widgets import Label, Widget

_HEADING, _RULE = HEADING.sized(LARGE), BODY.sized(30)
_WIDE, _WIDE_ZOOM = 600, 1.5  # a sign of so many units has larger words
_SPENT = 128, 122, 160  # the tint of a used tool


class Sign(TablePart):
    """By itself, it gives Carpet's own rule."""

    heading = N_("How to play")
    rule = N_("Click a card that an arch asks for, or draw. Get every card to its arch to win.")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._labels: tuple[object, list[Label]] = None, []

    @property
    def is_used(self) -> bool:
        return False

    def words(self) -> str:
        return _(self.rule)

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        label = f"{_(self.heading)}. {self.words()}"
        yield readout("about/rule", self.table.area("sign"), label, _("Help has more."))

    def draw_hud(self) -> None:
        board, words = self.table.area("sign"), self.words()
        if self._labels[0] != (key := (tuple(board), words)):
            zoom = _WIDE_ZOOM if board.units[0] > _WIDE else 1
            styles = [each.sized(each.size * zoom) for each in (_HEADING, _RULE)]
            styles = [each.coloured(DIM) if self.is_used else each for each in styles]
            title, text = board.pad(PAD, GAP + TIGHT).column(styles[0].line, FILL, gap=0)
            labels = [Label(title, _(self.heading), styles[0]), Label(text, words, styles[1])]
            self._labels = key, labels
        self.ui.frame("ui/plaque", board)
        for label in self._labels[1]:
            label.draw(self.ui)


class Tool(Sign):
    """Its target is its move's word. It glows when nothing else can be done."""

    move: WordMove
    pieces: dict[str, tuple[int, int]]  # its sprites, and their sizes in the tool's frame

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.beckons = Tween(self.ui.timeline)

    @property
    def stand(self) -> Box:
        """In the measures of its drawing."""
        area = self.table.layout.areas["tool"]
        return Box(area, area.height / TOOL[1])

    def handle(self) -> Box:
        """Where it is clicked."""
        return self.stand

    def use(self, attempt: Callable[[Move], None]) -> None:
        attempt(self.move)

    def draw_preview(self) -> None:
        raise NotImplementedError

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        yield from super().widgets(attempt)
        use = partial(self.use, attempt)
        yield Button(self.move.word, self.handle(), use, _(self.heading), skin=self._when_pointed_at)

    def _when_pointed_at(self, ui: UiContext, button: Button) -> None:
        if button.hover and self.table.landed and any(map(self._is_mine, self._legal())):
            with ui.canvas.faded(abs(button.hover)):
                self._draw_glow(FAINT)
                self.draw_preview()

    def _legal(self) -> tuple[Move, ...]:
        return self.table.state.legal_moves()

    def _is_mine(self, move: Move) -> bool:
        return isinstance(move, WordMove)

    def update(self) -> None:
        is_playing = self.table.state.status is Status.PLAYING
        self.beckons.to(is_playing and all(map(self._is_mine, self._legal())), *motion.LIGHT)

    def draw_under(self) -> None:
        self._draw_glow(self.beckons.shown * HALF)

    def _glow(self) -> ImageSource:
        return light_source("fx/glow", round(self.stand.height * 1.4))

    def _draw_glow(self, strength: float) -> None:
        if strength:
            image = self.ui.images.get(self._glow())
            box = self.stand.move_to(size=(image.width, image.height), center=self.stand.center)
            self.ui.canvas.draw(image, box, 0, strength, GOLD)

    def box(self, piece: str, x: float = TOOL[0] / 2, y: float = TOOL[1] / 2) -> Box:
        """With its middle at this point of the tool's frame."""
        return self.stand.part(x, y, 0, 0).sized(*self.pieces[piece])

    def draw_piece(
        self, piece: str, box: Box, angle: float = 0, alpha: float = 1, tint: Colour = WHITE
    ) -> None:
        image = self.ui.art.sprite(f"tools/{piece}", *box.size)
        self.ui.canvas.draw(image, box, angle, alpha, tint)

    def pictures(self) -> Iterable[ImageSource]:
        pieces = (sprite_source(f"tools/{name}", *self.box(name).size) for name in self.pieces)
        return [*pieces, self._glow()]


def dulled(share: float) -> Colour:
    """The tint of a tool that is this far from new to used."""
    red, green, blue = (round(255 + (spent - 255) * share) for spent in _SPENT)
    return red, green, blue
