"""The words of a trader's tools: the swaps, the pouch and the deck."""

from game.rules import DECK, Card
from game.rules.haggle import Haggle
from game.rules.run import Good, Stage
from game.text.haggle_board import marks
from game.text.messages import _, card_name, ngettext
from game.text.wares import ware_name, ware_sentence


def about_swaps(run: Haggle) -> tuple[str, str]:
    left = ngettext("{count} swap left", "{count} swaps left", run.swaps)
    how = _("Swap two cards that share a side, or drag one onto the other. It uses no removal.")
    return left, "\n".join((left, how))


def about_good(good: Good, run: Haggle, after: Haggle | None) -> str:
    """`after` is the run once it is used, if it needs no card and can be."""
    lines = [ware_name(good.name), ware_sentence(good)]
    for before, held in zip(run.held, after.held if after else (), strict=False):
        if after and held.improved > before.improved:
            name, sentence = ware_name(held.name), ware_sentence(after.charm(held.name))
            lines += [_("{charm} would become:", charm=name), sentence]
    if after and after.price != run.price:
        lines.append(_("The price would fall to {price}.", price=after.price))
    return "\n".join(lines)


def last_chance() -> str:
    return _("Your last removal can’t meet the price yet. A lit good could help.")


def deck_size(run: Haggle) -> str:
    return ngettext("{count} card", "{count} cards", len(DECK) - len(run.taken_out))


def gone(run: Haggle) -> frozenset[Card]:
    """The cards that have left in the round that is on."""
    return run.removed - run.taken_out if run.stage is Stage.ROUND else frozenset()


def deck_summary(run: Haggle) -> str:
    counts = (
        (len(run.marks), ngettext("{count} marked", "{count} marked", len(run.marks))),
        (
            len(run.taken_out),
            ngettext("{count} taken out", "{count} taken out", len(run.taken_out)),
        ),
        (
            len(gone(run)),
            ngettext("{count} has left this round", "{count} have left this round", len(gone(run))),
        ),
    )
    return " · ".join([deck_size(run), *(said for count, said in counts if count)])


def about_deck(run: Haggle) -> str:
    if run.marks:
        return _("Point at a marked card to read what it does.")
    return _("Every round is dealt from these cards. Goods can change them.")


def deck_notes(card: Card, run: Haggle) -> list[str]:
    if card in run.taken_out:
        return [_("It has been taken out of the deck.")]
    said = marks(run.faces[card], run.edition.goods)
    return [*said, _("It has left, and is back next round.")] if card in gone(run) else said


def deck_label(card: Card, run: Haggle) -> str:
    return "\n".join((card_name(card), *deck_notes(card, run)))


def foretold(card: Card, after: Haggle) -> str:
    """What a good would make of a card."""
    if card in after.taken_out:
        return _("If you pick it, it leaves the deck.")
    notes = marks(after.faces[card], after.edition.goods) or [card_name(card)]
    return _("If you pick it: {notes}", notes=" ".join(notes))
