"""The readouts that games choose from: score, clock, meters and the count of the piles."""

from pygame import Rect

from game.engine.easing import clamp, linear
from game.engine.graphics.canvas import Colour
from game.engine.tween import Tween
from game.session.session import Step
from game.table.table import Table, TablePart
from game.text import _
from game.text.formats import clock, number
from game.ui import motion
from game.ui.theme import BUTTON, GOLD, IVORY, MIST, NUMBER, SHADE, TAG, TURQUOISE

_BAR_ROOM = 16


class Plaque(TablePart):
    """A title over a figure, in one of the layout's areas."""

    area: str
    has_bar = False

    def draw_plaque(self, title: str, figure: str, colour: Colour = IVORY) -> None:
        ui, box = self.ui, self.table.layout.areas[self.area]
        if self.area in self.table.hidden:
            return
        raised = ui.px(_BAR_ROOM * self._zoom) if self.has_bar else 0
        ui.frame("ui/plaque", box)
        self.draw_title(title)
        style = NUMBER.coloured(colour).sized(round((box.height - raised) / ui.unit * 0.52))
        style = ui.text.narrowed(figure.replace("1", "0"), style, box.width - ui.px(24))
        ui.text.counter(figure, style, (box.centerx, box.top + box.height * 0.64 - raised * 0.45))

    def draw_title(self, title: str, outlined: bool = False) -> None:
        ui, box = self.ui, self.table.layout.areas[self.area]
        style = TAG._replace(size=round(TAG.size * self._zoom), outlined=outlined)
        at = (box.centerx, box.top + box.height * 0.21)
        ui.text.line(title.upper(), style, at, box.width - ui.px(20))

    @property
    def _zoom(self) -> float:
        """A tall window's plaques are large, and their trimmings grow with them."""
        return clamp(self.table.layout.areas[self.area].height / self.ui.px(110), 1, 1.6)

    @property
    def bar(self) -> Rect:
        ui, box = self.ui, self.table.layout.areas[self.area]
        bar = Rect(0, 0, box.width - ui.px(44), ui.px(8 * self._zoom))
        bar.midbottom = (box.centerx, box.bottom - ui.px(9 * self._zoom))
        return bar


class ScorePlaque(Plaque):
    area = "score"

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.points = Tween(self.ui.timeline, self.session.score)

    def perform(self, step: Step, delay: float) -> None:
        self.points.to(step.tally.total, motion.SCORE.seconds, linear, delay + motion.MEET.seconds)

    def update(self) -> None:
        self.points.to(self.session.score, *motion.SCORE)  # after an undo

    def draw_hud(self) -> None:
        self.draw_plaque(_("Score"), number(round(self.points.shown)))


class Clock(Plaque):
    area = "time"
    _seconds = -1

    @property
    def seconds(self) -> int:
        return int(self.session.clock_ms // 1000)

    def update(self) -> None:
        if self.seconds != self._seconds and self.area not in self.table.hidden:
            self._seconds = self.seconds
            self.ui.timeline.request_redraw()

    def draw_hud(self) -> None:
        self.draw_plaque(_("Time"), clock(self.seconds * 1000))


class CardsLeft(Plaque):
    area = "meter"

    def draw_hud(self) -> None:
        state = self.table.state
        left = sum(not state.is_blocker(card) for card in (*state.cells, *state.stock) if card)
        self.draw_plaque(_("Cards to clear"), number(left))


class ComboMeter(Plaque):
    """Shows the combo in progress, and brightens the lanterns with it."""

    area = "meter"
    has_bar = True

    @property
    def alive(self) -> bool:
        return True

    @property
    def combo(self) -> int:
        combo = self.session.step.tally.combo if self.alive else 0
        return min(combo, self.table.mode.scoring.combo_cap)

    @property
    def colour(self) -> Colour:
        capped = self.combo == self.table.mode.scoring.combo_cap
        return GOLD if capped else TURQUOISE if self.combo > 1 else MIST

    def update(self) -> None:
        self.table.heat = self.combo / self.table.mode.scoring.combo_cap


class Chain(ComboMeter):
    """The plays since the last draw, which earn more only while the stock lasts."""

    @property
    def alive(self) -> bool:
        return bool(self.table.state.stock)

    def draw_hud(self) -> None:
        self.draw_plaque(_("Chain"), number(self.combo) if self.alive else "–", self.colour)
        bar, links = self.bar, self.table.mode.scoring.combo_cap
        step = bar.width / links
        for link in range(links):
            segment = (round(bar.left + link * step), bar.top, round(step * 0.84), bar.height)
            self.ui.canvas.fill(segment, self.colour if link < self.combo else SHADE)


class PileCount(TablePart):
    def draw_hud(self) -> None:
        state, box = self.table.state, self.table.layout.areas["count"]
        if state.waste:
            text = _(
                "Stock {stock} · Waste {waste}", stock=len(state.stock), waste=len(state.waste)
            )
        else:
            text = _("Stock {stock}", stock=len(state.stock))
        self.ui.text.line(text, BUTTON.sized(24), box.center, box.width)
