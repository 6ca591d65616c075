"""Writes the rated puzzles: `python -m game.tools.puzzles [SHARE]`, or a share of them to try."""

import sys
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

from game.progress.puzzles.catalogue import DATA_FILE, Puzzle, read_puzzle
from game.rules import Carpet
from game.solver.carpet.review import is_obvious
from game.tools.puzzles import grading
from game.tools.puzzles.sources import QUOTAS, Offer
from game.tools.puzzles.themes import themes_of
from game.tools.puzzles.tree import Node, Unfit, grow

# No vowels, so that no id is a word, and nothing that could be read for something else.
_LETTERS, _DIGITS = "bcdfghjkmnpqrstvwxz", "23456789"
_MOST_IDLE_MOVES = 3  # of a proof, at which nothing could go wrong
_EASIEST = 0.75  # the share that the weakest grader may solve

Graded = tuple[str, list[float]]  # a puzzle's line, and the share that each grader solves


def first_puzzle(offers: Iterable[Offer], rng: Random) -> Graded | None:
    for mode, deal, opening, open_stock, state in offers:
        with suppress(Unfit):
            root = grow(state, open_stock)
            if not _is_sharp(root):
                continue
            shares = grading.shares_solved(grading.as_read(root), rng)
            if shares[0] <= _EASIEST and (themes := themes_of(root)):
                lines = (" ".join(map(str, line)) for line in (opening, root.proof))
                name = "".join(map(rng.choice, (_LETTERS, _DIGITS, _LETTERS, _LETTERS, _DIGITS)))
                return str(Puzzle(name, mode, deal, open_stock, 0, themes, *lines)), shares
    return None


def _is_sharp(root: Node) -> bool:
    """Its first move is a real choice, and few of the later ones are idle."""
    proof, state = root.proof, root.state
    if len(proof) > 1 and type(state) is Carpet and is_obvious(state):
        return False
    idle = sum(not node.wrong for node, _ in root.along(proof))
    return bool(proof and root.wrong) and idle <= _MOST_IDLE_MOVES


def mine(kind: str, share: float) -> list[Graded]:
    source, count, most_alike, games = QUOTAS[kind]
    found: dict[tuple[str, int], Graded] = {}  # one to a deal
    alike = Counter[object]()

    for number in range(games):
        rng = Random(f"{kind}/{number}")
        with suppress(Unfit):
            if graded := first_puzzle(source(rng, number), rng):
                puzzle = read_puzzle(graded[0])
                alike[shape := (puzzle.length, puzzle.themes)] += 1
                if alike[shape] <= most_alike * count * share + 1:
                    found.setdefault((puzzle.mode.key, puzzle.deal), graded)
        if len(found) >= count * share:
            break
    print(f"{kind}: {len(found)} from {number + 1} games", flush=True)
    return list(found.values())


def main(share: float) -> None:
    with ProcessPoolExecutor() as pool:
        mined = [each for kind in pool.map(partial(mine, share=share), QUOTAS) for each in kind]
    ratings = grading.ratings([shares for _, shares in mined])
    graded = zip((read_puzzle(line) for line, _ in mined), ratings, strict=True)
    rated = {it.id: replace(it, rating=rating) for it, rating in graded}  # ids may clash
    lines = (f"{puzzle}\n" for puzzle in sorted(rated.values(), key=lambda it: (it.rating, it.id)))
    DATA_FILE.write_text("".join(lines), "ascii", newline="\n")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 1.0)
