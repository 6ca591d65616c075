import random
from collections import deque
from itertools import combinations, pairwise

import pytest

from game.rules import IllegalMove, Status, parse_move
from game.rules.paths import clearest_path, is_joined
from tests.positions import blockade, cards, legal

JOINED = {
    "neighbours": """
        KC KD KH KS
        QC 7H 3S QD
        JC JD JH JS""",
    "a straight line": """
        KC KD KH KS
        7H .. .. 3S
        JC JD JH JS""",
    "one bend": """
        KC KD KH KS
        QC 7H .. QD
        JC JD 3S JS""",
    "two bends": """
        7H .. KH KS
        QC .. QH QD
        JC .. 3S JS""",
    "the margin": """
        7H KD KH 3S
        QC QS QH QD""",
}
WALLED = {
    "diagonal neighbours": """
        KC KD KH KS
        QC 7H QH QD
        JC JD 3S JS""",
    "three bends": """
        KC KD KH KS 9C
        QC 7H .. QD 9D
        JC JD .. .. 9H
        8C 8D 8H .. 3S
        6C 6D 6H 6S 9S""",
    "round a corner of the margin": """
        KC 7H KH
        3S QS QH
        JC JD JH""",
    "a number card": """
        KC KD KH KS JS
        QC 7H 2D 3S QD
        JC JD JH QH QS""",
}


@pytest.mark.parametrize("way", JOINED)
def test_a_pair_is_joined_by(way):
    assert "7H+3S" in legal(blockade(JOINED[way]))


@pytest.mark.parametrize("way", WALLED)
def test_a_pair_is_not_joined_through(way):
    state = blockade(WALLED[way])
    assert "7H+3S" not in legal(state)
    with pytest.raises(IllegalMove, match="no clear path"):
        state.apply(parse_move("7H+3S"))


def test_a_refusal_names_the_fewest_cards_in_the_way():
    with pytest.raises(IllegalMove) as refusal:
        blockade(WALLED["a number card"]).apply(parse_move("7H+3S"))
    assert refusal.value.in_the_way == cards("2D")


def test_a_removal_carries_its_path():
    _, events = blockade(JOINED["the margin"]).apply(parse_move("7H+3S"))
    assert events[0].path == ((0, 0), (0, -1), (3, -1), (3, 0))


def test_a_ten_leaves_from_anywhere():
    assert legal(blockade("KC KD KH\nQC TD QD\nJC JD JH")) == {"TD"}


def test_it_can_be_lost_with_cards_in_the_stock():
    assert blockade(WALLED["diagonal neighbours"], stock="TD").status is Status.LOST


def reachable(cells, columns, start):
    """A breadth-first search that steps cell by cell, counting its straight legs."""
    rows = len(cells) // columns
    queue = deque([(start % columns, start // columns, None, 0)])
    seen, found = set(), set()
    while queue:
        x, y, heading, legs = queue.popleft()
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            step = to_x, to_y, _, to_legs = x + dx, y + dy, (dx, dy), legs + (heading != (dx, dy))
            if to_legs > 3 or step in seen or not (-1 <= to_x <= columns and -1 <= to_y <= rows):
                continue
            seen.add(step)
            if 0 <= to_x < columns and 0 <= to_y < rows and cells[to_y * columns + to_x]:
                found.add(to_y * columns + to_x)
            else:
                queue.append(step)
    return found


@pytest.mark.parametrize("seed", range(25))
def test_paths_agree_with_a_breadth_first_search(seed):
    rng = random.Random(seed)
    cells = [True if rng.random() < 0.3 + 0.03 * seed else None for _ in range(40)]
    reach = {cell: reachable(cells, 10, cell) for cell in range(40) if cells[cell]}
    for start, end in combinations(reach, 2):
        path = clearest_path(cells, 10, start, end)
        assert is_joined(cells, 10, start, end) == (end in reach[start]) == (not path.blocked)
        assert len(path.corners) <= 4
        assert [y * 10 + x for x, y in (path.corners[0], path.corners[-1])] == [start, end]
        assert all(x0 == x1 or y0 == y1 for (x0, y0), (x1, y1) in pairwise(path.corners))
