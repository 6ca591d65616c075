"""The whole finale as a function of time: six streets pass, and the hill takes their place."""

from game.engine.easing import overshoot, phase
from game.engine.graphics.rasteriser import ImageSource
from game.progress.masters import MASTERS
from game.progress.stalls import STREETS
from game.scenes.base.speech import parchment, spoken
from game.scenes.finale import scenery
from game.scenes.finale.hill import HillAct
from game.scenes.finale.plan import ACT, BEAT, CHORD, END, PHRASES, RISE, SPEAKS, TOWER_BOX
from game.scenes.finale.street import StreetAct
from game.table.cards.pose import centred
from game.text import _
from game.ui.art import sprite_source
from game.ui.context import UiContext
from game.ui.layout import At, Box
from game.ui.theme import GAP, GIANT, MARGIN, PALE_GOLD, SERIF, Style

PHRASE_NAMES = tuple(f"finale{number}" for number in range(1, PHRASES + 1))
_PASSING = 1.5 * BEAT  # from street to street, with the bar line half-way
_TOWER_SCALE = 2.3
_SLIP = 920, 104
_CHEER = Style(SERIF, GIANT, PALE_GOLD, outlined=True)


class Pageant:
    """Laid out for the window as it is now. `HillAct` says what `shore` and `lift` are."""

    def __init__(self, ui: UiContext, shore: int, lift: int, is_tall: bool) -> None:
        self._ui, self._lake = ui, (shore + lift + ui.size[1]) / 2
        self._sky = scenery.sky(ui.size)
        self._streets = [StreetAct(ui, street) for street in STREETS]
        self.hill = HillAct(ui, shore, lift, is_tall)
        sides = (round(side * _TOWER_SCALE * self._streets[0].unit) for side in TOWER_BOX[2:])
        self._tower = sprite_source("finale/tower", *sides)
        slip, last = Box(ui.window, ui.unit).pad(GAP).sized(*_SLIP, At.BOTTOM), STREETS[-1].number
        self._speech = [parchment(ui, slip), *spoken(slip.pad(GAP), last, MASTERS[last].praise)]

    def sounds(self) -> list[tuple[float, str]]:
        phrases = [(index * ACT, name) for index, name in enumerate(PHRASE_NAMES)]
        return sorted(phrases + ([] if self._ui.reduced_motion else self.hill.fireworks.sounds))

    def pictures(self, t: float) -> list[ImageSource]:
        """For this act and the next, and for a skip. All at once would not fit in the cache."""
        wanted = [self._sky]
        for index, street in enumerate(self._streets):
            if -ACT <= t - index * ACT < ACT + _PASSING / 2:
                wanted += street.pictures()
        if t < RISE:
            wanted.append(self._tower)
        return wanted + self.hill.pictures(t if t > RISE - ACT else END)

    def draw(self, t: float, lifted: float) -> None:
        self._draw_view(t, lifted)
        if SPEAKS - BEAT < t < CHORD:  # unseen at first, so that its pictures are ready
            with self._ui.canvas.faded(phase(t, SPEAKS, BEAT) - phase(t, CHORD - BEAT, BEAT)):
                for widget in self._speech:
                    widget.draw(self._ui)

    def _draw_view(self, t: float, lifted: float) -> None:
        ui = self._ui
        index = min(int((t + _PASSING / 2) / ACT), len(self._streets))
        passed = phase(t, index * ACT - _PASSING / 2, _PASSING) if index else 1
        if index == len(self._streets):
            self._draw_hill(t, lifted, passed)
            return
        if not self._streets[index].is_all_lit(t - index * ACT):
            ui.canvas.draw(ui.images.get(self._sky), (0, 0, *ui.size))
        if passed == 1:
            self._draw_street(index, t)
        elif ui.reduced_motion:
            self._draw_street(index, t)
            with ui.canvas.faded(1 - passed):
                self._draw_street(index - 1, t)
        else:
            self._draw_passing(index, t, passed)

    def _draw_street(self, index: int, t: float) -> None:
        self._streets[index].draw_ground(t - index * ACT, 0)
        self._streets[index].draw_sky(t - index * ACT, 0)

    def _draw_passing(self, index: int, t: float, passed: float) -> None:
        """A tower goes by, nearer and so faster, and hides where the two meet."""
        ui, (width, height), tower = self._ui, self._ui.size, self._tower
        seam = round(width * (1 - passed))
        both = (index - 1, seam - width), (index, seam)
        for each, left in both:
            self._streets[each].draw_ground(t - each * ACT, left)
        for each, left in both:
            self._streets[each].draw_sky(t - each * ACT, left)
        box = (seam - tower.width * passed, height - tower.height, tower.width, tower.height)
        ui.canvas.draw(ui.images.get(tower), box)

    def _draw_hill(self, t: float, lifted: float, passed: float) -> None:
        ui, (width, height) = self._ui, self._ui.size
        if not self.hill.hides_sky(t):
            ui.canvas.draw(ui.images.get(self._sky), (0, 0, width, height))
        self.hill.draw(t, lifted)
        if passed < 1:
            with ui.canvas.faded(1 - passed):
                self._draw_street(len(self._streets) - 1, t)
        if shown := phase(t, CHORD, BEAT) - phase(t, END - BEAT, BEAT):
            words = _("The whole bazaar is alight!")
            image = ui.text.image(words, ui.text.narrowed(words, _CHEER, width - 2 * ui.px(MARGIN)))
            grown = 1 if ui.reduced_motion else phase(t, CHORD, BEAT, overshoot)
            box = centred((width / 2, self._lake), image.width * grown, image.height * grown)
            ui.canvas.draw(image, box, alpha=shown)
