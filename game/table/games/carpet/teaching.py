"""Carpet's help, and the captions of its first game."""

from game.rules import DRAW, Mode, Move, State, scoring
from game.rules.planning import LOW, WIN_RATES, rule_move, wait_is_short, waits_for
from game.session.blame import blameless_moves
from game.session.session import Session
from game.table.games import topics
from game.table.setup import Teaching, Topic
from game.text import N_, _
from game.text.formats import percent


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
            _("Every play pulls in the waste’s top card. So keep one waiting for the right card."),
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
    odds = _(
        "Outside the Journey, hints follow the odds and never see the stock. A hint, an undo or"
        " the win meter marks a game as assisted."
    )
    return chains, topics.stars(mode), topics.coach()._replace(text=odds)


def _strategy(mode: Mode) -> tuple[Topic, ...]:
    stuck = _(
        "A card is stuck while a lower one of its suit is in the stock or the waste. The other"
        " places are your free room: with none, the carpet jams."
    )
    rule = _(
        "Play if the waste holds a {rank} or lower, or its top card waits for no more cards than"
        " you have free places.",
        rank=LOW,
    )
    otherwise = _("In any other case, draw, and keep your play for a better card.")
    if rates := WIN_RATES.get(mode.columns * mode.rows):
        otherwise = _(
            "In any other case, draw. This rule wins {rule} of all deals; playing whatever fits"
            " wins {hasty}.",
            rule=percent(rates[0]),
            hasty=percent(rates[1]),
        )
    return (
        Topic(_("Stuck cards"), "9C lock back", stuck),
        Topic(_("When to play"), "4C check 3D check", rule),
        Topic(_("When to draw"), "KS close back", otherwise),
    )


def _tutor(session: Session) -> str:
    """Applies the rule that the help teaches to the position in view, unless the coach differs."""
    state = session.state
    if not state.stock:
        return _("The stock is out, so there is nothing to wait for. Play all that you can.")
    if state.legal_moves() == (DRAW,):
        return _("Nothing fits, so click the stock.")
    if not state.waste:
        if _has_played(state):
            return _("With no waste, a gap fills from the stock, unseen. Draw to look first.")
        return _("Build each suit up from its ace. First click the stock, to see the next card.")
    top = state.waste[0]
    if Move(top) in blameless_moves(state):
        return _("{card} can go straight from the waste to its arch.", card=top)
    move = rule_move(state)
    if move not in blameless_moves(state):
        return _("Your choice: play, and the gap takes {card}, or draw and wait.", card=top)
    if move != DRAW and not _has_played(state):
        return _("Play now: click a card that an arch asks for. Its gap takes {card}.", card=top)
    return _by_the_rule(state)


def _has_played(state: State) -> bool:
    return state.foundations != state.starters


def _by_the_rule(state: State) -> str:
    top, lowest = state.waste[0], min(state.waste, key=lambda card: card.rank)
    if not waits_for(state, top):
        return _("Play now: the gap will take {card}, which won’t get stuck.", card=top)
    if lowest.rank <= LOW:
        return _("Play now, to get {card} out of the waste: never bury a low card.", card=lowest)
    if wait_is_short(state):
        return _("Play now: {card} won’t have to wait long in the carpet.", card=top)
    return _("Better to draw: {card} would wait too long, and could jam the carpet.", card=top)


_IN_SHORT = N_(
    "Click a card that an arch asks for, or the stock to draw. The waste’s top card fills each gap."
)
TEACHING = Teaching(
    _rules, _scoring, strategy=_strategy, in_short=_IN_SHORT, tutor=_tutor, marked_moves=3
)
