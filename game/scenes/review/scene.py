"""The review: how the chance to win moved, what the player did to it, and what the stock did."""

from collections.abc import Iterator
from functools import partial

from game.engine.actions import Action
from game.engine.input import Hover, Input, Press, Release
from game.engine.tween import Tween
from game.rules import Status
from game.scenes.base.context import Context
from game.scenes.base.reviewer import Reviewer
from game.scenes.base.screen import Screen, Shortcuts
from game.scenes.review.diagram import Diagram
from game.scenes.review.graph import Graph
from game.scenes.review.notes import Note, note_for
from game.scenes.review.report import Report, graph_title
from game.solver.reviews import Review
from game.table.games import spec_for
from game.table.hud.aids import chance_gauge
from game.table.themes.places import Place
from game.text import N_, _
from game.text.messages import card_name
from game.ui import motion
from game.ui.button import Button, frameless, quiet, readout, unseen
from game.ui.layout import FILL, At, Box
from game.ui.theme import BODY, BUTTON, GOLD, HEADING, PAD, SMALL_BUTTON, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Widget

_WIDEST, _TALLEST, _REPORT, _NOTE, _STEPPER = 2200, 1040, (640, 980), 156, 1100
_AIDS, _LOW_AIDS = (250, 300), (680, 156)  # beside the position, or under it
_TALL = 1.3
_GRAPH = N_("Click or drag to see any move. A cross is a costly move, and an arrow is luck.")


