"""Each street's master, and what they say. It comes out in the player's language."""

from dataclasses import dataclass

from game.text import N_, _


@dataclass(frozen=True)
class Master:
    _name: str
    _welcome: str
    _challenge: str
    _praise: str

    @property
    def name(self) -> str:
        return _(self._name)

    @property
    def welcome(self) -> str:
        """At the gate."""
        return _(self._welcome)

    @property
    def challenge(self) -> str:
        """At the last stall, until it is won."""
        return _(self._challenge)

    @property
    def praise(self) -> str:
        return _(self._praise)


# By the street's number.
MASTERS = {
    1: Master(
        # Translators: an old woman
        N_("The Weaver"),
        N_("Come in, come in. Every knot gives way if you pull the right thread first."),
        N_("Sixty years at the loom, and this is my best tangle. Pull gently."),
        N_("Not one thread snapped! Go on to the tiler, and mind your toes."),
    ),
    2: Master(
        # Translators: a man
        N_("The Tiler"),
        N_("Heads up! Take one tile from my wall, and all above it come down."),
        N_("Any fool can make them fall. Can you tell me where they land?"),
        N_("Level, square and not a chip. Now follow your nose to the spices."),
    ),
    3: Master(
        # Translators: a woman
        N_("The Spice Seller"),
        N_("Only two spices? How bland. Try three, and keep a pinch in the jar."),
        N_("My grandmother’s blend. One wrong pinch, and I shall taste it."),
        N_("Perfect. Tell nobody the recipe! The lanterns are waiting for you."),
    ),
    4: Master(
        # Translators: a young woman
        N_("The Lantern Maker"),
        N_("Light only goes straight, they told me. Then I found a box of mirrors."),
        N_("I set these mirrors myself, and even I got lost. Follow the beam!"),
        N_("Oh, that’s bright! Off to the smith with you. Cover your ears."),
    ),
    5: Master(
        # Translators: a man
        N_("The Coppersmith"),
        N_("Stone in your way? Hammer. Wrong card? Tongs. Simple trade."),
        N_("Few blows. Much stone. Think first."),
        N_("Hm. Good. The old stargazer wants a word. He has plenty."),
    ),
    6: Master(
        # Translators: an old man
        N_("The Astronomer"),
        N_("Ah, just when I foretold. Up here we see what is coming, and make room for it."),
        N_("I have charted every star but this one. Show me where it falls."),
        N_("So that is where it falls. Look down, traveller: those lights are yours."),
    ),
}
