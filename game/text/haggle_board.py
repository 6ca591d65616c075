"""The words about Haggle's cards: their marks and scores, and what to pick next."""

from collections.abc import Mapping

from game.rules import Card
from game.rules.haggle import Face, Haggle
from game.rules.run import Good, ScoreStep
from game.text.haggle import effect_text, source_name
from game.text.messages import _, ngettext
from game.text.wares import ware_name


def marks(face: Face, goods: Mapping[str, Good]) -> list[str]:
    """A sentence for each."""
    said = []
    counted = Card(face.rank, face.card.suit)
    if counted != face.card:
        said.append(_("{card} counts as {other}.", card=face.card, other=counted))
    if face.dye is not None:
        dyed = Card(face.rank, face.dye)
        said.append(_("{card} also counts as {other}.", card=face.card, other=dyed))
    if face.finish and (charm := goods[face.finish].charm):
        gain = effect_text(charm.effect, charm.amount)
        # Translators: such as “Gold Leaf gives +30 points.” It can follow a colon, so use none.
        said.append(_("{finish} gives {gain}.", finish=ware_name(face.finish), gain=gain))
    return said


def knack(times: int) -> str:
    return _("With it, your knack can give ×{times}.", times=times)


def best_score(total: int) -> str:
    return _("Best score: {score}", score=total)


def prompt(good: Good | None, first: Card | None) -> str:
    """What the swap or the good in hand wants next."""
    if first:
        return _("Pick the card to change places with {card}.", card=first)
    if not good:
        return _("Pick two cards that lie side by side, to swap them.")
    if good.cards > 1:
        return _("{good}: pick two cards on the table.", good=ware_name(good.name))
    return _("{good}: pick a card.", good=ware_name(good.name))


def after_change(before: int, after: int, more_knacks: int) -> str:
    """Of a swap or a good that is being aimed."""
    if before == after:
        said = [_("The best score would stay at {score}.", score=after)]
    else:
        said = [_("The best score would go from {before} to {after}.", before=before, after=after)]
    if more_knacks > 0:
        said.append(ngettext("{count} more knack.", "{count} more knacks.", more_knacks))
    elif more_knacks:
        said.append(ngettext("{count} knack fewer.", "{count} knacks fewer.", -more_knacks))
    return " ".join(said)


def third_card() -> str:
    return _("Pick a third card that makes ten.")


def step_name(step: ScoreStep, run: Haggle) -> str:
    return _("Your knack") if step.source == run.trader else source_name(step.source)
