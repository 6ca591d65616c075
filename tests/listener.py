"""A player who has only what is said, and the label of what has the focus."""

from game.engine.actions import READING, Action
from game.engine.input import Device


class Listener:
    def __init__(self, game):
        self.game, self.said, self.keys = game, [], 0
        voice = game.app.ui.voice
        take = voice.take
        voice.is_heard, game.app.ui.device = True, Device.KEYS

        def listen():
            self.said += filter(None, [said := take()])
            return said

        voice.take = listen
        game.app.display.reader.send = lambda tree, has_focus: None  # there is no desktop

    def heard(self):
        """Since the last time."""
        said, self.said = " ".join(self.said), []
        return said

    def press(self, *keys):
        """What these keys say at once, with no wait for any animation."""
        self.said, self.keys = [], self.keys + len(keys)
        self.game.key(*keys)
        self.game.frame()
        return self.heard()

    def use(self, *targets):
        """What Enter on the last of these says."""
        for target in targets:
            self.game.scene.focus_on(str(target))
            said = self.press(Action.USE)
        return said

    def wait(self):
        self.game.settle()
        self.game.wait(0.2)
        return self.heard()

    def labels(self):
        return {widget.name: widget.label for widget in self.game.scene.described()}

    @property
    def focus(self):
        return self.labels()[self.game.scene.focused]

    def everything(self):
        """All that can be learned without a move."""
        scene = self.game.scene
        found = [widget.label for widget in scene.described()]
        reading = [action for action in Action if action in READING - {Action.REPEAT}]
        for target in scene.table.places:
            scene.focus_on(str(target))
            found += [words for action in reading for words in scene.read(action)]
        return [*found, *scene.introduction()]
