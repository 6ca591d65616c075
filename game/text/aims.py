"""What a hint says of a stall's goals, and of going back. A goal comes as its own words."""

from collections.abc import Sequence

from game.text.messages import _, ngettext


def in_reach(goals: Sequence[str], met: Sequence[str]) -> str:
    """`met` are those of the goals that the move itself settles."""
    if met:
        return _("That meets “{goal}”.", goal=met[0])
    if len(goals) > 1:
        return _("That keeps both goals in reach.")
    return _("That keeps “{goal}” in reach.", goal=goals[0]) if goals else ""


def set_back(goals: Sequence[str], is_proved: bool, moves: int) -> str:
    return " ".join((_out_of_reach(goals, is_proved), way_back(moves), _("Or ask again.")))


def _out_of_reach(goals: Sequence[str], is_proved: bool) -> str:
    if len(goals) > 1 and is_proved:
        return _("From here you can meet either goal, but not both.")
    if len(goals) > 1:
        return _("The coach sees no way to both goals from here.")
    if is_proved:
        return _("“{goal}” is out of reach from here.", goal=goals[0])
    return _("The coach sees no way to “{goal}” from here.", goal=goals[0])


def way_back(moves: int) -> str:
    return ngettext(
        "Undo {count} move for another chance.", "Undo {count} moves for another chance.", moves
    )
