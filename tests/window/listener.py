"""Orca on a private desktop, speaking into a file, so that the game can be played by ear.

with Desktop((1280, 800)) as desktop:
    listener = Listener(desktop)
    game = desktop.launch("--windowed")
    print(listener.hear())                 # what was spoken since the last time
    game.key("Right")
    print(listener.hear())
    listener.click("Settings")             # as a reader's own click, by the start of a label
    print(listener.tree())

To play from a shell, a command at a time, start a game that waits for keys, named as xdotool
names them. Each `press` prints what every key made Orca say.

    python -m tests.window.listener start FOLDER [the game's arguments] &
    python -m tests.window.listener press FOLDER Right Right Return
    python -m tests.window.listener press FOLDER :tree ":click Menu" ":focus Undo" :wait
    python -m tests.window.listener press FOLDER :quit

The game's data is kept in FOLDER. The voice takes no time, so no key cuts a sentence short.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

from tests.window.desktop import Desktop, wait_for

SYSTEM_PYTHON = "/usr/bin/python3"  # the one that has the system's pyatspi and Orca
QUIET = 0.7  # seconds of silence that end an answer
_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
_REGISTRY = "/usr/libexec/at-spi2-registryd"
_GENERIC_VOICE = "/usr/lib/speech-dispatcher-modules/sd_generic"
TOOLS = ("dbus-daemon", "dbus-send", _LAUNCHER, _REGISTRY, "orca", "speech-dispatcher")

# With no folder of services, so that the bus starts nothing that we don't end.
_BUS = """<busconfig><type>session</type><listen>unix:path={folder}/bus</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
_SPEECH = f"""AudioOutputMethod "libao"
AddModule "file" "{_GENERIC_VOICE}" "{{folder}}/voice.conf"
DefaultModule file
"""
_VOICE = r"""GenericExecuteSynth "echo \'$DATA\' >> {folder}/spoken"
GenericDelimiters "¬"
GenericMaxChunkLength 9999
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "file"
DefaultVoice "file"
"""
_ORCA_SETTINGS = {
    "general": {"enableKeyEcho": False, "enableBraille": False, "enableSound": False},
    "profiles": {"default": {"profile": ["Default", "default"]}},
    "pronunciations": {},
    "keybindings": {},
}
# Orca's own command allows a user one Orca, and this desktop is not the user's.
_ORCA = "from orca import orca; orca.getSettingsManager().activate(); orca.main()"


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


