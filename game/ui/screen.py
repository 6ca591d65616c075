"""A scene made of pieces, with buttons that work by mouse and by keyboard."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from pygame import Rect

from game.engine.canvas import Sketch
from game.engine.easing import ease_out
from game.engine.input import Hover, Input, Key, Point, Press, Release
from game.engine.stack import Scene
from game.engine.tween import Dial
from game.ui import motion
from game.ui.captions import Captions
from game.ui.focus import DIRECTIONS, TAB_STEPS, Focus, draw_brackets
from game.ui.stage import Stage
from game.ui.theme import NIGHT
from game.ui.widgets import Button, Drawing, Piece

_USE_KEYS = ("return", "space")


class Screen(Scene):
    default = ""  # the target that Enter means before any arrow key
    takes_text = False  # letters are typed here, so they are no shortcuts
    veil = 0.68  # how far an overlay darkens the scene beneath
    dusk = 0.0  # how far any other scene dims the city

    def __init__(self, stage: Stage, captions: Captions) -> None:
        self.stage = stage
        self.captions = captions
        self.pieces: list[Piece] = []
        self.buttons: dict[str, Button] = {}
        self.caption_area = Rect()
        self.focus = Focus()
        self._warmth: dict[str, Dial] = defaultdict(lambda: Dial(stage.timeline))
        self._sketches: dict[int, Sketch] = defaultdict(Sketch)
        self._hovered: str | None = None
        self._pressed: str | None = None

    @abstractmethod
    def build(self) -> Iterable[Piece]:
        """The pieces as things stand, from back to front."""

    @abstractmethod
    def back(self) -> None:
        """What Esc does."""

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {}

    @property
    def standing_caption(self) -> str:
        return ""

    def arrange(self) -> None:
        self.caption_area = self.stage.box(40, 1022, 1360, 52)
        self.refresh()

    def refresh(self) -> None:
        self.pieces = list(self.build())
        self.buttons = {piece.name: piece for piece in self.pieces if isinstance(piece, Button)}
        self.stage.timeline.stir()

    def targets(self) -> dict[str, Rect]:
        return {name: button.rect for name, button in self.buttons.items()}

    def button_at(self, at: Point) -> str | None:
        under = (name for name, button in self.buttons.items() if button.rect.collidepoint(at))
        return next(under, None)

    def handle(self, event: Input) -> None:
        match event:
            case Hover(at):
                self._hover(self.button_at(at))
            case Press(at):
                self.focus.spot = None
                self._hover(self.button_at(at))
                self._pressed = self._hovered
            case Release(at):
                pressed, self._pressed = self._pressed, None
                if pressed and pressed == self.button_at(at):
                    self.activate(pressed)
            case Key(name):
                self._key(name)

    def _hover(self, name: str | None) -> None:
        if name != self._hovered:
            if self._hovered:
                self._warmth[self._hovered].to(0, *motion.HOVER)
            if name:
                self._warmth[name].to(1, *motion.HOVER)
                self.stage.audio.play("hover")
            self._hovered = name

    def _key(self, name: str) -> None:
        targets = self.targets()
        default = self.default if self.default in targets else next(iter(targets), "")
        if action := self.shortcuts().get(name):
            action()
        elif name == "escape":
            self.back()
        elif (
            name in _USE_KEYS and (chosen := self.focus.target(targets) or self.default) in targets
        ):
            self.activate(chosen)
        elif targets and (name in DIRECTIONS or name in TAB_STEPS or name in _USE_KEYS):
            self.focus.move(name, targets, default)

    def activate(self, name: str) -> None:
        button = self.buttons[name]
        if button.excuse:
            self.stage.audio.play("refuse")
            self.captions.reply(button.excuse)
        else:
            self.stage.audio.play("click")
            button.action()

    def interrupt(self) -> None:
        self._pressed = None
        self._hover(None)

    def close(self) -> None:
        pass

    def update(self) -> None:
        pass

    def draw(self, presence: float) -> None:
        stage = self.stage
        if self.is_overlay:
            stage.canvas.veil(NIGHT, self.veil * presence)
        rise = 0 if stage.calm else (1 - ease_out(presence)) * stage.px(36)
        with stage.canvas.faded(presence, rise):
            self.paint()
            if self.focus.spot and (name := self.focus.target(self.targets())):
                draw_brackets(stage, self.drawn_box(name))

    def drawn_box(self, target: str) -> Rect:
        return self.targets()[target]

    def paint(self) -> None:
        for index, piece in enumerate(self.pieces):
            self._paint_piece(index, piece)

    def rehearse(self) -> Iterator[None]:
        """Paint the pieces unseen, one at a time, to spare the first frame that shows them."""
        for index, piece in enumerate(self.pieces):
            with self.stage.canvas.faded(0):
                self._paint_piece(index, piece)
            yield

    def _paint_piece(self, index: int, piece: Piece) -> None:
        if isinstance(piece, Drawing):
            piece.draw(self.stage)
            return
        warmth = 0.0
        if isinstance(piece, Button):
            held = piece.name == self._pressed
            piece.warmth = warmth = -0.7 if held else self._warmth[piece.name].shown
        self.stage.canvas.repeat(self._sketches[index], (piece, warmth), piece.draw, self.stage)
