import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import easing
from game.engine.cues import Cues
from game.engine.easing import linear
from game.engine.timeline import STEP, Timeline
from game.engine.tween import Track, Tween


def run(timeline, seconds):
    for _ in range(round(seconds / STEP)):
        timeline.advance()
    timeline.show(1)


@pytest.mark.parametrize(
    "name", ["linear", "ease_in", "ease_out", "ease_in_out", "overshoot", "spring"]
)
def test_an_easing_runs_from_0_to_1(name):
    ease = getattr(easing, name)
    assert (ease(0), ease(1)) == pytest.approx((0, 1))


def test_a_delay_holds_the_value_and_a_sequence_follows_on():
    track = Track(Timeline(), (0,), tuple)
    track.to((10,), 1, linear, delay=1)
    track.then((0,), 2, linear, delay=1)
    assert [track.at(t)[0] for t in (0.5, 1.5, 2.5, 4, 9)] == [0, 5, 10, 5, 0]


def test_retargeting_starts_from_where_the_value_is_and_drops_what_was_planned():
    timeline = Timeline()
    track = Track(timeline, (0,), tuple)
    track.to((10,), 1, linear)
    track.then((99,), 1)
    run(timeline, 0.5)
    track.to((1,), 1, linear)
    assert [track.at(t)[0] for t in (0.5, 1, 1.5, 9)] == pytest.approx([5, 3, 1, 1])


def test_an_arc_bulges_in_the_middle_only():
    track = Track(Timeline(), (0, 0), tuple)
    track.to((10, 0), 1, linear, arc=(0, 4))
    assert [track.at(t) for t in (0, 0.5, 1)] == [(0, 0), (5, 4), (10, 0)]


def test_drawing_interpolates_between_the_last_two_updates():
    timeline = Timeline()
    tween = Tween(timeline)
    tween.to(120, 1, linear)
    run(timeline, 10 * STEP)
    timeline.show(0.25)
    assert (tween.value, tween.shown) == pytest.approx((10, 9.25))


def test_animation_speed_shortens_tweens_and_cues():
    timeline, heard = Timeline(), []
    timeline.speed = 2
    tween, scheduler = Tween(timeline), Cues(timeline)
    tween.to(1, 1, linear)
    scheduler.add(1, lambda: heard.append(timeline.now))
    for _ in range(2):
        run(timeline, 0.25)
        scheduler.update()
    assert tween.still
    assert heard == [0.5]


LEGS = st.tuples(st.booleans(), st.integers(-9, 9), *[st.floats(0.01, 0.5)] * 3)


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(LEGS, min_size=1, max_size=8))
def test_an_interrupted_track_never_jumps_and_ends_at_its_last_target(legs):
    timeline = Timeline()
    track = Track(timeline, (0,), tuple)
    for queued, target, seconds, delay, wait in legs:
        before = track.value
        (track.then if queued else track.to)((target,), seconds, delay=delay)
        assert track.value == pytest.approx(before)
        run(timeline, wait)
    run(timeline, 9)
    assert track.shown == (target,)
    assert not timeline.needs_redraw
