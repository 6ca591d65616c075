"""The finale's times in seconds, and places in units. Its drawings and music are made to them."""

STREETS = 6
BEAT = 0.4  # over a third of a second, so that nothing flashes too often
ACT = 8 * BEAT  # each street has two bars
HIT = 4 * BEAT  # into its act, when a street lights
RISE = STREETS * ACT  # the last street gives way to the whole hill
SPEAKS = RISE - 2 * BEAT  # the last master's line, which stays while the hill lights
CALL = RISE + 2 * BEAT  # from here the masters answer, one to a beat
CHORD = RISE + ACT
END = CHORD + 2 * ACT
PHRASES = STREETS + 2  # of the music, an act apart: the streets', the rise and the chord

# Sprites' boxes, from the middle of the ground on which they stand.
STREET_BOX = (-1300, -560, 2600, 720)
TOWER_BOX = (-150, -400, 300, 400)
HILL_BOX = (-1300, -600, 2600, 600)
# Where each street's great building stands on the hill.
QUARTERS = ((-375, -44), (375, -44), (0, -84), (215, -206), (-225, -200), (0, -326))
# The radii of the figure that each trade makes in the sky, and of the rose that they all make.
FIGURE, ROSE = 300, 400
