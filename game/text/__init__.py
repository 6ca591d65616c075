"""Every word that a player sees passes through here, as a whole sentence with named fields.

    _("Play {card}.", card=card)
    ngettext("{count} day", "{count} days", streak)
    N_("Gentle")  # marks a table's entry, which goes through `_` when it is shown

A card, suit, number or date in a field is written as the language writes it.
"""

from game.text.messages import N_, _, ngettext, pgettext

__all__ = ["N_", "_", "ngettext", "pgettext"]