class Listener:
    """With `on=False` the buses run, but nobody listens until `switch(True)`."""

    def __init__(self, desktop, on=True):
        self.desktop, folder = desktop, desktop.folder
        self._spoken, self._read = folder / "spoken", 0
        self._client = self._orca = None
        self._env = {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech",
            "LC_ALL": "C.UTF-8",
        }
        (folder / "bus.conf").write_text(_BUS.format(folder=folder))
        desktop.spawn("dbus-daemon", "--nofork", "--config-file", folder / "bus.conf")
        wait_for((folder / "bus").exists, "the session bus")
        desktop.spawn(_LAUNCHER, "--launch-immediately", env=self._env)
        wait_for(lambda: self._ask_bus("org.a11y.Bus.GetAddress"), "the accessibility bus")
        desktop.spawn(_REGISTRY, env=self._env)
        if on:
            self.switch(True)

    def _ask_bus(self, *words):
        send = ("dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus")
        return self.desktop.run(*send, *words, check=False)

    def switch(self, on):
        """As the desktop's own switch for its screen reader does."""
        for name in ("IsEnabled", "ScreenReaderEnabled"):
            value = f"variant:boolean:{str(on).lower()}"
            setting = "string:org.a11y.Status", f"string:{name}", value
            assert self._ask_bus("org.freedesktop.DBus.Properties.Set", *setting)
        if on and not self._orca:
            self._start_orca()

    def _start_orca(self):
        desktop, folder = self.desktop, self.desktop.folder
        self._spoken.touch()
        for name, text in {
            "speechd.conf": _SPEECH.format(folder=folder),
            "voice.conf": _VOICE.format(folder=folder),
            ".libao": "default_driver=null\n",
            "orca/user-settings.conf": json.dumps(_ORCA_SETTINGS),
        }.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        places = "-C", folder, "-S", folder / "speech", "-P", folder / "speech.pid", "-L", folder
        desktop.spawn("speech-dispatcher", "--run-single", "-t", 0, *places, env=self._env)
        wait_for((folder / "speech").exists, "speech-dispatcher")
        self._orca = desktop.spawn(SYSTEM_PYTHON, "-c", _ORCA, env=self._env)
        self.until("Screen reader on")

    # Hearing

    def _take(self):
        whole, end, _ = self._spoken.read_bytes()[self._read :].rpartition(b"\n")
        self._read += len(whole + end)
        lines = (" ".join(line.split()) for line in whole.decode(errors="replace").splitlines())
        return list(filter(None, lines))

    def hear(self, quiet=QUIET):
        """All that was spoken since the last time, once Orca has been silent for a while."""
        heard, last = [], time.monotonic()
        while time.monotonic() - last < quiet:
            time.sleep(0.05)
            if more := self._take():
                heard, last = heard + more, time.monotonic()
        return heard

    def until(self, words):
        """Wait for some words, and return all that was spoken up to then."""
        heard = []

        def spoken():
            heard.extend(self._take())
            return words in " ".join(heard)

        try:
            wait_for(spoken, f"the words {words!r}")
        except AssertionError as error:
            raise AssertionError(f"{error}\nOrca said: {heard}") from None
        return heard

    # Through AT-SPI, as a reader's own commands go

    def _ask(self, *question):
        if not self._client:
            script, pipe = Path(__file__).with_name("atspi_client.py"), subprocess.PIPE
            self._client = self.desktop.spawn(
                SYSTEM_PYTHON, script, env=self._env, stdin=pipe, stdout=pipe
            )
        self._client.stdin.write(json.dumps(question).encode() + b"\n")
        self._client.stdin.flush()
        return json.loads(self._client.stdout.readline())

    def tree(self):
        """Each item's role, label, description, states and box, in reading order."""
        return wait_for(lambda: self._ask("tree"), "the tree")

    def click(self, label):
        wait_for(lambda: self._ask("click", label), f"{label!r} to click")

    def focus(self, label):
        wait_for(lambda: self._ask("focus", label), f"{label!r} to focus")


def _do(step, listener, game):
    verb, _, label = step.partition(" ")
    if verb == ":tree":
        return [f"{it['role']}: {it['label']} | {it['description']}" for it in listener.tree()]
    if verb in (":click", ":focus"):
        if not listener._ask(verb[1:], label):
            return ["(no such item)"]
    elif verb != ":wait":
        game.key(step)
    return listener.hear(3 if verb == ":wait" else QUIET)


def _start(folder, arguments):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "keys").unlink(missing_ok=True)
    with Desktop((1280, 800)) as desktop, socket.socket(socket.AF_UNIX) as server:
        server.bind(os.fspath(folder / "keys"))
        server.listen()
        desktop.data = folder / "data"
        listener = Listener(desktop)
        game = desktop.launch(*arguments)
        while game.process.poll() is None:
            with server.accept()[0] as caller, caller.makefile("rw", encoding="utf-8") as line:
                for step in (":before", *json.loads(line.readline())):
                    if step == ":quit" or game.process.poll() is not None:
                        print(game.stderr, end="", file=line)
                        return
                    heard = listener.hear() if step == ":before" else _do(step, listener, game)
                    if heard or step != ":before":
                        print(f"[{step}]", "\n    ".join(heard), file=line)


def _press(folder, steps):
    wait_for((folder / "keys").exists, "a game that was started there")
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(os.fspath(folder / "keys"))
        server.sendall(json.dumps(steps).encode() + b"\n")
        print(server.makefile(encoding="utf-8").read(), end="")


if __name__ == "__main__":
    if len(sys.argv) < 3 or sys.argv[1] not in ("start", "press"):
        sys.exit(__doc__)
    (_start if sys.argv[1] == "start" else _press)(Path(sys.argv[2]).resolve(), sys.argv[3:])
