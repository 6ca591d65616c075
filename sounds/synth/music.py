"""Perform a piece as a stereo loop. Everything wraps round the end, so there is no seam."""

from collections.abc import Iterator

import numpy as np

from sounds.synth import room, score
from sounds.synth.dsp import RATE, TAU, Rng, Signal, clock, gain, samples
from sounds.synth.ney import breath
from sounds.synth.percussion import doum, jingles, tek, zill
from sounds.synth.scale import hertz
from sounds.synth.strings import BASS, OUD, QANUN, SANTUR, Strings

# By the length of a bar: the eighth on which the santur plays, and which note of the chord.
ARPEGGIOS = {
    8: ((1, 0), (2, 1), (3, 2), (5, 1), (6, 0)),
    6: ((1, 0), (2, 1), (3, 2), (4, 1), (5, 0)),
}
LEAD_IN = 0.12  # the file's ends fall in the hush before a downbeat, not on the drum's attack
LEVEL = -30  # RMS in dBFS, well under the effects


class Stage:
    """A ring of stereo tape, with a second track that feeds the reverb."""

    def __init__(self, rng: Rng, eighth: float, bar: int, seconds: float) -> None:
        self.rng = rng
        self.eighth, self.bar, self.seconds = eighth, bar, seconds
        self.dry = np.zeros((samples(seconds), 2))
        self.send = np.zeros(samples(seconds))

    def play(self, eighths: float, signal: Signal, level: float, pan: float, wet: float) -> None:
        """Add a sound a few milliseconds off the grid, as a player would."""
        start = samples(LEAD_IN + eighths * self.eighth + self.rng.normal(0, 0.004))
        places = (start + np.arange(len(signal))) % len(self.send)
        angle = (pan + 1) * np.pi / 4
        self.dry[places] += level * np.outer(signal, (np.cos(angle), np.sin(angle)))
        self.send[places] += level * wet * signal

    def mixdown(self, drone_note: str) -> Signal:
        echoes = [room.around(self.send, room.impulse(self.rng, 2.2)) for _ in range(2)]
        out = self.dry + np.stack(echoes, axis=1)
        out += 0.026 * drone(self.rng, drone_note, self.seconds)
        out -= out.mean(axis=0)
        return out * (gain(LEVEL) / float(out.std()))


def drone(rng: Rng, note: str, seconds: float) -> Signal:
    """Harmonics of a note that swell slowly, each fitting the loop a whole number of times."""
    turn = TAU * clock(seconds) / seconds
    out = np.zeros((len(turn), 2))
    for n, level in ((1, 0.5), (2, 1), (3, 0.3), (4, 0.25), (6, 0.07), (8, 0.03)):
        tone = level * np.sin(round(n * hertz(note) * seconds) * turn + rng.uniform(0, TAU))
        swells = rng.integers(5, 13)
        for side in range(2):
            out[:, side] += tone * (1 + 0.3 * np.sin(swells * turn + n + (side if n > 2 else 0)))
    return out


def melody(stage: Stage, at: float, line: str, strings: Strings, level: float, pan: float) -> None:
    rng = stage.rng
    for note in score.read(line, stage.bar):
        force = (0.85 if note.start % 2 == 0 else 0.7) * rng.uniform(0.9, 1.08)
        # The next note stops this one, as a finger would, so semitones don't smear.
        ring = note.length * stage.eighth + 0.25
        stage.play(at + note.start, strings.pluck(rng, note.name, ring, force), level, pan, 0.3)
        if note.tremolo:
            for stroke in range(3, int(note.length * 3) - 3):
                soft = force * (0.36 if stroke % 2 else 0.28) * 0.95**stroke
                pluck = strings.pluck(rng, note.name, 0.6, soft)
                stage.play(at + note.start + stroke / 3, pluck, level, pan, 0.35)


def flute(stage: Stage, at: float, line: str, level: float) -> None:
    """Notes with no rest between them share a breath."""
    phrases: list[list[score.Note]] = []
    end = -1.0
    for note in score.read(line, stage.bar):
        if note.start != end:
            phrases.append([])
        phrases[-1].append(note)
        end = note.start + note.length
    for phrase in phrases:
        sound = breath(stage.rng, [(note.name, note.length * stage.eighth) for note in phrase])
        stage.play(at + phrase[0].start, sound, level, 0.1, 0.4)


def accompany(stage: Stage, piece: score.Piece, at: float, section: score.Section) -> None:
    rng = stage.rng
    stage.play(at, zill(rng, decay=0.6), 0.025, 0.5, 0.8)
    for number, chord in enumerate(section.chords.split()):
        bar = at + number * piece.bar
        root, *upper = score.CHORDS[chord]
        stage.play(bar + 0.04, BASS.pluck(rng, root, min(3, 9 * piece.eighth), 0.8), 0.45, 0, 0.1)
        if section.arpeggios:
            for eighth, index in ARPEGGIOS[piece.bar]:
                pluck = SANTUR.pluck(rng, upper[index], 1.4, rng.uniform(0.5, 0.65))
                stage.play(bar + eighth, pluck, 0.4, 0.3 * index - 0.6, 0.45)
        else:
            for index, note in enumerate(upper[:2]):
                pluck = SANTUR.pluck(rng, note, 1.9, 0.5)
                stage.play(bar + 3 + 0.1 * index, pluck, 0.2, 0.55, 0.5)
        for step, stroke in enumerate(section.fill if number % 4 == 3 else section.drum):
            if stroke != ".":
                sound = doum(rng) if stroke in "Dd" else tek(rng, 2800)
                level = piece.drums * {"D": 0.48, "d": 0.3, "T": 0.2, "k": 0.1}[stroke]
                pan = 0 if stroke in "Dd" else -0.4
                stage.play(bar + step / 2, sound, level * rng.uniform(0.85, 1.1), pan, 0.2)
        if piece.tambourine:
            for eighth in range(piece.bar):
                level = piece.tambourine * (1 if eighth % 2 else 0.5)
                stage.play(bar + eighth, jingles(rng), level, 0.5, 0.1)


def render(piece: score.Piece) -> Signal:
    rng = np.random.default_rng(piece.seed)
    stage = Stage(rng, piece.eighth, piece.bar, piece.seconds)
    at = 0
    for section in piece.sections:
        accompany(stage, piece, at, section)
        melody(stage, at, section.oud, OUD, 1.0 if section.lead == "oud" else 0.55, -0.12)
        melody(stage, at, section.qanun, QANUN, 0.9 if section.lead == "qanun" else 0.45, 0.3)
        flute(stage, at, section.ney, 0.22 if section.lead == "ney" else 0.1)
        at += len(section.chords.split()) * piece.bar
    return stage.mixdown(piece.drone)


def at_rate(loop: Signal, rate: int) -> Signal:
    """With fewer samples to a second. A spectrum wraps round, as the loop does."""
    size = len(loop) * rate // RATE
    return np.fft.irfft(np.fft.rfft(loop, axis=0), size, axis=0) * (size / len(loop))


def cuts(loop: Signal, rate: int) -> Iterator[Signal]:
    """The loop, started at each of the quietest samples in turn, so that it opens with no click."""
    for start in np.abs(loop[: round(LEAD_IN * 0.75 * rate)]).max(axis=1).argsort(kind="stable"):
        yield np.roll(loop, -int(start), axis=0)
