"""Haggle's help, and the captions of a first run."""

from game.rules import Mode
from game.rules.haggle import BASE_POINTS, Haggle
from game.rules.run import SLOTS, SPARE_PERCENT
from game.session.session import Session
from game.table.games.haggle.playback import run_of
from game.table.setup import Teaching, Topic
from game.text import N_, _
from game.text.formats import percent


def _rules(mode: Mode) -> tuple[Topic, ...]:
    run = mode.deal(1)
    assert isinstance(run, Haggle)
    price = _(
        "Remove pairs that make ten, or a lone ten. Score each merchant’s price in {removals}"
        " removals, or the run ends. Meet {rounds} prices to win.",
        removals=run.edition.turns,
        rounds=run.rounds,
    )
    shop = _(
        "A price met pays coins, and one more for each removal left. Spend them on up to {slots}"
        " charms. A charm sells for half its cost.",
        slots=SLOTS,
    )
    rules = _("Every third round, a court sets a house rule. There is no undo and no hint.")
    return (
        Topic(_("Meet the price"), "7H plus 3S next haggle/merchant-1", price),
        Topic(_("Buy charms"), "haggle/coin next charms/pomegranate charms/magic-lamp", shop),
        Topic(_("House rules"), "JC QH KS", rules),
    )


def _scoring(mode: Mode) -> tuple[Topic, ...]:
    two, three = mode.pars
    points = _(
        "A removal scores {points} points × 1, or × 2 for a pair of one suit. Charms add to both"
        " numbers first, and multiply last.",
        points=BASE_POINTS,
    )
    terms = _(
        "The low card of 7 and 3 is the 3. Cards touch at a side or a corner. Courts are jacks,"
        " queens and kings. Flags mark the last removal’s place."
    )
    stars = _(
        "A run scores all its points, and {share} of a price for each removal left. A win earns a"
        " star. Two take {two}, and three take {three}.",
        share=percent(SPARE_PERCENT / 100),
        two=two,
        three=three,
    )
    return (
        Topic(_("Points × multiplier"), "9D plus AD next =20×2", points),
        Topic(_("Reading a charm"), "7C plus 3H next =3", terms),
        Topic(_("Stars"), "star star star", stars),
    )


# By round, and then by the removals made in it
_ON_THE_BOARD = {
    1: (
        N_("Score the price before removals run out. Pick two cards that make ten, or one ten."),
        N_("A pair of one suit scores double. Point at a card to see what each partner scores."),
        N_("Meet the price early: each removal left pays a coin."),
    ),
    2: (
        N_("Pick a card and point at a partner: the charms that would fire light up."),
        N_("The stock fills the gaps in the order shown, so you can plan ahead."),
    ),
    3: ("", N_("Flags mark the last removal’s place. Some charms look there.")),
    4: (N_("The best removal now may not be the best start. Set up the next one."),),
}
_IN_THE_SHOP = {
    1: N_("Buy a charm. Prices soon climb out of reach without them."),
    2: N_("The next round has a house rule. Shop with it in mind."),
    3: N_("Points and multiplier multiply each other, so hold charms for both."),
    4: N_("Look for charms that fire on the same removal, and sell those that don’t."),
}


def _tutor(session: Session) -> str:
    return _(_lesson(run_of(session.step)))


def _lesson(run: Haggle) -> str:
    if run.in_shop:
        return "" if run.round == 1 and run.held else _IN_THE_SHOP.get(run.round, "")
    lessons = _ON_THE_BOARD.get(run.round, ())[len(run.earlier) :]
    return lessons[0] if lessons and (run.held or run.round == 1) else ""


TEACHING = Teaching(_rules, _scoring, tutor=_tutor)
