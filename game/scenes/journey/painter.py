"""Draws what stands on the map: stalls, gates, signs, and the lamps along the way."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from game.engine.easing import overshoot
from game.engine.graphics.canvas import WHITE, Box, Colour
from game.engine.graphics.rasteriser import ImageSource
from game.engine.input import Point
from game.engine.tween import Tween
from game.progress import journey
from game.progress.stalls import Stall
from game.scenes.base import street_plan as plan
from game.scenes.base.seal import SEAL
from game.scenes.journey.camera import Camera
from game.scenes.journey.ground import Ground
from game.scenes.journey.places import HAGGLE, PLACES, MapProgress, Place, on_map
from game.scenes.journey.words import KIND_ICONS
from game.text import _
from game.text.formats import out_of
from game.ui.art import sprite_source
from game.ui.context import UiContext
from game.ui.theme import BUTTON, DIM, EMBER, GAP, GOLD, HALF, INK, IVORY, SMALL, TIGHT

STAR_GAP = 0.2  # seconds between one new star and the next
_LIGHT_SECONDS = 0.45
_REACH = 420  # no place's picture or lamps spread further than this
# Boxes, from the spot on which a place stands
_SIGN, _SIGN_ICON, _CREST = (-122, 26, 244, 42), (0, 36, 22, 22), (-72, -26, 144, 54)
_LOCK, _HALO, _PIN = (-15, 8, 30, 30), (-210, -300, 420, 420), (-35, -98, 70, 92)
_LAMP = _STAR = (-20, -20, 40, 40)
_SEAL, _SEAL_AT = (-27, -27, 54, 54), (92, 0)
_ALLEY_SIGN = 0.72  # the size of its stars, against those on the road
_SIGN_TEXT = BUTTON.sized(SMALL)
_BECKONS = 0.55  # how far the next stall is lit before it is won
_SHUT = (150, 146, 180)  # multiplies a stall that isn't open yet
_BACK_TO_FRONT = sorted(PLACES, key=lambda place: place.at[1])


def _scaled(box: Box, scale: float) -> Box:
    left, top, width, height = (side * scale for side in box)
    return left, top, width, height


def _on_plinth(at: Point, middle: Point) -> bool:
    return math.hypot((at[0] - middle[0]) / 124, (at[1] - middle[1]) / 50) < 1


@cache
def _lamps(place: Place) -> list[Point]:
    """Along the road that leads to a stall. An alley has none."""
    way = plan.way_to(place.stall, 14) if place.stall and place.stall.on_road else []
    return [
        on_map(place.street, at)
        for at in way
        if not any(_on_plinth(at, end) for end in (way[0], way[-1]))
    ]


def _pictures(place: Place) -> tuple[str, str, Box]:
    """A place's sprite when dark, its sprite when lit, and their box."""
    if stall := place.stall:
        name, box = (
            plan.stall_sprite(stall),
            _scaled(plan.stall_box(stall), plan.stall_scale(stall)),
        )
        return f"{name}-dark", name, box
    if place is HAGGLE:
        return "journey/haggle", "journey/haggle", plan.HAGGLE_BOX
    return "journey/doors-shut", "journey/doors-open", plan.DOORS_BOX


def _sign_scale(place: Place) -> float:
    return _ALLEY_SIGN if place.in_alley else 1.0


def star_spot(place: Place, index: int) -> Point:
    across, down = 42 * (index - 1), 2 if index == 1 else 6
    return _on_sign(place, (across, down))


def _on_sign(place: Place, spot: Point) -> Point:
    """In an alley the crest has no name under it, and hangs lower."""
    scale, drop = _sign_scale(place), GAP if place.in_alley else 0
    return place.x + spot[0] * scale, place.at[1] + spot[1] * scale + drop


