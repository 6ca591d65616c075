"""Where a game at the table stands."""

from enum import Enum, auto


class Phase(Enum):
    """The play scene is in exactly one of these. The clock runs only in `PLAYING`."""

    DEALING = auto()  # until the cards land and any count ends, or the first move
    PLAYING = auto()
    BETWEEN_BOARDS = auto()  # a run's next board is being dealt
    PAUSED = auto()  # under the menu or another overlay
    ENDING = auto()  # the game is over, and its last cards are landing
    RULED = auto()  # an umpire has ended it, and gives the verdict on the table
    SHOW = auto()
    RESULT = auto()  # under the result
    LOST = auto()  # the player has closed a loss's result to look at the table
