"""The scores on the cards. The best wears the gold, a few more stand out, and the rest recede."""

from collections.abc import Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple

from game.engine.graphics.rasteriser import ImageSource
from game.rules import Card
from game.rules.run import Effect
from game.table.cards.pose import Pose, centred
from game.table.games.haggle.board.prospects import Best, Prospects
from game.table.games.haggle.painter import PLUM, draw_tag
from game.table.table import Table
from game.text.haggle import amount_text
from game.text.large_numbers import shorter_number
from game.ui.art import soft_frame
from game.ui.theme import (
    GOLD,
    INK,
    IVORY,
    NUMBER,
    SHADE,
    SMALLEST_TEXT,
    TURQUOISE,
    Style,
)

KNACK = "marks/knack"
_FEW = 8  # cards. A sign that more than these wear is drawn small
_GOOD_SHARE = 0.4  # of the board's best
_SIZE_STEP = 2
_PLATE, _PLATE_ENDS = 1.05, 0.5  # under a quiet figure, to the size of its type
_TICK, _TICK_OVERLAP, _TAG_ENDS = 0.8, 0.1, 0.6  # likewise
_STAR, _SMALL_STAR, _STAR_TYPE = 0.2, 0.17, 0.55  # of a card's height; of that


class Weight(float, Enum):
    """The size of a badge's type, to a card's height."""

    QUIET = 0.1
    PLAIN = 0.12
    STRONG = 0.16
    PARTNER = 0.2


class Badge(NamedTuple):
    total: int
    weight: Weight
    is_gold: bool
    meets: bool  # the price


def badge_for(prospects: Prospects, best: Best, weight: Weight) -> Badge:
    total = best.score.total
    return Badge(total, weight, 0 < total == prospects.top, prospects.meets_the_price(best.score))


def resting_badges(prospects: Prospects) -> dict[Card, Badge]:
    """Each card's best score. Cards with one score have one weight, so ties recede together."""
    totals = sorted((best.score.total for best in prospects.bests.values()), reverse=True)
    common = totals[_FEW] if len(totals) > _FEW else 0  # what the first of the many scores

    def weight(best: Best) -> Weight:
        total = best.score.total
        if total <= common:
            return Weight.QUIET
        if total == prospects.top:
            return Weight.STRONG
        is_good = total >= _GOOD_SHARE * prospects.top or prospects.meets_the_price(best.score)
        return Weight.PLAIN if is_good else Weight.QUIET

    return {card: badge_for(prospects, it, weight(it)) for card, it in prospects.bests.items()}


def knack_signs(bests: Mapping[Card, Best]) -> dict[Card, int]:
    return {card: best.knack for card, best in bests.items() if best.knack}


class BadgePainter:
    def __init__(self, table: Table) -> None:
        self._table, self._ui = table, table.ui

    def _type_size(self, share: float) -> int:
        size = self._table.layout.card_height / self._ui.unit * share
        return max(SMALLEST_TEXT, round(size / _SIZE_STEP) * _SIZE_STEP)

    def badge(
        self, badge: Badge, pose: Pose, in_the_middle: bool = False, has_star: bool = False
    ) -> None:
        ui, size = self._ui, self._type_size(badge.weight.value)
        across, down = self._table.theme.label_offset(in_the_middle, has_star)
        x, y = pose.x + pose.height * across, pose.y + pose.height * down
        text = shorter_number(badge.total)
        style = Style(NUMBER.face, size, INK if badge.is_gold else SHADE)
        tick = size * ui.unit * (_TICK if badge.meets else 0)
        width, x = ui.text.width(text, style), x + tick / 2
        if badge.weight is Weight.QUIET:
            plate = ui.images.get(_plate(width + ui.px(size * _PLATE_ENDS), ui.px(size * _PLATE)))
            box = centred((round(x), round(y)), plate.width, plate.height)
            ui.canvas.draw(plate, box, tint=GOLD if badge.is_gold else IVORY)
            ui.text.draw(text, style, (x, y))
        else:
            draw_tag(ui, (x, y), text, GOLD if badge.is_gold else PLUM, size)
        if badge.meets:
            left = x - (width + size * ui.unit * (_TAG_ENDS - 2 * _TICK_OVERLAP) + tick) / 2
            draw_tag(ui, (left, y), "", TURQUOISE, size * _TICK, "icons/check")

    def knacks(self, signs: Mapping[Card, int], poses: Mapping[Card, Pose]) -> None:
        """A star that says what the knack would give."""
        ui, share = self._ui, _STAR if len(signs) <= _FEW else _SMALL_STAR
        side = round(self._table.layout.card_height * share)
        star, style = ui.art.sprite(KNACK, side, side), NUMBER.coloured(INK)
        style = style.sized(self._type_size(share * _STAR_TYPE))
        across, down = self._table.theme.sign_offset
        for card, times in signs.items():
            if pose := poses.get(card):
                at = round(pose.x + pose.height * across), round(pose.y + pose.height * down)
                ui.canvas.draw(star, centred(at, side))
                ui.text.draw(amount_text(Effect.TIMES, times), style, at)


def _plate(width: int, height: int) -> ImageSource:
    paint = partial(soft_frame, width, height, height / 3, 1, "#fff", 10, 0)
    return ImageSource(("plate", width), width, height, paint)