class MapPainter:
    """Whatever changes in the progress that it is shown, it animates."""

    def __init__(
        self, ui: UiContext, camera: Camera, progress: MapProgress, seals: frozenset[str]
    ) -> None:
        self._ui = ui
        self._camera = camera
        self.ground = Ground(ui, camera)
        self.seals = seals
        self.hovers: dict[str, Tween] = defaultdict(lambda: Tween(ui.timeline))
        self._lit = {place.name: Tween(ui.timeline) for place in PLACES}
        self._open = {place.name: Tween(ui.timeline) for place in PLACES}
        self._stars = {place.name: Tween(ui.timeline) for place in PLACES}
        self.show(progress, animate=False)

    def show(self, progress: MapProgress, animate: bool = True) -> None:
        self.progress, self._stars_won = progress, progress.total
        self.ground.light(progress)
        for place in PLACES:
            is_open = progress.is_open(place)
            stars = progress.stars(place.stall) if place.stall else 0
            counting = STAR_GAP * (stars - self._stars[place.name].target)
            for tweens, value, seconds, delay in (
                (self._lit, bool(stars) if place.stall else is_open, _LIGHT_SECONDS, 0.0),
                (self._stars, stars, counting, _LIGHT_SECONDS / 2),
                (self._open, is_open, 0.7, _LIGHT_SECONDS),
            ):
                if animate:
                    tweens[place.name].to(value, seconds, float, delay)
                else:
                    tweens[place.name].jump(value)

    def sources(self, margin: float) -> Iterator[ImageSource]:
        """The large pictures that are in view, or within `margin` of it."""
        yield from map(self.ground.source, self.ground.strips(margin))
        for place in PLACES:
            if self._camera.sees(place.x, margin + _REACH):
                dark, lit, box = _pictures(place)
                name = lit if self._lit[place.name].target else dark
                yield sprite_source(name, *self._camera.box(place.at, box).size)

    def draw(self, here: Place | None) -> None:
        self.ground.draw()
        places = [place for place in _BACK_TO_FRONT if self._camera.sees(place.x, _REACH)]
        for place in places:
            self._draw_lamps(place)
        for place in places:
            self._draw_picture(place, place is here)
        for place in places:
            lift = TIGHT * self._camera.scale * self.hovers[place.name].shown
            with self._ui.canvas.faded(1, -lift):
                if place.stall:
                    self._draw_stall_sign(place, place.stall, place is here)
                elif place is HAGGLE:
                    self._draw_sign(place, "sign-lit", "scales", place.title)
                else:
                    self._draw_gate_sign(place)

    def _sprite(
        self, name: str, at: Point, box: Box, alpha: float = 1.0, tint: Colour = WHITE
    ) -> None:
        if alpha > 0:
            self._ui.sprite(name, self._camera.box(at, box), alpha, tint)

    def _draw_lamps(self, place: Place) -> None:
        lamps = _lamps(place)
        reached = self._open[place.name].shown * len(lamps)
        for index, at in enumerate(lamps):
            self._sprite("journey/lamp", at, _LAMP, min(1.0, reached - index))

    def _draw_picture(self, place: Place, is_next: bool) -> None:
        ui, (dark, bright, box) = self._ui, _pictures(place)
        lit, is_open = self._lit[place.name].shown, self._open[place.name].shown
        hover = self.hovers[place.name].shown * is_open
        if place.stall and (glow := (HALF if is_next else 0) + 0.4 * hover):
            halo = self._camera.box(place.at, _scaled(_HALO, plan.stall_scale(place.stall)))
            ui.canvas.draw(ui.art.light("fx/glow", halo.width), halo, 0, glow, EMBER)
        if lit < 1:
            red, green, blue = (round(part + (255 - part) * is_open) for part in _SHUT)
            self._sprite(dark, place.at, box, tint=(red, green, blue) if place.stall else WHITE)
        if place is HAGGLE and not self._stars_won:  # it mustn't outshine the first stall
            self._sprite(bright, place.at, box, tint=_SHUT)
            lit = hover
        self._sprite(bright, place.at, box, max(lit, 0.4 * hover, _BECKONS if is_next else 0))

    def _draw_stall_sign(self, place: Place, stall: Stall, is_next: bool) -> None:
        is_open, stars = self._open[place.name].shown, self._stars[place.name].shown
        if stall.on_road:
            self._sprite("icons/lock", place.at, _LOCK, 1 - is_open, DIM)
        if not is_open:
            return
        board, scale = (
            "sign-next" if is_next else "sign-lit" if stars else "sign",
            _sign_scale(place),
        )
        with self._ui.canvas.faded(is_open):
            self._sprite("journey/crest", _on_sign(place, (0, 0)), _scaled(_CREST, scale))
            if stall.on_road or is_next:
                self._draw_sign(
                    place,
                    board,
                    "crown" if stall.is_showpiece else KIND_ICONS[stall.kind],
                    stall.name,
                )
            for index in range(journey.STARS_PER_STALL):
                self._stamp(
                    "ui/star", star_spot(place, index), _scaled(_STAR, scale), stars - index
                )
            if stall.id in self.seals:  # it comes with the last star
                last = stars - (journey.STARS_PER_STALL - 1)
                self._stamp(SEAL, _on_sign(place, _SEAL_AT), _scaled(_SEAL, scale), last)

    def _stamp(self, sprite: str, at: Point, frame: Box, grown: float) -> None:
        if grown > 0:
            ui, box, grown = self._ui, self._camera.box(at, frame), min(1.0, grown)
            size = 1 if ui.reduced_motion else 2.6 - 1.6 * overshoot(grown)
            ui.canvas.draw(ui.art.sprite(sprite, *box.size), box.scale_by(size), alpha=grown)

    def _draw_gate_sign(self, place: Place) -> None:
        street, progress = place.street, self.progress
        if progress.is_open(place):
            stars = journey.street_stars(progress.earned, street.number)
            most = journey.STARS_PER_STALL * len(street.stalls)
            self._draw_sign(place, "sign-lit", "star", out_of(stars, most))
        else:
            self._draw_sign(place, "sign", "lock", _("Locked"))

    def _draw_sign(self, place: Place, board: str, icon: str, text: str) -> None:
        ui, camera = self._ui, self._camera
        box, mark = camera.box(place.at, _SIGN), camera.box(place.at, _SIGN_ICON)
        ink, accent = (INK, INK) if board == "sign-next" else (IVORY, GOLD)
        style, gap = _SIGN_TEXT.coloured(ink), mark.width // 3
        style = ui.text.narrowed(text, style, box.width * 0.73)
        width = mark.width + gap + ui.text.width(text, style)
        # A long name stretches its board.
        stretched = box.inflate(max(0, width - box.width * 0.85), 0)
        ui.canvas.draw(ui.art.sprite(f"journey/{board}", *box.size), stretched)
        mark.left = box.centerx - width // 2
        ui.sprite(f"icons/{icon}", mark, tint=accent)
        ui.text.draw(text, style, (mark.right + gap, box.centery), 0)

    def draw_pin(self, place: Place, bounce: float) -> None:
        at = (place.x, place.at[1] + place.area[1] - 18 * bounce)
        self._sprite("journey/pin", at, _PIN)
