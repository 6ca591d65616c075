"""A view of the stall that was just won, as it lights up, and how its street stands."""

from collections.abc import Callable, Iterator

from pygame import Rect

from game.progress import journey
from game.progress.masters import MASTERS
from game.progress.outcome import Outcome
from game.progress.stalls import STREETS, Stall
from game.scenes.base.seal import SEAL, about_seal
from game.scenes.base.speech import parchment, portrait, words_of
from game.scenes.base.street_plan import STALL_BOX, stall_sprite
from game.scenes.result.count_up import Beat, CountUp
from game.text import _
from game.text.formats import number
from game.text.results import star_count
from game.ui.button import readout
from game.ui.context import UiContext
from game.ui.effects import FLOURISH
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT
from game.ui.theme import GAP, GOLD, HAIR, HEADING, NOTE, NUMBER, PAD, SMALLEST_TEXT, TIGHT
from game.ui.widgets import Drawing, Label, Picture, Widget, said_as

_GROUND, _FLOOR = (272, 478), (40, 514, 464, 188)  # where the sprite has room for stall and words
_SCALE, _SEAL = 1.62, (410, 396, 104, 104)
_MASTER, _SLIP, _MASTERS_SEAL = (137, 112, 270, 270), (50, 376, 444, 136), (396, 268, 104, 104)
_PILE = (At.BOTTOM_LEFT, At.BOTTOM_RIGHT, At.TOP)  # a stall's stars


class StallView:
    new_stars: Callable[[], int]  # those that the receipt has stamped so far

    def __init__(self, ui: UiContext, stall: Stall, outcome: Outcome, count: CountUp) -> None:
        self._ui, self._stall = ui, stall
        self._before, self._after = outcome.before.earned, outcome.after.earned
        self._is_new = is_new = stall.id not in self._before
        self._lit = count.stamp("light", FLOURISH, waits=False) if is_new else count.quiet()
        self._count, self._seals = count, (outcome.before.seals, outcome.after.seals)
        self._sealed: Beat | None = None

    def seal(self) -> None:
        """Stamp any new seal, after the beats so far."""
        had, has = (self._stall.id in seals for seals in self._seals)
        if has:
            self._sealed = self._count.quiet() if had else self._count.stamp("keepsake", FLOURISH)

    def widgets(self, box: Box) -> Iterator[Widget]:
        stall, street = self._stall, STREETS[self._stall.street - 1]
        yield Picture(box, f"result/niche-{stall.street}")
        if stall.is_showpiece:
            yield self._master(box)
        else:
            frame = box.shifted(*_GROUND).part(*(side * _SCALE for side in STALL_BOX))
            yield Drawing(frame, self._draw_stall, label=stall.name)
        if self._sealed:
            place = box.part(*_MASTERS_SEAL if stall.is_showpiece else _SEAL)
            yield self._count.held_back(self._sealed, place, [Picture(place, SEAL)])
            yield readout("seal", place, _("Gilt seal"), about_seal())
        heights = HEADING.line, NOTE.line, 2 * SMALLEST_TEXT - HAIR, FILL
        name, where, piles, total = box.part(*_FLOOR).column(*heights, gap=TIGHT)
        yield Label(name, stall.name, HEADING)
        yield Label(where, street.name, NOTE)
        way = street.road if stall.on_road else street.alleys[street.turning(stall).id]
        for each, pile in zip(
            way, piles.row(*[2 * SMALLEST_TEXT] * len(way), gap=TIGHT), strict=True
        ):
            won = journey.stall_stars(self._after, each.id)
            for index, place in enumerate(pile.square(SMALLEST_TEXT, at) for at in _PILE):
                yield Picture(place, "ui/star" if index < won else "ui/star-open")
        star, figure, most = total.row(FILL, NUMBER.line, FILL, gap=TIGHT)
        yield Picture(star.square(NUMBER.size, At.RIGHT), "ui/star")
        stars = star_count(journey.total_stars(self._after))
        of_all = Label(most, _("of {stars}", stars=journey.MOST_STARS), NOTE, LEFT)
        yield from said_as(f"{stars} {of_all.text}", Drawing(figure, self._draw_total), of_all)
        about = _("The stars of each stall on this stretch of the way, and of the whole Journey.")
        yield readout("stars", piles.union(total), _("Stars"), about)

    def _master(self, box: Box) -> Widget:
        """In the place of the stall, with a word of praise."""
        street, slip = self._stall.street, box.part(*_SLIP)
        face = Picture(box.part(*_MASTER), portrait(street))
        said = words_of(slip.pad(PAD, GAP), street, MASTERS[street].praise)
        return self._count.held_back(self._lit, face.rect, [face, parchment(self._ui, slip), *said])

    def _draw_stall(self, box: Rect) -> None:
        lit, sprite = 1.0, stall_sprite(self._stall)
        if self._is_new:
            self._lit.box, lit = box, min(1.0, self._lit.shown)
        if lit < 1:
            self._ui.sprite(f"{sprite}-dark", box)
        self._ui.sprite(sprite, box, lit)

    def _draw_total(self, box: Rect) -> None:
        total = journey.total_stars(self._before) + self.new_stars()
        self._ui.text.counter(number(total), NUMBER.coloured(GOLD), box.center)
