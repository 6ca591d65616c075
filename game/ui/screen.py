"""A scene made of pieces, with buttons that work by mouse and by keyboard."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from pygame import Rect

from game.engine.canvas import Sketch
from game.engine.easing import ease_out
from game.engine.input import Hover, Input, Key, Point, Press, Release
from game.engine.stack import Scene
from game.engine.tween import Tween
from game.ui import motion
from game.ui.captions import Captions
from game.ui.context import UiContext
from game.ui.focus import DIRECTIONS, TAB_STEPS, Focus, draw_brackets
from game.ui.theme import NIGHT
from game.ui.widgets import Button, Drawing, Widget

_USE_KEYS = ("return", "space")


class Screen(Scene):
    default = ""  # the target that Enter means before any arrow key
    takes_text = False  # letters are typed here, so they are no shortcuts
    veil = 0.68  # how far an overlay darkens the scene beneath
    dusk = 0.0  # how far any other scene dims the city

    def __init__(self, ui: UiContext, captions: Captions) -> None:
        self.ui = ui
        self.captions = captions
        self.widgets: list[Widget] = []
        self.buttons: dict[str, Button] = {}
        self.caption_area = Rect()
        self.focus = Focus()
        self._hovers: dict[str, Tween] = defaultdict(lambda: Tween(ui.timeline))
        self._sketches: dict[int, Sketch] = defaultdict(Sketch)
        self._hovered: str | None = None
        self._pressed: str | None = None

    @abstractmethod
    def build(self) -> Iterable[Widget]:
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
        self.caption_area = self.ui.box(40, 1022, 1360, 52)
        self.refresh()

    def refresh(self) -> None:
        self.widgets = list(self.build())
        self.buttons = {
            widget.name: widget for widget in self.widgets if isinstance(widget, Button)
        }
        self.ui.timeline.request_redraw()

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
                self._hovers[self._hovered].to(0, *motion.HOVER)
            if name:
                self._hovers[name].to(1, *motion.HOVER)
                self.ui.audio.play("hover")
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
        if button.disabled_reason:
            self.ui.audio.play("refuse")
            self.captions.reply(button.disabled_reason)
        else:
            self.ui.audio.play("click")
            button.action()

    def interrupt(self) -> None:
        self._pressed = None
        self._hover(None)

    def close(self) -> None:
        pass

    def update(self) -> None:
        pass

    def draw(self, presence: float) -> None:
        ui = self.ui
        if self.is_overlay:
            ui.canvas.veil(NIGHT, self.veil * presence)
        rise = 0 if ui.reduced_motion else (1 - ease_out(presence)) * ui.px(36)
        with ui.canvas.faded(presence, rise):
            self.paint()
            if self.focus.spot and (name := self.focus.target(self.targets())):
                draw_brackets(ui, self.drawn_box(name))

    def drawn_box(self, target: str) -> Rect:
        return self.targets()[target]

    def paint(self) -> None:
        for index, widget in enumerate(self.widgets):
            self._paint_widget(index, widget)

    def rehearse(self) -> Iterator[None]:
        """Paint the pieces unseen, one at a time, to spare the first frame that shows them."""
        for index, widget in enumerate(self.widgets):
            with self.ui.canvas.faded(0):
                self._paint_widget(index, widget)
            yield

    def _paint_widget(self, index: int, widget: Widget) -> None:
        if isinstance(widget, Drawing):
            widget.draw(self.ui)
            return
        hover = 0.0
        if isinstance(widget, Button):
            held = widget.name == self._pressed
            widget.hover = hover = -0.7 if held else self._hovers[widget.name].shown
        self.ui.canvas.repeat(self._sketches[index], (widget, hover), widget.draw, self.ui)
