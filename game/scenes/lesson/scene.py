"""A theme's lesson: its sentence, its picture, and what each marked move leads to."""

from collections.abc import Iterator

from pygame import Rect

from game.progress.puzzles.choosing import themes_on_offer
from game.progress.puzzles.lessons import LESSONS
from game.progress.puzzles.themes import theme_lesson, theme_name
from game.scenes.base.context import Context
from game.scenes.base.screen import Overlay
from game.scenes.lesson.picture import RIGHT, WRONG, LessonPicture, Mark
from game.table.cards.badge import draw_sign
from game.text import _
from game.ui.button import Button
from game.ui.layout import FILL, At, Box, share
from game.ui.text import LEFT
from game.ui.theme import BODY, BUTTON_HEIGHT, LARGE, MARGIN, NOTE, PAD, PALE_GOLD, SMALL_BUTTON
from game.ui.widgets import Drawing, Label, Widget

_IDEA, _REASON = BODY.sized(LARGE).coloured(PALE_GOLD), BODY.sized(30)
_WIDE, _TALL = (1720, 1020), (1040, 1640)  # the sheet, at its largest
_BUTTON_WIDTH = 360


class LessonScene(Overlay):
    name = "lesson"
    is_read_out = True
    default = "practise"
    tall_size = 1060, 1680

    def __init__(self, context: Context, theme: str) -> None:
        super().__init__(context)
        self._theme, self._lesson = theme, LESSONS[theme]
        self.reread()

    def reread(self) -> None:
        self._is_taught = self._theme in themes_on_offer(self.store.puzzles.modes())

    def trace_fields(self) -> dict[str, object]:
        return {"theme": self._theme}

    def build(self) -> Iterator[Widget]:
        lesson, name, tall = self._lesson, theme_name(self._theme), self.is_tall
        room = self.ui.window.pad(PAD).within(*(_TALL if tall else _WIDE))
        frame, body = self.sheet(name, *room.units)
        idea, rest = body.column(_IDEA.lines(2 if tall else 1), FILL, gap=PAD)
        reason = _REASON.lines(2 if tall else 4)
        if tall:
            picture, words = rest.column(FILL, 2 * (reason + PAD) + BUTTON_HEIGHT, gap=PAD)
        else:
            picture, words = rest.row(share(5), share(2), gap=MARGIN)
        reasons, foot = words.column(FILL, BUTTON_HEIGHT, gap=PAD)
        right, wrong = reasons.column(reason, reason, gap=PAD)
        yield from (*frame, Label(idea, theme_lesson(self._theme), _IDEA))
        yield LessonPicture(self.ui, self.context.theme, lesson, picture, name)
        yield from self._reason(right, RIGHT, lesson.why_right)
        yield from self._reason(wrong, WRONG, lesson.why_wrong)
        if self._is_taught:
            place = foot.within(_BUTTON_WIDTH, BUTTON_HEIGHT)
            about = _("Puzzles of this theme alone. They are unrated.")
            yield Button(
                "practise", place, self._practise, _("Practise"), "play", True, about=about
            )
        else:
            yield Label(foot, _("Its puzzles open once the Journey has taught their twist."), NOTE)

    def _reason(self, box: Box, mark: Mark, words: str) -> Iterator[Widget]:
        def draw(place: Rect) -> None:
            draw_sign(self.ui, place.center, *mark, place.width)

        sign, text = box.row(SMALL_BUTTON, FILL, gap=PAD)
        yield Drawing(sign.square(at=At.CENTRE), draw)
        yield Label(text, words, _REASON, LEFT)

    def _practise(self) -> None:
        self.routes.play(self.store.puzzles.next_try(self._theme))
