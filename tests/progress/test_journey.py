import pytest

from game.progress import journey
from game.progress.stalls import STALLS, STREETS

IDS = list(STALLS)


def walk(stars_at):
    """Wins whatever is open until nothing is left."""
    earned = {}
    while dark := [s.id for s in journey.open_stalls(earned) if s.id not in earned and stars_at(s)]:
        earned[dark[0]] = stars_at(STALLS[dark[0]])
    return earned


def test_first_stars_and_the_easier_half_of_the_rest_reach_the_last_stall():
    assert walk(lambda stall: 0b011).keys() == set(IDS)


def test_first_stars_alone_open_no_second_street():
    assert list(walk(lambda stall: 0b001)) == IDS[:11]


@pytest.mark.parametrize("place", range(11))
def test_a_stall_in_every_street_can_be_left_dark(place):
    skipped = {street.stalls[place].id for street in STREETS}
    assert walk(lambda stall: 0b011 * (stall.id not in skipped)).keys() == set(IDS) - skipped


def test_three_stalls_are_open_at_first():
    assert [stall.id for stall in journey.open_stalls({})] == IDS[:3]


def test_a_street_opens_with_half_of_the_stars_before_it():
    assert [journey.stars_needed(street) for street in range(1, 7)] == [0, 16, 33, 49, 66, 82]


def test_an_unknown_stall_is_worth_nothing():
    assert journey.stars({"gone": 0b111, IDS[1]: 0b101}) == {IDS[1]: 2}


def test_the_next_stall_is_a_dark_one_and_then_one_that_lacks_a_star():
    assert journey.next_stall({IDS[0]: 1, IDS[1]: 1}, after=IDS[0]).id == IDS[2]
    full = dict.fromkeys(IDS, 0b111)
    assert journey.next_stall(full | {IDS[4]: 0b011}, after=IDS[9]).id == IDS[4]
    assert journey.next_stall(full) is None
