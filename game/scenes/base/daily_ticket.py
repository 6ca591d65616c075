"""A daily deal as a button, and its result as text."""

from datetime import date
from functools import partial

from pygame import Rect

from game.engine.desktop import clipboard
from game.progress import dailies
from game.progress.career import Mark, Result
from game.progress.dailies import Daily, DailyDeal
from game.rules import Mode
from game.scenes.base.context import Context
from game.table.games import mode_title
from game.text import _, ngettext, pgettext
from game.ui.text import LEFT
from game.ui.theme import BUTTON, GOLD, MIST, TAG, TURQUOISE
from game.ui.widgets import Button, Label, Picture, Widget

_ICONS = {
    dailies.CARPET: "calendar/carpet",
    dailies.FOUR_BY_TEN: "ui/ten",
    dailies.ROTATING: "calendar/rotating",
}


def win_star(assisted: bool) -> str:
    return "ui/star-assisted" if assisted else "ui/star"


def daily_ticket(
    context: Context, daily: Daily, mode: Mode, day: date, box: Rect, result: Result | None = None
) -> Button:
    """With its `result`, a win shows that score."""
    px = context.ui.px
    month = context.store.records.month(day, daily)
    mark = month.marks[day]
    won = mark >= Mark.LATE
    assisted = result.assisted if result else day in month.assisted
    niche = Rect(0, 0, px(66), px(63)).move_to(midleft=(box.left + px(14), box.centery))
    icon = Rect(0, 0, px(42), px(42)).move_to(center=niche.move(0, px(5)).center)
    words = Rect(niche.right + px(10), box.centery - px(38), 0, px(44))
    words.width = box.right - words.left - px(12)
    status = words.move_to(top=words.bottom, height=px(30))
    content: list[Widget] = [
        Picture(niche, "calendar/day-won" if won else "calendar/day"),
        Picture(icon, win_star(assisted) if won else _ICONS[daily]),
        Label(words, mode_title(mode), BUTTON.sized(26), LEFT),
        Label(
            status,
            _status(context, mode, day, mark, result.score if result else 0, assisted),
            TAG.sized(22).coloured(
                TURQUOISE if won else GOLD if day == context.shell.today() else MIST
            ),
            LEFT,
        ),
    ]
    play = partial(context.routes.play, DailyDeal(mode, day))
    return Button(f"daily/{daily.id}", box, play, content=content)


def _status(context: Context, mode: Mode, day: date, mark: Mark, score: int, assisted: bool) -> str:
    store, today = context.store, context.shell.today()
    streak = store.records.daily_streak(mode, today)[0] if day == today else 0
    if mark >= Mark.LATE:
        if streak > 1:
            return ngettext("{count} day in a row", "{count} days in a row", streak)
        if score and mark is Mark.ON_THE_DAY:
            return ngettext("Won with {count} point", "Won with {count} points", score)
        if mark is Mark.LATE:
            return _("Won on a later day")
        return _("Assisted win") if assisted else pgettext("a daily deal", "Won")
    if store.saves.has_unfinished(DailyDeal(mode, day)):
        return _("Continue")
    if mark is Mark.LOST:
        return _("Try again")
    if streak:
        return ngettext("Make it {count} day", "Make it {count} days", streak + 1)
    return _("Not played")


def copy_result(context: Context, daily: DailyDeal, result: Result) -> None:
    """With the streak as it stood on the deal's own day."""
    streak, includes_day = context.store.records.daily_streak(daily.mode, daily.day)
    text = dailies.result_text(daily, result, mode_title(daily.mode), streak if includes_day else 0)
    if clipboard.copy(text):
        context.captions.reply(_("Result copied. Paste it anywhere."))
    else:
        context.captions.reply(_("The clipboard can't be reached."))
