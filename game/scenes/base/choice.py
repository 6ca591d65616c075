"""A way on, before it has a place on a screen."""

from collections.abc import Callable
from typing import NamedTuple


class Choice(NamedTuple):
    name: str  # of its button
    label: str
    icon: str
    action: Callable[[], object]
