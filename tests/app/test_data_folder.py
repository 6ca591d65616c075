"""The folders that the manual promises. If one moved, players would lose their saves."""

import os
import sys
from importlib import import_module

import pytest

from game import cli

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX paths and links")
_SYSTEMS = {"linux": "unix.Unix", "darwin": "macos.MacOS", "win32": "windows.Windows"}


@pytest.fixture
def printed(monkeypatch, tmp_path, capsys):
    """What `--print-data-dir` says on a system, with `tmp_path` as the home."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    windows = {"CSIDL_APPDATA": f"{tmp_path}/Roaming", "CSIDL_LOCAL_APPDATA": f"{tmp_path}/Local"}
    monkeypatch.setattr("platformdirs.windows.get_win_folder", windows.get)

    def printed(system):
        module, name = _SYSTEMS[system].split(".")
        folders = getattr(import_module(f"platformdirs.{module}"), name)
        with monkeypatch.context() as patch:
            patch.setattr("platformdirs.PlatformDirs", folders)
            patch.setattr(sys, "platform", system)
            assert cli.main(["--print-data-dir"]) == 0
        return os.path.relpath(capsys.readouterr().out.strip(), tmp_path.resolve())

    return printed


@posix
@pytest.mark.parametrize(
    ("system", "xdg_data_home", "folder"),
    [
        ("linux", None, ".local/share/night-bazaar"),
        ("linux", "", ".local/share/night-bazaar"),
        ("linux", "~/not/absolute", ".local/share/night-bazaar"),
        ("linux", "{home}/my dâta", "my dâta/night-bazaar"),
        ("darwin", None, "Library/Application Support/night-bazaar"),
        ("darwin", "{home}/data", "Library/Application Support/night-bazaar"),
    ],
)
def test_linux_and_macos(printed, monkeypatch, tmp_path, system, xdg_data_home, folder):
    if xdg_data_home is not None:
        monkeypatch.setenv("XDG_DATA_HOME", xdg_data_home.format(home=tmp_path))
    assert printed(system) == folder


def test_windows_uses_the_roaming_folder(printed):
    assert printed("win32") == os.path.join("Roaming", "night-bazaar")


def test_the_stores_python_is_told_the_real_folder(printed, monkeypatch, tmp_path):
    """Windows redirects a folder that this Python makes, so it has no real path until then."""
    realpath = os.path.realpath

    def redirected(path, **options):
        real = realpath(path, **options)
        is_private = os.path.isdir(path) and "LocalCache" not in real
        return (
            real.replace("Roaming", os.path.join("LocalCache", "Roaming")) if is_private else real
        )

    monkeypatch.setattr(os.path, "realpath", redirected)
    assert printed("win32") == os.path.join("LocalCache", "Roaming", "night-bazaar")


@posix
def test_an_account_with_no_home_is_asked_for_a_folder(printed, monkeypatch, capsys):
    monkeypatch.delenv("HOME")
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert cli.main(["--print-data-dir"]) == 2
    assert "name one with --data-dir" in capsys.readouterr().err


def test_asking_without_the_library_gets_one_line(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "platformdirs", None)
    with pytest.raises(SystemExit, match="1"):
        cli.main(["--print-data-dir"])
    assert capsys.readouterr().err.startswith("night-bazaar: platformdirs is missing.")
