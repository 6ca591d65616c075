"""Haggle's help, and the captions of a first run."""

from game.rules import Mode
from game.rules.haggle import Haggle
from game.rules.run import POUCH, SLOTS, SPARE_PERCENT, Stage
from game.session.session import Session
from game.table.games.haggle.playback import run_of
from game.table.setup import Teaching, Topic
from game.text import N_, _
from game.text.formats import percent
from game.text.traders import knack_terms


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
    run = mode.deal(1)
    assert isinstance(run, Haggle)
    (two, three), (base, multiplier) = mode.pars, run.edition.base
    points = _(
        "A removal scores {points} points × {multiplier}, doubled for a pair of one suit. Charms"
        " add to both numbers first, and multiply last.",
        points=base,
        multiplier=multiplier,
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
        Topic(_("Points × multiplier"), f"9D plus AD next ={base}×{2 * multiplier}", points),
        Topic(_("Reading a charm"), "7C plus 3H next =3", terms),
        Topic(_("Stars"), "star star star", stars),
    )


# By round, and then by the removals made in it
_ON_THE_BOARD = {
    1: (
        N_("Score the price before removals run out. Pick two cards that make ten, or one ten."),
        N_("A pair of one suit scores double. Pick a card to see what each partner scores."),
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
    5: N_("Point at the row of marks by the merchant to see the prices to come."),
}


def _tutor(session: Session) -> str:
    return _(_lesson(run_of(session.step)))


def _lesson(run: Haggle) -> str:
    if run.in_shop:
        return "" if run.round == 1 and run.held else _IN_THE_SHOP.get(run.round, "")
    lessons = _ON_THE_BOARD.get(run.round, ())[len(run.earlier) :]
    return lessons[0] if lessons and (run.held or run.round == 1) else ""


TEACHING = Teaching(_rules, _scoring, tutor=_tutor)


def _traders_rules(mode: Mode) -> tuple[Topic, ...]:
    price, *_others = _rules(mode)
    knack = _(
        "Each trader has a knack: one kind of removal. Look for it, and save the best for last."
    )
    bargain = _("Judge the board, then accept the price, raise it for a prize, or pay to lower it.")
    return (
        price,
        Topic(_("Your knack"), "haggle/trader-tailor =×2 =×3 =×4", f"{knack} {knack_terms()}"),
        Topic(_("Strike a bargain"), "minus haggle/merchant-3 plus", bargain),
    )


def _traders_strategy(mode: Mode) -> tuple[Topic, ...]:
    swaps = _(
        "Swap two neighbouring cards to set up your knack or a charm. A swap uses no removal, and"
        " each round brings new ones."
    )
    goods = _(
        "Shops sell charms, which work while you hold them, and goods, which are used once. Most"
        " goods change your deck for the rest of the run. You can hold {count}.",
        count=POUCH,
    )
    dawn = _(
        "After the last price you may retire, or stay till dawn while prices rise steeply. The win"
        " is kept either way."
    )
    return (
        Topic(_("Swaps"), "3S 9D next 9D 3S", swaps),
        Topic(_("Goods"), "goods/gold-leaf goods/madder goods/shears", goods),
        Topic(_("Stay till dawn"), "trophy next lantern", dawn),
    )


# By stage and round, and then by the removals made in it. One new idea comes at a time.
_FOR_A_TRADER = {
    (Stage.BARGAIN, 1): (N_("The merchant names a price. Accept it to begin."),),
    (Stage.ROUND, 1): (
        N_("Look for your knack: each time in a round it multiplies by more."),
        N_("Swap two neighbouring cards to set up your knack. It uses no removal."),
        N_("Your knack keeps growing, so save your best removal for last."),
    ),
    (Stage.BARGAIN, 2): (
        N_("Now haggle: raise the price if the board looks good, or pay to lower it."),
    ),
    (Stage.ROUND, 2): (
        N_("Goods wait in your pouch. Each is used once, and most mark a card for good."),
    ),
    (Stage.BARGAIN, 3): (N_("Point at the round’s number to see the prices to come."),),
}
_IN_A_TRADERS_SHOP = {
    1: N_("Buy charms that fire on the same removals as your knack."),
    2: N_("Goods are for sale too. Spare coins can always improve your deck."),
    9: N_("Dawn is coming. You can retire in any shop, and a missed price keeps the win."),
}


def _traders_tutor(session: Session) -> str:
    run = run_of(session.step)
    if run.in_shop:
        return _(_IN_A_TRADERS_SHOP.get(run.round, ""))
    lessons = _FOR_A_TRADER.get((run.stage, run.round), ())[len(run.earlier) :]
    return _(lessons[0]) if lessons else ""


TRADERS_TEACHING = Teaching(
    _traders_rules, _scoring, strategy=_traders_strategy, tutor=_traders_tutor
)
