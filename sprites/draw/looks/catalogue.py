"""Every unlockable design, and the cabinet that holds them, by sprite name."""

from sprites.draw.bazaar.rugs import COLOURWAYS
from sprites.draw.bazaar.slab import SLABS
from sprites.draw.cards.pen import HEIGHT, WIDTH
from sprites.draw.looks import cabinet, posters, props
from sprites.draw.looks.backs import creatures, emblems
from sprites.draw.looks.boards import astrolabe, pool, spices, windows
from sprites.draw.looks.rugs import caravan, garden, moons, peacock, pomegranate, tiger
from sprites.draw.looks.rugs.cloth import Cloth
from sprites.draw.svg import document

RUGS = {
    "caravan": caravan.rug,
    "garden": garden.rug,
    "moons": moons.rug,
    "peacock": peacock.rug,
    "pomegranate": pomegranate.rug,
    "tiger": tiger.rug,
}
BOARDS = {
    "astrolabe": astrolabe.board,
    "pool": pool.board,
    "spices": spices.board,
    "windows": windows.board,
}
BACKS = {
    "fishes": creatures.fishes,
    "khamsa": emblems.khamsa,
    "maze": emblems.maze,
    "moth": creatures.moth,
    "sun": emblems.sun,
    "teapot": emblems.teapot,
}


def sprites() -> dict[str, str]:
    return {
        **{
            f"rugs/{name}-{columns}x{rows}": rug(Cloth(columns, rows))
            for name, rug in RUGS.items()
            for columns, rows in COLOURWAYS
        },
        **cabinet.sprites(),
        **posters.sprites(),
        **props.sprites(),
        **{
            f"boards/{name}-{slab.size}": board(slab)
            for name, board in BOARDS.items()
            for slab in SLABS
        },
        **{f"backs/{name}": document(WIDTH, HEIGHT, back()) for name, back in BACKS.items()},
    }
