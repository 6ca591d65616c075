"""The review: how the chance to win moved, what the player did to it, and what the stock did."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.engine.actions import Action
from game.engine.input import Device, Hover, Input, Lift, Point, Press, Release
from game.engine.tween import Tween
from game.rules import Status
from game.scenes.base.context import Context
from game.scenes.base.keys import control_for
from game.scenes.base.listening import read_position
from game.scenes.base.reviewer import Reviewer
from game.scenes.base.screen import Screen, Shortcuts
from game.scenes.review.diagram import Diagram
from game.scenes.review.graph import Graph
from game.scenes.review.notes import Note, note_for, well_found
from game.scenes.review.quiz import Quiz, Stage
from game.scenes.review.report import Report, graph_title
from game.solver.reviews import Review
from game.table.games.registry import spec_for
from game.table.hud.aids import chance_gauge
from game.table.themes.places import Place
from game.text import N_, _
from game.text.deeds import deed as deed_of
from game.text.reviews import summary_text, verdict_text
from game.text.spoken import readings
from game.text.spoken.phrases import place_in_list, sentences
from game.text.spoken.sight import Sight
from game.ui import motion
from game.ui.button import Button, frameless, quiet, readout, unseen
from game.ui.layout import FILL, At, Box, share
from game.ui.theme import BODY, BUTTON, GAP, GOLD, HEADING, PAD, SMALL_BUTTON, TAG, TIGHT
from game.ui.widgets import Drawing, Label, Panel, Role, Widget

_WIDEST, _TALLEST, _REPORT, _NOTE, _STEPPER = 2200, 1040, (640, 980), 222, 1240
_WAY, _FOUND = (190, 52), BUTTON.coloured(GOLD)
_AIDS, _LOW_AIDS = (250, 300), (680, 156)  # beside the position, or under it
_TALL = 1.3
_GRAPH = N_("Click or drag to see any move. A cross is a costly move, and an arrow is luck.")


class ReviewScene(Screen):
    """A position of the game beside the report on it. It opens by asking about the worst move."""

    name = "review"
    dimming = 1.0
    default = "try"
    has_cards = True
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
        self._quizzes: dict[int, Quiz] = {}  # one for each costly move, by its step
        self.step = 0
        self._told: tuple[Review | None, int, Note] = None, 0, self._note  # to a listener
        self._take_review()

    def _take_review(self) -> None:
        self.review = review = self._reviewer.found
        if review:
            if review.mistakes or review.tips:  # it shows a better move, which is help
                self.store.saves.note_help(self._reviewer.session)
            lost = self._reviewer.session.status is Status.LOST
            swings = [swing for swing in review.swings if (swing.change < 0) == lost]
            moments = (*swings, *review.mistakes) if review.by_luck else (*review.mistakes, *swings)
            praised = () if lost or review.mistakes else well_found(review)
            self.step = next((each.step for found in (praised, moments) for each in found), 0)
            self._quizzes = {
                mistake.step: Quiz(self.context, self._reviewer, mistake, self.refresh)
                for mistake in review.mistakes
            }
            self._drawn.to(1, *motion.GRAPH, motion.SCENE)
        if self.ui.reduced_motion:
            self._drawn.jump(1)

    @property
    def _quiz(self) -> Quiz | None:
        return self._quizzes.get(self.step)

    @property
    def _is_asking(self) -> bool:
        return bool(self._quiz and self._quiz.is_open)

    def close(self) -> None:
        for quiz in self._quizzes.values():
            quiz.close()

    def update(self) -> None:
        if self._reviewer.found is not self.review:
            self._take_review()
            self.refresh()

    @property
    def still(self) -> bool:
        thinking = self._quiz and self._quiz.stage is Stage.THINKING
        return self.review is not None and self._drawn.still and not thinking

    def trace_fields(self) -> dict[str, object]:
        review, better = self.review, self._note.better
        return self._reviewer.session.summary() | {
            "step": self.step,
            "verdict": review and review.code,
            "hint": better and str(better),
            "answer": self._quiz and self._quiz.stage.value,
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
        if self._quiz:
            self._note = self._quiz.note(self._note)
        self.default = "show" if self._is_asking else "try"
        yield from self._position(above)
        yield Panel(panel)
        report = Report(ui, self.context.theme, panel)
        if review:
            self._graph = graph = Graph(ui, review, report.graph)
            yield from self._listed(list(report.widgets(review, self.step, self._show)), report)
            yield Drawing(graph.box, lambda box: graph.draw(self.step, self._drawn.shown))
            title, about = graph_title(review), _(_GRAPH)
            yield Button("graph", graph.box, self._show_next, title, skin=unseen, about=about)
            yield from self._stepper(under.sized(min(under.units[0], _STEPPER)))
        else:
            yield Label(report.graph, _("Thinking…"), HEADING)
        yield Button("back", report.back, self.routes.close, _("Back"), "back", skin=quiet)
        onward = Button("try", report.onward, self._try, _("Try from here"), "play", primary=True)
        if self._is_asking:
            onward.primary, onward.skin = False, quiet
        if not reviewer.states[self.step].legal_moves():
            onward.disabled_reason = _("The game is over here. Pick an earlier move.")
        yield onward

    def _listed(self, widgets: list[Widget], report: Report) -> list[Widget]:
        """A moment says what was played, which its chip only pictures, and its place."""
        reviewer, chips = self._reviewer, [it for it in widgets if it.name in report.steps]
        for index, chip in enumerate(chips):
            step = report.steps[chip.name]
            played = deed_of(reviewer.states[step], reviewer.moves[step])
            chip.label = sentences(chip.label, played, place_in_list(index, len(chips)))
        return widgets

    @property
    def _sight(self) -> Sight:
        session = self._reviewer.session
        open_stock = session.open_stock or spec_for(session.mode).open_stock
        return Sight(self._reviewer.states[self.step], open_stock, picked=self._note.picked)

    def _noted(self) -> list[str]:
        note, count = self._note, len(self._reviewer.moves)
        move = _("Move {number} of {count}", number=self.step + 1, count=count)
        picked = _("Picked: {cards}.", cards=self._sight.names(note.picked)) if note.picked else ""
        better = note.better.cards if note.better and note.better.cards[1:] else ()
        hint = _("Hint: {cards}.", cards=self._sight.names(better)) if better else ""
        return [
            move if self.step < count else _("The end"),
            picked,
            note.deed,
            note.reason,
            note.comment,
            hint,
        ]

    def introduction(self) -> Iterable[str]:
        self._told = self.review, self.step, self._note
        if not (review := self.review):
            return [_("Review")]
        key = control_for(self.ui, Action.NEXT_PLAYABLE)
        way = _("{key} goes to the next move that mattered.", key=key)
        return [_("Review"), verdict_text(review), summary_text(review), *self._noted(), way]

    def news(self) -> Iterable[str]:
        (review, *told), self._told = self._told, (self.review, self.step, self._note)
        if review is not self.review:
            return self.introduction()
        return self._noted() if told != [self.step, self._note] else ()

    def read(self, action: Action) -> Iterable[str]:
        if action is Action.READ_GOALS:
            return self.introduction()
        sight = self._sight
        cards = (card for card in (*sight.state.cells, *sight.state.waste[:1]) if card)
        return [
            read_position(action, sight, next((c for c in cards if str(c) == self.focused), None))
        ]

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
        diagram = Diagram(ui, theme, session, box, self._place)
        label = readings.board(self._sight)
        yield Drawing(box, lambda box: diagram.draw(state, self._note), label=label)
        if self._quiz and self._quiz.is_open:
            yield from self._quiz.targets(diagram.plan, self._sight)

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
        top, deed, rest = plaque.pad(GAP, GAP).column(_WAY[1], BUTTON.line, FILL, gap=0)
        why, heading, show = top.row(_WAY[0], FILL, _WAY[0])
        if self._quiz and note.cause:
            yield Button("why", why, self._quiz.why, _("Why?"), "eye")
        if self._quiz and self._quiz.is_open:
            yield Button("show", show, self._quiz.show, _("Show me"), "hint")
        said = [(note.reason, BODY), (note.comment, BODY.coloured(GOLD) if note.glows else BODY)]
        said = [each for each in said if each[0]]
        count = _("Move {number} of {count}", number=self.step + 1, count=last)
        yield Label(heading, (count if note.played else _("The end")).upper(), TAG)
        yield Label(deed, note.deed, BUTTON if note.comment or not note.glows else _FOUND)
        lengths = (share(len(self.ui.text.wrap(text, BODY, rest.width))) for text, _style in said)
        for (text, style), place in zip(said, rest.column(*lengths, gap=0), strict=True):
            yield Label(place, text, style)

    def _show(self, step: int) -> None:
        step = max(0, min(step, len(self._reviewer.moves)))
        if step != self.step and self.review:
            self.step = step
            self.refresh()

    def _show_next(self) -> None:
        """On to the next move that mattered, unless the pointer has chosen one."""
        if self.review and not self._scrubbing:
            lists = self.review.mistakes, self.review.swings, well_found(self.review)
            steps = sorted(each.step for found in lists for each in found)
            self._show(next((step for step in steps if step > self.step), min(steps, default=0)))
            self._told = self.review, -1, self._note  # a listener hears even the same one again

    def respond(self, event: Input) -> None:
        super().respond(event)
        graph = self._graph
        if graph and isinstance(event, Press | Release | Lift):
            self._scrubbing = isinstance(event, Press) and graph.box.collidepoint(event.at)
        if graph and self._scrubbing and isinstance(event, Press | Hover):
            marked = graph.moment_at(event.at) if isinstance(event, Press) else None
            self._show(marked.step if marked else graph.step_at(event.at[0]))

    def drags(self, at: Point) -> bool:
        return bool(self._graph and self._graph.box.collidepoint(at))

    def interrupt(self) -> None:
        super().interrupt()
        self._scrubbing = False

    def shortcuts(self) -> Shortcuts:
        """Left and Right move the focus among a question's cards, and for a pad off the graph."""
        steps = {Action.PAGE_BACK: self.step - 1, Action.PAGE_ON: self.step + 1}
        is_on_a_card = self.focused and self.buttons[self.focused].role is Role.CARD
        if not is_on_a_card and (self.ui.device is not Device.PAD or self.focused == "graph"):
            steps |= {Action.LEFT: self.step - 1, Action.RIGHT: self.step + 1}
        own: Shortcuts = {Action.HINT: "show", Action.NEXT_PLAYABLE: self._show_next}
        return own | {key: partial(self._show, to) for key, to in steps.items()}

    def _try(self) -> None:
        self.routes.branch(self._reviewer.session, self.step)

    def back(self) -> None:
        if not (self._quiz and self._quiz.put_down()):
            self.routes.close()
