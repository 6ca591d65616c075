"""Games that were left by Restart or New deal, ten to a page, to be picked up again."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from game.engine.input import Input, Wheel
from game.rules import Mode
from game.scenes.base.context import Context
from game.scenes.ledger.book import (
    ASIDE,
    FIGURE,
    LEFT_PAGE,
    MADDER,
    OCHRE,
    PAGE_WIDTH,
    RIGHT_PAGE,
    SEPIA,
    TEAL,
    WRITING,
    Ledger,
    Tab,
)
from game.storage.saves import Summary
from game.table.games import mode_title
from game.text import _, ngettext
from game.text.formats import clock, short_date
from game.ui.context import UiContext
from game.ui.text import LEFT, RIGHT
from game.ui.widgets import Bar, Button, Label, Picture, Widget

ROWS = 5
PER_PAGE = 2 * ROWS


class _Slip(Button):
    """A game's ticket."""

    def draw(self, ui: UiContext) -> None:
        with ui.canvas.faded(1, -ui.unit * 4 * self.hover):
            if self.hover > 0:
                ui.halo(self.rect.inflate(-ui.px(8), -ui.px(8)), OCHRE, self.hover)
            ui.sprite("ledger/slip", self.rect)
            for widget in self.content:
                widget.draw(ui)


class Earlier(Ledger):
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

    def shortcuts(self) -> dict[str, Callable[[], object]]:
        pages = {
            "page up": self._page - 1,
            "page down": self._page + 1,
            "home": 0,
            "end": self._last,
        }
        return {key: partial(self._turn_to, page) for key, page in pages.items()}

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel):
            self._turn_to(self._page + event.down + event.across)
        super().handle(event)

    def pages(self) -> Iterator[Widget]:
        box = self.box
        yield from self.heading(_("Earlier games"), mode_title(self._mode))
        for index, game in enumerate(self._games):
            x, y = (LEFT_PAGE, RIGHT_PAGE)[index // ROWS] - 2, 208 + index % ROWS * 145
            resume, content = partial(self._resume, game), list(self._writing(game, x, y))
            yield _Slip(f"earlier-{index + 1}", box(x, y, 498, 136), resume, content=content)
        if not self._games:
            words = _("You have left none unfinished.")
            yield Label(box(LEFT_PAGE, 440, PAGE_WIDTH, 120), words, WRITING.sized(34))
        if len(self._games) <= ROWS:
            yield Picture(box(RIGHT_PAGE + 107, 340, 280, 280), "ledger/inkwell")
            words = _("A game that you leave for another waits here, just as it was.")
            yield Label(box(RIGHT_PAGE + 50, 640, 394, 120), words, ASIDE.sized(28), at_top=True)
        yield from self._pager(RIGHT_PAGE, 102)

    def tabs(self) -> Iterator[Widget]:
        first_passed = self._begun // PER_PAGE
        in_passed = any(not game.moves for game in self._games) and (self._page or not self._begun)
        for y, name, words, count, page, here in (
            (140, "begun", _("Begun"), self._begun, 0, not in_passed),
            (208, "passed-over", _("Passed over"), self._passed, first_passed, bool(in_passed)),
        ):
            why_not = "" if count else _("There are none.")
            turn = partial(self._turn_to, page)
            yield Tab(name, self.tab_box(y), turn, words, primary=here, disabled_reason=why_not)

    def _pager(self, x: float, y: float) -> Iterator[Widget]:
        box, page, last = self.box, self._page, self._last
        if not last:
            return
        words = _("Page {page} of {pages}", page=page + 1, pages=last + 1)
        yield Label(box(x + 100, y, 294, 60), words, WRITING)
        yield Picture(box(x, 176, PAGE_WIDTH, 20), "ledger/flourish")
        for name, left, icon, step in (("newer", x, "back", -1), ("older", x + 404, "next", 1)):
            turn = partial(self._turn_to, (page + step) % (last + 1))
            yield Button(name, box(left, y, 90, 60), turn, icon=icon)

    def _writing(self, game: Summary, x: float, y: float) -> Iterator[Widget]:
        box, day = self.box, game.day
        first_cards = filter(None, self._mode.deal(game.deal).cells)  # to know the deal by
        for index, card in enumerate(islice(first_cards, 3)):
            place = box(x + 27 + 25 * index, y + 10 + 4 * index, 50, 70)
            yield Bar(place.inflate(2, 2), SEPIA, 0.45)
            yield Picture(place, self.context.theme.face_sprite(card))
        written = short_date(day, year=day.year != self.shell.today().year)
        yield Label(box(x + 16, y + 92, 136, 32), written, ASIDE.sized(20))
        yield Label(box(x + 156, y + 10, 230, 44), f"#{game.deal}", FIGURE.sized(32), LEFT)
        marks = filter(None, (game.occasion.icon, "hint" if game.assisted else ""))
        for index, icon in enumerate(marks):
            yield Picture(box(x + 446 - 36 * index, y + 18, 28, 28), f"icons/{icon}", SEPIA)
        if not game.moves:
            yield Label(box(x + 156, y + 60, 320, 40), _("No move made"), ASIDE, LEFT)
            return
        if game.counted:
            # Translators: the score of a run that was left is already in the records.
            yield Label(box(x + 350, y + 56, 124, 32), _("Counted"), ASIDE.coloured(TEAL), RIGHT)
        points = ngettext("{count} point", "{count} points", game.score)
        moves = ngettext("{count} move", "{count} moves", game.moves)
        yield Label(box(x + 156, y + 54, 194, 36), points, WRITING.coloured(MADDER), LEFT)
        yield Bar(box(x + 156, y + 92, 318, 1.5), OCHRE, 0.5)
        yield Label(box(x + 156, y + 94, 200, 32), moves, ASIDE, LEFT)
        yield Label(box(x + 360, y + 94, 114, 32), clock(game.ms), ASIDE, RIGHT)

    def _resume(self, game: Summary) -> None:
        if session := self.store.saves.load(game):
            self.routes.resume(session)
        else:  # unreadable, or another copy of the program has picked it up
            self._turn_to(self._page)
