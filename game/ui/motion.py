"""How long everything takes, in seconds at normal speed, and how it eases."""

from typing import NamedTuple

from game.engine.easing import Easing, ease_in, ease_in_out, ease_out, linear, overshoot, spring


class Pace(NamedTuple):
    """A duration and its easing."""

    seconds: float
    ease: Easing = ease_out


def _glide(t: float) -> float:
    """Leaves at once, so a click shows in the next frame, but spends its time in the air."""
    return 1 - (1 - t) ** 2


SCENE = 0.25
HOVER = Pace(0.08)
CAPTION = Pace(0.15)
DIMMING = Pace(0.3, ease_in_out)
LIGHT = Pace(0.5, ease_in_out)
DOORS = Pace(0.35)  # the title's, as they come into view
BREEZE_RISES = Pace(0.3, ease_in_out)
BREEZE_DIES = Pace(1.6, ease_in_out)
SCORE = Pace(0.35)

# The deal
MAT = Pace(0.55, ease_in_out)
GATHER = Pace(0.2, ease_in_out)
RIFFLE_SPLIT = Pace(0.16)
RIFFLE_MERGE = Pace(0.1, ease_in)
RIFFLE = 0.45
RIFFLE_HEARD = 0.05
DEAL_WAVE = 0.68
DEAL_FLIGHT = Pace(0.36, _glide)
PETRIFY = Pace(0.22, ease_in_out)
NEXT_BOARD_PAUSE = 0.6  # with the new design in full view
NEXT_BOARD_WAVE = 0.3

REVEAL = Pace(0.18, ease_in_out)  # a timed game's cards turn up as its clock starts

# Moves
TOUCHDOWN = 0.85  # the share of a glide after which a card seems to have landed
PLAY = Pace(0.25, _glide)
DRAW = Pace(0.2, _glide)
REFILL = Pace(0.22, _glide)
BEAT = 0.08  # between a play and its refill
SLIDE = Pace(0.16)
TRACE = 0.14
TRACE_FADES = 0.15
MEET = Pace(0.2, _glide)
BURST = Pace(0.1, ease_in)
UNDO = Pace(0.15)
HURRY = Pace(0.09)
SPRING_HOME = Pace(0.32, spring)
DRAG_RIGHTS_ITSELF = Pace(0.3)
SHAKE = 0.2
FLASH = 0.7
POPUP = 0.85
MEDAL = 0.5
HINT_BOB = 1.6
LOCK = Pace(0.25)
READOUT = Pace(0.3)  # one that appears when it matters
GOAL_FLASH = Pace(0.9)
SPREAD = Pace(0.22)
GRAPH = Pace(0.7, ease_in_out)
STAMP = Pace(0.3, overshoot)

# The tools of Carpet's small tables
TO_THE_JAR, INTO_THE_JAR = Pace(0.26, _glide), Pace(0.16, ease_in)
CORK = Pace(0.16, ease_in_out)
TONGS = Pace(0.22, ease_in_out)
SWAP = Pace(0.45, ease_in_out)
TURN = Pace(0.5, ease_in_out)
SAND = Pace(1.1, ease_in_out)
LATTICE = Pace(0.3, ease_in_out)  # over a finished suit

# The trades of Four by Ten's twists
FALL = Pace(0.2, ease_in)  # of one row
BOUNCE = Pace(0.11, linear)
BEAM_LEG = 0.1  # from one mirror to the next
LONGEST_BEAM = 0.7
GRIND = Pace(0.44, ease_in_out)
SWING = 0.36
SHATTER = 0.7
MEND = 0.28  # an undo gathers the shards

# Haggle's swaps and goods
EXCHANGE = Pace(0.32, ease_in_out)
MARK = Pace(0.45, ease_in_out)
CUT = Pace(0.3, ease_in)
GOOD_STAYS = 0.8
SHOWCASE = 1.4  # of cards that a good changed out of sight

# Moves in a row: the gap from each to the next
FLY_HOME_GAP = 0.065
CRESCENDO = 1.85  # the last plays of a win, as its sound has it
REWIND_GAP = 0.09
LONGEST_REWIND = 1.6
REST_GAP, LONGEST_REST = 0.3, 2.6  # a solved puzzle plays itself out
PHRASE_GAP = 0.1  # between the notes of a run of successes
REPLAY_GAPS = (0.3, 0.9)
CAUSE_WAITS = 1.0  # with a wrong move marked, before it is played again
CAUSE_GAP, LONGEST_CAUSE = 0.6, 2.6  # the moves that follow it

# Pauses
PAGE_SETTLES = Pace(0.25)
TOOLTIP_WAITS = 0.3
BEFORE_SHOW = 0.25
BEFORE_LOSS = 0.8
VERDICT_WAITS = 0.25  # for the move to land
BEFORE_REST = 0.9
READING, READING_A_LETTER = 1.2, 0.035  # a solution's move waits for its reason to be read
RESULT_LINE = 0.18
RESULT_STAR = 0.28

# Not changed by the animation speed
CLOCK_GRACE = 1.5  # a clock that doesn't count waits this long for the deal
REASON_STAYS = 3.0
NOTICE_STAYS = 9.0
ATTRACT_AFTER = 20.0
RESIZE_SETTLES = 0.15
