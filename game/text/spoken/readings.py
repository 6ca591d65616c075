"""What the reading keys say of a position."""

from itertools import groupby

from game.rules import Card, Carpet, Move
from game.rules.cards import TEN
from game.rules.twists import Blend
from game.text.messages import _, ngettext, suit_name
from game.text.spoken.phrases import first_few, listed, sentences, short_name
from game.text.spoken.sight import Sight

_MOST_MOVES = 8


def foundations(sight: Sight) -> str:
    state = sight.state
    if not isinstance(state, Carpet):
        return _("This game has no foundations.")
    done = [top for top in state.foundations if state.ends_its_suit(top)]
    wanted = listed(
        short_name(Card(a.rank + 1, a.suit)) for a in state.foundations if a not in done
    )
    suits = listed(suit_name(top.suit) for top in done)
    return sentences(
        wanted and _("The arches want: {cards}.", cards=wanted),
        suits and _("Complete: {suits}.", suits=suits),
    )


def waste(sight: Sight) -> str:
    """All of it, since any player may spread it."""
    state = sight.state
    if "waste" not in state.piles:
        return _("This game has no waste.")
    said = waste_top(sight)
    if under := state.waste[1:]:
        cards = listed(map(sight.name, under))
        more = ngettext(
            "{count} under it: {cards}.", "{count} under it: {cards}.", len(under), cards=cards
        )
        said = sentences(said, more)
    return sentences(said, *map(sight.placed, state.piles.get("jar", ())))


def waste_top(sight: Sight) -> str:
    if not sight.state.waste:
        return _("Waste empty.")
    return _("Waste: {cards}.", cards=sight.name(sight.state.waste[0]))


def stock(sight: Sight) -> str:
    cards = sight.state.stock
    if not cards:
        return _("Stock empty.")
    order = listed(map(sight.name, cards)) if sight.open_stock else ""
    return sentences(_("Stock {stock}", stock=len(cards)), order)


def _line(sight: Sight, cards: tuple[Card | None, ...]) -> str:
    """A court is called by what it does, and gaps and walls are counted: the board's shape."""

    def called(card: Card | None) -> str:
        if card is None:
            return ""
        return ("" if sight.is_hidden(card) else sight.obstacle(card)) or sight.name(card)

    said = []
    for words, alike in groupby(map(called, cards)):
        count = len(list(alike))
        if not words:
            said.append(ngettext("gap", "{count} gaps", count))
        elif count > 1:
            # Translators: spoken, of several of a thing in a row, such as “wall, 3 times”.
            said.append(_("{thing} {count} times", thing=words, count=count))
        else:
            said.append(words)
    return listed(said)


def row(sight: Sight, index: int) -> str:
    columns = sight.state.columns
    cards = _line(sight, sight.state.cells[index * columns : (index + 1) * columns])
    return _("Row {number}: {cards}.", number=index + 1, cards=cards)


def column(sight: Sight, index: int) -> str:
    cards = _line(sight, sight.state.cells[index :: sight.state.columns])
    return _("Column {number}: {cards}.", number=index + 1, cards=cards)


def board(sight: Sight) -> str:
    return sentences(*(row(sight, index) for index in range(sight.state.rows)))


def size(sight: Sight) -> str:
    rows, columns = sight.state.rows, sight.state.columns
    return ngettext(
        "{count} row of {columns}.", "{count} rows of {columns}.", rows, columns=columns
    )


def _scored(sight: Sight, words: str, move: Move) -> str:
    score = sight.score(move)
    return _("{cards} for {score}", cards=words, score=score) if score else words


def playable(sight: Sight, most: int = _MOST_MOVES) -> str:
    if not sight.plays:
        return _("Nothing to play.")
    moves = [_scored(sight, sight.names(move.cards), move) for move in sight.plays]
    return _("Can play: {cards}.", cards=first_few(moves, most))


def outlook(sight: Sight) -> str:
    """After a move. One card is the whole of a move in Carpet, and pairs are counted if few."""
    count = len(sight.plays)
    if sight.state.foundations:
        return playable(sight, 1) if count else ""
    return (
        ngettext("{count} move open.", "{count} moves open.", count) if count <= _MOST_MOVES else ""
    )


def partners(sight: Sight, held: tuple[Card, ...], most: int = _MOST_MOVES) -> str:
    """Those that can leave with the cards held, and then those that are kept from them."""
    state, card = sight.state, held[-1]
    if state.foundations:
        return _waits_for(sight, card)
    moves = [move for move in sight.plays if set(held) < set(move.cards)]
    others = [tuple(each for each in move.cards if each not in held) for move in moves]
    ways = [
        _scored(sight, sight.names(cards) if cards[1:] else sight.placed(cards[0]), move)
        for move, cards in zip(moves, others, strict=True)
    ]
    if ways:
        said = _("Goes with: {cards}.", cards=first_few(ways, most))
    else:
        said = _("It leaves alone.") if Move(*held) in sight.plays else _("No partner in reach.")
    return said


def kept_apart(sight: Sight, card: Card) -> str:
    state = sight.state
    reached = {each for move in sight.plays if card in move.cards for each in move.cards}
    far = [
        sight.placed(other)
        for other in (*state.cells, *state.stock)
        if other and other not in reached and not sight.is_hidden(other)
        if state.are_partners(card, other)
        if not isinstance(state, Blend) or card.rank + other.rank == TEN  # or nearly all would be
    ]
    return _("Out of reach: {cards}.", cards="; ".join(far)) if far else ""


def _waits_for(sight: Sight, card: Card) -> str:
    """The lower cards of its suit. One that is nowhere in view can only be in the stock."""
    lower = range(sight.state.foundations[card.suit].rank + 1, card.rank)
    cards = [
        listed((short_name(it), sight.place(it))) for it in (Card(n, card.suit) for n in lower)
    ]
    return (
        _("Waits for: {cards}.", cards="; ".join(cards)) if cards else sentences(sight.label(card))
    )
