"""The middle of a mode's mat, as a ground of any shape for a few cards."""

from game.rules import Mode
from game.table.games.registry import spec_for
from game.table.layout import Room
from game.table.themes import Theme
from game.ui.context import UiContext
from game.ui.layout import Box
from game.ui.theme import BRASS, FAINT, HAIR, NIGHT

_SCREEN, _MAT_WIDTH = (1920, 1080), 1.45  # wider than the strip, so that its border falls outside


def draw_mat_strip(ui: UiContext, theme: Theme, mode: Mode, area: Box) -> None:
    spec = spec_for(mode)
    whole = spec.arrange(Room(_SCREEN, mode)).mat
    scale = _MAT_WIDTH * max(area.width / whole.width, area.height / whole.height)
    mat = ui.art.sprite(theme.mat_sprite(spec.mat, mode), *whole.scale_by(scale).size)
    part = area.move_to(center=(mat.width // 2, mat.height // 2))
    ui.canvas.fill(area.pad(-HAIR), BRASS)
    ui.canvas.draw(mat, area, part=(part.x, part.y, *part.size))
    ui.canvas.fill(area, NIGHT, FAINT)  # so that figures and icons stand out
