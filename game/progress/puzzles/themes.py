"""The ideas that puzzles teach. The maker finds them by rule, in `tools/puzzles/themes.py`."""

from game.text import N_, _

# Each one's name, and its lesson.
THEMES = {
    "dig": (
        N_("Dig for a low card"),
        N_("When a low card is buried in the waste, give up a place or two to dig it out."),
    ),
    "before-the-draw": (
        N_("Play before you draw"),
        N_("Take the waste’s top card while you can: the next draw will cover it."),
    ),
    "let-it-lie": (
        N_("Let a high card lie"),
        N_("A card that would be stuck does less harm in the waste. Draw, and keep your plays."),
    ),
    "last-place": (
        N_("Save the last free place"),
        N_("With every place stuck, nothing can be dug out. Keep the last for a low card."),
    ),
    "stop-in-time": (
        N_("Stop in time"),
        N_("Once you have the card that you were digging for, stop playing and draw."),
    ),
    "right-tool": (
        N_("Make the tool count"),
        N_("The jar, the tongs, the sandglass and the hammer each have one right moment or place."),
    ),
    "wrong-partner": (
        N_("The wrong partner"),
        N_("The nearest partner may be one that another card needs."),
    ),
    "lonely-card": (
        N_("The lonely card"),
        N_("Find the card that can reach only one partner, and keep that partner for it."),
    ),
    "open-the-wall": (
        N_("Open the wall first"),
        N_("A pair that can’t meet yet may only be waiting for another to leave."),
    ),
    "round-the-edge": (
        N_("Round the edge"),
        N_("The lane round the board joins cards that lie far apart."),
    ),
    "steer-the-stock": (
        N_("Steer the stock"),
        N_("Your gaps decide where the next cards land. Put courts where they wall nothing in."),
    ),
    "mind-the-fall": (
        N_("Mind the fall"),
        N_("Cards above a pair drop when it leaves, so the right pairs need the right order."),
    ),
    "follow-the-beam": (
        N_("Follow the beam"),
        N_("Trace each beam through its mirrors before you take the pair in plain sight."),
    ),
}


def theme_name(theme: str) -> str:
    return _(THEMES[theme][0])


def theme_lesson(theme: str) -> str:
    return _(THEMES[theme][1])
