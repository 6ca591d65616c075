"""The window cut up for Haggle: wide, low or tall, for the Apprentice and for a trader.

Beside a table's usual areas, a trader's has places that take turns with them: `heading` and
`opening` before the run, and those of `BARGAIN` in place of the merchant, price and tally.
"""

from game.table.layout import named
from game.ui.layout import FILL, Box, share
from game.ui.theme import BUTTON_HEIGHT, GAP, LARGE_BUTTON, PAD, SMALL_BUTTON, TIGHT

BARGAIN = "face", "asking", "speech", "accept", "raise", "lower"

_CHARMS_ASIDE_FROM = 2400  # units across. The charms then stand in a column, and the board grows
_LARGEST_WIDE, _LARGEST_LOW, _LARGEST_TALL = (2640, 1080), (1760, 1240), (1240, 1920)
_SIDE, _STOCK, _MERCHANT, _TOOLS, _SWAP, _SQUARE = 330, 116, 340, 124, 230, 80  # widths
_ROUND, _PRICE, _TALLY, _RULE, _CHARM, _LAST = 72, 140, 116, 176, 160, 168  # heights
_KNACK, _LOW_RULE, _COUNT, _FOOT, _CHOICE, _HEADING, _TALL_BOARD = 148, 124, 92, 112, 68, 124, 604

Places = dict[str, Box]


def _named(names: str, boxes: list[Box]) -> Places:
    return named(names.split(), boxes)


def _sheet(window: Box, largest: tuple[int, int]) -> Box:
    return window.within(*largest).pad(TIGHT)


def wide(window: Box) -> Places:
    side, table = _sheet(window, _LARGEST_WIDE).pad(TIGHT).row(_SIDE, FILL)
    heights = BUTTON_HEIGHT, FILL, _ROUND, _PRICE, _TALLY, LARGE_BUTTON, _RULE, BUTTON_HEIGHT
    *terms, counts, rule, buttons = side.column(*heights, gap=TIGHT)
    at = _named("deal merchant round price tally", terms) | {"rule": rule}
    at |= _named("left coins", counts.row(FILL, FILL, gap=TIGHT))
    at |= _named("help menu", buttons.row(FILL, FILL, gap=TIGHT))
    return at | _beside(window, table)


def _beside(window: Box, table: Box) -> Places:
    """All of a wide table but its side."""
    at = {}
    if window.units[0] >= _CHARMS_ASIDE_FROM:
        cards, at["charms"] = table.row(FILL, _SIDE + _STOCK)
        table = table.row(FILL, _SIDE)[0]  # so the shop stands in the middle
    else:
        at["charms"], cards = table.column(_CHARM, FILL)
    board, margin = cards.row(FILL, _STOCK)
    at |= _named("board caption", board.column(FILL, SMALL_BUTTON))
    at |= _named("stock last", margin.column(FILL, _LAST))
    at["shop"], _caption = table.pad(0, -GAP).column(FILL, SMALL_BUTTON - GAP, gap=0)
    return at


def wide_for_a_trader(window: Box) -> Places:
    sheet = _sheet(window, _LARGEST_WIDE).pad(TIGHT)
    side, table = sheet.row(_SIDE, FILL)
    heights = _ROUND, FILL, _KNACK, _COUNT, _LOW_RULE, _SQUARE
    top, terms, knack, counts, rule, tools = side.column(*heights, gap=TIGHT)
    at = _beside(window, table) | {"knack": knack, "rule": rule}
    at |= _named("deal help menu", top.row(FILL, _COUNT, _COUNT, gap=TIGHT))
    at |= _named("left coins", counts.row(FILL, FILL, gap=TIGHT))
    at |= _named("pouch deck", tools.row(FILL, _SQUARE, gap=TIGHT))
    at |= _named("caption swap", at["caption"].row(FILL, _SWAP))
    person, *figures = terms.column(FILL, _ROUND, _PRICE, _TALLY, gap=TIGHT)
    at |= _named("round price tally", figures)
    at |= _named("merchant quirk", person.row(person.units[1], FILL, gap=TIGHT))
    person, *choices = terms.column(_TALLY, FILL, _CHOICE, _LOW_RULE, _CHOICE, gap=TIGHT)
    at |= _named("speech accept raise lower", choices)
    at |= _named("face asking", person.row(_TALLY, FILL, gap=TIGHT))
    heading, at["opening"], _caption = sheet.column(_HEADING, FILL, SMALL_BUTTON, gap=TIGHT)
    return at | {"heading": heading.pad(_SIDE + GAP, 0)}


