"""A daily deal as a button, and its result as text."""

from functools import partial

from game.engine.desktop import clipboard
from game.progress import dailies
from game.progress.career import Mark, Result
from game.progress.dailies import DailyDeal
from game.scenes.base.context import Context
from game.text import _, ngettext, pgettext
from game.text.titles import daily_title
from game.ui import theme
from game.ui.button import Button
from game.ui.layout import FILL, Box
from game.ui.text import LEFT
from game.ui.theme import BUTTON, GAP, GOLD, HAIR, INK, IVORY, SMALL, TAG, TURQUOISE
from game.ui.widgets import Label, Picture

_ICONS = {
    dailies.CARPET: "calendar/carpet",
    dailies.FOUR_BY_TEN: "ui/ten",
    dailies.ROTATING: "calendar/rotating",
}
_ICON_SHARE = 0.55  # of the height


def win_star(assisted: bool) -> str:
    return "ui/star-assisted" if assisted else "ui/star"


class Ticket:
    """How a day's deal stands. With its `result`, a win shows that score."""

    def __init__(self, context: Context, deal: DailyDeal, result: Result | None = None) -> None:
        self._context, self._deal, daily = context, deal, dailies.series(deal.mode)
        month = context.store.records.month(deal.day, daily)
        mark = month.marks[deal.day]
        assisted = result.assisted if result else deal.day in month.assisted
        self.name, self.won = f"daily/{daily.id}", mark >= Mark.LATE
        self.sprite = win_star(assisted) if self.won else _ICONS[daily]
        self.status = self._status(mark, result.score if result else 0, assisted)
        self.play = partial(context.routes.play, deal)
        day = _("Daily deal · {day}", day=deal.day)
        self.about = f"{day}\n{daily_title(deal.mode)}\n{self.status or _('Not played')}"

    def button(self, box: Box, title: str, lit: bool = False) -> Button:
        icon, words = box.pad(GAP, 0).row(box.units[1] * _ICON_SHARE, FILL)
        style = BUTTON.sized(theme.REGULAR if box.units[1] > theme.LARGE_BUTTON else SMALL)
        name, status = words.column(style.size + HAIR, SMALL if self.status else 0, gap=HAIR)
        heading = Label(name, title, style.coloured(INK if lit else IVORY), LEFT)
        content = [Picture(icon.square(), self.sprite), heading]
        if self.status:
            ink = INK if lit else TURQUOISE if self.won else GOLD
            content.append(Label(status, self.status, TAG.coloured(ink), LEFT))
        return Button(self.name, box, self.play, primary=lit, content=content)

    def _status(self, mark: Mark, score: int, assisted: bool) -> str:
        store, deal, today = self._context.store, self._deal, self._context.shell.today()
        streak = store.records.daily_streak(deal.mode, today)[0] if deal.day == today else 0
        if self.won:
            if streak > 1:
                return ngettext("{count} day in a row", "{count} days in a row", streak)
            if score and mark is Mark.ON_THE_DAY:
                return ngettext("Won with {count} point", "Won with {count} points", score)
            if mark is Mark.LATE:
                return _("Won on a later day")
            return _("Assisted win") if assisted else pgettext("a daily deal", "Won")
        if store.saves.has_unfinished(deal):
            return _("Continue")
        if mark is Mark.LOST:
            return _("Try again")
        return ngettext("Make it {count} day", "Make it {count} days", streak + 1) if streak else ""


def copy_result(context: Context, daily: DailyDeal, result: Result) -> None:
    """With the streak as it stood on the deal's own day."""
    streak, includes_day = context.store.records.daily_streak(daily.mode, daily.day)
    text = dailies.result_text(
        daily, result, daily_title(daily.mode), streak if includes_day else 0
    )
    if clipboard.copy(text):
        context.captions.reply(_("Result copied. Paste it anywhere."))
    else:
        context.captions.reply(_("The clipboard can't be reached."))
