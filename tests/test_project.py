"""The repository itself: its layout, its requirements and its generated files."""

import ast
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from game.app import requirements
from sprites.__main__ import drawings

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VALUE = re.compile(r"(#\w+|-?\d+(?:\.\d+)?)")  # a colour, an id or a number


def test_the_readmes_pictures_are_there_and_small():
    pictures = re.findall(r"!\[.*?\]\((.*?)\)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert len(pictures) == 7
    assert all((ROOT / picture).stat().st_size < 3_000_000 for picture in pictures)


def test_the_requirements_are_the_dependencies_and_the_test_extra():
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    listed = [line for line in lines if line and not line.startswith("#")]
    needed = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    guarded = [line if ";" in line else f'{line}; python_version >= "3.10"' for line in needed]
    assert listed == [*guarded, 'pytest-xdist; python_version < "3.10"']


@pytest.mark.parametrize(
    ("system", "machines", "has_wheel"),
    [
        ("linux", "x86_64 aarch64 i686 armv7l", True),
        ("win32", "AMD64 x86", True),
        ("darwin", "x86_64 arm64", True),
        ("linux", "riscv64 ppc64le armv6l", False),
        ("win32", "ARM64", False),
        ("freebsd14", "amd64 arm64", False),
    ],
)
def test_accesskit_is_required_only_where_it_has_a_wheel(system, machines, has_wheel):
    [kit] = (it for it in map(Requirement, PROJECT["dependencies"]) if it.name == "accesskit")
    for machine in machines.split():
        where = {"sys_platform": system, "platform_machine": machine}
        assert kit.marker.evaluate(where | {"implementation_name": "cpython"}) is has_wheel


def test_launch_looks_for_every_dependency_that_all_systems_have():
    names = [it.name for it in map(Requirement, PROJECT["dependencies"]) if not it.marker]
    assert list(requirements.MODULES) == names
    oldest = ".".join(map(str, requirements.OLDEST_PYGAME))
    assert PROJECT["dependencies"][0].startswith(f"pygame-ce>={oldest},")


def test_the_windows_commands_are_the_same_commands():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    posix = re.findall(r"^python3 -m venv .*", readme, re.MULTILINE)
    respelled = [
        line.replace("python3", "py").replace(".venv/bin/", ".venv\\Scripts\\") for line in posix
    ]
    assert [line.split()[-1] for line in posix] == ["main.py", "pytest"]
    assert re.findall(r'^cmd /c "(.*)"$', readme, re.MULTILINE) == respelled


def test_the_top_level_is_fixed():
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        pytest.skip("only git can tell the project's files from a player's own")
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    names = {path.split("/")[0] for path in tracked.split("\0") if path}
    assert {name for name in names if not name.startswith(".")} == {
        *("main.py", "game", "sprites", "sounds", "tests", "docs"),
        *("requirements.txt", "README.md", "pyproject.toml"),
    }


def test_only_the_canvas_and_the_pads_use_the_experimental_modules():
    # The import rules can't say this: to them, all of pygame is one module.
    def uses_it(path):
        nodes = ast.walk(ast.parse(path.read_bytes()))
        fields = ("module", "name", "attr")
        return any("_sdl2" in str(getattr(node, field, "")) for node in nodes for field in fields)

    users = [path for path in (ROOT / "game").rglob("*.py") if uses_it(path)]
    assert {path.relative_to(ROOT / "game" / "engine").as_posix() for path in users} == {
        "graphics/canvas.py",
        "pads.py",
    }


def test_no_modules_import_one_another_in_a_cycle():
    """Not even in a function, or for the type checker alone."""
    paths = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (ROOT / "game").rglob("*.py")
    }

    def imports(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                members = (f"{node.module}.{alias.name}" for alias in node.names)
                yield from (member if member in paths else node.module for member in members)

    order = TopologicalSorter({name: set(imports(path)) for name, path in paths.items()})
    assert paths.keys() <= set(order.static_order())


def same_drawing(one, other):
    """Allows for a platform whose sines round a coordinate's last digit the other way."""
    ours, theirs = VALUE.split(one), VALUE.split(other)
    return ours[::2] == theirs[::2] and all(
        a == b or ("#" not in a + b and abs(float(a) - float(b)) < 0.011)
        for a, b in zip(ours[1::2], theirs[1::2], strict=True)
    )


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ('<path d="M2 0L3.51 4" fill="#102030"/>', True),
        ('<path d="M1.99 -0.01L3.5 4" fill="#102030"/>', True),
        ('<path d="M2 0L3.52 4" fill="#102030"/>', False),
        ('<path d="M2 0L3.5 4" fill="#102031"/>', False),
        ('<path d="M2 0L3.5 4" fill="#00102030"/>', False),
        ('<path d="M2 0L3.5 4Z" fill="#102030"/>', False),
    ],
)
def test_only_rounding_is_forgiven(other, same):
    assert same_drawing('<path d="M2 0L3.5 4" fill="#102030"/>', other) is same


def test_the_sprites_are_what_their_scripts_draw():
    folder, drawn = ROOT / "sprites", drawings()
    kept = {
        path.relative_to(folder).with_suffix("").as_posix(): path.read_text(encoding="utf-8")
        for path in folder.rglob("*.svg")
    }
    assert kept.keys() == drawn.keys()
    stale = [name for name in drawn if not same_drawing(kept[name], drawn[name])]
    assert not stale, "run `python -m sprites`"
