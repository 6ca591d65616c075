"""Perform a street's turn: the tune in its mode and metre, with chords found for it."""

import zlib
from collections.abc import Callable, Iterator
from itertools import accumulate

import numpy as np

from sounds.synth import music, score
from sounds.synth.dsp import Rng, Signal, burst
from sounds.synth.percussion import doum, wood, zill
from sounds.synth.scale import LADDER
from sounds.synth.score import BAR, Note
from sounds.synth.strings import BASS
from sounds.synth.turns import TURNS, Part, Turn

CHORDS = {
    "D": "D F# A",
    "Gm": "G Bb D",
    "Cm": "C Eb G",
    "Eb": "Eb G Bb",
    "C5": "C G D",
    "D5": "D A",
    "G5": "G D A",
}
# Each one's sound, level and place from left to right
TOOLS: dict[str, tuple[Callable[[Rng], Signal], float, float]] = {
    "D": (doum, 0.42, 0),
    "d": (doum, 0.26, 0),
    "w": (lambda rng: wood(rng, "D4", 0.018), 0.15, -0.4),
    "c": (lambda rng: wood(rng, "G5", 0.012), 0.12, -0.4),
    "s": (lambda rng: burst(rng, 2200, 4500, 0.03, 0.015), 0.035, 0.4),
    "z": (lambda rng: zill(rng, "D7", 0.4), 0.02, 0.5),
    "A": (lambda rng: zill(rng, "D6", 0.09), 0.08, -0.4),
    "a": (lambda rng: zill(rng, "D6", 0.05), 0.035, -0.4),
}
_HOME_PULL = 0.6  # in eighths: how much better another chord must fit to be played instead


def _up(note: str, octaves: int) -> str:
    return f"{note[:-1]}{int(note[-1]) + octaves}"


def _in_mode(turn: Turn, notes: list[Note]) -> Iterator[Note]:
    """The same steps from the mode's tonic. A step that it lacks moves to its neighbour."""
    mode, last = turn.mode.split(), ""
    shift = LADDER.index(f"{mode[0]}4") - LADDER.index("D4")
    for note in notes:
        step = LADDER.index(note.name) + shift
        near = [name for name in (LADDER[step + by] for by in (0, 1, -1)) if name[:-1] in mode]
        if near[0] != LADDER[step]:
            near.sort(key=last.__eq__)  # rather than say a note twice
        last = near[0]
        yield Note(last, note.start, note.length, note.tremolo)


def _chord(turn: Turn, notes: list[Note], bar: int) -> list[str]:
    """The one that holds most of the bar, and above all its beats."""
    home, *others = turn.chords.split()

    def fit(chord: str) -> float:
        held = (n for n in notes if n.start // BAR == bar and n.name[:-1] in CHORDS[chord].split())
        weight = sum(note.length * (1 if note.start % 2 else 1.5) for note in held)
        return weight + (_HOME_PULL if chord == home else 0)

    return CHORDS[max((home, *others), key=fit)].split()


def _accompany(stage: music.Stage, turn: Turn, at: float, chord: list[str]) -> None:
    rng, eighth, (voice, level, _octave) = stage.rng, stage.eighth, turn.accompanist
    tones = [name for name in LADDER[LADDER.index("G3") :] if name[:-1] in chord]
    root = f"{chord[0]}{3 if chord[0] == 'C' else 2}"
    stage.play(at + 0.04, BASS.pluck(rng, root, 2.6, 0.8), 0.4, 0, 0.1)
    for step, word in enumerate(turn.figure.split()):
        if word != ".":
            sound = voice(rng, tones[int(word) - 1], eighth, rng.uniform(0.6, 0.8))
            stage.play(at + step, sound, level, 0.35, 0.4)
    for step, letter in enumerate(turn.tools):
        if letter != ".":
            make, level, pan = TOOLS[letter]
            stage.play(at + step / 2, make(rng), level * rng.uniform(0.85, 1.1), pan, 0.2)


def _sing(stage: music.Stage, turn: Turn, at: float, notes: list[Note], part: Part) -> None:
    marks = list(accumulate(turn.gait, initial=0))

    def when(eighths: float) -> float:
        bar, within = divmod(eighths, BAR)
        return bar * marks[-1] + float(np.interp(within, range(BAR + 1), marks))

    for note in notes:
        start, end = when(note.start), when(note.start + note.length)
        force = (0.72 if note.start % 2 else 0.85) * stage.rng.uniform(0.9, 1.08)
        seconds = (end - start) * stage.eighth
        sound = part.voice(stage.rng, _up(note.name, part.octave), seconds, force)
        stage.play(at + start, sound, part.level, -0.1, 0.35)


def render(name: str) -> Signal:
    turn, seed = TURNS[name], zlib.crc32(name.encode())
    strains = [list(_in_mode(turn, score.read(line))) for line, _part in turn.strains]
    lengths = [line.count("|") + 1 for line, _part in turn.strains]
    bar, eighth, at = sum(turn.gait), 30 / turn.tempo, 0
    stage = music.Stage(np.random.default_rng(seed), eighth, bar, sum(lengths) * bar * eighth)
    for notes, bars, (_line, part) in zip(strains, lengths, turn.strains, strict=True):
        for number in range(bars):
            _accompany(stage, turn, at + number * bar, _chord(turn, notes, number))
        _sing(stage, turn, at, notes, part)
        at += bars * bar
    return stage.mixdown(f"{turn.mode.split()[0]}2")
