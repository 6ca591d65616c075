"""The game on a private PulseAudio server, whose only output comes and goes."""

import shutil

import pytest

from tests.window.desktop import wait_for

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio")


def test_the_sound_follows_the_output_and_the_window(desktop):
    socket = desktop.folder / "pulse.socket"
    env = {
        **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(desktop.folder)),
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "PULSE_SERVER": f"unix:{socket}",
        "SDL_AUDIODRIVER": "pulseaudio",
    }
    listen = f"module-native-protocol-unix auth-anonymous=1 socket={socket}"
    desktop.spawn("pulseaudio", "-n", "--exit-idle-time=-1", "--load", listen, env=env)
    wait_for(socket.exists, "PulseAudio")

    def ask(*words):
        return desktop.run("env", *map("=".join, env.items()), "pactl", *words)

    def is_playing():
        assert game.process.poll() is None, f"exit {game.process.returncode}: {game.stderr}"
        return "Audio Stream" in ask("list", "sink-inputs")  # SDL's name for it

    game = desktop.launch("--windowed", "640x480", "--deal", "carpet/1", env=env)
    game.settle("play")
    for _ in range(2):
        ask("load-module", "module-null-sink")
        wait_for(is_playing, "sound")
        desktop.xdotool("windowminimize", game.window)
        wait_for(lambda: not is_playing(), "the device to close")
        desktop.focus(game.window)
        wait_for(is_playing, "sound")
        ask("unload-module", "module-null-sink")
    game.close()
