"""Carpet's table: a rug under four arches. The piles and readouts go beside it, or round it."""

from dataclasses import replace

from game.engine.easing import clamp
from game.rules import Mode, Suit
from game.table.cards.pose import ASPECT
from game.table.layout import PEEK, WASTE_PEEKS, Layout, Room, card_rect, cells_on, fan, named
from game.ui.lanterns import Hook
from game.ui.layout import FILL, At, Box, Size, share
from game.ui.theme import BUTTON_HEIGHT, DESIGN_HEIGHT, GAP, HAIR, MARGIN, NOTE, PAD, TIGHT

# The rug and arch sprites are drawn to these measures.
CARD = 182
_CELL = (150, 190)
_RUG_BORDER = (120, 34)
_ARCH, _ARCH_CARD_Y, _ARCH_GAP, _UNDER_ARCH = (166, 226), 129, 10, 4
ARCHES_WIDTH = len(Suit) * (_ARCH[0] + _ARCH_GAP) + 2 * _ARCH_GAP
UNDER_ARCHES = _ARCH[1] + _UNDER_ARCH  # from their tops to the rug
_LANTERN, _LANTERNS = 196, (856, 990)  # its height; from hook to hook, and from side to side
# In a tall window the columns close up, and the rug's fringes may run off the sides.
_NARROWEST_CELL, _LEAST_BORDER = 137, 66
_WASTE = ASPECT * (1 + WASTE_PEEKS * PEEK)  # card heights across, with its buried cards' corners

# In design units
_COLUMN, _OPEN_COLUMN = (204, 310), (400, 620)  # the least and the most width
_FARTHEST = 70  # from a column to the rug
_SCORE, _CHAIN, _STARS, _GOALS, _COUNT, _STOCK = 116, 100, 104, 330, NOTE.line, 164
_PANEL, _LOW_PANEL, _OPEN_PANEL, _CAPTION = 300, 190, 104, 112
_BAR, _TRAY, _WASTE_TRAY = 84, 220, 250  # rows of a tall window
_FEW_DRAWS = 2  # that an open waste has room for, beside a face-down stock
_HEAD = 2 * _BAR + GAP
_BUTTONS = ("undo", "redo"), ("hint", "coach"), ("help", "menu")

ARCHES = tuple(f"arch-{suit.letter}" for suit in Suit)  # their areas


def arrange(room: Room) -> Layout:
    mode, window = room.mode, room.window
    width, height = window.units
    rug = rug_size(mode)
    tall = UNDER_ARCHES + rug[1]
    widest = max(rug[0], ARCHES_WIDTH if _has_trays(room) else _LANTERNS[1])
    piles = _OPEN_COLUMN[0] if _has_trays(room) else _COLUMN[0]
    beside = min(
        (DESIGN_HEIGHT - PAD) / tall,
        (width - piles - _COLUMN[0] - 2 * PAD) / widest,
        (width - 2 * PAD) / (widest + 2 * _WASTE * CARD),
    )
    # Under the rug: what keeps its size, and the piles, which grow with the cards.
    fixed, grows = (2 * (_TRAY + GAP) + _CAPTION, 0) if room.open_stock else (_COUNT + PAD, CARD)
    if room.open_waste and not room.open_stock:
        fixed, grows = _WASTE_TRAY + _LOW_PANEL + 2 * GAP, 0
    narrowest = max(_NARROWEST_CELL * mode.columns + 2 * _LEAST_BORDER, ARCHES_WIDTH)
    spare = height - _HEAD - fixed - _BAR - 2 * PAD
    around = min(spare / (tall + grows), width / narrowest)
    zoom = max(beside, around)
    if beside >= around:
        left, stage, right = _columns(room, widest * zoom)
        return _in_columns(room, left, right, rug_and_arches(room, stage, zoom, zoom))
    shelf = fixed + grows * zoom + _BAR + GAP
    sizes = _HEAD, FILL, tall * zoom, FILL, shelf
    head, _sky, stage, _floor, foot = window.pad(GAP, TIGHT).column(*sizes, gap=TIGHT)
    across = clamp(width / rug[0], zoom * _NARROWEST_CELL / _CELL[0], zoom)
    return _in_rows(room, head, foot, rug_and_arches(room, stage, across, zoom))


