"""The share of Carpet deals that simple rules win: `python -m tests.benchmarks.rules_of_thumb`."""

from game.rules import DRAW, MODES, State
from game.rules.planning import holds_a_low_card, rule_move, wait_is_short, waits_for
from game.solver.methods import has_odds

DEALS = 20_000


def playing_when(condition):
    def choose(state: State):
        plays = [move for move in state.legal_moves() if move != DRAW]
        return plays[0] if plays and (not state.stock or condition(state)) else DRAW

    return choose


def wont_stick(state: State) -> bool:
    return bool(state.waste) and not waits_for(state, state.waste[0])


RULES = {
    "whenever a card fits": playing_when(lambda state: True),
    "when the waste's top card is a 6 or lower": playing_when(
        lambda state: state.waste and state.waste[0].rank <= 6
    ),
    "while the waste holds a 5 or lower, or its top card won't stick": playing_when(
        lambda state: holds_a_low_card(state) or wont_stick(state)
    ),
    "when the top card waits for no more cards than there are free places": playing_when(
        wait_is_short
    ),
    "by the help's rule: either of the last two": rule_move,
}


def wins(state: State, choose) -> bool:
    while state.legal_moves() and not state.plays_itself:
        state, _ = state.apply(choose(state))
    return state.plays_itself


def main() -> None:
    modes = [mode for mode in MODES.values() if has_odds(mode.deal(1))]
    print("| Plays | " + " | ".join(mode.name for mode in modes) + " |")
    for name, choose in RULES.items():
        won = [sum(wins(mode.deal(n + 1), choose) for n in range(DEALS)) for mode in modes]
        print(f"| {name} | " + " | ".join(f"{n / DEALS:.1%}" for n in won) + " |", flush=True)


if __name__ == "__main__":
    main()
