"""Where the sprites and sounds are: inside the package once installed, beside it in a clone."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

SPRITES = _ROOT / "sprites"
SOUNDS = _ROOT / "sounds"
