"""The page of who scored a run's points."""

from collections.abc import Iterator

from game.scenes.base.top_ten import PAPER_INKS
from game.scenes.ledger.book import ASIDE, FIGURE, HEAD, INK, OCHRE, SEPIA, TEAL, heading
from game.scenes.ledger.story.pictures import emblem
from game.session.story import Story
from game.text import _
from game.text import story as words
from game.text.formats import share_percent
from game.ui.button import readout
from game.ui.layout import FILL, At, Box
from game.ui.text import LEFT, RIGHT
from game.ui.theme import GAP, HAIR, TIGHT
from game.ui.widgets import Label, ProgressBar, Widget

_ROWS, _ROW, _PERCENT = 12, 78, 76
_NAME = ASIDE.coloured(INK)


def shares_page(page: Box, story: Story) -> Iterator[Widget]:
    top, body = page.column(HEAD, FILL)
    end, title, whole = story.end, _("Who scored"), words.points_text(story.points)
    yield from heading(top, title, whole)
    yield readout("about/shares", top, f"{title}, {whole}", words.how_shares_work())
    parts = list(story.shares.items())
    if len(parts) > _ROWS:
        parts[_ROWS - 1 :] = [("", sum(points for _source, points in parts[_ROWS - 1 :]))]
    most = max(points for _source, points in parts)
    rows = body.column(*[_ROW] * len(parts), gap=HAIR, at=At.TOP)
    for (source, points), row in zip(parts, rows, strict=True):
        picture, middle, figure = row.row(rows[0].units[1] - TIGHT, FILL, _PERCENT)
        above, bar = middle.column(_NAME.line, GAP, gap=0)
        name = words.share_name(source, end) if source else _("All the rest")
        part = share_percent(points / story.points)
        colour = OCHRE if source in end.charms else TEAL if source == end.trader != "" else SEPIA
        if source:
            yield from emblem(picture, source, end)
        yield Label(above, name, _NAME, LEFT)
        yield ProgressBar(
            bar, points / most, part, colour, PAPER_INKS.stripe, edge=PAPER_INKS.stripe
        )
        yield Label(figure, part, FIGURE, RIGHT)
        about = f"{words.points_text(points)}\n{words.how_shares_work()}"
        yield readout(f"share/{source or 'rest'}", row, f"{name}, {part}", about)
