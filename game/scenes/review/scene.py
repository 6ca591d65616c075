"""The review: how the chance to win moved, what the player did to it, and what the stock did."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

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
from game.scenes.review.report import Report
from game.solver.reviews import Review
from game.text import _
from game.ui import motion
from game.ui.button import Button
from game.ui.theme import BODY, BUTTON, GOLD, HEADING, TAG
from game.ui.widgets import Drawing, Label, Panel, Widget

_WIDEST, _REPORT, _NOTE = 1840, (640, 1040), 150


class ReviewScene(Screen):
    """A position of the game beside the report on it. It opens on the move that mattered most."""

    name = "review"
    dimming = 1.0
    default = "try"

    def __init__(self, context: Context, reviewer: Reviewer) -> None:
        super().__init__(context)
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

    def _columns(self) -> tuple[Rect, Rect]:
        """For the position and for the report: side by side, or the report under it."""
        px, window = self.ui.px, Rect((0, 0), self.ui.size)
        page = window.inflate(-px(40), -px(40))
        page = page.move_to(width=min(page.width, px(_WIDEST)), centerx=window.centerx)
        if window.height > window.width * 1.3:
            report = page.move_to(height=px(_REPORT[1]), bottom=page.bottom)
            return page.move_to(height=page.height - report.height - px(20)), report
        page = page.move_to(height=px(_REPORT[1]), centery=window.centery)
        report = page.move_to(width=px(_REPORT[0]), right=page.right)
        return page.move_to(width=page.width - report.width - px(20)), report

    def build(self) -> Iterator[Widget]:
        ui, reviewer, review = self.ui, self._reviewer, self.review
        position, panel = self._columns()
        under = position.move_to(height=ui.px(_NOTE), bottom=position.bottom)
        self.caption_area = position.move_to(height=ui.px(60), bottom=under.top)
        state = reviewer.states[self.step]
        if review:
            self._note = note_for(review, reviewer.states, reviewer.moves, self.step)
        above = position.move_to(height=position.height - under.height - ui.px(16))
        diagram = Diagram(ui, self.context.theme, reviewer.session, above)
        yield Drawing(above, lambda box: diagram.draw(state, self._note))
        yield Panel(panel)
        report = Report(ui, self.context.theme, panel)
        if review:
            self._graph = graph = Graph(ui, review, report.graph)
            yield from report.widgets(review, self.step, self._show)
            yield Drawing(graph.box, lambda box: graph.draw(self.step, self._drawn.shown))
            yield from self._stepper(under)
        else:
            yield Label(report.graph, _("Thinking…"), HEADING)
        yield Button("back", report.back, self.back, _("Back"), "back")
        over = _("The game is over here. Pick an earlier move.") if not state.legal_moves() else ""
        yield Button(
            "try", report.onward, self._try, _("Try from here"), "play", True, disabled_reason=over
        )

    def _stepper(self, box: Rect) -> Iterator[Widget]:
        px, note, last = self.ui.px, self._note, len(self._reviewer.moves)
        box = box.move_to(width=min(box.width, px(1100)), centerx=box.centerx)
        arrow = box.move_to(width=px(72))
        yield Button("earlier", arrow, partial(self._show, self.step - 1), icon="back")
        later = arrow.move_to(right=box.right)
        yield Button("later", later, partial(self._show, self.step + 1), icon="next")
        plaque = box.inflate(-2 * px(82), 0)
        yield Panel(plaque, small=True)
        text = plaque.inflate(-px(36), -px(16))
        count = _("Move {number} of {count}", number=self.step + 1, count=last)
        yield Label(
            text.move_to(height=px(28)), (count if note.played else _("The end")).upper(), TAG
        )
        yield Label(text.move_to(height=px(36), top=text.top + px(26)), note.deed, BUTTON)
        rest = text.move_to(height=text.height - px(62), bottom=text.bottom)
        yield Label(rest, note.comment, BODY.coloured(GOLD) if note.better else BODY)

    def _show(self, step: int) -> None:
        step = max(0, min(step, len(self._reviewer.moves)))
        if step != self.step and self.review:
            self.step = step
            self.refresh()

    def targets(self) -> dict[str, Rect]:
        return super().targets() | ({"graph": self._graph.box} if self._graph else {})

    def activate(self, name: str) -> None:
        if name == "graph":  # from the keyboard: on to the next move that mattered
            assert self.review
            steps = sorted(each.step for each in (*self.review.mistakes, *self.review.swings))
            self._show(next((step for step in steps if step > self.step), min(steps, default=0)))
        else:
            super().activate(name)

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
