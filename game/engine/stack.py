"""The scene stack. Only the top scene hears input; scenes fade in and out, never cut."""

from typing import Generic, Protocol, TypeVar

from game.engine.easing import linear
from game.engine.graphics.cache import ImageCache
from game.engine.input import Input, Key, Press
from game.engine.timeline import Timeline
from game.engine.tween import Tween

_LEAVING = 0.4  # the share of a scene change that the old scene takes
# A scene this dark can go at once. Fading it too makes the slowest frames of all without a GPU.
_DARK_VEIL = 0.6


class Scene(Protocol):
    """What the stack asks of a scene."""

    is_overlay: bool  # an overlay hides other overlays, but not the scene beneath them
    veil: float  # how far an overlay darkens the scene beneath

    def arrange(self) -> None:
        """Lay out for the current window and settings. Any scene in the stack may be asked."""

    def enter(self) -> None:
        """Its pictures are ready, and it starts to fade in."""

    def handle(self, event: Input) -> None: ...

    def update(self) -> None:
        """One fixed step, for the top scene only."""

    def draw(self, opacity: float) -> None: ...

    def interrupt(self) -> None:
        """Let go of any press: the scene was covered or left."""

    def uncover(self) -> None:
        """The scene is on top again."""

    def pause(self) -> None:
        """The window lost the focus, or the player has been away."""

    def close(self) -> None:
        """The scene has left the stack for good."""

    @property
    def still(self) -> bool: ...


S = TypeVar("S", bound=Scene)


class SceneStack(Generic[S]):
    def __init__(self, timeline: Timeline, images: ImageCache, fade_seconds: float) -> None:
        self._timeline = timeline
        self._images = images
        self._fade_seconds = fade_seconds
        self.scenes: list[S] = []
        self._opacity: dict[S, Tween] = {}  # in drawing order, with scenes still fading out
        self._pressed: S | None = None
        self._loading = False  # the top scene waits unseen for its pictures
        self._clear_at = 0.0  # when the last bottom scene has faded out

    @property
    def top(self) -> S:
        return self.scenes[-1]

    @property
    def still(self) -> bool:
        faded = all(tween.still for tween in self._opacity.values())
        return faded and not self._loading and self.top.still

    def push(self, scene: S) -> None:
        if self.scenes:
            self._enter()
            self.top.interrupt()
        scene.arrange()
        self.scenes.append(scene)
        self._opacity[scene] = Tween(self._timeline, 0.0 if self._opacity else 1.0)
        self._loading = True
        if self._images.blocking:
            self._enter()

    def enter_when_ready(self) -> None:
        """Once a frame. Drawing a scene unseen asks for its pictures, and shows if any lack."""
        if self._loading:
            misses = self._images.misses
            self.top.draw(0)
            if self._images.misses == misses:
                self._enter()

    def _enter(self) -> None:
        if not self._loading:
            return
        self._loading = False
        # A new bottom scene waits for the old to go: two tables at once are muddy, and slow.
        wait = max(0.0, self._clear_at - self._timeline.now) * self._timeline.speed
        seconds = self._fade_seconds * (1 if len(self.scenes) > 1 else 1 - _LEAVING)
        self._opacity[self.top].to(1, seconds, linear, wait)
        self.top.enter()

    def pop(self) -> None:
        self._dismiss()
        self.arrange(keep_leaving=True)
        self.top.uncover()

    def clear(self) -> None:
        """Dismiss every scene. Push the next one straight after."""
        if self.scenes:
            self._clear_at = self._timeline.after(self._fade_seconds * _LEAVING)
            if self.top.is_overlay and self.top.veil > _DARK_VEIL and self.still:
                self._opacity[self.scenes[0]].jump(0)
        while self.scenes:
            self._dismiss()

    def _dismiss(self) -> None:
        self._loading = False
        self.top.interrupt()
        self.top.close()
        self._opacity[self.scenes.pop()].to(0, self._fade_seconds * _LEAVING, linear)

    def arrange(self, keep_leaving: bool = False) -> None:
        if not keep_leaving:
            self._opacity = {scene: self._opacity[scene] for scene in self.scenes}
        for scene in self.scenes:
            scene.arrange()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press):
            # The rest of a double-click wasn't meant for the scene that its first half opened.
            if event.repeated and self._pressed is not self.top:
                return
            self._pressed = self.top
        if isinstance(event, Press | Key):
            self._enter()
        self.top.handle(event)

    def update(self) -> None:
        if not self._loading:
            self.top.update()
        if len(self._opacity) > len(self.scenes):
            self._opacity = {
                scene: tween
                for scene, tween in self._opacity.items()
                if tween.value or scene in self.scenes
            }

    def draw(self) -> None:
        visible = []
        room = {False: 1.0, True: 1.0}  # what the scenes above leave for a base and an overlay
        for scene, tween in reversed(self._opacity.items()):
            visible.append((scene, tween.shown * room[scene.is_overlay]))
            for kind in {True, scene.is_overlay}:
                room[kind] *= 1 - tween.shown
        for scene, opacity in reversed(visible):
            if opacity > 0:
                scene.draw(opacity)
