import pytest

from game.engine.graphics.detail import LEAST, Detail
from game.engine.jobs import BackgroundJobs
from game.engine.loop import LONGEST_CATCH_UP, Loop
from game.engine.timeline import STEP, Timeline


class Host:
    def __init__(self):
        self.seconds, self.waiting, self.log = 0.0, [], []
        self.timeline = Timeline()
        self.loop = Loop(self, self.timeline, lambda: self.seconds)

    def poll(self):
        events, self.waiting = self.waiting, []
        return events

    def handle(self, event):
        self.log.append((self.timeline.tick, event))

    def update(self):
        pass

    def draw(self, between):
        self.between = between

    def frame(self, seconds):
        self.seconds += seconds
        self.loop.frame()


def test_updates_are_fixed_and_the_remainder_goes_to_drawing():
    host = Host()
    host.frame(2.5 * STEP)
    assert (host.timeline.tick, host.between) == (2, pytest.approx(0.5))


def test_input_is_handled_once_and_in_order_even_in_a_frame_with_no_update():
    host = Host()
    host.waiting = ["a", "b"]
    host.frame(STEP / 4)
    assert host.log == [(0, "a"), (0, "b")]
    host.frame(STEP * 3)
    assert len(host.log) == 2


def test_input_after_a_long_frame_is_taken_as_recent():
    host = Host()
    host.waiting = ["a"]
    host.frame(STEP * 12.5)
    assert (host.log, host.timeline.tick) == ([(10, "a")], 12)


def test_stamped_input_arrives_at_its_tick_inside_a_long_frame():
    host = Host()
    host.loop.post("a", 3)
    host.frame(STEP * 8.5)
    assert host.log == [(3, "a")]


@pytest.mark.parametrize(
    ("gap", "ticks"), [(1, LONGEST_CATCH_UP / STEP), (3600, LONGEST_CATCH_UP / STEP), (-3600, 0)]
)
def test_a_jump_of_the_clock_is_not_played_back(gap, ticks):
    host = Host()
    host.frame(gap)
    assert host.timeline.tick == pytest.approx(ticks, abs=1)


def test_a_job_runs_in_slices_and_is_dropped_for_its_successor():
    jobs, done = BackgroundJobs(), []

    def job(name):
        for part in range(2):
            done.append((name, part))
            yield

    jobs.start("answer", job("old"))
    jobs.work(0)
    jobs.start("answer", job("new"))
    while jobs:
        jobs.work(0)
    assert done == [("old", 0), ("new", 0), ("new", 1)]


def test_detail_falls_on_slow_frames_and_recovers():
    detail = Detail(software=True)
    for seconds, level in ((0.05, LEAST), (0.002, 1)):
        for _ in range(200):
            detail.measure(seconds)
        assert detail.level == level
