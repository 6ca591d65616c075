"""Shows what was won since the map was last seen: stalls light, and then gates open."""

from collections.abc import Callable
from functools import partial

from game.engine.easing import clamp, ease_out
from game.engine.input import Point
from game.engine.particles import Spray
from game.engine.timeline import Scheduler
from game.progress.journey import Earned
from game.progress.stalls import STREETS
from game.scenes.journey.camera import Camera
from game.scenes.journey.painter import STAR_GAP, MapPainter, star_spot
from game.scenes.journey.places import GATES, STALL_PLACES, MapProgress, Place
from game.text import _
from game.ui.context import UiContext
from game.ui.effects import FLOURISH, SPARKS, Effects
from game.ui.theme import EMBER, FESTIVE, GOLD, PALE_GOLD, SERIF, Style

_FIREWORK = Spray(count=60, reach=230, size=26, seconds=1.3, gravity=120, hollow=0.55)
_BANNER = Style(SERIF, 72, PALE_GOLD, outlined=True)
_TRAVEL = 0.6
_CHEER = 2.0
_MOST_STALLS = 4


class Flourishes:
    """One after another, until they end or are skipped."""

    def __init__(
        self, ui: UiContext, camera: Camera, painter: MapPainter, changed: Callable[[], None]
    ) -> None:
        self._ui = ui
        self._camera = camera
        self._painter = painter
        self._changed = changed
        self._effects = Effects(ui)
        self._scheduler = Scheduler(ui.timeline)
        self._length = 0.0
        self._final: MapProgress | None = None

    @property
    def running(self) -> bool:
        return self._final is not None

    def start(self, earned: Earned, rest_at: float) -> None:
        """Bring the map up to `earned`, and then move the camera to `rest_at`."""
        shown, self._final = self._painter.progress, MapProgress.of(earned)
        news = gains(shown.earned, earned)
        for place in news:
            assert place.stall
            so_far = {**shown.earned, place.stall.id: earned[place.stall.id]}
            before, shown = shown, MapProgress.of(so_far).up_to(shown.open_streets)
            self._then(
                partial(self._camera.glide, place.x), _TRAVEL * (1 if len(news) < 3 else 0.6)
            )
            self._then(partial(self._light, place, shown), 1.5 if place is news[-1] else 0.8)
            if all(map(shown.is_lit, STREETS)) and not before.is_lit(place.street):
                self._then(partial(self._cheer, _("The whole bazaar is alight!"), 14), 2 * _CHEER)
            elif shown.is_lit(place.street) and not before.is_lit(place.street):
                self._then(partial(self._cheer, _("The whole street is alight!"), 6), _CHEER)
        for gate in GATES[shown.open_streets : self._final.open_streets]:
            self._then(partial(self._camera.glide, gate.x + self._camera.span / 8), _TRAVEL + 0.3)
            self._then(partial(self._open, gate, self._final.up_to(gate.street.number)), _CHEER)
        self._then(partial(self._camera.glide, rest_at), 0)
        self._then(self._end, 0)

    def _then(self, action: Callable[[], None], seconds: float) -> None:
        self._scheduler.add(self._length, action)
        self._length += seconds

    def skip(self) -> None:
        if self._final:
            self._scheduler.clear()
            self._effects.clear()
            self._painter.show(self._final, animate=False)
            self._end()

    def _end(self) -> None:
        self._final = None
        self._changed()

    def update(self) -> None:
        self._scheduler.update()

    def draw(self) -> None:
        self._effects.draw()

    def _show(self, progress: MapProgress) -> None:
        self._painter.show(progress)
        self._changed()

    def _light(self, place: Place, progress: MapProgress) -> None:
        assert place.stall
        had, has = self._painter.progress.stars(place.stall), progress.stars(place.stall)
        self._show(progress)
        if not had:
            self._ui.audio.play("light")
            self._blaze((place.x, place.at[1] + place.area[1] / 2))
        for step, index in enumerate(range(had, has)):
            delay = STAR_GAP * (step + 2)
            self._effects.burst(SPARKS, self._camera.point(*star_spot(place, index)), GOLD, delay)
            self._scheduler.add(delay, partial(self._ui.audio.play, f"star{index + 1}"))

    def _open(self, gate: Place, progress: MapProgress) -> None:
        self._show(progress)
        self._ui.audio.play("gate")
        self._blaze((gate.x, gate.at[1] - 90))
        self._cheer(_("A new street is open!"), 5)

    def _blaze(self, spot: Point) -> None:
        ui, camera = self._ui, self._camera

        def flare(spent: float) -> None:
            box = camera.box(spot, (-420, -420, 840, 840)).scale_by(0.4 + 0.6 * ease_out(spent))
            ui.canvas.draw(ui.art.light("fx/glow", ui.px(240)), box, 0, 1 - spent, EMBER)

        if not ui.reduced_motion:
            self._effects.add(0, 0.9, flare)
        self._effects.ring(camera.point(*spot), 620 * camera.scale)
        self._effects.burst(FLOURISH, camera.point(*spot))

    def _cheer(self, text: str, fireworks: int) -> None:
        ui, camera = self._ui, self._camera

        def banner(spent: float) -> None:
            at = (ui.size[0] / 2, camera.point(0, 200)[1])
            with ui.canvas.faded(clamp(8 * min(spent, 1 - spent))):
                ui.text.line(text, _BANNER, at, ui.size[0] * 0.92)

        for index in range(0 if ui.reduced_motion else fireworks):
            across, down = ui.random.uniform(0.1, 0.9), ui.random.uniform(180, 380)
            at = (ui.size[0] * across, camera.point(0, down)[1])
            self._effects.burst(_FIREWORK, at, FESTIVE[index % len(FESTIVE)], index * 0.22)
            self._scheduler.add(index * 0.22, partial(ui.audio.play, "firework", 0.6))
        self._effects.add(0, max(_CHEER, fireworks / 4), banner)


def gains(before: Earned, after: Earned) -> list[Place]:
    """The stalls that have more stars than they had, in the map's order."""
    return [
        place
        for stall_id, place in STALL_PLACES.items()
        if after.get(stall_id, 0) & ~before.get(stall_id, 0)
    ]


def starting_point(seen: Earned, earned: Earned) -> MapProgress:
    """After a long run of stalls only the last few light up in turn, but every gate opens."""
    waiting = {place.stall.id for place in gains(seen, earned)[-_MOST_STALLS:] if place.stall}
    shown = {each: seen.get(each, 0) if each in waiting else bits for each, bits in earned.items()}
    return MapProgress.of(shown).up_to(
        min(MapProgress.of(each).open_streets for each in (seen, shown))
    )
