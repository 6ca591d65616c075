"""Carpet's help, and the captions of its first game."""

from game.rules import DRAW, Mode, scoring
from game.session.session import Session
from game.table.games import topics
from game.table.spec import Teaching, Topic
from game.text import _

_WORTH_HAVING, _WORTH_AVOIDING = 6, 9


def _rules(mode: Mode) -> tuple[Topic, ...]:
    return (
        Topic(
            _("Build the suits"),
            "AH next 2H next 3H",
            _("Click a card to send it to its arch, from ace to king. Get all 52 there to win."),
        ),
        Topic(
            _("Draw and refill"),
            "back next 5D next .",
            _("Click the stock to draw; there is no redeal. A gap fills from the waste at once."),
        ),
        Topic(
            _("Hold a play back"),
            "KS close 4C check",
            _("Every play pulls in the waste’s top card. Draw until that is a 6 or lower."),
        ),
    )


def _scoring(mode: Mode) -> tuple[Topic, ...]:
    text = _(
        "While the stock lasts, pulling in a {rank} or lower from the waste earns {timing}, and"
        " each play in a row earns more than the last, up to {cap} plays: most with cards in the"
        " waste.",
        rank=scoring.LOW_RANK,
        timing=scoring.TIMING_POINTS,
        cap=scoring.CHAIN_CAP,
    )
    chains = Topic(_("Timing and chains"), "4C next 5C next flame", text)
    return chains, topics.stars(mode), topics.coach()


def _tutor(session: Session) -> str:
    state = session.state
    plays = [move.cards[0] for move in state.legal_moves() if move != DRAW]
    if not state.stock:
        return _("The stock is out, so there is nothing to wait for. Play all that you can.")
    if not plays:
        return _("Each arch shows the card that it wants next. None is here, so click the stock.")
    if not state.waste:
        if any(top.rank > 1 for top in state.foundations):
            return _("With no waste, a gap fills from the stock, unseen. Draw to look first.")
        return _("Build each suit up from its ace. Click a card that an arch is asking for.")
    top = state.waste[0]
    if top in plays:
        return _("{card} can go straight from the waste to its arch.", card=top)
    if top.rank >= _WORTH_AVOIDING:
        return _(
            "A play now would pull {card} into the carpet."
            " If room is tight, hold it back and draw for a lower card.",
            card=top,
        )
    if top.rank <= _WORTH_HAVING:
        return _(
            "A good moment to play: the gap will take {card}, and low cards leave soon.", card=top
        )
    return _(
        "Each play pulls the top of the waste into the gap. Play now, or draw for a lower card."
    )


TEACHING = Teaching(_rules, _scoring, tutor=_tutor, marked_moves=3)
