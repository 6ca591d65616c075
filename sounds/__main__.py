"""Write sounds/<name>.ogg: `python -m sounds [NAME ...]`. Needs numpy and soundfile."""

import argparse
from pathlib import Path

from sounds.synth import busking, catalogue, music, ogg
from sounds.synth.dsp import RATE, Signal
from sounds.synth.pieces import PIECES
from sounds.synth.turns import TURNS

FOLDER = Path(__file__).parent
EFFECT_QUALITY = 0.5
MUSIC_QUALITY = 0.2
TURN_QUALITY, TURN_RATE = 0.0, RATE // 2  # there are six, and they have little treble


def _loop(signal: Signal, quality: float, rate: int) -> bytes:
    encoded = (ogg.encode(cut, quality, rate) for cut in music.cuts(signal, rate))
    return next(filter(ogg.joins, encoded))


def main() -> None:
    known = [*catalogue.EFFECTS, *PIECES, *TURNS]
    parser = argparse.ArgumentParser(prog="python -m sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every sound")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no sound called {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names:
        if name in PIECES:
            data = _loop(music.render(PIECES[name]), MUSIC_QUALITY, RATE)
        elif name in TURNS:
            data = _loop(music.at_rate(busking.render(name), TURN_RATE), TURN_QUALITY, TURN_RATE)
        else:
            quality = MUSIC_QUALITY if name in catalogue.FINALE else EFFECT_QUALITY
            data = ogg.encode(catalogue.render(name), quality)
        (FOLDER / f"{name}.ogg").write_bytes(data)
        print(f"{name}.ogg {len(data) / 1000:.1f} kB")


if __name__ == "__main__":
    main()
