"""The page of a run's rounds: each one's bargain, price and score."""

from collections.abc import Iterator

from game.rules.haggle import Haggle
from game.rules.run import ACCEPT
from game.scenes.base.top_ten import PAPER_INKS
from game.scenes.ledger.book import ASIDE, FIGURE, HEAD, INK, MADDER, SEPIA, TEAL, heading
from game.session.story import Story
from game.text import _, ngettext
from game.text import story as words
from game.text.formats import number
from game.text.large_numbers import shorter_number
from game.text.spoken.phrases import listed
from game.text.traders import merchant_sprite
from game.ui.button import readout
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import HALF, ICON, REGULAR, SMALL_ICON, TAG, TIGHT
from game.ui.widgets import Block, Label, Picture, Widget, said_as, unsaid

_ROWS, _ROW, _PORTRAIT = 18, 74, 54
_FIGURE, _COLUMN = FIGURE.sized(REGULAR), TAG.coloured(SEPIA)


def rounds_page(page: Box, story: Story) -> Iterator[Widget]:
    top, titles, body = page.column(HEAD, _COLUMN.line, FILL, gap=TIGHT)
    shown, met = story.rounds[-_ROWS:], story.end.prices_met
    subject = ngettext("{count} price met", "{count} prices met", met)
    if len(shown) < len(story.rounds):
        subject += " · " + _("from round {round}", round=shown[0].round)
    yield from heading(top, _("Rounds"), subject)
    rows = body.column(*[_ROW] * len(shown), gap=0, at=At.TOP)
    side = min(rows[0].units[1] - TIGHT, _PORTRAIT)
    *_places, price, score, _mark = _cells(titles, side)
    yield unsaid(Label(price, _("Price").upper(), _COLUMN, RIGHT))
    yield unsaid(Label(score, _("Score").upper(), _COLUMN, RIGHT))
    for run, row in zip(shown, rows, strict=True):
        if run.round % 2:
            yield Block(row, PAPER_INKS.stripe, HALF)
        name = listed((_("Round {round}", round=run.round), words.bargain_text(run)))
        about = words.about_round(run)
        yield from said_as(f"{name}\n{about}", *_round(row, side, run))
        yield readout(f"round/{run.round}", row, name, about)


def _cells(row: Box, side: float) -> list[Box]:
    widths = ICON, side, SMALL_ICON, share(4), share(3), share(3), SMALL_ICON
    return row.pad(TIGHT, 0).row(*widths, gap=TIGHT)


def _round(row: Box, side: float, run: Haggle) -> Iterator[Widget]:
    count, portrait, rule, bargain, price, score, mark = _cells(row, side)
    is_met, struck = run.points >= run.price, words.bargain_text(run)
    yield Label(count, number(run.round), _FIGURE.coloured(MADDER))
    yield Picture(portrait.square(), merchant_sprite(run.merchant))
    if run.rule:
        yield Picture(rule.square(SMALL_ICON - TIGHT, At.LEFT), "icons/crown", MADDER)
    if struck:
        yield Label(bargain, struck, ASIDE if run.bargain == ACCEPT else ASIDE.coloured(TEAL), LEFT)
    yield Label(price, shorter_number(run.price), ASIDE.sized(REGULAR), RIGHT)
    scored = shorter_number(run.points)
    yield Label(score, scored, _FIGURE.coloured(INK if is_met else MADDER), RIGHT)
    yield Picture(mark.square(), *(("icons/check", TEAL) if is_met else ("icons/close", MADDER)))
