"""Keepsakes: small things for the cabinet, each earned by a feat. None can be lost again."""

from collections.abc import Callable
from dataclasses import dataclass

from game.progress import dailies, feats, journey, traders
from game.progress.career import Career
from game.text import N_, _

MOST_DEALS = 250  # no keepsake asks for more, so counting can stop there
SIX_MODES = (
    *("carpet/classic", "carpet/runner", "carpet/doormat"),
    *("four-by-ten/classic", "four-by-ten/blockade", "four-by-ten/rush"),
)


Measure = Callable[[Career], int]


@dataclass(frozen=True, slots=True)
class Keepsake:
    id: str  # also the name of its drawing
    _name: str
    _sentence: str
    target: int  # a number, never the size of a list that may grow
    _measure: Measure

    @property
    def name(self) -> str:
        return _(self._name)

    @property
    def sentence(self) -> str:
        return _(self._sentence)

    def progress(self, career: Career) -> int:
        """From 0 to `target`."""
        return min(self._measure(career), self.target)

    def is_earned(self, career: Career) -> bool:
        return self.progress(career) == self.target


def owned(career: Career) -> list[Keepsake]:
    return [keepsake for keepsake in KEEPSAKES.values() if keepsake.is_earned(career)]


def gained(before: Career, after: Career) -> list[Keepsake]:
    return [keepsake for keepsake in owned(after) if not keepsake.is_earned(before)]


def nearest(career: Career) -> Keepsake | None:
    """The one still to earn that is furthest along."""
    wanted = (keepsake for keepsake in KEEPSAKES.values() if not keepsake.is_earned(career))
    return max(wanted, key=lambda each: each.progress(career) / each.target, default=None)


def _best(feat: str) -> Measure:
    return lambda career: career.feats.get(feat, 0)


def _deals(career: Career) -> int:
    return career.deals_won


def _modes(career: Career) -> int:
    return len(career.mode_stars.keys() & SIX_MODES)


def _modes_mastered(career: Career) -> int:
    return sum(career.feats.get(f"stars:{key}", 0) >= 3 for key in SIX_MODES)


def _charms(career: Career) -> int:
    return len(feats.charms(career.feats))


def _runs_won(career: Career) -> int:
    return career.feats.get(traders.APPRENTICE_LEVEL, 0) + _traders_won(career)


def _traders_won(career: Career) -> int:
    return sum(traders.level_won(name, career.feats) > 0 for name in traders.NAMES)


def _prices_by_dawn(career: Career) -> int:
    return max(career.feats.get(traders.FURTHEST, 0) - traders.PRICES, 0)


def _daily_streak(career: Career) -> int:
    return dailies.longest_streak(career.days)


def _full_months(career: Career) -> int:
    return len(dailies.full_months(career.days))


def _stalls(career: Career) -> int:
    return len(journey.stars(career.earned))


def _stars(career: Career) -> int:
    return journey.total_stars(career.earned)


def _puzzles(career: Career) -> int:
    return career.puzzles_solved


def _puzzle_run(career: Career) -> int:
    return career.puzzle_run


