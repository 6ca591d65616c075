"""Puts what the game says where each system's readers will speak it.

Where the focus moves as well, the words go before the label of its new item, because a reader
drops what it is saying to read that. Otherwise they go in a live region. Orca 43 speaks none, so
on Linux they become the focused item's description instead.
"""

from game.engine.reader.tree import Item, Tree

_UNHEARD = "\N{NO-BREAK SPACE}"


class Delivery:
    def __init__(self, has_live_regions: bool) -> None:
        self._has_live_regions = has_live_regions
        self._live = ""
        self._plain: Item | None = None  # the focused item, as the game gave it
        self._sent: Item | None = None  # and as it was sent

    def add(self, tree: Tree, said: str) -> Tree:
        """Words stay until others replace them, since taking them away would be read out too."""
        sent = plain = next(item for item in tree.items if item.number == tree.focus)
        if not (self._plain and self._sent) or self._plain.number != plain.number:
            if said:
                sent = plain._replace(label=f"{said} {plain.label}".strip())
        else:
            if plain.label == self._plain.label:
                sent = sent._replace(label=self._sent.label)
            if plain.description == self._plain.description:
                sent = sent._replace(description=self._sent.description)
            if said and self._has_live_regions:
                self._live = _unlike(self._live, said)
            elif said:
                sent = sent._replace(description=_unlike(self._sent.description, said))
        self._plain, self._sent = plain, sent
        items = tuple(sent if item is plain else item for item in tree.items)
        return tree._replace(items=items, announcement=self._live)


def _unlike(before: str, said: str) -> str:
    """Only a change is spoken."""
    return said + _UNHEARD if said == before else said
