"""A private X desktop with a touch screen: Xorg's `inputtest` driver, on its dummy video driver."""

import os
import shutil
import socket
import struct
import time
from pathlib import Path

from tests.window.desktop import Desktop, missing_tools, wait_for

BEGIN, UPDATE, END = 18, 19, 20  # XInput's
_MODULES = Path("/usr/lib/xorg/modules")
_CONFIG = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "video"
    Driver "dummy"
    VideoRam 32000
EndSection
Section "Screen"
    Identifier "screen"
    Device "video"
EndSection
Section "InputDevice"
    Identifier "touch"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "touch" "CorePointer" "CoreKeyboard"
EndSection
"""


def is_possible():
    """Debian has them in xserver-xorg-core and xserver-xorg-video-dummy."""
    drivers = _MODULES / "input/inputtest_drv.so", _MODULES / "drivers/dummy_drv.so"
    is_there = shutil.which("Xorg") and all(map(Path.exists, drivers)) and not missing_tools()
    return is_there and os.geteuid() == 0


class TouchDesktop(Desktop):
    def __init__(self):
        super().__init__((1024, 768))  # the dummy driver's own

    def _server(self):
        config = self.folder / "xorg.conf"
        config.write_text(_CONFIG.format(socket=self.folder / "touch"))
        log = self.folder / "xorg.log"
        return "Xorg", "-config", config, "-logfile", log, "-novtswitch", "-sharevts"

    def _server_started(self):
        """It waits for its touch screen before it is ready."""
        wait_for((self.folder / "touch").exists, "the touch screen")
        self._screen = self._opened.enter_context(socket.socket(socket.AF_UNIX))
        wait_for(lambda: self._screen.connect_ex(str(self.folder / "touch")) == 0, "its socket")
        self._screen.sendall(struct.pack("IIHH", 12, 0, 1, 1))  # the protocol's version
        self._screen.recv(12)

    def finger(self, game, kind, target, finger=1):
        (left, top, _, _), (x, y) = game.box, game.spot(target)
        axes = [(left + x) / self.size[0] * 0xFFFF, (top + y) / self.size[1] * 0xFFFF]
        valuators = struct.pack("I8s128d", 0, b"\3", *axes, *[0] * 126)
        self._screen.sendall(struct.pack("4I", 16 + len(valuators), 6, finger, kind) + valuators)

    def touch(self, game, *path, hold=0.0):
        first, *rest = path = [game.spot(each) for each in path]
        self.finger(game, BEGIN, first)
        time.sleep(hold)
        for spot in rest:
            self.finger(game, UPDATE, spot)
        self.finger(game, END, path[-1])