# fmt: off
_ALL = (
    Keepsake("brass-key", N_("Brass key"),
             N_("Win a game outside the Journey."), 1, _deals),
    Keepsake("tea-glass", N_("Tea glass"),
             N_("Win 10 different deals outside the Journey."), 10, _deals),
    Keepsake("coffee-pot", N_("Coffee pot"),
             N_("Win 50 different deals outside the Journey."), 50, _deals),
    Keepsake("samovar", N_("Samovar"),
             N_("Win 250 different deals outside the Journey."), MOST_DEALS, _deals),
    Keepsake("spice-box", N_("Spice box"),
             N_("Outside the Journey, win all three Carpets, Four by Ten, Blockade and Rush."),
             6, _modes),
    Keepsake("gold-thimble", N_("Gold thimble"),
             N_("Outside the Journey, earn 3 stars unassisted, at the first try."),
             3, _best("stars-unaided")),
    Keepsake("astrolabe", N_("Astrolabe"),
             N_("Outside the Journey: 3 stars in each Carpet, Four by Ten, Blockade and Rush."),
             6, _modes_mastered),
    Keepsake("shuttle", N_("Weaver’s shuttle"),
             N_("Outside the Journey, win Carpet with a chain of 15 while the stock lasts."),
             15, _best("chain")),
    Keepsake("broom", N_("Little broom"),
             N_("Outside the Journey, win Carpet with the waste never over 5 cards."),
             1, _best("small-waste")),
    Keepsake("dye-pot", N_("Dye pot"),
             N_("Outside the Journey, win Carpet with one suit home 8 cards ahead."),
             feats.SUIT_LEAD, _best("suit-lead")),
    Keepsake("slippers", N_("Slippers"),
             N_("Outside the Journey, win Doormat unassisted, at the first try."),
             1, _best("unaided:carpet/doormat")),
    Keepsake("hourglass", N_("Hourglass"),
             N_("Outside the Journey, win classic Four by Ten in under a minute."),
             1, _best("quick-win")),
    Keepsake("earrings", N_("Matched earrings"),
             N_("Outside the Journey, win classic Four by Ten with 14 same-suit pairs."),
             14, _best("suited-pairs")),
    Keepsake("abacus", N_("Abacus"),
             N_("Outside the Journey, win classic Four by Ten with removals at most 3 s apart."),
             22, _best(feats.QUICK_COMBO)),
    Keepsake("maze-tile", N_("Maze tile"),
             N_("Outside the Journey, win Blockade unassisted, at the first try."),
             1, _best("unaided:four-by-ten/blockade")),
    Keepsake("folding-rule", N_("Folding rule"),
             N_("Outside the Journey, win Blockade with 14 paths that bend twice."),
             14, _best("two-bends")),
    Keepsake("drum", N_("Goblet drum"),
             N_("Clear 3 boards in one Rush."), 3, _best("boards")),
    Keepsake("rocket", N_("Festival rocket"),
             N_("Clear 6 boards in one Rush."), 6, _best("boards")),
    Keepsake("purse", N_("Fat purse"),
             N_("Hold 25 coins at once in Haggle."), 25, _best("coins")),
    Keepsake("scales", N_("Merchant’s scales"),
             N_("Win a run of Haggle."), 1, _runs_won),
    Keepsake("bracelet", N_("Charm bracelet"),
             N_("Buy 30 different charms in Haggle."), 30, _charms),
    Keepsake("signet-ring", N_("Signet ring"),
             N_("Win Apprentice III in Haggle."), 3, _best(traders.APPRENTICE_LEVEL)),
    Keepsake("trade-licence", N_("Trade licence"),
             N_("Win a run of Haggle as a trader."), 1, _traders_won),
    Keepsake("six-lamps", N_("Six lamps"),
             N_("Win a run of Haggle as each of six traders."), 6, _traders_won),
    Keepsake("rooster", N_("Brass rooster"),
             N_("Stay till dawn in Haggle, and meet 3 prices after the ninth."),
             3, _prices_by_dawn),
    Keepsake("puzzle-rings", N_("Puzzle rings"),
             N_("In Puzzles, solve 25 at the first try."), 25, _puzzles),
    Keepsake("puzzle-box", N_("Puzzle box"),
             N_("In Puzzles, solve 250 at the first try."), 250, _puzzles),
    Keepsake("pearls", N_("String of pearls"),
             N_("In Puzzles, solve 10 in a row with no hint."), 10, _puzzle_run),
    Keepsake("oil-lamp", N_("Oil lamp"),
             N_("Win a daily deal on its day, 7 days in a row."), 7, _daily_streak),
    Keepsake("moon-dial", N_("Moon dial"),
             N_("Win a daily deal for every day of a calendar month."), 1, _full_months),
    Keepsake("compass", N_("Compass"),
             N_("Light 10 stalls on the Journey."), 10, _stalls),
    Keepsake("star-chart", N_("Star chart"),
             N_("Earn 120 stars on the Journey."), 120, _stars),
    Keepsake("great-lantern", N_("Great lantern"),
             N_("Light 66 stalls on the Journey."), 66, _stalls),
)
# fmt: on
KEEPSAKES = {keepsake.id: keepsake for keepsake in _ALL}
