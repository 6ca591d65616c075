from collections import Counter
from itertools import pairwise

import pytest

from game.progress import journey, unlocks
from game.progress.unlocks import UNLOCKS, Kind


def test_there_is_plenty_of_each_kind():
    counts = Counter(kind for kind, _ in {unlock[1:] for unlock in UNLOCKS})
    assert counts == {Kind.RUG: 6, Kind.BOARD: 4, Kind.BACK: 6, Kind.DEAL: 3, Kind.SHOW: 4}


def test_the_first_comes_with_one_stall_and_the_next_is_never_five_stalls_off():
    totals = [unlock.stars for unlock in UNLOCKS]
    assert totals[0] <= journey.STARS_PER_STALL
    gaps = [later - earlier for earlier, later in pairwise(totals)]
    assert totals[-1] <= journey.MOST_STARS
    assert all(journey.STARS_PER_STALL < gap < 5 * journey.STARS_PER_STALL for gap in gaps)


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (Kind.RUG, "kilim"),
        (Kind.BOARD, "tiles"),
        (Kind.BACK, "star kilim lantern"),
        (Kind.DEAL, "wave spiral"),
        (Kind.SHOW, "flying-carpet dance cascade star calm"),
    ],
)
def test_the_first_releases_designs_are_free(kind, names):
    assert unlocks.locked(kind, 0).isdisjoint(names.split())
    assert {unlocks.stars_for(kind, name) for name in names.split()} == {0}


def test_each_is_gained_once_at_the_star_that_unlocks_it():
    for stars in range(1, journey.MOST_STARS + 1):
        freed = [
            (stars, kind, name)
            for kind in Kind
            for name in unlocks.locked(kind, stars - 1) - unlocks.locked(kind, stars)
        ]
        assert unlocks.gained(stars - 1, stars) == freed
        assert all(unlocks.next_unlock(stars - 1) == unlock for unlock in freed)
    assert unlocks.gained(0, journey.MOST_STARS) == list(UNLOCKS)
    assert unlocks.next_unlock(journey.MOST_STARS) is None


def test_designs_of_one_name_are_told_apart_by_kind():
    assert unlocks.stars_for(Kind.SHOW, "peacock") < unlocks.stars_for(Kind.RUG, "peacock")
