"""Why a move or a piece of typing was refused, by the refusal's code."""

from collections.abc import Mapping

from game.rules import IllegalMove, NotationError
from game.text.messages import N_, _

REFUSALS = {
    "won": N_("The game is already won."),
    "time-up": N_("Time is up."),
    # Carpet
    "one-card": N_("Carpet plays one card at a time."),
    "no-redeal": N_("The stock is empty, and there is no redeal."),
    "home": N_("{card} is already on its foundation."),
    "needs": N_("The {suit} foundation needs {card}."),
    "in-stock": N_("{card} is still in the stock."),
    "buried": N_("{card} is buried in the waste."),
    "jar-full": N_("The jar holds one card. Play {card} to empty it."),
    "no-waste": N_("The waste is empty, so there is no card to take."),
    "swap-used": N_("The tongs work only once, and you have used them."),
    "swap-what": N_("The tongs swap the waste’s top card with a card in the carpet."),
    "turn-used": N_("The sandglass turns only once, and you have used it."),
    "turn-too-few": N_("Turning changes nothing until the waste has two cards."),
    # Four by Ten
    "no-draw": N_("Four by Ten has no draw: the stock fills gaps by itself."),
    "too-many": N_("A move takes one ten or two cards."),
    "not-on-table": N_("{card} is not on the table."),
    "face": N_("Jacks, queens and kings are never removed."),
    "itself": N_("{card} can’t pair with itself."),
    "needs-partner": N_("{card} needs a partner that makes ten."),
    "not-ten": N_("{first} and {second} make {total}, not ten."),
    "no-path": N_("No clear path with at most two bends joins them."),
    # Its twists
    "three-not-ten": N_("Those three make {total}, not ten."),
    "over-three": N_("A blend takes three cards at most."),
    "no-line": N_("No clear straight line joins them."),
    "no-lines": N_("One of the three needs a clear straight line to both the others."),
    "no-beam": N_("No beam from one reaches the other."),
    "needs-hammer": N_("Only a ten beside it can break a court."),
    "must-break": N_("{card} must break one of the courts beside it."),
    "not-beside": N_("A ten breaks only a court that shares a side with it."),
    # Haggle
    "court-partner": N_("A court leaves only with another of its rank."),
    "face-down": N_("That card turns up when one that touches it leaves."),
    "too-near": N_("House rule: those two are too close together."),
    "too-far": N_("House rule: those two are too far apart."),
    "off-suit": N_("House rule: share a suit with the last removal."),
    "run-over": N_("The run is over."),
    "shop-shut": N_("The shop opens when the price is met."),
    "in-shop": N_("The round is over."),
    "not-for-sale": N_("That is not for sale."),
    "not-held": N_("You don’t hold that."),
    "no-room": N_("You can hold {slots} charms. Sell one first."),
    "too-dear": N_("That costs {cost} coins, and you have {coins}."),
    # Its traders
    "needs-trader": N_("Choose a trader first."),
    "needs-level": N_("Choose a level first."),
    "chosen": N_("That is chosen for the whole run."),
    "needs-bargain": N_("Strike the bargain first: accept the price, raise it or lower it."),
    "struck": N_("This round’s bargain is struck."),
    "fixed-price": N_("House rule: the price can only be accepted."),
    "no-swaps": N_("You have no swap left in this round."),
    "swap-two": N_("A swap takes two cards."),
    "swap-apart": N_("Only cards that share a side can be swapped."),
    "fixed-court": N_("At this level, courts can’t be swapped."),
    "over-three-cards": N_("A removal takes three cards at most."),
    "three-apart": N_("One of the three must touch both the others."),
    "court-high": N_("A court leaves alone, and from the bottom row."),
    "pouch-full": N_("You can hold three goods. Use or sell one first."),
    "one-charm": N_("With one charm, there is no order to change."),
    "for-a-round": N_("That is for use during a round, once the bargain is struck."),
    "good-cards": N_("That isn’t the right number of cards."),
    "no-change": N_("That would not change {card}."),
    "marked": N_("A card takes only one dye, and one of gold leaf, enamel, crystal and sequin."),
    "taken-out": N_("{card} is out of the deck."),
    "thin-deck": N_("The deck can’t have fewer than {least} cards."),
    "cant-improve": N_("It improves your first charm, which can’t be one that copies."),
    "most-slots": N_("You can’t hold more than {slots} charms."),
    "not-closing": N_("That choice comes when all nine prices are met."),
    "closing": N_("Every price is met. Retire, or stay till dawn."),
    "staying": N_("You are staying, and can retire in any shop."),
    # Typing
    "too-long": N_("That can’t be longer than {longest} characters."),
    "undecodable": N_("Character {place} isn’t valid text: it came in another encoding."),
    "initials": N_("Initials are one to three letters or digits."),
    "no-deal": N_("The deal number is missing."),
    "not-a-deal": N_("“{text}” is not a deal number: write a whole number, like 617."),
    "deal-range": N_("Deal numbers run from 1 to {last}, not {number}."),
    "code-parts": N_("A code has three parts, like carpet/doormat/408."),
    "two-deals": N_("That could be {one} or {other}. Give one code."),
    "no-puzzle": N_("There is no puzzle with the id “{text}”."),
    "not-a-game": N_("“{text}” is not a game: choose from {choices}."),
    "not-a-mode": N_("“{text}” is not a mode of that game: choose from {choices}."),
}


def refusal_text(refusal: IllegalMove | NotationError, own: Mapping[str, str] | None = None) -> str:
    """`own` has a table's words for the codes that need others there."""
    words = {**REFUSALS, **(own or {})}
    return _(words.get(refusal.code, N_("That isn’t allowed.")), **refusal.facts)
