"""Runs of Haggle that have ended in each way, whatever the prices and the shops are."""

from dataclasses import replace

from game.rules import MODES, Move, parse_card, parse_moves
from game.rules.haggle import Face
from game.rules.run import ACCEPT, LEAVE, RAISE, STAY, Effect, Held, Stage
from game.session.session import Session

TRADERS = "four-by-ten/traders"


def altered(step, **fields):
    return replace(step, state=replace(step.state, **fields))


def alter(session, **fields):
    """Changes the position in place, so the moves no longer replay."""
    session.steps[-1] = altered(session.step, **fields)


def take(session, choose=max):
    run = session.state
    session.play(Move(*choose(run.removals, key=lambda each: run.score(each).total).cards))


def opened(trader="tailor", deal=5):
    session = Session(MODES[TRADERS], deal)
    for move in parse_moves(f"trader:{trader} level:1"):
        session.play(move)
    return session


def meet(session, rounds):
    """Each price is cut to the best removal. It stops in the last one's shop, or at the closing."""
    for _ in range(rounds):
        for stage, move in ((Stage.CLOSING, STAY), (Stage.SHOP, LEAVE), (Stage.BARGAIN, ACCEPT)):
            if session.state.stage is stage:
                session.play(move)
        alter(session, price=1)
        while session.state.stage is Stage.ROUND:
            take(session)
    return session


def miss(session, price=None, bargain=ACCEPT):
    """The next round, by the worst removals. With no price, it is one that the best would meet."""
    for stage, move in ((Stage.CLOSING, STAY), (Stage.SHOP, LEAVE), (Stage.BARGAIN, bargain)):
        if session.state.stage is stage:
            session.play(move)
    trial = Session(session.mode, session.deal)
    trial.steps = [session.step]
    alter(trial, price=10**19)
    while trial.state.removals:
        take(trial, min)
    alter(session, price=price or trial.state.points + 1)
    for move in trial.moves[1:]:
        session.play(move)
    while session.status == "playing":  # only swaps are left
        session.play(session.state.legal_moves()[0])
    return session


def grand(rounds=11):
    """Seven charms, many goods and very large scores, until a raised price is missed at dawn."""
    session = meet(opened(), 1)
    charms, goods = session.state.edition.charms, session.state.edition.goods
    names = [name for name, charm in charms.items() if charm.effect is Effect.TIMES][:4]
    growers = {charm.effect: name for name, charm in charms.items() if charm.grows}
    copier = next(name for name, charm in charms.items() if charm.effect is Effect.COPIES)
    held = [*(Held(name, improved=2) for name in names), Held(copier)]
    held += [Held(growers[effect], 123_456) for effect in (Effect.POINTS, Effect.MULTIPLIER)]
    marks = {Face(card, card.rank, None, "gold-leaf") for card in map(parse_card, ("9H", "TS"))}
    marks.add(Face(parse_card("KS"), 5, parse_card("AH").suit))
    used = (*list(goods)[:11], "brass-hook", "brass-hook", "almanac")
    alter(session, held=tuple(held), used=used, marks=frozenset(marks))
    return miss(meet(session, rounds - 1), bargain=RAISE)
