import pytest

from game.progress import journey
from game.progress.stalls import STALLS, STREETS

IDS = list(STALLS)
ROAD = [stall.id for stall in STALLS.values() if stall.on_road]


def ids(stalls):
    return [stall.id for stall in stalls]


def lit(stall_ids):
    return dict.fromkeys(stall_ids, 0b001)


def walk(skipped=()):
    """Wins whatever is open, with one star, until nothing is left."""
    earned = {}
    while dark := [id for id in ids(journey.open_stalls(earned)) if id not in (*earned, *skipped)]:
        earned[dark[0]] = 0b001
    return earned


def test_wins_alone_open_every_stall():
    assert list(walk()) == IDS


def test_next_stall_walks_the_road_through_every_gate_and_then_the_alleys():
    earned, stall = {}, STALLS[IDS[0]]
    while stall.id not in earned:
        assert journey.is_finished(earned) == (len(earned) >= len(ROAD))
        earned[stall.id] = 0b001
        stall = journey.next_stall(earned, stall.id)
    assert list(earned) == ROAD + [id for id in IDS if id not in ROAD]


@pytest.mark.parametrize("place", range(7))
def test_one_stall_on_each_road_can_be_left_dark(place):
    skipped = {street.road[place].id for street in STREETS}
    assert set(ROAD) - walk(skipped).keys() == skipped


@pytest.mark.parametrize("street", STREETS[:-1], ids=lambda street: street.name)
def test_only_a_masters_stall_opens_the_gate(street):
    master = street.road[-1].id
    earned = dict.fromkeys(walk({master}), 0b111)
    assert journey.open_streets(earned)[-1] is street
    assert journey.open_streets(earned | lit([master]))[-1].number == street.number + 1


def test_two_stalls_are_open_at_first():
    assert ids(journey.open_stalls({})) == ROAD[:2]


def test_an_alley_opens_whole_with_its_turning_and_next_stall_keeps_to_it():
    turning, alley = next(iter(STREETS[0].alleys.items()))
    before = lit(ROAD[: ROAD.index(turning)])
    assert set(alley).isdisjoint(journey.open_stalls(before))
    earned = before | lit([turning, alley[0].id])
    assert set(alley) <= set(journey.open_stalls(earned))
    assert journey.next_stall(earned, alley[0].id) is alley[1]
    assert journey.next_stall(earned | lit(ids(alley)), alley[-1].id).on_road


@pytest.mark.parametrize(("brought", "streets"), [(15, 1), (16, 2), (49, 4), (81, 5), (82, 6)])
def test_streets_that_stars_opened_in_the_first_release_stay_open_with_their_alleys(
    brought, streets
):
    earned = {journey.BROUGHT: brought}
    assert journey.open_streets(earned) == STREETS[:streets]
    alleys = {stall for stall in STALLS.values() if not stall.on_road and stall.street <= streets}
    assert alleys <= set(journey.open_stalls(earned))
    assert journey.total_stars(earned) == 0


def test_an_unknown_stall_is_worth_nothing():
    assert journey.stars({"gone": 0b111, IDS[1]: 0b101}) == {IDS[1]: 2}


def test_with_every_stall_lit_the_next_is_one_that_lacks_a_star():
    full = dict.fromkeys(IDS, 0b111)
    assert journey.next_stall(full | {IDS[4]: 0b011}, after=IDS[9]).id == IDS[4]
    assert journey.next_stall(full) is None
