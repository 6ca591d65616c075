"""The page of a run's best removal, step by step."""

from collections.abc import Iterator

from game.rules.run import Effect, Score, ScoreStep
from game.scenes.base.context import Context
from game.scenes.ledger.book import ASIDE, CHAPTER, FIGURE, HEAD, INK, MADDER, TEAL, heading
from game.scenes.ledger.story.pictures import emblem, hand
from game.session.story import Story
from game.text import _
from game.text.formats import number
from game.text.haggle import step_text
from game.text.haggle_board import marks, step_name
from game.ui.button import readout
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT, RIGHT
from game.ui.theme import SMALL, TIGHT
from game.ui.widgets import Label, Widget

_CARDS, _ROW, _LEAST_ROW = 240, 56, 31
_INKS = {Effect.POINTS: TEAL, Effect.MULTIPLIER: MADDER, Effect.TIMES: MADDER}


def best_page(context: Context, page: Box, story: Story) -> Iterator[Widget]:
    best, text = story.best, context.ui.text
    assert best.score
    steps = _by_source(best.score)
    spare = page.units[1] - HEAD - FIGURE.line - CHAPTER.line - _LEAST_ROW * (len(steps) + 1)
    heights = HEAD, min(_CARDS, spare), FIGURE.line, CHAPTER.line, FILL
    top, cards, product, total, body = page.column(*heights, gap=TIGHT)
    yield from heading(top, _("Best removal"), _("In round {round}", round=best.before.round))
    yield (drawn := hand(context, cards.pad(0, TIGHT), best))
    if said := [line for face in best.faces for line in marks(face, story.end.edition.goods)]:
        yield readout("about/marks", drawn.rect, drawn.label, "\n".join(said))
    figures = f"{number(best.score.points)} × {number(best.score.multiplier)}"
    yield Label(product, figures, text.narrowed(figures, FIGURE, product.width))
    scored = number(best.total)
    yield Label(total, scored, text.narrowed(scored, CHAPTER, total.width))
    rows = body.column(*[_ROW] * len(steps), gap=0, at=At.TOP)
    for step, row in zip(steps, rows, strict=True):
        picture, name, gave = row.row(rows[0].units[1], share(3), share(2), gap=TIGHT)
        yield from emblem(picture.pad(1), step.source, story.end)
        yield Label(name, step_name(step, story.end), ASIDE.coloured(INK), LEFT)
        yield Label(gave, step_text(step), FIGURE.sized(SMALL).coloured(_INKS[step.effect]), RIGHT)


def _by_source(score: Score) -> list[ScoreStep]:
    """The steps that scored, with those of one source and kind as one."""
    merged: dict[tuple[str, Effect], ScoreStep] = {}
    for step in (step for step in score.steps if step.effect in _INKS):
        if earlier := merged.get((step.source, step.effect)):
            both = earlier.amount * step.amount if step.effect is Effect.TIMES else None
            step = step._replace(amount=earlier.amount + step.amount if both is None else both)
        merged[step.source, step.effect] = step
    return list(merged.values())
