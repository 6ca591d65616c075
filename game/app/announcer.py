"""Speaks for whichever scene is on top: what it is, what has changed, and its caption."""

from game.engine.actions import Action
from game.engine.input import Key
from game.engine.stack import SceneStack
from game.scenes.base.listening import key_for, key_list
from game.scenes.base.screen import Screen
from game.text import _
from game.text.spoken.phrases import sentences
from game.ui.voice import Voice


class Announcer:
    """It is made, and asked, only while a reader listens."""

    def __init__(self, voice: Voice, stack: SceneStack[Screen]) -> None:
        self._voice, self._stack = voice, stack
        self._scene: Screen | None = None
        self._has_told_of_keys = False

    def update(self) -> None:
        """Once a frame, after its input."""
        voice, scene = self._voice, self._stack.top
        said: list[str] = []
        if scene is not self._scene:
            self._scene = scene
            voice.forget()
            said += scene.introduction()
        voice.say_first(*map(sentences, (*said, *scene.news())))
        if (caption := scene.standing_caption) != _("Thinking…"):  # the answer would cut it off
            voice.say_once(caption)
        if scene.has_cards and not self._has_told_of_keys:
            self._has_told_of_keys = True
            if key := key_for(scene.ui, Action.READ_KEYS):
                voice.say(_("{key} lists the reading keys.", key=key))

    def read(self, key: Key) -> bool:
        """Answers a reading key, unless it is a letter for a field. Returns whether it did."""
        scene = self._stack.top
        if not key.action or (scene.takes_text and key.letter):
            return False
        self.update()  # two keys may come in one frame
        if key.action is Action.REPEAT:
            self._voice.say(self._voice.last)
        elif key.action is Action.READ_KEYS:
            self._voice.say(key_list(scene.ui))
        else:
            self._voice.say(sentences(*scene.read(key.action)))
        return True
