"""Four by Ten's help, and the captions of its first games."""

from game.rules import Mode, scoring
from game.table.games import topics
from game.table.setup import Teaching, Topic
from game.text import N_, _
from game.text.formats import number, percent


def pairs() -> Topic:
    text = _("Click two cards that add up to ten. An ace is one, and a ten goes alone.")
    return Topic(_("Make ten"), "7H plus 3S next ten", text)


def faces() -> Topic:
    text = _("Jacks, queens and kings never leave. Clear all the rest to win.")
    return Topic(_("Faces stay"), "JC* QH* KS*", text)


def _classic_rules(mode: Mode) -> tuple[Topic, ...]:
    text = _("There is always a move, so play for score and time.")
    return pairs(), faces(), Topic(_("A race"), "TD next clock", text)


def _rush_rules(mode: Mode) -> tuple[Topic, ...]:
    assert mode.countdown
    bought = number(mode.countdown.removal_ms / 1000)
    text = _(
        "You start with {start} seconds. Each removal buys {bought} more, and {decay} less on each"
        " new board.",
        start=mode.countdown.start_ms // 1000,
        bought=bought,
        decay=percent(1 - mode.countdown.decay),
    )
    return pairs(), faces(), Topic(_("Beat the clock"), f"6C plus 4H next clock=+{bought}", text)


def _blockade_rules(mode: Mode) -> tuple[Topic, ...]:
    return (
        pairs(),
        Topic(
            _("Find a path"),
            "8D KS* QH* 2C check",
            _("Join a pair with at most two bends, over gaps and the lane round the board."),
            path=((0, 0), (0, -1), (3, -1), (3, 0)),
        ),
        Topic(
            _("Place the walls"),
            "QD next . next QD*",
            _("The stock fills gaps in reading order. Choose where its faces land: they stay."),
        ),
    )


def _quick() -> Topic:
    text = _(
        "A card is worth {card}, and a pair in one suit {suit} more. Each removal within {seconds}"
        " seconds raises the multiplier, up to ×{cap}.",
        card=scoring.CARD_POINTS,
        suit=scoring.SUIT_POINTS,
        seconds=scoring.QUICK_MS // 1000,
        cap=scoring.MULTIPLIER_CAP,
    )
    return Topic(_("Be quick"), f"9D plus AD next flame=×{scoring.MULTIPLIER_CAP}", text)


def _classic_scoring(mode: Mode) -> tuple[Topic, ...]:
    return _quick(), topics.stars(mode), topics.coach()


def _rush_scoring(mode: Mode) -> tuple[Topic, ...]:
    stars = _(
        "Each board adds {bonus}. Clearing one earns a star, and points earn the rest.",
        bonus=scoring.WIN_POINTS,
    )
    alone = _("A run has no undo and no hints, and pausing hides the cards.")
    return (
        _quick(),
        Topic(_("Stars"), topics.star_picture(mode), stars),
        Topic(_("On your own"), "back clock back", alone),
    )


def _blockade_scoring(mode: Mode) -> tuple[Topic, ...]:
    text = _(
        "A card is worth {card}, a pair in one suit {suit} more, and each bend {bend}. Time doesn’t"
        " count.",
        card=scoring.CARD_POINTS,
        suit=scoring.SUIT_POINTS,
        bend=scoring.BEND_POINTS,
    )
    points = Topic(
        _("Take your time"),
        f"9D plus AD next =+{2 * scoring.CARD_POINTS + scoring.SUIT_POINTS}",
        text,
    )
    return points, topics.stars(mode), topics.coach()


_PAIRS = N_("Click two cards that add up to ten. An ace is one, and a ten goes alone.")
_FACES = N_("Jacks, queens and kings stay. Clear all the rest.")
_QUICK = N_("Quick removals raise the multiplier, and a pair in one suit is worth more.")

CLASSIC = Teaching(
    _classic_rules, _classic_scoring, (_PAIRS, N_("The stock fills the gaps."), _FACES, _QUICK)
)
RUSH = Teaching(
    _rush_rules, _rush_scoring, (_PAIRS, N_("Every removal buys time."), _FACES, _QUICK)
)
BLOCKADE = Teaching(
    _blockade_rules,
    _blockade_scoring,
    (
        N_("Click two cards that make ten and can be joined: neighbours, or round the outer lane."),
        N_("A path may bend twice, and crosses only empty cells and the lane."),
        N_("The stock fills gaps in the order shown. Steer its faces to where they block least."),
        N_("Faces never leave, so keep a way open to every number card."),
    ),
    in_short=N_("Clear pairs that make ten, by a free path of at most two bends. Faces stay."),
)
