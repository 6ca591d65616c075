"""Every good. Its sentence is in `game/text/haggle` and its drawing in `sprites/goods`."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.rules.cards import ACE, DECK, TEN, Suit
from game.rules.events import Event
from game.rules.haggle.board import Cards, Haggle
from game.rules.haggle.charm import innate
from game.rules.haggle.events import Marked, TakenOut
from game.rules.haggle.faces import Face
from game.rules.moves import IllegalMove
from game.rules.run import Effect, Good, Rarity

SMALLEST_DECK, MOST_SLOTS = 46, 7
_STENCILLED, _CANDLE_TURNS, _SOAP_SWAPS, _CAKE_PERCENT = 5, 2, 2, 30

COMMON, UNCOMMON, RARE = Rarity
_Done = tuple[Haggle, list[Event]]
_Change = Callable[[Face], Face]


def _is_out(run: Haggle, cards: Cards) -> IllegalMove | None:
    if cards[0] in run.taken_out:
        return IllegalMove(f"{cards[0]} is out of the deck", code="taken-out", card=cards[0])
    return None


# Marks


def _marker(
    name: str, rarity: Rarity, cost: int, change: _Change, whole_rank: bool = False
) -> Good:
    def changed(run: Haggle, cards: Cards) -> list[Face]:
        chosen: Iterable[Face] = [run.faces[cards[0]]]
        if whole_rank:
            deck = (face for card, face in run.faces.items() if card not in run.taken_out)
            chosen = (face for face in deck if face.rank == run.faces[cards[0]].rank)
        return [change(face) for face in chosen if change(face) != face]

    def refusal(run: Haggle, cards: Cards) -> IllegalMove | None:
        if (out := _is_out(run, cards)) or changed(run, cards):
            return out
        bare = run.faces[cards[0]]._replace(dye=None, finish="")
        if change(bare) != bare:
            return IllegalMove("a card takes only one dye and one finish", code="marked")
        return IllegalMove(f"{name} would not change {cards[0]}", code="no-change", card=cards[0])

    def use(run: Haggle, cards: Cards) -> _Done:
        new = {face.card: face for face in changed(run, cards)}
        marks = frozenset(face for face in (run.faces | new).values() if face.is_marked)
        return replace(run, marks=marks), [Marked(tuple(new))]

    return Good(name, rarity, cost, use, refusal=refusal, cards=1)


def _finish(name: str, rarity: Rarity, cost: int, effect: Effect, amount: int) -> Good:
    """A card has one finish, which scores whenever the card leaves."""
    charm = innate(
        name, effect, amount, lambda removal, _: sum(face.finish == name for face in removal.faces)
    )
    good = _marker(name, rarity, cost, lambda face: face._replace(finish=face.finish or name))
    return replace(good, amount=amount, charm=charm)


def _dye(name: str, suit: Suit) -> Good:
    def dyed(face: Face) -> Face:
        return face if face.card.suit == suit or face.dye is not None else face._replace(dye=suit)

    return _marker(name, UNCOMMON, 3, dyed, whole_rank=True)


def _stepped(step: int) -> _Change:
    def stepped(face: Face) -> Face:
        stays = face.is_court or not ACE <= face.rank + step <= TEN
        return face if stays else face._replace(rank=face.rank + step)

    return stepped


# The deck and the charms


def _cant_cut(run: Haggle, cards: Cards) -> IllegalMove | None:
    if len(DECK) - len(run.taken_out) <= SMALLEST_DECK:
        reason = f"the deck can't have fewer than {SMALLEST_DECK} cards"
        return IllegalMove(reason, code="thin-deck", least=SMALLEST_DECK)
    return _is_out(run, cards)


def _cut(run: Haggle, cards: Cards) -> _Done:
    card = cards[0]
    filled = run.refill((run.cells.index(card),) if card in run.cells else ())
    landed = tuple(each.card for each in filled.landed)
    after = replace(
        run,
        cells=filled.cells,
        stock=tuple(each for each in filled.stock if each != card),
        removed=run.removed | {card},
        taken_out=run.taken_out | {card},
        marks=run.marks - {run.faces[card]},
        came=run.came + landed,
        landed=run.landed + landed,
        fell=run.fell + tuple(each.card for each in filled.fell),
    )
    return after, [TakenOut(card), *filled.events]


def _cant_improve(run: Haggle, cards: Cards) -> IllegalMove | None:
    if run.held and run.charm(run.charms[0]).can_improve:
        return None
    return IllegalMove("it improves your first charm, which can't be a copier", code="cant-improve")


def _improve(run: Haggle, cards: Cards) -> _Done:
    first, *others = run.held
    return replace(run, held=(first._replace(improved=first.improved + 1), *others)), []


def _cant_widen(run: Haggle, cards: Cards) -> IllegalMove | None:
    reason = f"you can't hold more than {MOST_SLOTS} charms"
    is_full = run.slots >= MOST_SLOTS
    return IllegalMove(reason, code="most-slots", slots=MOST_SLOTS) if is_full else None


def _counted(run: Haggle, cards: Cards) -> _Done:
    """For a good that works by being among those used."""
    return run, []


# For one round


def _off_the_table(run: Haggle, cards: Cards) -> IllegalMove | None:
    for card in cards:
        if card not in run.cells:
            return IllegalMove(f"{card} is not on the table", code="not-on-table", card=card)
    return None


def _sweeten(run: Haggle, cards: Cards) -> _Done:
    return replace(run, price=run.price - (run.price - run.points) * _CAKE_PERCENT // 100), []


def _for_a_round(
    name: str, rarity: Rarity, cost: int, amount: int, use: Callable[[Haggle, Cards], _Done]
) -> Good:
    return Good(name, rarity, cost, use, amount=amount, for_a_round=True)


_ALMANAC = innate("almanac", Effect.POINTS, 10, lambda _, sight: sight.used.count("almanac"))
_FIRECRACKER = innate(
    "firecracker", Effect.TIMES, 2, lambda _, sight: "firecracker" in sight.just_used
)

GOODS = {
    good.name: good
    for good in (
        _finish("gold-leaf", COMMON, 3, Effect.POINTS, 60),
        _finish("enamel", UNCOMMON, 4, Effect.MULTIPLIER, 6),
        _finish("crystal", UNCOMMON, 5, Effect.TIMES, 2),
        _finish("sequin", UNCOMMON, 2, Effect.COINS, 2),
        _dye("madder", Suit.HEARTS),
        _dye("turmeric", Suit.DIAMONDS),
        _dye("verdigris", Suit.CLUBS),
        _dye("woad", Suit.SPADES),
        _marker("quill", UNCOMMON, 2, _stepped(1)),
        _marker("pumice", UNCOMMON, 2, _stepped(-1)),
        replace(
            _marker("stencil", UNCOMMON, 2, lambda face: face._replace(rank=_STENCILLED)),
            amount=_STENCILLED,
        ),
        Good("shears", UNCOMMON, 1, _cut, refusal=_cant_cut, cards=1),
        Good("whetstone", UNCOMMON, 6, _improve, refusal=_cant_improve),
        Good("brass-hook", UNCOMMON, 9, _counted, refusal=_cant_widen, slots=1),
        Good("almanac", COMMON, 4, _counted, amount=_ALMANAC.amount, charm=_ALMANAC),
        _for_a_round(
            "candle",
            UNCOMMON,
            3,
            _CANDLE_TURNS,
            lambda run, _: (replace(run, left=run.left + _CANDLE_TURNS), []),
        ),
        _for_a_round(
            "soap",
            UNCOMMON,
            2,
            _SOAP_SWAPS,
            lambda run, _: (replace(run, swaps=run.swaps + _SOAP_SWAPS), []),
        ),
        replace(
            _for_a_round(
                "lodestone", UNCOMMON, 2, 0, lambda run, two: run.exchange(two, run.swaps)
            ),
            refusal=_off_the_table,
            cards=2,
        ),
        replace(
            _for_a_round("firecracker", UNCOMMON, 3, _FIRECRACKER.amount, _counted),
            charm=_FIRECRACKER,
        ),
        _for_a_round("honey-cake", UNCOMMON, 3, _CAKE_PERCENT, _sweeten),
    )
}