def _has_trays(room: Room) -> bool:
    return room.open_stock or room.open_waste


def rug_size(mode: Mode) -> tuple[int, int]:
    return _CELL[0] * mode.columns + 2 * _RUG_BORDER[0], _CELL[1] * mode.rows + 2 * _RUG_BORDER[1]


def rug_and_arches(room: Room, stage: Box, across: float, zoom: float) -> Layout:
    """The rug and the arches, at these sizes against their drawings."""
    unit, rug = room.unit * zoom, rug_size(room.mode)
    whole = Box(stage, unit).sized(height=UNDER_ARCHES + rug[1])
    top, below = whole.column(_ARCH[1], rug[1], gap=_UNDER_ARCH)
    mat = Box(below, room.unit * across).sized(rug[0])
    ground = Box(mat.pad(_RUG_BORDER[0], 0), unit).pad(0, _RUG_BORDER[1])
    places = top.row(*[_ARCH[0]] * len(Suit), gap=_ARCH_GAP)
    arches = [place.sized(*_ARCH) for place in places]
    card, y = CARD * unit, top.top + _ARCH_CARD_Y * unit
    cells, rail = cells_on(ground, room.mode, card), top.sized(_LANTERNS[0]).shifted(0, TIGHT)
    ends = enumerate((rail.topleft, rail.topright), 2)
    hooks = [Hook(*at, _LANTERN * unit, kind) for kind, at in ends]
    piles = [card_rect(arch.centerx, y, card) for arch in arches]
    return Layout(mat, cells, mat, named(ARCHES, arches), hooks, mat.center, foundations=piles)


def _columns(room: Room, middle: float) -> list[Box]:
    """For the piles, the rug and the readouts. The rug is centred if the piles allow it."""
    window = room.window.sized(height=DESIGN_HEIGHT - PAD)
    least, most = _OPEN_COLUMN if _has_trays(room) else _COLUMN
    side = max((window.units[0] - middle) / 2, least + PAD)
    left, stage, right = window.row(side, middle, FILL, gap=0)
    columns = _near(left, most, At.RIGHT), stage, _near(right, _COLUMN[1], At.LEFT)
    return [room.handed(column) for column in columns]


def _near(side: Box, widest: float, rug: At) -> Box:
    """A column in the middle of a side, but never far from the rug."""
    near = side.sized(min(side.units[0], widest + 2 * _FARTHEST), at=rug)
    return near.sized(min(near.units[0] - PAD + HAIR, widest))


def _in_columns(room: Room, piles: Box, readouts: Box, table: Layout) -> Layout:
    goals = _GOALS if room.has_goals else _STARS
    heights: dict[str, Size] = {"score": _SCORE, "time": _COUNT, "goals": goals, "meter": _CHAIN}
    below = FILL, BUTTON_HEIGHT, len(_BUTTONS) * (BUTTON_HEIGHT + TIGHT)
    *above, _free, offer, buttons = readouts.column(*room.shown(heights), *below, gap=TIGHT)
    areas = named(heights, above) | {"offer": offer}
    areas |= named(sum(_BUTTONS, ()), buttons.pad(0, TIGHT).grid(2, len(_BUTTONS), TIGHT))
    if room.open_stock:
        areas["deal"], trays, areas["caption"], areas["panel"] = piles.column(
            BUTTON_HEIGHT, FILL, _CAPTION, _OPEN_PANEL, gap=TIGHT
        )
        return _with_open_piles(room, trays, areas, table)
    if room.open_waste:
        areas["deal"], stock, waste, areas["caption"], areas["panel"] = piles.column(
            BUTTON_HEIGHT, _STOCK + _COUNT, FILL, _CAPTION + MARGIN, _PANEL, gap=TIGHT
        )
        return _with_open_waste(room, stock, waste, areas, table)
    card = table.card_height / room.unit
    areas["deal"], stock, areas["count"], waste, areas["caption"], areas["panel"] = piles.column(
        BUTTON_HEIGHT, min(card, _STOCK) + GAP, _COUNT, card, FILL, _PANEL, gap=TIGHT
    )
    # Off centre in a narrow column, to leave room for the buried cards' corners.
    x = max(piles.centerx, piles.left + table.card_height * (_WASTE - ASPECT / 2))
    first = card_rect(x, 0, min(card, _STOCK) * room.unit).move_to(bottom=stock.bottom)
    top = card_rect(x, waste.centery, table.card_height)
    table = replace(table, stock=first, waste=top, spread=stock.union(waste), deck=first.center)
    return replace(table, areas={**table.areas, **areas})


