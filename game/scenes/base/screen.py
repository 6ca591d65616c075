"""What every scene is: widgets, with buttons that work by mouse and by keyboard."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import final

from pygame import Rect

from game.engine.actions import DIRECTIONS, TAB_STEPS, Action
from game.engine.easing import ease_out
from game.engine.input import Device, Hover, Input, Key, Lift, OtherButton, Point, Press, Release
from game.engine.tween import Tween
from game.scenes.base import listening
from game.scenes.base.context import Context
from game.storage.settings import Settings
from game.text import _
from game.ui import motion
from game.ui.backdrop import CITY
from game.ui.button import Button
from game.ui.context import unit_for
from game.ui.finger_room import finger_room
from game.ui.focus import Focus, draw_brackets
from game.ui.layout import FILL, At, Box
from game.ui.page_pull import PagePull
from game.ui.theme import DESIGN_SIZE, DISPLAY, GAP, MARGIN, NIGHT, PAD, SMALL_BUTTON, TIGHT, TITLE
from game.ui.tooltip import Tooltip
from game.ui.widgets import Label, Panel, Picture, Role, Widget

Shortcuts = dict[Action, str | Callable[[], object]]  # to a target, or to what they do
_CAPTION = 1360, 52
_SHEET_TITLE, _DIVIDER = TITLE.sized(DISPLAY), (400, 24)
_HELD, _RISE = -0.7, 36


def pages_in_a_ring(targets: Sequence[str], opened: str) -> Shortcuts:
    """The page keys use its neighbours, going round."""
    at = targets.index(opened)
    return {Action.PAGE_BACK: targets[at - 1], Action.PAGE_ON: targets[(at + 1) % len(targets)]}


class Screen:
    """A scene. `engine.stack.Scene` says when the stack calls each of its hooks."""

    name: str  # in the trace
    is_overlay = False
    default = ""  # the target that Enter means before any arrow key
    takes_text = False  # letters are typed here, so they are no shortcuts
    takes_any_key = False  # even those that the app answers everywhere else
    lacks_undo = False  # here or over it, the click that brings the window back does nothing else
    veil = 0.68
    dimming = 0.0  # how far any other scene dims its skyline
    skyline = CITY
    tall_size = DESIGN_SIZE  # the units that it needs in a tall window
    music = "table"  # the loop that plays under any scene but an overlay
    spoken_name = ""  # for a listener, if it has no heading
    has_cards = False  # for the reading keys
    is_read_out = False  # whether a listener hears all its words on coming, or only its heading

    def __init__(self, context: Context) -> None:
        self.context = context
        self.ui = ui = context.ui
        self.captions = context.captions
        self.store = context.store
        self.routes = context.routes
        self.shell = context.shell
        self.widgets: list[Widget] = []
        self.buttons: dict[str, Button] = {}
        self.caption_area = Rect()
        self.focus = Focus()
        self._lit_spot: Point | None = None  # where `show_focus` has put it
        self.tooltip = Tooltip(ui)
        self._pull = PagePull(ui)
        self._hovers: dict[str, Tween] = defaultdict(lambda: Tween(ui.timeline))
        self.pointed: str | None = None  # the target under the pointer, or with the focus
        self._pressed: str | None = None
        self._asking: str | None = None  # the button that waits for its second use
        self._heard: tuple[list[Widget], list[str]] = [], []  # what a listener knows of

    @abstractmethod
    def build(self) -> Iterable[Widget]:
        """The widgets as things stand, from back to front."""

    @abstractmethod
    def back(self) -> None:
        """What Esc does."""

    def shortcuts(self) -> Shortcuts:
        """One that names a target holds only while that is on screen."""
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
        self.caption_area = self.ui.window.pad(TIGHT).sized(*_CAPTION, At.BOTTOM)
        self.refresh()

    def refresh(self) -> None:
        with self.ui.zoomed(self.unit):
            self.widgets = list(self.build())
        self.buttons = {
            widget.name: widget for widget in self.widgets if isinstance(widget, Button)
        }
        self.annotate()
        if asking := self.buttons.get(self._asking or ""):
            asking.label = asking.about = asking.asks
            for button in self.buttons.values():
                button.primary = button is asking
        self._point_at(self.focused if self.focus.spot else self.pointed)
        self.ui.timeline.request_redraw()

    def annotate(self) -> None:
        """Add to the buttons that have just been built, whoever made them."""

    def targets(self) -> dict[str, Rect]:
        return {name: button.rect for name, button in self.buttons.items()}

    def focus_targets(self) -> dict[str, Rect]:
        """Those that the arrows and Tab move among."""
        return self.targets()

    def described(self) -> list[Widget]:
        """All that a player could be told of, with a widget for each target."""
        return [part for widget in self.widgets for part in widget.walk() if part.label]

    @property
    def focused(self) -> str | None:
        return self.focus.target(self.focus_targets()) if self.focus.spot else None

    def introduction(self) -> Iterable[str]:
        """What a listener is told when it comes to the top. Like the next two, only asked then."""
        self._heard = self.widgets, listening.page(self.widgets)
        heading = _(self.spoken_name) or listening.heading(self.widgets)
        rest = [words for words in self._heard[1] if words != heading] if self.is_read_out else []
        return [heading, *rest]

    def news(self) -> Iterable[str]:
        """What has changed since, other than at the focus. It is asked every frame."""
        widgets, before = self._heard
        if widgets is self.widgets:
            return ()
        self._heard = self.widgets, listening.page(self.widgets)
        return listening.changes(before, self._heard[1])

    def read(self, action: Action) -> Iterable[str]:
        """The answer to a reading key."""
        return listening.page(self.widgets) or self.introduction()

    def focus_on(self, target: str) -> None:
        if target != self._asking:  # or Enter would still mean the button that asked
            self._set_asking(None)
        self.focus.spot = self.focus_targets()[target].center
        self._point_at(target)
        self.ui.timeline.request_redraw()

    def show_focus(self) -> None:
        """Every frame, under a pad. Until the player moves it, it keeps to what is lit."""
        targets = self.focus_targets() if self.focus.spot in (None, self._lit_spot) else {}
        if targets and targets[lit := self._lit(targets)].center != self.focus.spot:
            self.focus_on(lit)
            self._lit_spot = self.focus.spot

    def _lit(self, targets: dict[str, Rect]) -> str:
        """With nothing lit, the open tab, or else the first that isn't the way out."""
        buttons = [button for name, button in self.buttons.items() if name in targets]
        lit = (button.name for button in buttons if button.primary)
        tabs = (button.name for button in buttons if button.role is Role.TAB and button.chosen)
        others = (name for name in targets if name not in ("close", "back"))
        return next(
            name for name in (self.default, *lit, *tabs, *others, *targets) if name in targets
        )

    def button_at(self, at: Point) -> str | None:
        under = (name for name, button in self.buttons.items() if button.rect.collidepoint(at))
        return next(under, None)

    def touchable(self) -> dict[str, Rect]:
        """The targets, and anything else that a finger can ask about."""
        return self.targets()

    def finger_areas(self, density: float) -> dict[str, Rect]:
        readouts = {name for name, button in self.buttons.items() if button.role is Role.READOUT}
        return finger_room(self.touchable(), readouts, self.ui.window, density)

    def drags(self, at: Point) -> bool:
        """Whether a finger that slides from here carries something along, and so is no swipe."""
        return False

    def second_tap(self, name: str) -> str | None:
        """If a first tap only shows what pointing would, the words that ask for another."""
        button = self.buttons.get(name)
        return button.disabled_reason or button.second_tap if button and button.second_tap else None

    @property
    def preview(self) -> Rect:
        """What a first tap has brought up, where the second may land as well."""
        return Rect()

    @property
    def _has_pages(self) -> bool:
        has_tabs = any(button.role is Role.TAB for button in self.buttons.values())
        return has_tabs or Action.PAGE_ON in self.shortcuts()

    def pull_page(self, across: float, down: float) -> None:
        if self._has_pages:
            self._pull.follow(across, down)

    def turn_page(self, step: int) -> None:
        """The end of a swipe: 1 for on, -1 for back, and 0 to stay."""
        before = [widget.label for widget in self.described()] if step else []
        if step and self._has_pages:
            self._act(Action.PAGE_ON if step > 0 else Action.PAGE_BACK)
        self._pull.let_go(bool(step) and before != [widget.label for widget in self.described()])

    def skip(self, event: Press | Key) -> bool:
        """Cut short whatever is being shown. Returns whether anything was."""
        return False

    @final
    def handle(self, event: Input) -> None:
        """A key or click that skips something does nothing else."""
        if not (isinstance(event, Press | Key) and self.skip(event)):
            self.respond(event)

    def respond(self, event: Input) -> None:
        match event:
            case Hover(at, held) if self.ui.device is Device.TOUCH:
                self.focus.spot = None
                self._point_at(self.button_at(at))
                if self.pointed != self._asking:
                    self._set_asking(None)
                if held:
                    self.tooltip.hurry()
            case Lift():
                self._pressed = None
                self._point_at(self._asking or self.focused)
            case Hover(at):
                self._point_at(self.button_at(at))
            case Press(at, repeated):
                self.focus.spot = None
                self._point_at(self.button_at(at))
                if self.pointed != self._asking:
                    self._set_asking(None)
                self._pressed = None if repeated and self._asking else self.pointed
            case Release(at):
                pressed, self._pressed = self._pressed, None
                if pressed and pressed == self.button_at(at):
                    self.activate(pressed)
            case Key(Action.USE) if self._asking:
                self.activate(self._asking)
            case Key(Action.BACK) if self._asking:
                self._set_asking(None)
            case Key(action):
                self._set_asking(None)
                if action:
                    self._act(action)
            case OtherButton():
                self._set_asking(None)

    def _set_asking(self, name: str | None) -> None:
        if name != self._asking:
            self._asking = name
            self.refresh()

    def _point_at(self, name: str | None) -> None:
        button = self.buttons.get(name or "")
        self.tooltip.show(button.tip if button else "", button.rect if button else Rect())
        if name != self.pointed:
            if self.pointed:
                self._hovers[self.pointed].to(0, *motion.HOVER)
            self.pointed = name
            if button:
                self._hovers[button.name].to(1, *motion.HOVER)
                if button.role is not Role.READOUT:
                    self.ui.audio.play("hover")
                self.hovered(button.name)

    def hovered(self, name: str) -> None:
        """The pointer or the focus has come onto a button."""

    def _act(self, action: Action) -> None:
        targets, shortcut = self.focus_targets(), self.shortcuts().get(action)
        default = self.default if self.default in targets else next(iter(targets), "")
        if callable(shortcut):
            shortcut()
        elif shortcut in self.targets():
            self.activate(shortcut)
        elif action is Action.BACK:
            self.back()
        elif action in (Action.PAGE_BACK, Action.PAGE_ON):
            self._turn_tab(1 if action is Action.PAGE_ON else -1)
        elif action is Action.USE and (chosen := self.focused or self.default) in targets:
            self.activate(chosen)
        elif targets and (action in DIRECTIONS or action in TAB_STEPS or action is Action.USE):
            self.focus.move(action, targets, default)
            self._point_at(self.focused)

    def _turn_tab(self, step: int) -> None:
        tabs = [button for button in self.buttons.values() if button.role is Role.TAB]
        if opened := [at for at, tab in enumerate(tabs) if tab.chosen]:
            self.activate(tabs[(opened[0] + step) % len(tabs)].name)

    def activate(self, name: str) -> None:
        button = self.buttons[name]
        if button.skip():
            return
        if button.disabled_reason:
            self.ui.audio.play("refuse")
            self.captions.reply(button.disabled_reason)
        elif button.role is Role.READOUT:
            self.tooltip.show(button.tip, button.rect, at_once=True)
            self.ui.voice.say(button.tip)
        else:
            self.ui.audio.play("click")
            self._set_asking(name if button.asks and name != self._asking else None)
            if not self._asking:
                button.action()

    def interrupt(self) -> None:
        self._pressed = None
        self._set_asking(None)
        self._point_at(None)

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
        rise = 0 if ui.reduced_motion else (1 - ease_out(opacity)) * ui.px(_RISE)
        with ui.canvas.faded(opacity, rise), ui.zoomed(self.unit), self._pull.applied():
            self.paint()
            if name := self.focused:
                draw_brackets(ui, self.drawn_box(name))
            self.tooltip.draw()

    def drawn_box(self, target: str) -> Rect:
        return self.targets()[target]

    def paint(self) -> None:
        for widget in self.widgets:
            self.paint_widget(widget)

    def paint_widget(self, widget: Widget) -> None:
        if isinstance(widget, Button):
            held = widget.name == self._pressed
            widget.hover = _HELD if held else self._hovers[widget.name].shown
        widget.draw(self.ui)


class Overlay(Screen):
    """A scene over another, which stays in view."""

    is_overlay = True

    def back(self) -> None:
        self.routes.close()

    def sheet(self, title: str, width: float, height: float) -> tuple[list[Widget], Box]:
        """A centred panel with a title and a close button, and the room that is left on it."""
        panel = self.ui.window.sized(width, height)
        inside = panel.pad(MARGIN + GAP, PAD)
        top, divider, body = inside.column(_SHEET_TITLE.line, _DIVIDER[1], FILL, gap=TIGHT)
        _left, heading, corner = top.row(SMALL_BUTTON, FILL, SMALL_BUTTON)
        close = corner.square().shifted(GAP, TIGHT)
        return [
            Panel(panel),
            Label(heading, title, _SHEET_TITLE),
            Picture(divider.sized(*_DIVIDER), "ui/divider"),
            Button("close", close, self.back, _("Close"), "close", icon_only=True),
        ], body.pad(0, GAP)
