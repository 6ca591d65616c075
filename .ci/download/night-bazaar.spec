# PyInstaller's recipe. .ci/package runs it where the game's wheel is installed.

import io
import os
import platform
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from PyInstaller.utils.hooks import collect_data_files

import game
from game.app.console import NO_CONSOLE, PROGRAM

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame

HERE, PACKAGE, WORK = Path(SPECPATH), Path(game.__file__).parent, Path(workpath)
NEEDED = [
    needed.name
    for needed in map(Requirement, metadata.requires(PROGRAM))
    if not needed.marker or needed.marker.evaluate({"extra": ""})
]
LICENCES = "LICENSE", "LGPL.txt", "LICENSE-APACHE", "LICENSE-MIT", "LICENSE.chromium"
FONTS = [name for name in NEEDED if name.startswith("fontpkg-")]
UNUSED = [
    *("PIL", "numpy", "numba", "babel", "setuptools", "pkg_resources"),
    *("ssl", "_ssl", "_hashlib", "bz2", "lzma", "_decimal", "_uuid", "readline", "tkinter"),
]
# The player's graphics driver needs the player's copies of these, which may be newer.
SYSTEMS_OWN = ("libstdc++.so", "libgcc_s.so", "libz.so", "libexpat.so")


def icon(size):
    drawing = (PACKAGE / "assets" / "sprites" / "ui" / "window-icon.svg").read_bytes()
    path = WORK / f"icon-{size}.png"
    pygame.image.save(pygame.image.load_sized_svg(io.BytesIO(drawing), (size, size)), path)
    return str(path)


def notices():
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    python = next(path for home in homes for path in sorted(home.glob("LICENSE*.txt")))
    texts = {f"Python {platform.python_version()}": python}
    for name in NEEDED:
        for file in metadata.files(name):
            if file.name in LICENCES:
                texts[f"{name} {metadata.version(name)}: {file.name}"] = file.locate()
        assert any(title.startswith(f"{name} ") for title in texts), f"{name} has no licence"
    parts = [(HERE / "notices.txt").read_text(encoding="utf-8")]
    parts += [f"==== {name}\n\n{path.read_text(encoding='utf-8')}" for name, path in texts.items()]
    (WORK / "NOTICES.txt").write_text("\n\n".join(parts), encoding="utf-8")
    return str(WORK / "NOTICES.txt")


datas = collect_data_files("game")
modules = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in PACKAGE.rglob("*.py")
]
if "accesskit" in NEEDED:  # the game imports it by its name
    modules.append("accesskit")
for font in FONTS:
    datas += collect_data_files(font.replace("-", "_"))
if sys.platform == "darwin":
    datas.append((notices(), "."))

# Where conda's Python for Windows keeps SQLite and libffi.
os.environ["PATH"] += os.pathsep + str(Path(sys.base_prefix, "Library", "bin"))

start = WORK / "start.py"
start.write_text("import sys\nfrom game.__main__ import main\nsys.exit(main())\n")
found = Analysis([str(start)], datas=datas, hiddenimports=modules, excludes=UNUSED)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    exclude_binaries=True,
    name=PROGRAM,
    console=sys.platform == "linux",
    icon=None if sys.platform == "linux" else icon(256),
    upx=False,
)
binaries = [entry for entry in found.binaries if not entry[0].startswith(SYSTEMS_OWN)]
collected = COLLECT(program, binaries, found.datas, name=PROGRAM, upx=False)

folder = Path(DISTPATH, PROGRAM)
shutil.copy(notices(), folder)
if sys.platform == "linux":
    shutil.copy(icon(256), folder / f"{PROGRAM}.png")
    shutil.copy(HERE / f"{PROGRAM}.desktop", folder)
    shutil.copy(HERE / "add-to-menu", folder)
if sys.platform == "darwin":
    BUNDLE(
        collected,
        name="Night Bazaar.app",
        icon=icon(1024),
        bundle_identifier=PROGRAM,
        version=game.__version__,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSEnvironment": {NO_CONSOLE: "1"},
            "NSHighResolutionCapable": True,
        },
    )
