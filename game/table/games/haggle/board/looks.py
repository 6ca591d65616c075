"""A marked card's face: that of the rank that it counts as, under a layer for each mark."""

from game.rules import Card, State
from game.rules.haggle import Face, Haggle
from game.table.themes.cards import Look, Looks


def looks_of(run: State) -> Looks:
    assert isinstance(run, Haggle)
    return {face.card: _look(face) for face in run.marks}


def _look(face: Face) -> Look:
    card, layers = face.card, []
    if face.finish:
        layers.append(f"marks/{face.finish}")
    if face.dye is not None:
        layers.append(f"marks/dye-{face.dye.letter}")
    if face.rank != card.rank:
        layers.append(f"marks/was-{str(card)[0]}")
    return Look(Card(face.rank, card.suit), tuple(layers))
