"""The readouts that games choose from: score, clock, meters and the count of the piles."""

from collections.abc import Callable, Iterator

from game.engine.easing import clamp, linear
from game.engine.tween import Tween
from game.rules import Move, State
from game.session.session import PACE_MS, Step
from game.table.table import Table, TablePart
from game.text import N_, _
from game.text.formats import clock, number
from game.ui import motion
from game.ui.button import readout
from game.ui.layout import FILL, Box
from game.ui.theme import BUTTON, GAP, GOLD, HAIR, IVORY, MIST, NUMBER, SMALL, TAG, TIGHT, TURQUOISE
from game.ui.widgets import ProgressBar, Widget

_USUAL_HEIGHT, _MOST_ZOOM = 110, 1.6  # a tall window's plaques are large, with all that is on them
_SECOND = 1000
_PLAIN = BUTTON.sized(SMALL)


def pace_note() -> str:
    seconds = number(PACE_MS / _SECOND, 1)
    return _("The clock waits for you, and counts {seconds} s for each move.", seconds=seconds)


class Readout(TablePart):
    """In one of the layout's areas, while it is `wanted`. It can be asked what it means."""

    area: str
    title: str
    about: str
    ink = IVORY

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._opacity = Tween(self.ui.timeline, self.wanted)

    @property
    def wanted(self) -> bool:
        return self.area not in self.table.hidden

    @property
    def figure(self) -> str:
        raise NotImplementedError

    @property
    def box(self) -> Box:
        area = self.table.area(self.area)
        return Box(area, area.unit * clamp(area.units[1] / _USUAL_HEIGHT, 1, _MOST_ZOOM))

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        if self.wanted:
            label = f"{_(self.title)}, {self.figure}"
            yield readout(f"about/{self.area}", self.box, label, self.explained)

    @property
    def explained(self) -> str:
        return _(self.about)

    def update(self) -> None:
        self._opacity.to(self.wanted, *motion.READOUT)

    def draw_hud(self) -> None:
        if (opacity := self._opacity.shown) and self.area not in self.table.hidden:
            with self.ui.canvas.faded(opacity), self.ui.zoomed((box := self.box).unit):
                self.draw(box)

    def draw(self, box: Box) -> None:
        self.ui.frame("ui/plaque", box)
        self.draw_face(box.pad(GAP, TIGHT))

    def draw_face(self, box: Box) -> None:
        """A title over a figure."""
        text, (title, figure) = self.ui.text, box.column(TAG.line, FILL, gap=0)
        text.line(_(self.title).upper(), TAG, title.center, title.width)
        style = NUMBER.coloured(self.ink).sized(round(min(figure.units[1], NUMBER.line)))
        style = text.narrowed(self.figure.replace("1", "0"), style, figure.width)
        text.counter(self.figure, style, figure.shifted(0, -HAIR).center)


class ScorePlaque(Readout):
    area, title = "score", N_("Score")
    about = N_("Your points in this game. How to play lists what earns them.")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.points = Tween(self.ui.timeline, self.worth(self.session.step))

    def worth(self, step: Step) -> int:
        return step.tally.total

    @property
    def figure(self) -> str:
        return number(round(self.points.shown))

    def perform(self, step: Step, delay: float) -> None:
        self.points.to(self.worth(step), motion.SCORE.seconds, linear, delay + motion.MEET.seconds)

    def update(self) -> None:
        super().update()
        self.points.to(self.worth(self.session.step), *motion.SCORE)  # after an undo


class Clock(Readout):
    area, title = "time", N_("Time")
    about = N_("How long you have played this game. It stops while you are away.")
    _seconds = 0

    @property
    def wanted(self) -> bool:
        return super().wanted and not self.table.is_bare

    @property
    def explained(self) -> str:
        return pace_note() if self.table.clock_waits else super().explained

    @property
    def figure(self) -> str:
        return clock(self.session.clock_ms // _SECOND * _SECOND)

    def update(self) -> None:
        super().update()
        if (seconds := int(self.session.clock_ms // _SECOND)) != self._seconds and self.wanted:
            self._seconds = seconds
            self.ui.timeline.request_redraw()


class QuietClock(Clock):
    """For a game in which time doesn't score."""

    def draw(self, box: Box) -> None:
        width = self.ui.text.width("0" * len(self.figure), _PLAIN) / box.unit
        icon, figure = box.row(SMALL, width, gap=HAIR)
        self.ui.sprite("icons/clock", icon.square(SMALL), tint=MIST)
        self.ui.text.counter(self.figure, _PLAIN.coloured(MIST), figure.center)


class CardsLeft(Readout):
    area, title = "meter", N_("Cards to clear")
    about = N_("The number cards left, on the board and in the stock. Clear them all to win.")

    @property
    def figure(self) -> str:
        state = self.session.state
        return number(
            sum(not state.is_blocker(card) for card in (*state.cells, *state.stock) if card)
        )


class ComboMeter(Readout):
    """Shows the combo in progress over a bar, and brightens the lanterns with it."""

    area = "meter"

    @property
    def combo(self) -> int:
        return min(self.session.step.tally.combo, self.table.mode.scoring.combo_cap)

    def update(self) -> None:
        super().update()
        self.table.heat = self.combo / self.table.mode.scoring.combo_cap

    def over_bar(self, box: Box) -> list[Box]:
        above, bar, _edge = box.column(FILL, TIGHT, HAIR, gap=HAIR)
        return [above, bar.pad(GAP, 0)]


class Chain(ComboMeter):
    """The plays since the last draw. It shows while they are earning more."""

    title = N_("Chain")
    about = N_("Plays in a row with no draw. Each earns more than the last, while the stock lasts.")

    @property
    def combo(self) -> int:
        return super().combo if self.session.state.stock else 0

    @property
    def wanted(self) -> bool:
        return super().wanted and self.combo > 1

    @property
    def figure(self) -> str:
        return number(self.combo)

    def draw_face(self, box: Box) -> None:
        (above, bar), links = self.over_bar(box), self.table.mode.scoring.combo_cap
        self.ink = GOLD if self.combo == links else TURQUOISE
        super().draw_face(above)
        ProgressBar(bar, self.combo / links, "", self.ink, steps=links).draw(self.ui)


class PileCount(TablePart):
    """One line for both piles, unless the waste has a place for its own."""

    def _lines(self, state: State) -> Iterator[tuple[str, str, str]]:
        """The area, words and meaning of each."""
        layout = self.table.layout
        stock, waste = len(state.stock), len(state.waste)
        about = _("The cards still to come. They fill the gaps, in turn.")
        if layout.waste:
            about = _(
                "The cards left to draw. Drawn cards go to the waste, whose top card fills a gap."
            )
        if waste and not layout.waste_strip:
            yield "count", _("Stock {stock} · Waste {waste}", stock=stock, waste=waste), about
        else:
            yield "count", _("Stock {stock}", stock=stock), about
        if layout.waste_strip:
            about = _("The drawn cards, bottom first. The last one can be played, or fill a gap.")
            yield "waste-count", _("Waste {waste}", waste=waste), about

    def widgets(self, attempt: Callable[[Move], None]) -> Iterator[Widget]:
        for area, text, about in self._lines(self.session.state):
            yield readout(f"about/{area}", self.table.area(area), text, about)

    def draw_under(self) -> None:
        state = self.table.state
        for area, text, _about in () if state.is_won else self._lines(state):
            box = self.table.layout.areas[area]
            self.ui.text.line(text, _PLAIN, box.center, box.width)
