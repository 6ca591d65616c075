"""What every scene is: widgets, with buttons that work by mouse and by keyboard."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from pygame import Rect

from game.engine.easing import ease_out
from game.engine.input import Hover, Input, Key, Point, Press, Release
from game.engine.tween import Tween
from game.scenes.base.context import Context
from game.storage.settings import Settings
from game.ui import motion
from game.ui.context import unit_for
from game.ui.focus import DIRECTIONS, TAB_STEPS, Focus, draw_brackets
from game.ui.theme import DESIGN_SIZE, DESIGN_WIDTH, NIGHT, TITLE
from game.ui.widgets import Button, Label, Panel, Picture, Widget

_USE_KEYS = ("return", "space")


class Screen:
    """A scene. `engine.stack.Scene` says when the stack calls each of its hooks."""

    name: str  # in the trace
    is_overlay = False
    default = ""  # the target that Enter means before any arrow key
    takes_text = False  # letters are typed here, so they are no shortcuts
    veil = 0.68
    dimming = 0.0  # how far any other scene dims the city
    tall_size = DESIGN_SIZE  # the units that it needs in a tall window
    music = "table"  # the loop that plays under any scene but an overlay

    def __init__(self, context: Context) -> None:
        self.context = context
        self.ui = ui = context.ui
        self.captions = context.captions
        self.store = context.store
        self.routes = context.routes
        self.shell = context.shell
        self.box = ui.box
        self.widgets: list[Widget] = []
        self.buttons: dict[str, Button] = {}
        self.caption_area = Rect()
        self.focus = Focus()
        self._hovers: dict[str, Tween] = defaultdict(lambda: Tween(ui.timeline))
        self._hovered: str | None = None
        self._pressed: str | None = None

    @abstractmethod
    def build(self) -> Iterable[Widget]:
        """The widgets as things stand, from back to front."""

    @abstractmethod
    def back(self) -> None:
        """What Esc does."""

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        return {}

    @property
    def standing_caption(self) -> str:
        return ""

    @property
    def settings(self) -> Settings:
        return self.store.preferences.current

    @property
    def still(self) -> bool:
        return True

    @property
    def unit(self) -> float:
        """Pixels to a design unit."""
        return unit_for(self.ui.size, self.tall_size)

    @property
    def is_tall(self) -> bool:
        """Whether the scene is larger in its layout for tall windows."""
        return self.unit > unit_for(self.ui.size)

    def trace_fields(self) -> dict[str, object]:
        return {}

    def arrange(self) -> None:
        self.caption_area = self.ui.box(40, 0, 1360, 52)
        self.caption_area.bottom = self.ui.size[1] - self.ui.px(6)
        self.refresh()

    def refresh(self) -> None:
        with self.ui.zoomed(self.unit):
            self.widgets = list(self.build())
        self.buttons = {
            widget.name: widget for widget in self.widgets if isinstance(widget, Button)
        }
        self.ui.timeline.request_redraw()

    def targets(self) -> dict[str, Rect]:
        return {name: button.rect for name, button in self.buttons.items()}

    def focus_targets(self) -> dict[str, Rect]:
        """Those that the arrows and Tab move among."""
        return self.targets()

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
                self.hovered(name)
            self._hovered = name

    def hovered(self, name: str) -> None:
        """The pointer has come onto a button."""

    def _key(self, name: str) -> None:
        targets = self.focus_targets()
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

    def enter(self) -> None:
        pass

    def uncover(self) -> None:
        pass

    def pause(self) -> None:
        self.interrupt()

    def reread(self) -> None:
        """An import has changed the saved data. The scene is arranged again next."""

    def frozen_for(self, seconds: float) -> None:
        """The window stood still for this long, with the scene in view."""

    def close(self) -> None:
        pass

    def update(self) -> None:
        pass

    def draw(self, opacity: float) -> None:
        ui = self.ui
        if self.is_overlay:
            ui.canvas.veil(NIGHT, self.veil * opacity)
        rise = 0 if ui.reduced_motion else (1 - ease_out(opacity)) * ui.px(36)
        with ui.canvas.faded(opacity, rise), ui.zoomed(self.unit):
            self.paint()
            if self.focus.spot and (name := self.focus.target(self.focus_targets())):
                draw_brackets(ui, self.drawn_box(name))

    def drawn_box(self, target: str) -> Rect:
        return self.targets()[target]

    def paint(self) -> None:
        for widget in self.widgets:
            self.paint_widget(widget)

    def paint_widget(self, widget: Widget) -> None:
        if isinstance(widget, Button):
            held = widget.name == self._pressed
            widget.hover = -0.7 if held else self._hovers[widget.name].shown
        widget.draw(self.ui)


class Overlay(Screen):
    """A scene over another, which stays in view."""

    is_overlay = True

    def back(self) -> None:
        self.routes.close()

    def sheet(self, title: str, top: float, width: float, height: float) -> Iterator[Widget]:
        """A centred panel with a title and a close button. Content starts 130 below `top`."""
        left = (DESIGN_WIDTH - width) / 2
        yield Panel(self.box(left, top, width, height))
        yield Label(self.box(left + 110, top + 22, width - 220, 76), title, TITLE.sized(54))
        yield Picture(self.box(DESIGN_WIDTH / 2 - 200, top + 98, 400, 24), "ui/divider")
        yield Button(
            "close", self.box(left + width - 96, top + 36, 60, 60), self.back, icon="close"
        )
