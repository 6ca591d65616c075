"""Shows what was won since the map was last seen: stalls light, and then gates open."""

from collections.abc import Callable
from functools import partial

from game.engine.cues import Cues
from game.engine.easing import ease_out
from game.engine.particles import Spray
from game.progress.journey import Earned, open_streets
from game.scenes.journey.camera import Camera
from game.scenes.journey.painter import STAR_GAP, MapPainter, star_spot
from game.scenes.journey.places import GATES, STALL_PLACES, MapProgress, Place
from game.text import _
from game.ui.banner import GREEN, draw_banner, openness
from game.ui.context import UiContext
from game.ui.effects import FLOURISH, SPARKS, Effects
from game.ui.theme import EMBER, FESTIVE, GOLD, HALF, MARGIN

_FIREWORK = Spray(count=60, reach=230, size=26, seconds=1.3, gravity=120, hollow=0.55)
_FIREWORKS, _FIREWORK_GAP, _SKY = 6, 0.22, (180, 380)
_FLARE, _FLARE_SECONDS, _RING = (-420, -420, 840, 840), 0.9, 620
_TRAVEL, _LIGHTING, _CHEER = 0.6, 0.8, 2.0  # seconds
_MOST_STALLS, _BEFORE_A_GATE = 4, 1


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
        self._cues = Cues(ui.timeline)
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
            pace = 2 if place is news[-1] else 1  # the last is lingered over
            self._then(partial(self._camera.glide, place.x), _TRAVEL)
            self._then(partial(self._light, place, shown), _LIGHTING * pace)
            if shown.is_lit(place.street) and not before.is_lit(place.street):
                self._then(partial(self._cheer, _("The whole street is alight!")), _CHEER)
        for gate in GATES[shown.open_streets : self._final.open_streets]:
            self._then(partial(self._camera.glide, gate.x), _LIGHTING)
            self._then(partial(self._open, gate, self._final.up_to(gate.street.number)), _CHEER)
        self._then(partial(self._camera.glide, rest_at), 0)
        self._then(self._end, 0)

    def _then(self, action: Callable[[], None], seconds: float) -> None:
        self._cues.add(self._length, change=action)
        self._length += seconds

    def skip(self) -> None:
        if self._final:
            self._cues = Cues(self._ui.timeline)  # the last of them is all that matters
            self._effects.clear()
            self._painter.show(self._final, animate=False)
            self._end()

    def _end(self) -> None:
        self._final = None
        self._changed()

    def update(self) -> None:
        self._cues.update()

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
            self._blaze(place)
        for step, index in enumerate(range(had, has)):
            delay = STAR_GAP * (step + 2)
            self._effects.burst(SPARKS, self._camera.point(*star_spot(place, index)), GOLD, delay)
            self._cues.add(delay, partial(self._ui.audio.play, f"star{index + 1}"))

    def _open(self, gate: Place, progress: MapProgress) -> None:
        self._show(progress)
        self._ui.audio.play("gate")
        self._blaze(gate)
        self._cheer(_("A new street is open!"))

    def _blaze(self, place: Place) -> None:
        ui, camera = self._ui, self._camera
        spot = place.x, place.at[1] + place.area[1] / 2

        def flare(spent: float) -> None:
            box = camera.box(spot, _FLARE).scale_by((1 + ease_out(spent)) / 2)
            ui.canvas.draw(ui.art.light("fx/glow", ui.px(240)), box, 0, 1 - spent, EMBER)

        if not ui.reduced_motion:
            self._effects.add(0, _FLARE_SECONDS, flare)
        self._effects.ring(camera.point(*spot), _RING * camera.scale)
        self._effects.burst(FLOURISH, camera.point(*spot))

    def _cheer(self, text: str) -> None:
        ui, camera, seconds = self._ui, self._camera, _CHEER

        def banner(spent: float) -> None:
            over = ui.window.move_to(centery=camera.point(0, _SKY[0])[1] + ui.px(MARGIN))
            draw_banner(ui, over, GREEN, text, opened=openness(spent, seconds))

        for index in range(0 if ui.reduced_motion else _FIREWORKS):
            across, down = ui.random.uniform(0.1, 0.9), ui.random.uniform(*_SKY)
            at, delay = (ui.size[0] * across, camera.point(0, down)[1]), index * _FIREWORK_GAP
            self._effects.burst(_FIREWORK, at, FESTIVE[index % len(FESTIVE)], delay)
            self._cues.add(delay, partial(ui.audio.play, "firework", HALF))
        self._effects.add(0, seconds, banner)


def gains(before: Earned, after: Earned) -> list[Place]:
    """The stalls that have more stars than they had, in the map's order."""
    return [
        place
        for stall_id, place in STALL_PLACES.items()
        if after.get(stall_id, 0) & ~before.get(stall_id, 0)
    ]


def starting_point(seen: Earned, earned: Earned) -> MapProgress:
    """After a long run of stalls only the last few light up in turn, but every gate opens."""
    most = _BEFORE_A_GATE if len(open_streets(earned)) > len(open_streets(seen)) else _MOST_STALLS
    waiting = {place.stall.id for place in gains(seen, earned)[-most:] if place.stall}
    shown = {each: seen.get(each, 0) if each in waiting else bits for each, bits in earned.items()}
    return MapProgress.of(shown).up_to(
        min(MapProgress.of(each).open_streets for each in (seen, shown))
    )
