"""The keys and pad buttons as this player has them. Input, prompts and help all ask here."""

from collections.abc import Callable, Iterable, Mapping

from game.engine.actions import BINDINGS, DIRECTIONS, PAD_BINDINGS, PAD_BUTTONS, Action
from game.engine.desktop.keys import can_be_bound

# What is stored: only the player's own choices, such as ("keys/hint", "j"), the oldest first.
Choices = tuple[tuple[str, str], ...]

ESSENTIAL = (*DIRECTIONS, Action.USE, Action.BACK)  # with these, Settings can always be reached
FIXED = frozenset(
    {
        *(Action.COPY, Action.CUT, Action.PASTE, Action.SELECT_ALL),
        *(Action.WORD_LEFT, Action.WORD_RIGHT, Action.ERASE, Action.ERASE_WORD),
        *(Action.ERASE_TO_START, Action.DELETE, Action.DELETE_WORD),
    }
)
_IN_A_FIELD = {
    *ESSENTIAL,
    *(Action.NEXT, Action.PREVIOUS, Action.FIRST, Action.LAST, Action.UNDO, Action.REDO),
}


class Keymap:
    """One device's table. A choice replaces its action's defaults, and outranks any other's."""

    def __init__(
        self,
        device: str,
        defaults: Mapping[Action, tuple[str, ...]],
        exists: Callable[[str], bool],
        choices: Iterable[tuple[str, str]],
    ) -> None:
        self.device, self.defaults, self._exists = device, defaults, exists
        self._names = {action: f"{device}/{action.name.lower()}" for action in Action}
        actions = {name: action for action, name in self._names.items()}
        self._others: dict[str, str] = {}  # another device's, or a later release's
        self._chosen: dict[Action, str] = {}
        for name, key in choices:
            if not (action := actions.get(name)):
                self._others[name] = key
            elif action not in FIXED and self.allows(key) and key not in self._chosen.values():
                self._chosen[action] = key
        while stranded := next((it for it in ESSENTIAL if not self[it]), None):
            wanted = defaults[stranded][0]
            self._chosen = {it: key for it, key in self._chosen.items() if key != wanted}
        self._actions = {key: action for action in Action for key in self[action]}

    def __getitem__(self, action: Action) -> tuple[str, ...]:
        """Its keys, of which there may be none."""
        if action in self._chosen:
            return (self._chosen[action],)
        return tuple(it for it in self.defaults.get(action, ()) if it not in self._chosen.values())

    def action_for(self, key: str) -> Action | None:
        return self._actions.get(key)

    def default_action(self, key: str) -> Action | None:
        return next((action for action, keys in self.defaults.items() if key in keys), None)

    def action_in_a_field(self, key: str, types: bool) -> Action | None:
        """There the usual keys edit and leave, whatever else they do, and a letter only types."""
        if (usual := self.default_action(key)) in _IN_A_FIELD:
            return usual
        return None if types else self.action_for(key)

    def allows(self, key: str) -> bool:
        usual = self.default_action(key)
        return usual not in FIXED if usual else self._exists(key)

    def strands(self, action: Action, key: str) -> bool:
        """Whether it would take an essential action's last key, with none to give in return."""
        holder = self.action_for(key)
        return holder in ESSENTIAL and self[holder] == (key,) and not self[action]

    @property
    def is_changed(self) -> bool:
        return bool(self._chosen)

    def choosing(self, action: Action, key: str) -> Choices:
        """All the choices after this one. An action that loses its only key gets the freed one."""
        holder, changes = self.action_for(key), {action: key}
        if holder and holder is not action and self[holder] == (key,) and self[action]:
            changes[holder] = self[action][0]
        kept = {it: own for it, own in self._chosen.items() if own != key} | changes
        own = {self._names[it]: k for it, k in kept.items() if k not in self.defaults.get(it, ())}
        return tuple((self._others | own).items())

    def resetting(self) -> Choices:
        return tuple(it for it in self._others.items() if not it[0].startswith(f"{self.device}/"))

    def after(self, choices: Choices) -> "Keymap":
        return Keymap(self.device, self.defaults, self._exists, choices)


class Bindings:
    def __init__(self) -> None:
        self._choices: Choices = ()
        self.keys = Keymap("keys", BINDINGS, can_be_bound, ())
        self.pad = Keymap("pad", PAD_BINDINGS, PAD_BUTTONS.__contains__, ())

    def use(self, choices: Choices) -> None:
        if choices != self._choices:
            self._choices = choices
            self.keys, self.pad = self.keys.after(choices), self.pad.after(choices)
