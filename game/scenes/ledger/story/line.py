"""The line that would have met the price, move by move on a picture of the table."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.engine.graphics.canvas import WHITE
from game.scenes.base.context import Context
from game.scenes.base.narrator import Narrator
from game.scenes.base.plans import plan_for
from game.scenes.ledger.story.pictures import hand
from game.session.story import Turn
from game.table.cards.painter import Painter
from game.table.games.registry import spec_for
from game.text import _
from game.text import story as words
from game.text.haggle import rule_name, rule_sentence
from game.text.large_numbers import short_number, shorter_number
from game.ui.button import Button, framed, icon_button, quiet
from game.ui.layout import FILL, Box
from game.ui.theme import (
    BODY,
    BUTTON,
    GOLD,
    HEADING,
    MARGIN,
    NOTE,
    PAD,
    SMALL,
    SMALL_BUTTON,
    TIGHT,
    TURQUOISE,
)
from game.ui.widgets import Drawing, Label, Panel, Role, Widget

_STEPS, _TALL_STEPS = (132, 116, 11), (200, 190, 3)  # the size of one, and the most in a row
_TALL_TABLE = 560
_FAINT = (196, 190, 208)


class LinePlate:
    """It takes the place of both pages, since the cards need their width."""

    def __init__(self, context: Context, narrator: Narrator, changed: Callable[[], None]) -> None:
        self._context, self._narrator, self._changed = context, narrator, changed
        self._shown = 0

    def widgets(self, book: Box) -> Iterator[Widget]:
        narrator, line = self._narrator, self._narrator.line
        pages = book.pad(MARGIN)
        yield Panel(book)
        if not line:
            waiting = [_("Thinking…")] if line is None else []
            yield Label(pages.pad(MARGIN), "\n".join([*narrator.verdict, *waiting]), HEADING)
            return
        turn, is_tall = line[self._shown], pages.is_tall
        width, height, most = _TALL_STEPS if is_tall else _STEPS
        rows = math.ceil(len(line) / most)
        columns = math.ceil(len(line) / rows)
        said, table, note, steps = pages.column(
            BODY.lines(4) if is_tall else BODY.lines(len(narrator.verdict)),
            _TALL_TABLE if is_tall else FILL,
            NOTE.lines(3) if is_tall else NOTE.line,
            rows * (height + TIGHT),
            gap=PAD if is_tall else TIGHT,
        )
        yield Label(said.pad(MARGIN, 0), "\n".join(narrator.verdict), BODY.coloured(GOLD))
        yield self._table(table, turn)
        yield Label(note, self._note(turn), NOTE)
        across = columns * (width + TIGHT)
        earlier, strip, later = steps.row(SMALL_BUTTON, across, SMALL_BUTTON, gap=TIGHT)
        back, on = (partial(self._show, (self._shown + way) % len(line)) for way in (-1, 1))
        yield icon_button("earlier", earlier, back, _("Previous move"), "back")
        places = [
            place
            for row in strip.grid(1, rows, TIGHT)
            for place in row.row(*[width] * columns, gap=TIGHT)
        ]
        yield from map(self._step, range(len(line)), line, places)
        yield icon_button("later", later, on, _("Next move"), "next")

    def _show(self, index: int) -> None:
        self._shown = index
        self._changed()

    def _note(self, turn: Turn) -> str:
        run = turn.before
        price, points = short_number(run.price), short_number(run.points + turn.total)
        note = _("{points} scored of a price of {price}", points=points, price=price)
        if run.rule:
            return f"{note} · {rule_name(run.rule.name)} · {rule_sentence(run.rule.name, run.rise)}"
        return note

    def _step(self, index: int, turn: Turn, place: Box) -> Button:
        cards, under = place.pad(TIGHT).column(FILL, BUTTON.sized(SMALL).line, gap=0)
        said = f"+{shorter_number(turn.total)}" if turn.score else _("Swap")
        style = BUTTON.sized(SMALL).coloured(GOLD if turn.score else TURQUOISE)
        is_shown = index == self._shown
        return Button(
            f"step/{index + 1}",
            place,
            partial(self._show, index),
            skin=framed if is_shown else quiet,
            kind=Role.TAB,
            content=[hand(self._context, cards, turn), Label(under, said, style)],
            about=words.about_turn(turn.score),
            chosen=is_shown,
        )

    def _table(self, box: Box, turn: Turn) -> Drawing:
        ui, theme, session = self._context.ui, self._context.theme, self._narrator.session
        run, spec, plan = turn.before, spec_for(session.mode), plan_for(session, box)
        heights = plan.layout.card_height, plan.pile_height
        painter = Painter(ui, theme, *heights, props=spec.props, looks=spec.looks(run))
        mat, poses = theme.mat_sprite(spec.mat, session.mode), plan.poses(run)

        def draw(box: Rect) -> None:
            ui.sprite(mat, plan.layout.mat, tint=_FAINT)
            plan.draw_fixtures(ui, run)
            for card, pose in poses.items():
                tint = WHITE if card in turn.move.cards else _FAINT
                painter.draw(card, pose._replace(face=0) if card in run.face_down else pose, tint)
            for card in turn.move.cards:
                painter.outline(poses[card], GOLD if turn.score else TURQUOISE)

        lying = [run.faces[card] for card in run.cells if card and card not in run.face_down]
        return Drawing(box, draw, label=words.cards_text(lying))
