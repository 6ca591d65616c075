"""Games that were left by Restart or New deal, ten to a page, to be picked up again."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.engine.actions import Action
from game.engine.input import Input, Wheel
from game.rules import Mode
from game.scenes.base.context import Context
from game.scenes.base.screen import Shortcuts
from game.scenes.ledger import book
from game.scenes.ledger.book import ASIDE, FIGURE, MADDER, OCHRE, SEPIA, TAB, TEAL, WRITING
from game.storage.saves import Summary
from game.text import _, ngettext
from game.text.formats import short_date
from game.text.results import time_taken
from game.text.titles import mode_title
from game.ui.button import Button
from game.ui.context import UiContext
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import FINE, GAP, HAIR, HALF, ICON, PAD, SMALL_BUTTON, TIGHT
from game.ui.widgets import Block, Label, Picture, Widget

ROWS = 5
PER_PAGE = 2 * ROWS
_STUB, _CARD, _CARDS, _INKWELL, _BROAD = 140, (50, 70), 3, 280, 600
_DATE = ASIDE.sized(FINE)


def _slip(ui: UiContext, slip: Button) -> None:
    box = Box(slip.rect, ui.unit)
    with ui.canvas.faded(1, -ui.unit * TIGHT * slip.hover):
        if slip.hover > 0:
            ui.halo(box.pad(TIGHT), OCHRE, slip.hover)
        ui.sprite("ledger/slip-broad" if box.units[0] > _BROAD else "ledger/slip", box)
        slip.draw_face(ui)


class Earlier(book.Ledger):
    """The games with moves come first, and then the deals that were passed over."""

    name = "earlier"
    default = "earlier-1"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context)
        self._mode = mode
        self._read(0)

    def _read(self, page: int) -> None:
        saves, mode = self.store.saves, self._mode
        self._begun, self._passed = saves.count_earlier(mode), saves.count_earlier(mode, False)
        self._last = max(0, self._begun + self._passed - 1) // PER_PAGE
        self._page = max(0, min(page, self._last))
        start = self._page * PER_PAGE
        games = saves.summaries(mode, start, PER_PAGE)
        rest = saves.summaries(mode, max(0, start - self._begun), PER_PAGE, begun=False)
        self._games = games + rest[: max(0, min(PER_PAGE, start + PER_PAGE - self._begun))]

    def reread(self) -> None:
        self._read(self._page)

    def _turn_to(self, page: int) -> None:
        self._read(page)
        self.refresh()

    def shortcuts(self) -> Shortcuts:
        pages = {Action.PAGE_BACK: self._page - 1, Action.PAGE_ON: self._page + 1}
        pages |= {Action.FIRST: 0, Action.LAST: self._last}
        return {key: partial(self._turn_to, page) for key, page in pages.items()}

    def respond(self, event: Input) -> None:
        if isinstance(event, Wheel):
            self._turn_to(self._page + event.down + event.across)
        super().respond(event)

    def pages(self, left: Box, right: Box) -> Iterator[Widget]:
        title, first = left.column(book.HEAD, FILL)
        pager, second = right.column(book.HEAD, FILL)
        yield from book.heading(title, _("Earlier games"), mode_title(self._mode))
        places = first.grid(1, ROWS) + second.grid(1, ROWS)
        for number, (game, place) in enumerate(zip(self._games, places, strict=False), 1):
            resume, content = partial(self._resume, game), list(self._writing(game, place))
            yield Button(f"earlier-{number}", place, resume, skin=_slip, content=content)
        if not self._games:
            yield Label(first, _("You have left none unfinished."), WRITING)
        if len(self._games) <= ROWS:
            picture, note = second.column(_INKWELL, ASIDE.lines(2))
            yield Picture(picture.square(), "ledger/inkwell")
            words = _("A game that you leave for another waits here, just as it was.")
            yield Label(note, words, ASIDE)
        if self._last:
            yield from self._pager(pager)

    def tabs(self, edge: Box) -> Iterator[Widget]:
        in_passed = any(not game.moves for game in self._games) and (self._page or not self._begun)
        places = edge.shifted(0, TAB[1]).column(TAB[1], TAB[1], gap=TIGHT, at=At.TOP)
        tabs = (
            ("begun", _("Begun"), self._begun, 0, not in_passed),
            ("passed-over", _("Passed over"), self._passed, self._begun, bool(in_passed)),
        )
        for (name, words, count, start, here), place in zip(tabs, places, strict=True):
            turn = partial(self._turn_to, start // PER_PAGE)
            why_not = "" if count else _("There are none.")
            yield book.tab(name, place, turn, words, chosen=here, disabled_reason=why_not)

    def _pager(self, box: Box) -> Iterator[Widget]:
        page, pages = self._page, self._last + 1
        newer, words, older = box.sized(book.FLOURISH[0], SMALL_BUTTON).row(FILL, share(4), FILL)
        back, on = (partial(self._turn_to, (page + step) % pages) for step in (-1, 1))
        yield Button("newer", newer, back, _("Newer games"), "back", icon_only=True)
        yield Label(words, _("Page {page} of {pages}", page=page + 1, pages=pages), WRITING)
        yield Button("older", older, on, _("Older games"), "next", icon_only=True)
        yield Picture(box.sized(*book.FLOURISH, At.BOTTOM), "ledger/flourish")

    def _writing(self, game: Summary, slip: Box) -> Iterator[Widget]:
        stub, body, _torn = slip.pad(0, GAP).row(_STUB, FILL, GAP)
        top, middle, foot = body.column(FIGURE.line, WRITING.line, ASIDE.line, gap=0)
        deal, occasion, helped = top.row(FILL, ICON, ICON, gap=0)
        yield Label(deal, f"#{game.deal}", FIGURE, LEFT)
        first_cards = filter(None, self._mode.deal(game.deal).cells)  # to know the deal by
        for index, card in enumerate(islice(first_cards, _CARDS)):
            place = stub.part(PAD * (index + 1), HAIR * index, *_CARD)
            yield Block(place.inflate(2, 2), SEPIA, HALF)
            yield Picture(place, self.context.theme.face_sprite(card))
        written = short_date(game.day, year=game.day.year != self.shell.today().year)
        yield Label(stub.sized(_STUB - GAP, ASIDE.line, At.BOTTOM_RIGHT), written, _DATE)
        if icon := game.occasion.icon:
            yield Picture(occasion.square(), f"icons/{icon}", SEPIA)
        if game.assisted:
            yield Picture(helped.square(), "icons/hint", SEPIA, label=_("assisted"))
        if not game.moves:
            yield Label(middle, _("No move made"), ASIDE, LEFT)
            return
        points = ngettext("{count} point", "{count} points", game.score)
        moves = ngettext("{count} move", "{count} moves", game.moves)
        yield Label(middle, points, WRITING.coloured(MADDER), LEFT)
        # Translators: the score of a run that was left is already in the records.
        yield Label(middle, _("Counted") if game.counted else "", ASIDE.coloured(TEAL), RIGHT)
        yield Block(foot.sized(None, HAIR, At.TOP), OCHRE, HALF)
        time = time_taken(game.ms, game.untimed)
        yield from (Label(foot, moves, ASIDE, LEFT), Label(foot, time, ASIDE, RIGHT))

    def _resume(self, game: Summary) -> None:
        if session := self.store.saves.load(game):
            self.routes.resume(session)
        else:  # unreadable, or another copy of the program has picked it up
            self._turn_to(self._page)
