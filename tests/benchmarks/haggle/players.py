"""Three ways to play a round. Each yields removals, and sees only what a person would."""

from dataclasses import replace

from game.rules.run import Effect

QUICK_BEAM, WIDE_BEAM = 6, 24


def at_random(run, rng):
    return [rng.choice(run.removals)]


def greedy(run, rng):
    """Whatever scores most now."""
    return [max(run.removals, key=lambda removal: (run.score(removal).total, rng.random()))]


def planner(run, rng):
    """Looks for the shortest line that meets the price, and looks harder if it finds none."""
    cells = tuple(None if card in run.face_down else card for card in run.cells)
    seen = replace(run, cells=cells, veiled=0)
    end = best_line(seen, QUICK_BEAM)
    if end.points < end.price:
        end = max(end, best_line(seen, WIDE_BEAM), key=lambda end: end.points - end.price)
    line = end.earlier[len(run.earlier) :]
    return line[:1] if run.veiled else line


def best_line(run, width):
    """A beam search, which returns the position at the end of its line."""
    beam, best = [run], run
    while beam:
        ranked = sorted(
            (
                (-state.points - _worth(state, removal), index, removal)
                for index, state in enumerate(beam)
                for removal in state.removals
            ),
            key=lambda choice: choice[0],
        )
        after = [beam[index].remove(removal)[0] for index, removal in _varied(beam, ranked, width)]
        met = [state for state in after if state.points >= state.price]
        if met:
            return max(met, key=lambda state: (state.coins + _grown(state), state.points))
        best = max([best, *after], key=lambda state: state.points)
        beam = [state for state in after if state.removals]
    return best


def _worth(state, removal):
    score = state.score(removal)
    # Coins, growth and free removals are worth giving up a few points for.
    extras = sum(step.effect in _LASTING for step in score.steps)
    return score.total * (1 + extras / 2)


_LASTING = (Effect.COINS, Effect.GROWS, Effect.FREE)


def _grown(state):
    return sum(held.grown for held in state.held) / 4


def _varied(beam, ranked, width):
    """The best choices, but not the same cards in another order, nor too many of one kind."""
    seen, kinds, count = set(), {}, 0
    for _, index, removal in ranked:
        key = beam[index].removed, removal.cards
        if key in seen or kinds.get(removal.low, 0) >= max(width // 3, 1):
            continue
        seen.add(key)
        kinds[removal.low] = kinds.get(removal.low, 0) + 1
        yield index, removal
        count += 1
        if count == width:
            return
