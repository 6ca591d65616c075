"""SDL 2.32 crashes as it starts its audio if PulseAudio is running but has no output."""

import ctypes
import os
import sys

_LIBRARY = "libpulse-simple.so.0"  # named here, or PyInstaller would bundle the builder's copy
_PLAYBACK, _SIGNED_16, _NO_SUCH_OUTPUT = 1, 3, 5


def lacks_output() -> bool:
    """False too if SDL won't be using PulseAudio."""
    if sys.platform != "linux" or "pulse" not in (os.environ.get("SDL_AUDIODRIVER") or "pulse"):
        return False
    try:
        pulse = ctypes.CDLL(_LIBRARY)
    except OSError:
        return False
    pulse.pa_simple_new.restype = ctypes.c_void_p
    samples, error = (ctypes.c_uint32 * 3)(_SIGNED_16, 44100, 2), ctypes.c_int()
    stream = pulse.pa_simple_new(
        None, b"Night Bazaar", _PLAYBACK, None, b"probe", samples, None, None, ctypes.byref(error)
    )
    if stream:
        pulse.pa_simple_free(ctypes.c_void_p(stream))
    return error.value == _NO_SUCH_OUTPUT
