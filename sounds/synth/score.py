"""How music is written down, and the table's tune.

A note is `name:eighths`, a rest is `-:eighths`, and a trailing `~` asks for a tremolo.
A drum bar is in sixteenths: D a doum, d a soft one, T a tek, k a soft one.
"""

from dataclasses import dataclass

BAR = 8  # eighths


@dataclass(frozen=True)
class Note:
    name: str
    start: float
    length: float
    tremolo: bool


@dataclass(frozen=True)
class Section:
    chords: str  # one to a bar
    drum: str
    fill: str  # the drum's every fourth bar
    oud: str = ""
    qanun: str = ""
    ney: str = ""
    lead: str = "oud"  # the others play under it
    arpeggios: bool = False


@dataclass(frozen=True)
class Piece:
    sections: tuple[Section, ...]
    tempo: int  # quarter notes a minute
    seed: int
    bar: int = BAR
    drone: str = "D2"
    drums: float = 1.0  # their level beside the strings
    tambourine: float = 0.0

    @property
    def eighth(self) -> float:
        return 30 / self.tempo

    @property
    def seconds(self) -> float:
        bars = sum(len(section.chords.split()) for section in self.sections)
        return bars * self.bar * self.eighth


def read(line: str, bar_length: int = BAR) -> list[Note]:
    notes = []
    for number, bar in enumerate(line.split("|") if line else []):
        at = 0.0
        for word in bar.split():
            name, eighths = word.rstrip("~").split(":")
            if name != "-":
                start = number * bar_length + at
                notes.append(Note(name, start, float(eighths), word.endswith("~")))
            at += float(eighths)
        if at != bar_length:
            raise ValueError(f"{at} eighths in the bar {bar!r}")
    return notes


# The bass note, then three for the santur.
CHORDS = {
    "D": ("D2", "A3", "D4", "F#4"),
    "Gm": ("G2", "Bb3", "D4", "G4"),
    "Cm": ("C3", "G3", "C4", "Eb4"),
}

QUESTION = (
    "D4:2 F#4:1 G4:1 A4:3 G4:1 | Bb4:1 A4:1 G4:1 F#4:1 A4:4~ |"
    "G4:2 Bb4:1 A4:1 G4:2 F#4:1 Eb4:1 | F#4:1.5 G4:.5 F#4:1 Eb4:1 F#4:2 -:2 |"
)

SECTIONS = (
    # A breath before the tune.
    Section("D D", "D.......d...k...", "", oud="-:8 | -:5 A3:1 Bb3:1 C4:1"),
    # The oud asks a question and answers it.
    Section(
        "D D Gm D D Gm Cm D",
        "D.....k.d...T...",
        "D.....k.d...T.kk",
        oud=QUESTION + "D4:2 F#4:1 G4:1 A4:3 C5:1 | Bb4:1.5 A4:.5 G4:1 A4:1 G4:4~ |"
        "G4:1 F#4:1 Eb4:2 C4:2 Eb4:1 F#4:.5 Eb4:.5 | D4:6 -:2",
    ),
    # The qanun climbs to the upper half of the scale and comes down by sequence.
    Section(
        "Gm Gm Cm Cm Gm Cm Cm D",
        "D.k...T.d...T..k",
        "D.k...T.d.kkT.k.",
        qanun="-:1 G4:1 Bb4:1 C5:1 D5:3 D5:1 | Eb5:1.5 D5:.5 C5:1 Bb4:1 D5:4~ |"
        "-:1 G4:1 A4:1 Bb4:1 C5:3 C5:1 | D5:1.5 C5:.5 Bb4:1 A4:1 C5:4~ |"
        "Bb4:1 C5:1 D5:1 Bb4:1 A4:1 Bb4:1 G4:2 | G4:1 A4:1 Bb4:1 G4:1 F#4:1 G4:1 Eb4:2 |"
        "Eb4:1 F#4:1 G4:1 A4:1 C5:1.5 Bb4:.5 A4:1 G4:1 | A4:4~ -:4",
        oud="-:8 | -:5 D4:1 Bb3:1 G3:1 | -:8 | -:5 Eb4:1 C4:1 A3:1 |"
        "G3:4 Bb3:4 | C4:4 G3:4 | C4:4 Eb4:4 | D4:4 -:1 A3:1 C4:1 D4:1",
        lead="qanun",
    ),
    # The drum draws back and the ney sings over the santur.
    Section(
        "D Gm Cm D Gm Cm Cm D",
        "D...........k...",
        "D.......d...k.k.",
        ney="-:1 A4:3 D5:4 | C5:1 Bb4:1 A4:1 Bb4:4 -:1 | G4:2 C5:3 Bb4:1 A4:1 G4:1 | A4:6 -:2 |"
        "Bb4:1 C5:1 D5:6 | Eb5:3 D5:1 C5:3 -:1 | C5:1 Bb4:1 A4:1 G4:3 F#4:1 Eb4:1 | D4:6 -:2",
        lead="ney",
        arpeggios=True,
    ),
    # The tune comes home, with replies from the qanun and the ney above its last phrase.
    Section(
        "D D Gm D D Gm Cm D",
        "D.k...T.d...T...",
        "D.....k.d...k...",
        oud=QUESTION + "D4:1 F#4:1 G4:1 A4:1 D5:3 C5:1 | Bb4:1.5 C5:.5 Bb4:1 A4:1 G4:4~ |"
        "G4:1 A4:.5 G4:.5 F#4:1 Eb4:1 C4:2 Eb4:2 | D4:8",
        qanun="-:8 | -:5 F#5:1 D5:2 | -:8 | -:5 D5:1 C5:1 A4:1 | -:8 | -:8 | -:8 | -:3 A4:1 D5:4",
        ney="-:8 | -:8 | -:8 | -:8 | -:8 | -:2 D5:6 | C5:4 G4:4 | A4:6 -:2",
    ),
)