class ReviewScene(Screen):
    """A position of the game beside the report on it. It opens on the move that mattered most."""

    name = "review"
    dimming = 1.0
    default = "try"
    tall_size = 1240, 2200

    def __init__(self, context: Context, reviewer: Reviewer, place: Place) -> None:
        super().__init__(context)
        self._place, self.skyline, self.music = place, place.skyline, place.music
        self._reviewer = reviewer
        self.review: Review | None = None
        self._graph: Graph | None = None
        self._note = Note("", "")
        self._drawn = Tween(self.ui.timeline)
        self._scrubbing = False
        self.step = 0
        self._take_review()

    def _take_review(self) -> None:
        self.review = review = self._reviewer.found
        if review:
            if review.mistakes or review.tips:  # it shows a better move, which is help
                self.store.saves.note_help(self._reviewer.session)
            lost = self._reviewer.session.status is Status.LOST
            swings = [swing for swing in review.swings if (swing.change < 0) == lost]
            moments = (*swings, *review.mistakes) if review.by_luck else (*review.mistakes, *swings)
            self.step = moments[0].step if moments else 0
            self._drawn.to(1, *motion.GRAPH, motion.SCENE)
        if self.ui.reduced_motion:
            self._drawn.jump(1)

    def update(self) -> None:
        if self._reviewer.found is not self.review:
            self._take_review()
            self.refresh()

    @property
    def still(self) -> bool:
        return self.review is not None and self._drawn.still

    def trace_fields(self) -> dict[str, object]:
        review, better = self.review, self._note.better
        return self._reviewer.session.summary() | {
            "step": self.step,
            "verdict": review and review.code,
            "hint": better and str(better),
        }

    def build(self) -> Iterator[Widget]:
        ui, reviewer, review = self.ui, self._reviewer, self.review
        page = ui.window.pad(PAD - TIGHT)
        if page.height > page.width * _TALL:
            position, panel = page.column(FILL, _REPORT[1])
        else:
            page = page.sized(min(page.units[0], _WIDEST), _TALLEST)
            position, panel = page.row(FILL, _REPORT[0], gap=PAD)
        above, under = position.column(FILL, _NOTE)
        self.caption_area = above.sized(height=SMALL_BUTTON, at=At.BOTTOM)
        if review:
            self._note = note_for(review, reviewer.states, reviewer.moves, self.step)
        yield from self._position(above)
        yield Panel(panel)
        report = Report(ui, self.context.theme, panel)
        if review:
            self._graph = graph = Graph(ui, review, report.graph)
            yield from report.widgets(review, self.step, self._show)
            yield Drawing(graph.box, lambda box: graph.draw(self.step, self._drawn.shown))
            title, about = graph_title(review), _(_GRAPH)
            yield Button("graph", graph.box, self._show_next, title, skin=unseen, about=about)
            yield from self._stepper(under.sized(min(under.units[0], _STEPPER)))
        else:
            yield Label(report.graph, _("Thinking…"), HEADING)
        yield Button("back", report.back, self.back, _("Back"), "back", skin=quiet)
        onward = Button("try", report.onward, self._try, _("Try from here"), "play", primary=True)
        if not reviewer.states[self.step].legal_moves():
            onward.disabled_reason = _("The game is over here. Pick an earlier move.")
        yield onward

    def _position(self, box: Box) -> Iterator[Widget]:
        """With the coach's panel, if the game has one."""
        ui, theme, session = self.ui, self.context.theme, self._reviewer.session
        state, aids = self._reviewer.states[self.step], spec_for(session.mode).aids
        if aids:
            if not box.is_tall:
                side, box = box.row(_AIDS[0], FILL)
                side = side.sized(height=_LOW_AIDS[1] if session.open_stock else _AIDS[1])
            else:
                box, side = box.column(FILL, _LOW_AIDS[1])
                side = side.sized(_LOW_AIDS[0])
            meter = None if session.open_stock else self._meter
            yield from aids.panel(ui, theme, side, state, meter)
        diagram, cards = Diagram(ui, theme, session, box, self._place), filter(None, state.cells)
        label = ", ".join(map(card_name, cards))
        yield Drawing(box, lambda box: diagram.draw(state, self._note), label=label)

    def _meter(self, box: Box) -> Widget:
        chance = self.review.chances[self.step] if self.review else None
        gauge = [] if chance is None else chance_gauge(box.pad(0, TIGHT), chance)
        about = _("Your chance to win from this position.")
        meter = readout("about/chance", box, _("To win"), about)
        meter.content, meter.skin = gauge, frameless
        return meter

    def _stepper(self, box: Box) -> Iterator[Widget]:
        note, last = self._note, len(self._reviewer.moves)
        earlier, plaque, later = box.row(SMALL_BUTTON, FILL, SMALL_BUTTON, gap=TIGHT)
        back, on = (partial(self._show, self.step + way) for way in (-1, 1))
        arrow = partial(Button, skin=quiet, icon_only=True)
        yield arrow("earlier", earlier, back, _("Previous move"), "back")
        yield arrow("later", later, on, _("Next move"), "next")
        yield Panel(plaque, small=True)
        heading, deed, comment = plaque.pad(PAD, TIGHT).column(TAG.line, BUTTON.line, FILL, gap=0)
        count = _("Move {number} of {count}", number=self.step + 1, count=last)
        yield Label(heading, (count if note.played else _("The end")).upper(), TAG)
        yield Label(deed, note.deed, BUTTON)
        yield Label(comment, note.comment, BODY.coloured(GOLD) if note.better else BODY)

    def _show(self, step: int) -> None:
        step = max(0, min(step, len(self._reviewer.moves)))
        if step != self.step and self.review:
            self.step = step
            self.refresh()

    def _show_next(self) -> None:
        """On to the next move that mattered, unless the pointer has chosen one."""
        if self.review and not self._scrubbing:
            steps = sorted(each.step for each in (*self.review.mistakes, *self.review.swings))
            self._show(next((step for step in steps if step > self.step), min(steps, default=0)))

    def respond(self, event: Input) -> None:
        super().respond(event)
        graph = self._graph
        if graph and isinstance(event, Press | Release):
            self._scrubbing = isinstance(event, Press) and graph.box.collidepoint(event.at)
        if graph and self._scrubbing and isinstance(event, Press | Hover):
            marked = graph.moment_at(event.at) if isinstance(event, Press) else None
            self._show(marked.step if marked else graph.step_at(event.at[0]))

    def interrupt(self) -> None:
        super().interrupt()
        self._scrubbing = False

    def shortcuts(self) -> Shortcuts:
        steps = {Action.LEFT: self.step - 1, Action.RIGHT: self.step + 1}
        return {key: partial(self._show, step) for key, step in steps.items()}

    def _try(self) -> None:
        self.routes.branch(self._reviewer.session, self.step)

    def back(self) -> None:
        self.routes.close()