def low(window: Box) -> Places:
    top, table, foot = _sheet(window, _LARGEST_LOW).column(_TALLY, FILL, BUTTON_HEIGHT, gap=TIGHT)
    widths = _TALLY, share(5), share(7), share(6), share(3), share(3), share(2), share(2)
    at = _named("merchant round price tally left coins help menu", top.row(*widths, gap=TIGHT))
    at |= _named("deal rule caption", foot.row(share(2), share(6), share(5), gap=TIGHT))
    at["charms"], cards = table.column(_CHARM - TIGHT, FILL, gap=TIGHT)
    at["board"], margin = cards.row(FILL, _STOCK - PAD, gap=PAD)
    return at | _named("stock last", margin.column(FILL, _PRICE)) | {"shop": table}


def low_for_a_trader(window: Box) -> Places:
    top, table, foot = _sheet(window, _LARGEST_LOW).column(_TALLY, FILL, _FOOT, gap=TIGHT)
    terms, *buttons = top.row(FILL, _SQUARE, _SQUARE, gap=TIGHT)
    at = _named("help menu", buttons) | {"opening": table, "heading": terms.pad(_SQUARE, 0)}
    at["heading"] = at["heading"].shifted(_SQUARE)
    widths = _TALLY, share(6), share(5), share(7), share(6)
    at |= _named("merchant round quirk price tally", terms.row(*widths, gap=TIGHT))
    bargain = _TALLY, share(7), share(10), share(5), share(14), share(5)
    at |= named(BARGAIN, terms.row(*bargain, gap=TIGHT))
    at |= _named(
        "deal knack rule caption", foot.row(_CHARM, share(8), share(7), share(8), gap=TIGHT)
    )
    at["charms"], cards = table.column(_CHARM - TIGHT, FILL, gap=TIGHT)
    tools, at["board"], margin = cards.row(_TOOLS, FILL, _STOCK - PAD)
    heights = _COUNT, _COUNT, FILL, _SQUARE, _COUNT
    at |= _named("left coins pouch deck swap", tools.column(*heights, gap=TIGHT))
    at["shop"] = table.row(_TOOLS, FILL, gap=TIGHT)[1]
    return at | _named("stock last", margin.column(FILL, _PRICE))


def tall(window: Box) -> Places:
    heights = BUTTON_HEIGHT, _MERCHANT, _TALLY, FILL, BUTTON_HEIGHT
    top, terms, rule, table, caption = _sheet(window, _LARGEST_TALL).pad(TIGHT).column(*heights)
    merchant, beside = terms.row(_MERCHANT, FILL)
    round_, price, counts = beside.column(_ROUND, FILL, _TALLY, gap=TIGHT)
    at = {"merchant": merchant, "round": round_, "price": price, "rule": rule, "shop": table}
    at |= _named("deal help menu", top.row(share(4), FILL, FILL))
    at |= _named("tally left coins", counts.row(share(2), FILL, FILL, gap=TIGHT))
    at["charms"], at["board"], foot = table.column(share(2), share(3), _PRICE)
    return at | _named("stock last", foot.row(FILL, _PRICE)) | {"caption": caption}


def tall_for_a_trader(window: Box) -> Places:
    sheet = _sheet(window, _LARGEST_TALL).pad(TIGHT)
    top, body, caption = sheet.column(BUTTON_HEIGHT, FILL, BUTTON_HEIGHT)
    terms, rules, table, tools = body.column(2 * _PRICE, _PRICE, FILL, LARGE_BUTTON)
    at = _named("deal help menu", top.row(share(4), FILL, FILL)) | {"caption": caption}
    at |= _named("heading opening", body.column(_HEADING, FILL))
    at["merchant"], beside = terms.row(2 * _PRICE, FILL)
    upper, lower = beside.column(FILL, FILL, gap=TIGHT)
    at |= _named("round quirk", upper.row(FILL, FILL)) | _named(
        "price tally", lower.row(FILL, FILL)
    )
    at |= _named("asking speech", upper.row(FILL, share(2))) | {"face": at["merchant"]}
    at |= _named("accept raise lower", lower.row(FILL, share(2), FILL, gap=TIGHT))
    at |= _named("knack rule", rules.row(FILL, FILL)) | {"shop": table}
    widths = _PRICE, _PRICE, FILL, _STOCK, _SWAP
    at |= _named("left coins pouch deck swap", tools.row(*widths))
    at["charms"], at["board"], foot = table.column(FILL, _TALL_BOARD, _PRICE)
    return at | _named("stock last", foot.row(FILL, _PRICE))
