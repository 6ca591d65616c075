"""The scene stack. Only the top scene hears input; scenes fade in and out, never cut."""

from abc import ABC, abstractmethod

from pygame import Rect

from game.engine.easing import linear
from game.engine.input import Input, Press
from game.engine.timeline import Timeline
from game.engine.tween import Tween

_LEAVING = 0.4  # the share of a scene change that the old scene takes


class Scene(ABC):
    name: str
    is_overlay = False  # an overlay hides other overlays, but not the scene beneath them

    @abstractmethod
    def arrange(self) -> None:
        """Lay out for the current window and settings. Any scene in the stack may be asked."""

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def update(self) -> None:
        """One fixed step, for the top scene only."""

    @abstractmethod
    def draw(self, presence: float) -> None:
        """`presence` runs from 0 to 1 as the scene arrives, and back as it leaves."""

    @abstractmethod
    def interrupt(self) -> None:
        """Let go of any press: the scene was covered or left."""

    def uncover(self) -> None:  # noqa: B027 - most scenes have nothing to do
        """The scene is on top again."""

    def pause(self) -> None:
        """The window lost the focus."""
        self.interrupt()

    @abstractmethod
    def close(self) -> None:
        """The scene has left the stack for good."""

    @abstractmethod
    def targets(self) -> dict[str, Rect]:
        """What can be clicked."""

    @property
    def still(self) -> bool:
        return True

    def trace_fields(self) -> dict[str, object]:
        """More fields for the trace."""
        return {}


class SceneStack:
    def __init__(self, timeline: Timeline, fade_seconds: float) -> None:
        self._timeline = timeline
        self._fade_seconds = fade_seconds
        self.scenes: list[Scene] = []
        self._presence: dict[Scene, Tween] = {}  # in drawing order, with scenes still fading out
        self._pressed: Scene | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def still(self) -> bool:
        return self.top.still and all(tween.still for tween in self._presence.values())

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.interrupt()
        # A new bottom scene waits for the old to go: two tables at once are muddy, and slow.
        wait = self._fade_seconds * _LEAVING if self._presence and not self.scenes else 0.0
        scene.arrange()
        self.scenes.append(scene)
        self._presence[scene] = Tween(self._timeline, 0.0 if self._presence else 1.0)
        self._presence[scene].to(1, self._fade_seconds - wait, linear, wait)

    def pop(self) -> None:
        self._dismiss()
        self.arrange(keep_leaving=True)
        self.top.uncover()

    def clear(self) -> None:
        """Dismiss every scene. Push the next one straight after."""
        while self.scenes:
            self._dismiss()

    def _dismiss(self) -> None:
        self.top.interrupt()
        self.top.close()
        self._presence[self.scenes.pop()].to(0, self._fade_seconds * _LEAVING, linear)

    def arrange(self, keep_leaving: bool = False) -> None:
        if not keep_leaving:
            self._presence = {scene: self._presence[scene] for scene in self.scenes}
        for scene in self.scenes:
            scene.arrange()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press):
            # The rest of a double-click wasn't meant for the scene that its first half opened.
            if event.repeated and self._pressed is not self.top:
                return
            self._pressed = self.top
        self.top.handle(event)

    def update(self) -> None:
        self.top.update()
        if len(self._presence) > len(self.scenes):
            self._presence = {
                scene: tween
                for scene, tween in self._presence.items()
                if tween.target or tween.value
            }

    def draw(self) -> None:
        visible = []
        room = {False: 1.0, True: 1.0}  # what the scenes above leave for a base and an overlay
        for scene, tween in reversed(self._presence.items()):
            visible.append((scene, tween.shown * room[scene.is_overlay]))
            for kind in {True, scene.is_overlay}:
                room[kind] *= 1 - tween.shown
        for scene, presence in reversed(visible):
            if presence > 0:
                scene.draw(presence)
