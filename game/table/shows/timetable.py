"""The times that all shows keep to, in seconds. Each show names the rest of its own."""

SETS_OFF = 0.15  # the first card leaves the table
UNVEILING = 2.1
CLIMAX = 3.6  # the big chord of the win sound lands
FINALE = 5.9  # what the show has made comes apart
END = 7.2

FLICK, FADE, GLIDE, SWELL = 0.35, 0.5, 0.7, 1.0  # how long a movement takes
