"""Every word that a player sees passes through here, as a whole sentence with named fields.

    _("Play {card}.", card=card)
    ngettext("{count} day", "{count} days", streak)
    N_("Gentle")  # marks a table's entry, which goes through `_` when it is shown

A card, suit, number or date in a field is written as the language writes it.
"""

from typing import TYPE_CHECKING

__all__ = ["N_", "_", "ngettext", "pgettext"]

if TYPE_CHECKING:
    from game.text.messages import N_, _, ngettext, pgettext
else:

    def __getattr__(name: str) -> object:
        """Messages import the rules, and launch needs `languages` before those."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from game.text import messages

        return getattr(messages, name)
