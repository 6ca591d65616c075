"""What the cards say, given the position and the cards that are picked or pointed at."""

from contextlib import suppress
from dataclasses import dataclass, field

from game.rules import Card, IllegalMove, Move
from game.rules.haggle import Haggle
from game.table.games.haggle.board.badges import (
    Badge,
    Weight,
    badge_for,
    knack_signs,
    resting_badges,
)
from game.table.games.haggle.board.prospects import Best, Prospects


@dataclass
class Reading:
    prospects: Prospects  # of the position, or of the one that an aimed swap or good would bring
    badges: dict[Card, Badge]  # each card's own best
    knacks: dict[Card, int]
    partners: dict[Card, Badge] = field(default_factory=dict)  # with the cards in hand


def at_rest(prospects: Prospects, shows_all: bool) -> Reading:
    """Cards that leave alone have their badges whatever the setting."""
    badges = resting_badges(prospects)
    shown = {card: it for card, it in badges.items() if shows_all or prospects.of((card,))}
    return Reading(prospects, shown, knack_signs(prospects.bests))


def with_partners(rest: Reading, joining: dict[Card, Best], is_picked: bool) -> Reading:
    """Pointing leaves the other badges be. Picking leaves the gold, and those of lone cards."""
    prospects = rest.prospects
    most = max((best.score.total for best in joining.values()), default=0)
    partners = {
        card: badge_for(prospects, it, Weight.PARTNER if it.score.total == most else Weight.STRONG)
        for card, it in joining.items()
    }

    def stays(card: Card, badge: Badge) -> bool:
        if card in partners:
            return badge.is_gold and not partners[card].is_gold
        return badge.is_gold or not is_picked or bool(prospects.of((card,)))

    badges = {card: badge for card, badge in rest.badges.items() if stays(card, badge)}
    others = {} if is_picked else {c: it for c, it in rest.knacks.items() if c not in joining}
    return Reading(prospects, badges, others | knack_signs(joining), partners)


def foreseen(run: Haggle, move: Move) -> Haggle | None:
    """After a swap or a good, if that is legal and would give away no face-down card."""
    with suppress(IllegalMove):
        after = run.apply(move)[0]
        if isinstance(after, Haggle) and after.face_down == run.face_down:
            return after
    return None


def after_change(now: Prospects, then: Prospects, shows_all: bool) -> Reading:
    """The scores that would rise stand out."""
    reading = at_rest(then, shows_all)
    for card, best in then.bests.items():
        if card not in now.bests or best.score.total > now.bests[card].score.total:
            reading.badges[card] = badge_for(then, best, Weight.STRONG)
    return reading
