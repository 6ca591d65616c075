"""Write sounds/<name>.ogg: `python -m sounds [NAME ...]`. Needs numpy and soundfile."""

import argparse
from pathlib import Path

from sounds.synth import catalogue, music, ogg
from sounds.synth.pieces import PIECES

FOLDER = Path(__file__).parent
EFFECT_QUALITY = 0.6
MUSIC_QUALITY = 0.2


def main() -> None:
    known = [*catalogue.EFFECTS, *PIECES]
    parser = argparse.ArgumentParser(prog="python -m sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every sound")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no sound called {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in names:
        if name in PIECES:
            cuts = music.cuts(music.render(PIECES[name]))
            data = next(filter(ogg.joins, (ogg.encode(cut, MUSIC_QUALITY) for cut in cuts)))
        else:
            quality = MUSIC_QUALITY if name in catalogue.FINALE else EFFECT_QUALITY
            data = ogg.encode(catalogue.render(name), quality)
        (FOLDER / f"{name}.ogg").write_bytes(data)
        print(f"{name}.ogg {len(data) / 1000:.1f} kB")


if __name__ == "__main__":
    main()
