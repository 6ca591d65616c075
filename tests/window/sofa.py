"""A player with only a pad, who sees the real window through its trace."""

import sys
from multiprocessing.connection import Listener
from pathlib import Path

from pygame import Rect

from game.engine.actions import DIRECTIONS, PAD_BINDINGS, Action
from game.engine.pads import BUTTONS, FULL_TILT, STICK, TRIGGERS
from game.ui.focus import Focus
from tests.window.desktop import PATIENCE

_BUTTONS = {name: code for code, name in BUTTONS.items()}
_TRIGGERS = {name: axis for axis, name in TRIGGERS.items()}


def ways(targets, start):
    """The fewest directions from one target to each that can be reached."""
    found, waiting, focus = {start: []}, [start], Focus()
    for here in waiting:
        for direction in DIRECTIONS:
            focus.spot = targets[here].center
            focus.move(direction, targets, here)
            if (there := focus.target(targets)) not in found:
                found[there] = [*found[here], direction]
                waiting.append(there)
    return found


class Sofa:
    def __init__(self, desktop, *arguments):
        socket, launcher = desktop.folder / "pad", Path(__file__).with_name("virtual_pad.py")
        with Listener(str(socket)) as listener:
            self.game = desktop.launch(*arguments, command=(sys.executable, launcher, socket))
            self._pad = listener.accept()
        desktop.focus(self.game.window)

    def close(self):
        self._pad.close()

    def ask(self, *call):
        """A method of `VirtualPad`."""
        self._pad.send(call)
        assert self._pad.poll(PATIENCE), f"{call} went unseen: {self.game.stderr}"
        return self._pad.recv()

    def press(self, *actions):
        for action in actions:
            if (button := PAD_BINDINGS[action][0]) in _TRIGGERS:
                self.ask("push", _TRIGGERS[button], FULL_TILT)
            else:
                self.ask("press", _BUTTONS[button])

    def flick(self, direction):
        dx, dy = DIRECTIONS[direction]
        self.ask("push", STICK[0] if dx else STICK[1], (dx + dy) * FULL_TILT)

    def go_to(self, target, step=None):
        """By the D-pad, or by another way to take a step."""
        line = self.game.until(
            lambda line: line["still"] and line["focus"] and target in line["targets"], target
        )
        boxes = {name: Rect(box) for name, box in line["targets"].items()}
        for direction in ways(boxes, line["focus"])[target]:
            (step or self.press)(direction)
        self.game.expect(focus=target)

    def use(self, *targets):
        for target in targets:
            self.go_to(target)
            self.press(Action.USE)

    def find(self, card):
        """By the button for the next playable card."""
        while (focus := self.game.settle("play")["focus"]) != card:
            self.press(Action.NEXT_PLAYABLE)
            self.game.until(lambda line, focus=focus: line["focus"] != focus, card)

    def play(self, moves):
        for move in moves:
            before = self.game.now
            if before["status"] != "playing":
                return
            for card in move.cards:
                self.find(str(card))
                self.press(Action.USE)
            if not move.cards:
                self.press(Action.DRAW)
            self.game.until(lambda line, before=before: line["moves"] != before["moves"], move)
