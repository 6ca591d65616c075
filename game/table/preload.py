"""The one list of pictures that a table will need, in the order in which it needs them."""

from collections.abc import Iterator

from game.engine.graphics.rasteriser import ImageSource
from game.rules import DECK, Mode, State
from game.table.cards.painter import card_source, outline_source, shadow_source
from game.table.flourishes import medal_source
from game.table.games.registry import spec_for
from game.table.layout import Layout, Room
from game.table.themes import Theme
from game.table.themes.cards import Props
from game.ui.art import light_source, sprite_source
from game.ui.context import UiContext


def table_pictures(
    ui: UiContext, theme: Theme, layout: Layout, mat_sprite: str, state: State, props: Props
) -> Iterator[ImageSource]:
    height, small = layout.card_height, layout.stock.height
    yield sprite_source(mat_sprite, *layout.mat.size)
    yield from (card_source(theme.back_sprite(), size) for size in (height, small))
    yield shadow_source(height)
    dealt = [*state.foundations, *filter(None, state.cells), *state.waste]
    yield from (card_source(theme.face_sprite(card, props), height) for card in dealt)
    if layout.strip:
        for card in state.stock:
            sprite = theme.stone_sprite if state.is_blocker(card) else theme.face_sprite
            yield card_source(sprite(card), small)
    blockers = filter(state.is_blocker, dict.fromkeys([*dealt, *DECK]))
    yield from (card_source(theme.stone_sprite(card, props), height) for card in blockers)
    yield from (card_source(theme.face_sprite(card), height) for card in DECK if card not in dealt)
    yield from (outline_source(height), medal_source(height), light_source("fx/ring", ui.px(256)))


def preload_table(ui: UiContext, theme: Theme, mode: Mode) -> None:
    """For a table that the player may be about to choose."""
    spec = spec_for(mode)
    layout = spec.arrange(Room(ui.size, mode, spec.open_stock))
    mat = theme.mat_sprite(spec.mat, mode)
    ui.images.preload(table_pictures(ui, theme, layout, mat, mode.deal(1), spec.props))
