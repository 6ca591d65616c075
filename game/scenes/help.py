"""How to play, for each mode, with pictures made from the real cards."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.rules import DECK, Mode
from game.scenes.base.context import Context
from game.scenes.base.mode_tabs import mode_tabs
from game.scenes.base.screen import Overlay
from game.table.cards.painter import Painter
from game.table.cards.pose import ASPECT, Pose
from game.table.flourishes import draw_path
from game.table.games import spec_for
from game.table.spec import Topic
from game.text import N_, _
from game.ui.text import LEFT, RIGHT
from game.ui.theme import BODY, BUTTON, GOLD, HEADING
from game.ui.widgets import Button, Drawing, Label, Panel, Widget

_CARDS = {str(card): card for card in DECK}
_SPRITES = {"ten": "ui/ten", "star": "ui/star"}
_PAGES = {"rules": N_("Rules"), "score": N_("Score"), "controls": N_("Controls")}
_CONTROLS = (
    (N_("Click or drag"), N_("Play a card, or pick a pair")),
    (N_("Arrows, Tab"), N_("Move the focus")),
    (N_("Enter, Space"), N_("Use what has the focus")),
    ("D", N_("Draw from the stock")),
    (N_("Ctrl+Z, Ctrl+Y"), N_("Undo, redo")),
    ("H", N_("Hint")),
    ("B", N_("Take me back, when offered")),
    ("F", N_("Finish, when offered")),
    ("N", N_("New deal")),
    (N_("Ctrl+C"), N_("Copy the deal’s code")),
    ("M", N_("Sound on or off")),
    (N_("F11, Alt+Enter"), N_("Full screen on or off")),
    ("F1", N_("How to play")),
    (N_("Esc"), N_("Back one step, or the menu")),
)


class Help(Overlay):
    name = "help"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode
        self._page = "rules"

    def build(self) -> Iterator[Widget]:
        box = self.box
        yield from self.sheet(_("How to play"), 50, 1340, 960)
        yield from mode_tabs(self.ui, 184, 1220, self._mode, partial(self._turn, page=self._page))
        if self._page == "controls":
            yield from self._controls()
        else:
            teaching = spec_for(self._mode).teaching
            topics = teaching.rules if self._page == "rules" else teaching.scoring
            for column, topic in enumerate(topics(self._mode)):
                x = 110 + column * 416
                yield Panel(box(x, 304, 388, 256), small=True)
                yield Drawing(box(x + 12, 320, 364, 224), partial(self._draw_picture, topic))
                yield Label(box(x + 16, 574, 364, 52), topic.heading, HEADING, LEFT)
                yield Label(box(x + 16, 632, 364, 256), topic.text, BODY, LEFT, at_top=True)
        for index, page in enumerate(_PAGES):
            place, turn = (
                box(384 + index * 228, 900, 216, 68),
                partial(self._turn, self._mode, page),
            )
            yield Button(page, place, turn, _(_PAGES[page]), primary=page == self._page)

    def _turn(self, mode: Mode, page: str) -> None:
        self._mode, self._page = mode, page
        self.refresh()

    def _controls(self) -> Iterator[Widget]:
        for index, (keys, effect) in enumerate(_CONTROLS):
            column, row = divmod(index, (len(_CONTROLS) + 1) // 2)
            x, y = 110 + column * 620, 330 + row * 76
            yield Label(self.box(x, y, 230, 60), _(keys), BUTTON.coloured(GOLD), RIGHT)
            yield Label(self.box(x + 256, y, 340, 60), _(effect), BODY.sized(30), LEFT)

    def _draw_picture(self, topic: Topic, area: Rect) -> None:
        rows = [line.split() for line in topic.picture.split("\n")]
        height = self.ui.px(122 if len(rows) == 1 else 105)
        spots = []
        for row, tokens in enumerate(rows):
            widths = [self._width(token, height) for token in tokens]
            x, y = area.centerx - sum(widths) / 2, area.top + area.height * (row + 0.5) / len(rows)
            spots.append([(x + sum(widths[:at]) + widths[at] / 2, y) for at in range(len(tokens))])
            for token, (x, y) in zip(tokens, spots[-1], strict=True):
                self._draw_token(token, Pose(x, y, height))
        draw_path(self.ui, [spots[row][column] for column, row in topic.path])

    @staticmethod
    def _width(token: str, height: int) -> float:
        if token in ("next", "plus"):
            return height * 0.3
        return height * (0.5 if token in ("close", "check") else ASPECT + 0.05)

    def _draw_token(self, token: str, pose: Pose) -> None:
        ui, painter = self.ui, Painter(self.ui, self.context.theme, int(pose.height))
        square = Rect((0, 0), (round(self._width(token, int(pose.height)) * 0.8),) * 2)
        square.center = pose.rect.center
        if card := _CARDS.get(token.rstrip("*")):
            painter.draw(card, pose._replace(stone=token.endswith("*")))
        elif token == "back":
            painter.draw(DECK[0], pose._replace(face=0))
        elif token == ".":
            ui.sprite("table/slot", pose.rect)
        elif "/" in (sprite := _SPRITES.get(token, token)):
            ui.sprite(sprite, square.inflate(square.width // 5, square.width // 5))
        else:
            ui.sprite(f"icons/{token}", square, tint=GOLD)
