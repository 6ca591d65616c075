"""D Hijaz, the one scale that the music and every tuned effect share."""

SEMITONES = {"C": 0, "D": 2, "Eb": 3, "F#": 6, "G": 7, "A": 9, "Bb": 10}
LADDER = [f"{letter}{octave}" for octave in range(1, 9) for letter in SEMITONES]


def hertz(note: str) -> float:
    """The pitch of a note such as "F#4". A note outside the scale is a KeyError."""
    midi = 12 * (int(note[-1]) + 1) + SEMITONES[note[:-1]]
    return float(440 * 2 ** ((midi - 69) / 12))


def run(first: str, last: str) -> list[str]:
    """Every note from one to the other, upward or downward."""
    start, end = LADDER.index(first), LADDER.index(last)
    return LADDER[start : end + 1] if start <= end else LADDER[end : start + 1][::-1]
