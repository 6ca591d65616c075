"""The one sentence that says why a move was wrong, by its cause's code."""

from game.text.hints import Explained, Sentence, sentence
from game.text.messages import N_, ngettext

CAUSES: dict[str, Sentence] = {
    # Carpet, by the odds
    "draw_buries": N_(
        "That draw buries {card}, which you had room to take out: your chance falls from "
        "{before} to {after}."
    ),
    "takes_a_place": lambda count, **fields: ngettext(
        "{card} gets stuck in the carpet and leaves {count} free place: your chance falls from "
        "{before} to {after}.",
        "{card} gets stuck in the carpet and leaves {count} free places: your chance falls from "
        "{before} to {after}.",
        count,
        **fields,
    ),
    "takes_last_place": N_(
        "{card} gets stuck in your last free place: your chance falls from {before} to {after}."
    ),
    "plays_blind": N_(
        "That play fills its gap with a card you haven’t seen: your chance falls from {before} to "
        "{after}."
    ),
    # Carpet, face up
    "drawn_over": N_(
        "That draw buries {card} for good: the carpet fills up before you can dig down to it."
    ),
    "never_out": N_("{card} never gets out: the carpet fills up before you can dig down to it."),
    "clogs": N_(
        "{incoming} gets stuck in the carpet, which then fills up with {card} still buried."
    ),
    "jams": N_(
        "Every way on ends in a jam: in one of them, the carpet fills up with {card} buried."
    ),
    "corks_jar": N_("{incoming} blocks the jar, and the carpet fills up with {card} still buried."),
    "spends_swap": N_("The tongs are now spent, and the carpet fills up with {card} still buried."),
    "spends_turn": N_(
        "The sandglass is now spent, and the carpet fills up with {card} still buried."
    ),
    # Four by Ten
    "walled_in": N_("The face cards now wall {card} off from every partner."),
    "court_lands": N_("{incoming} lands where it walls {card} off from every partner."),
    "lands_walled_in": N_("{card} lands where the face cards wall it off from every partner."),
    "last_partner": N_(
        "{card} needed {target}: the face cards wall it off from any other partner."
    ),
    "rivals": N_("{card} and {second} now both need {target}, and only one can have it."),
    "partner_taken": N_("{card} could have gone with {target}, but now it can never be cleared."),
    "wrong_court": N_("That ten could have broken {target}, which now keeps {card} walled in."),
    "falls_away": N_("{card} falls too soon, and can never reach a partner."),
    "other_falls": N_("{target} falls too soon, and {card} can never reach a partner."),
    "never_joins": N_("Whatever you play next, {card} can never reach a partner."),
    "never_ten": N_("Whatever you play next, {card} can never make ten."),
    "try_walled_in": N_(
        "Every way on strands a card: in one of them, the face cards wall {card} in."
    ),
    "try_rivals": N_(
        "Every way on strands a card: in one of them, {card} and {second} both need {target}."
    ),
    "try_leaves": N_("Every way on strands a card: in one of them, {card} is left with no move."),
}


def cause_sentence(cause: Explained) -> str:
    return sentence(CAUSES[cause.code], cause.facts)
