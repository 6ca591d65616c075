"""The loops by file name: the table's, and those of the map and of a race."""

from sounds.synth.score import SECTIONS, Piece, Section

# A walk in six-eight, with no hurry. It leans on G, so the same scale sounds like another mode.
WANDER = "D5:3 C5:1 Bb4:1 A4:1 | Bb4:2 A4:1 G4:3 | G4:1 A4:1 Bb4:1 C5:2 Eb5:1 | D5:4 -:2 |"
MAP = (
    Section("Gm Gm", "d.........k.", "", arpeggios=True),
    Section(
        "Gm Gm Cm Gm Cm Gm D Gm",
        "d.........k.",
        "d.....k...k.",
        ney=WANDER + "Eb5:3 D5:1 C5:2 | D5:2 Bb4:1 G4:2 -:1 | A4:2 Bb4:1 A4:2 F#4:1 | G4:4 -:2",
        lead="ney",
        arpeggios=True,
    ),
    Section(
        "Cm Cm Gm Gm Cm Gm D D",
        "d...k.d...k.",
        "d...k.d.k.k.",
        qanun="-:1 G4:1 C5:1 Eb5:2 G5:1 | Eb5:2 D5:1 C5:3 | -:1 G4:1 Bb4:1 D5:2 G5:1 | D5:6~ |"
        "Eb5:2 D5:1 C5:2 G4:1 | Bb4:2 C5:1 D5:2 Bb4:1 | A4:2 G4:1 F#4:2 G4:1 | A4:6~",
        ney="-:6 | -:6 | -:6 | -:6 | G4:6 | G4:3 D4:3 | D4:5 -:1 | -:6",
        lead="qanun",
    ),
    Section(
        "Gm Cm Gm D",
        "d...........",
        "d.........k.",
        oud="G3:2 Bb3:1 D4:3 | Eb4:2 D4:1 C4:3 | Bb3:2 C4:1 D4:2 G4:1 | F#4:3 -:3",
    ),
    Section(
        "Gm Gm Cm Gm Cm Gm D Gm",
        "d.....k...k.",
        "d...........",
        ney=WANDER + "G5:3 Eb5:2 C5:1 | D5:3 Bb4:2 -:1 | C5:1 Bb4:1 A4:2 F#4:2 | G4:5 -:1",
        qanun="-:6 | -:6 | -:6 | -:3 Bb5:1 A5:1 G5:1 | -:6 | -:6 | -:6 | -:3 D5:1 G5:2",
        lead="ney",
        arpeggios=True,
    ),
)

# The drums lead, in threes and twos, and the strings keep to short riffs.
DRIVE, DRIVE_FILL = "D.kT.kT.D.kT.kTk", "D.kT.kT.DkTkTTkT"
GALLOP, GALLOP_FILL = "D.kkD.T.D.kkD.Tk", "D.kkD.T.TkkTkkTT"
RIFF = "D3:1.5 D3:1.5 A3:1 D3:1.5 Eb3:1.5 C3:1 | D3:1.5 D3:1.5 A3:1 G3:1 F#3:1 Eb3:1 F#3:1"
CHASE = (
    "D4:1 D4:.5 Eb4:.5 F#4:1 D4:1 G4:1.5 F#4:1.5 Eb4:1 | D4:1 D4:.5 Eb4:.5 F#4:1 G4:1 A4:2 -:2 |"
    "Bb4:1.5 A4:1.5 G4:1 Bb4:.5 A4:.5 G4:1 F#4:1 G4:1 | A4:1.5 F#4:1.5 Eb4:1 D4:2 -:2 |"
    "D4:1 D4:.5 Eb4:.5 F#4:1 D4:1 G4:1.5 F#4:1.5 Eb4:1 | F#4:1 G4:.5 A4:.5 Bb4:1 C5:1 D5:2 -:2 |"
    "C5:1.5 G4:1.5 Eb4:1 G4:.5 F#4:.5 Eb4:1 C4:1 Eb4:1 | D4:1.5 D4:1.5 D4:1 -:4"
)
RACE = (
    Section("D D D D", DRIVE, DRIVE_FILL, oud=f"{RIFF} | {RIFF}"),
    Section("D D Gm D D D Cm D", DRIVE, DRIVE_FILL, oud=CHASE),
    Section(
        "Gm Gm Cm Cm Gm Cm Cm D",
        GALLOP,
        GALLOP_FILL,
        qanun="G4:1 D5:1 D5:.5 C5:.5 D5:1 Bb4:1.5 C5:1.5 D5:1 | G5:1.5 D5:1.5 Bb4:1 D5:4~ |"
        "G4:1 C5:1 C5:.5 Bb4:.5 C5:1 G4:1.5 C5:1.5 D5:1 | Eb5:1.5 D5:1.5 Bb4:1 C5:4~ |"
        "D5:.5 Eb5:.5 D5:1 Bb4:1 G4:1 D5:.5 Eb5:.5 D5:1 Bb4:1 G4:1 |"
        "C5:.5 D5:.5 C5:1 G4:1 Eb4:1 C5:.5 D5:.5 C5:1 G4:1 Eb4:1 |"
        "Eb4:1 F#4:1 G4:1 A4:1 Bb4:1 C5:1 D5:1 Eb5:1 | D5:4~ -:4",
        lead="qanun",
    ),
    Section("D D D D", "D..D..T.kkT.D.T.", "DkkDkkDkTkTkTTTT"),
    Section(
        "D D D D",
        GALLOP,
        GALLOP_FILL,
        oud=f"{RIFF} | {RIFF}",
        ney="A4:6 Bb4:1 C5:1 | A4:6 -:2 | D5:6 Eb5:1 C5:1 | D5:6 -:2",
    ),
    Section(
        "D D Gm D D D Cm D",
        DRIVE,
        DRIVE_FILL,
        oud=CHASE,
        qanun=CHASE.replace("5:", "6:").replace("4:", "5:"),
    ),
)

PIECES = {
    "music": Piece(SECTIONS, tempo=84, seed=1001),
    "music-map": Piece(MAP, tempo=80, seed=1002, bar=6, drone="G2"),
    "music-race": Piece(RACE, tempo=136, seed=1003, drums=2.1, tambourine=0.13),
}
