"""Rush's clock and its series of boards."""

from dataclasses import dataclass

from game.rules.cards import LAST_DEAL

# Large, so that runs with neighbouring numbers share no boards. This can never change.
_BOARD_STRIDE = 506_952_113


@dataclass(frozen=True, slots=True)
class Countdown:
    """Saved runs are replayed against these numbers, so they may only become more generous."""

    start_ms: int = 40_000
    removal_ms: int = 2_000
    decay: float = 0.85  # of the time that a removal buys, from each board to the next

    def bought_ms(self, boards_cleared: int) -> int:
        return round(self.removal_ms * self.decay**boards_cleared)


def board_deal(run_deal: int, boards_cleared: int) -> int:
    """The deal number of a run's next board. The first is the run's own number."""
    return (run_deal - 1 + _BOARD_STRIDE * boards_cleared) % LAST_DEAL + 1
