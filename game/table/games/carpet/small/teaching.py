"""Help for the small tables: one page, with a picture for each rule."""

from game.rules import Mode
from game.table.setup import Teaching, Topic
from game.text import _


def _sampler(mode: Mode) -> tuple[Topic, ...]:
    return (
        Topic(
            _("Build the suits"),
            "AH next 2H next 3H",
            _("Click a card that an arch asks for, or draw. Get every card to its arch to win."),
        ),
        Topic(
            _("Draw and refill"),
            "4C next .",
            _("A drawn card goes on top of the waste. The waste’s top card fills any gap at once."),
        ),
        Topic(
            _("Hold a play back"),
            "5S close 3C check",
            _("Every play pulls in the waste’s top card. So keep one waiting for the right card."),
        ),
    )


def _jar(mode: Mode) -> tuple[Topic, ...]:
    fill = _("Click the jar, or drag the waste’s top card into it. It holds one card.")
    empty = _("A card leaves the jar only for its arch. Then you can fill the jar again.")
    return (
        Topic(_("Fill the jar"), "4S next tools/jar-sign", fill),
        Topic(_("Empty the jar"), "tools/jar-sign next 3S plus 4S", empty),
        _sampler(mode)[1],
    )


def _swap(mode: Mode) -> tuple[Topic, ...]:
    how = _("Click the tongs, then a card in the carpet. It swaps with the waste’s top card.")
    once = _("The tongs work once. The card that they lift out now lies on top of the waste.")
    return (
        Topic(_("Swap two cards"), "5S tools/tongs-sign 3D", how),
        Topic(_("Only once"), "tools/tongs-sign =1×", once),
        _sampler(mode)[1],
    )


def _turn(mode: Mode) -> tuple[Topic, ...]:
    how = _("Click the sandglass to reverse the whole waste. Its bottom card comes to the top.")
    once = _("The sandglass turns once. What you draw before it turns ends up at the bottom.")
    return (
        Topic(_("Turn the waste"), "2H 5S tools/sandglass-sign 5S 2H", how),
        Topic(_("Only once"), "tools/sandglass-sign =1×", once),
        _sampler(mode)[1],
    )


SAMPLER, JAR, SWAP, TURN = (Teaching(rules, None) for rules in (_sampler, _jar, _swap, _turn))
