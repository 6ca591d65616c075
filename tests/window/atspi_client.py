"""A screen reader's side of AT-SPI. It answers lines of JSON, under the system's own Python."""

import json
import sys

import pyatspi
from gi.repository import GLib


def items():
    for program in filter(None, pyatspi.Registry.getDesktop(0)):
        for window in program:
            if window.name == "Night Bazaar":
                yield from window


def describe(item):
    item.clearCache()
    return {
        "role": item.getRoleName(),
        "label": item.name,
        "description": item.description,
        "states": [pyatspi.stateToString(state) for state in item.getState().getStates()],
        "box": list(item.queryComponent().getExtents(pyatspi.WINDOW_COORDS)),
    }


def answer(verb, label=None):
    if verb == "tree":
        return [describe(item) for item in items()]
    item = next(item for item in items() if item.name.startswith(label) and is_focusable(item))
    return item.queryAction().doAction(0) if verb == "click" else item.queryComponent().grabFocus()


def is_focusable(item):
    return item.getState().contains(pyatspi.STATE_FOCUSABLE)


def serve(*_):
    try:
        reply = answer(*json.loads(sys.stdin.readline()))
    except (GLib.Error, StopIteration, AttributeError, IndexError, NotImplementedError):
        reply = None  # the tree changed under us, or hasn't come yet
    print(json.dumps(reply), flush=True)
    return True


GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, serve)
pyatspi.Registry.start()
