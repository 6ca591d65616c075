"""The words of a run's story."""

from game.rules.haggle import Face, Haggle
from game.rules.run import ACCEPT, LOWER, RAISE, Held, Score, terms
from game.text.formats import number
from game.text.haggle import rule_name, source_name
from game.text.large_numbers import short_number
from game.text.messages import N_, _, card_name, ngettext
from game.text.traders import merchant_name
from game.text.wares import ware_name

# Translators: what the player did with a round's price.
_BARGAINS = {ACCEPT: N_("accepted"), RAISE: N_("raised"), LOWER: N_("lowered")}


def how_shares_work() -> str:
    return _(
        "A removal keeps its own points. The rest of its score is shared by how much each thing"
        " multiplied it, so a ×4 counts as two ×2. Things that add to one figure count together,"
        " and share by what they add."
    )


def share_name(source: str, end: Haggle) -> str:
    if source == end.trader:
        return _("Your knack")
    if source in end.edition.charms and source not in end.charms:
        return _("{charm} (sold)", charm=ware_name(source))
    return source_name(source)


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points)


def held_note(held: Held) -> str:
    """What became of a charm after it was bought."""
    notes = [_("improved")] if held.improved else []
    if held.grown > 0:
        notes.append(_("gained {amount}", amount=held.grown))
    elif held.grown < 0:
        notes.append(_("lost {amount}", amount=-held.grown))
    return ", ".join(notes)


def deck_note(run: Haggle) -> str:
    marked = sum(face.is_marked and face.card not in run.taken_out for face in run.marks)
    gone = len(run.taken_out)
    notes = {
        ngettext("{count} card marked", "{count} cards marked", marked): marked,
        ngettext("{count} card taken out", "{count} cards taken out", gone): gone,
    }
    return " · ".join(note for note, count in notes.items() if count)


def bargain_text(run: Haggle) -> str:
    return _(_BARGAINS[run.bargain]) if run.bargain else ""


def about_round(run: Haggle) -> str:
    scored = _("{points} scored of a price of {price}", points=run.points, price=run.price)
    rule = _("House rule: {rule}", rule=rule_name(run.rule.name)) if run.rule else ""
    return "\n".join(filter(None, (merchant_name(run.merchant), scored, rule)))


def cards_text(faces: list[Face]) -> str:
    return ", ".join(card_name(face.card) for face in faces)


def about_turn(score: Score | None) -> str:
    if score is None:
        return _("These two cards change places.")
    return f"{number(score.points)} × {number(score.multiplier)} = {number(score.total)}"


def best_text(total: int, round_: int) -> str:
    score = short_number(total)
    return _("Your best removal scored {score}, in round {round}.", score=score, round=round_)


def overreach_text(run: Haggle) -> str:
    asked = short_number(terms(run).asked)
    return _("You scored the {asked} first asked, but had raised it.", asked=asked)


def line_text(start: Haggle | None) -> str:
    """What the search came to: a line from this position, or none."""
    if start is None:
        return _("The search found no line to the price, though there may be one.")
    if not start.earlier:
        return _("From the start of the round, the price could be met.")
    return ngettext(
        "After your first removal, the price could still be met.",
        "After {count} of your removals, the price could still be met.",
        len(start.earlier),
    )