def _in_rows(room: Room, head: Box, foot: Box, table: Layout) -> Layout:
    """The readouts above the arches, and the piles and buttons under the rug."""
    top, goals = head.column(FILL, FILL)
    deal, score, aside = top.row(FILL, FILL, FILL)
    meter, time = aside.row(share(2), FILL)
    areas = {"deal": deal, "score": score, "meter": meter, "time": time, "goals": goals}
    card, table = table.card_height / room.unit, replace(table, hooks=[])
    shelf, bar = foot.column(FILL, _BAR)
    side = max(card * (ASPECT + _WASTE) + MARGIN, _OPEN_COLUMN[0])
    areas["offer"], buttons = map(room.handed, bar.row(side, FILL))
    areas |= named(sum(_BUTTONS, ()), buttons.grid(2 * len(_BUTTONS), 1, TIGHT))
    if room.open_stock:
        trays, notes = shelf.column(FILL, _CAPTION)
        areas["panel"], areas["caption"] = map(room.handed, notes.row(side, FILL))
        return _with_open_piles(room, trays, areas, table)
    if room.open_waste:
        piles, notes = shelf.column(FILL, _LOW_PANEL)
        areas["caption"], areas["panel"] = map(room.handed, notes.row(FILL, FILL))
        pile, tray = map(room.handed, piles.row(_COLUMN[0], FILL))
        return _with_open_waste(room, pile, tray, areas, table)
    piles, notes = map(room.handed, shelf.row(side, FILL))
    areas["caption"], areas["panel"] = notes.column(FILL, _LOW_PANEL, gap=TIGHT)
    cards, areas["count"] = piles.column(FILL, _COUNT, gap=0)
    places = cards.row(*[card * ASPECT, card * _WASTE][:: -1 if room.mirrored else 1], gap=PAD)
    stock, waste = (
        card_rect(0, 0, table.card_height).move_to(bottomright=place.bottomright)
        for place in places[:: -1 if room.mirrored else 1]
    )
    table = replace(table, stock=stock, waste=waste, spread=piles, deck=stock.center)
    return replace(table, areas={**table.areas, **areas})


def _with_open_waste(
    room: Room, stock: Box, tray: Box, areas: dict[str, Box], table: Layout
) -> Layout:
    """The stock lies face down, and the waste in a tray."""
    pile, areas["count"] = stock.column(FILL, _COUNT, gap=0)
    areas["waste-count"], waste = tray.pad(GAP, GAP).column(_COUNT, FILL, gap=0)
    first = card_rect(*pile.center, min(table.card_height, pile.pad(TIGHT).height))
    bottom, rows = fan(waste, room.waste_size + _FEW_DRAWS, table.card_height)
    piles = replace(table, stock=first, waste=bottom, waste_strip=rows, hooks=[], trays=(tray,))
    return replace(piles, areas={**table.areas, **areas}, deck=first.center)


def _with_open_piles(room: Room, box: Box, areas: dict[str, Box], table: Layout) -> Layout:
    """Two trays, each with room for all the cards that it could ever hold."""
    most = room.stock_size + room.waste_size
    trays = upper, lower = box.column(FILL, FILL, gap=TIGHT)
    areas["count"], stock = upper.pad(GAP, GAP).column(_COUNT, FILL, gap=0)
    areas["waste-count"], waste = lower.pad(GAP, GAP).column(_COUNT, FILL, gap=0)
    bottom, rows = fan(waste, most, table.card_height)
    first, places = bottom.move(0, stock.top - waste.top), {**table.areas, **areas}
    piles = replace(table, stock=first, strip=rows, waste=bottom, waste_strip=rows, hooks=[])
    return replace(piles, areas=places, deck=first.center, trays=tuple(trays))
