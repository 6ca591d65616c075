"""What every rug shares: its measures, and the weave that is laid over its design."""

from sprites.draw.bazaar.paints import NIGHT
from sprites.draw.bazaar.rugs import FRINGE, abrash, measures
from sprites.draw.bazaar.shapes import box, mirrored
from sprites.draw.svg import Point, document, group, path, rect

END = 120  # where the end band meets the field
SIDE = 32  # the depth of the top and bottom borders
BAND = (FRINGE + END) / 2  # the middle of the end band


class Cloth:
    """A rug of one size. Cards hide most of the field, so the borders carry the design."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.width, self.height = measures(columns, rows)
        self.centre = self.width / 2, self.height / 2
        self.fit = min(1.0, (self.height - 2 * SIDE) / 420)  # the scale of a centrepiece
        self.body = self.width - 2 * FRINGE

    def cells(self) -> list[tuple[int, Point]]:
        """The middle of each card's place, after its colour on a chessboard: 0 or 1."""
        return [
            ((column + row) % 2, (END + 150 * (column + 0.5), 34 + 190 * (row + 0.5)))
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def gaps(self) -> list[float]:
        """Where the field shows between two columns of cards."""
        return [END + 150 * column for column in range(1, self.columns)]

    def ground(self, colour: str) -> str:
        return rect(FRINGE, 0, self.body, self.height, colour)

    def stripe(self, top: float, depth: float, colour: str) -> str:
        return rect(FRINGE, top, self.body, depth, colour)

    def post(self, left: float, width: float, colour: str) -> str:
        return rect(left, 0, width, self.height, colour)

    def ends(self, *shapes: str) -> str:
        """Shapes at the left end, and their reflection at the right."""
        return mirrored(self.width / 2, *shapes)

    def sides(self, *shapes: str) -> str:
        """Shapes along the top, and their reflection along the bottom."""
        return "".join(shapes) + group(f"translate(0 {self.height}) scale(1 -1)", *shapes)

    def woven(self, *design: str) -> str:
        weft = "".join(box(FRINGE, y + 2, self.body, 1) for y in range(0, self.height - 2, 3))
        return document(
            self.width,
            self.height,
            abrash(self.height, self.columns + self.rows),
            *design,
            path(weft, NIGHT, opacity=0.25),
            self.ground("url(#abrash)"),
        )
