"""Seals on the stock's marked cards, of which only a strip shows."""

from game.rules.haggle import Face, Haggle
from game.table.cards.pose import centred
from game.table.table import Table

# In card heights: a seal's side, and the places of two, from the card's middle.
_SIDE = 0.25
_ALONG_THE_TOP = (0.23, -0.365), (0.06, -0.365)
_DOWN_THE_SIDE = (-0.23, -0.08), (-0.23, 0.125)  # over the face's own small emblems


def _seals(face: Face, shows_its_top: bool) -> list[tuple[str, tuple[float, float]]]:
    names = "" if face.dye is None else f"dye-{face.dye.letter}", face.finish
    if shows_its_top:  # from the corner, to hide as little of its suit as can be
        return list(zip(filter(None, names), _ALONG_THE_TOP, strict=False))
    return [(name, at) for name, at in zip(names, _DOWN_THE_SIDE, strict=True) if name]


def draw_stock_marks(table: Table, run: Haggle) -> None:
    """The last card shows its whole face, and needs none."""
    ui, strip = table.ui, table.layout.strip
    shows_tops = strip is not None and strip.step[1] > 0
    for card in run.stock[:-1]:
        track = table.tracks[card]
        if not (track.still and track.target.alpha and track.target.face):
            continue
        x, y, height = track.target[:3]
        side = round(height * _SIDE)
        for name, (across, down) in _seals(run.faces[card], shows_tops):
            at = round(x + height * across), round(y + height * down)
            ui.canvas.draw(ui.art.sprite(f"marks/seal-{name}", side, side), centred(at, side))
