"""Each reason is checked against the rules, without the solver's bit sets."""

from collections import Counter

import pytest

from game.rules import DRAW, MODES, Card
from game.rules.planning import rule_move, stuck_cards
from game.solver import advise, finish, odds, solve
from game.solver.carpet.position import Position
from game.solver.methods import tip
from game.solver.reasons import REASONS
from game.text.hints import HINTS, chance_text, hint_text
from game.text.languages import ENGLISH, LANGUAGES, use_language
from tests.positions import after, random_game
from tests.solver.test_odds import CARPETS, CLASSIC, good_game


def stuck(state):
    missing = {*state.stock, *state.waste}
    return {
        card
        for card in state.cells
        if card and any(Card(rank, card.suit) in missing for rank in range(1, card.rank))
    }


def is_true(state, hint):
    facts, plays = hint.facts, [move for move in state.legal_moves() if move != DRAW]
    if hint.code == "must_draw":
        return not plays
    played = after(state, [plays[0] if hint.move == DRAW else hint.move])
    free = len(state.cells) - len(stuck(played))
    incoming = facts.get("incoming")
    if incoming and incoming != state.waste[0]:
        return False
    match hint.code:
        case "look_first":
            return not state.waste and played.stock == state.stock[1:]
        case "sticks" | "last_place":
            last = hint.code == "last_place"
            return incoming in stuck(played) and free == facts["count"] and last == (free == 0)
        case "either_draw" | "either_play":
            alike = chance_text(facts["chance"]) == chance_text(facts["other"])
            return alike and (hint.move == DRAW) == (hint.code == "either_draw")
        case "close_draw" | "close_play":
            return facts["chance"] - facts["other"] < 0.01
        case "goes_up" | "straight_up":
            return incoming in played.foundations
        case "stays_free":
            return incoming in played.cells and incoming not in stuck(played)
        case "frees" | "goes_up_and_frees":
            freed = len(stuck(state) - stuck(played))
            return freed == facts["count"] > 0 and (incoming in played.cells) == (
                hint.code == "frees"
            )
        case "digs":
            above = state.waste[: facts["count"]]
            target = state.waste[facts["count"]]
            return target == facts["target"] and all(card.rank > target.rank for card in above)
        case "buries" | "empty_waste":
            return incoming in played.cells
        case "cant_lose":
            return solve(played).solution is not None and facts["chance"] == 1
        case "all_open":
            return not state.stock and not state.waste


def test_every_reason_is_true_and_has_both_figures():
    seen = Counter()
    for deal in range(1, 25):
        mode = CARPETS[deal % 3]
        for state in (good_game if deal % 4 else random_game)(mode, deal):
            hint, found = finish(tip(state)), finish(odds(state))
            if hint is None:
                assert found.best is None or found.chance == 0
                continue
            seen[hint.code] += 1
            assert hint.move == found.best
            assert is_true(state, hint), (state, hint)
            text = hint_text(hint)
            if "against" in text:
                other = min(found.moves.values())
                assert f"{chance_text(found.chance)} against {chance_text(other)}" in text
                assert chance_text(found.chance) != chance_text(other)
            assert stuck_cards(state) == stuck(state)
    assert set(HINTS) - set(REASONS) <= set(seen)


def test_a_tip_names_the_card_that_would_stick():
    state = after(CLASSIC.deal(2008138167), "draw")
    text = hint_text(finish(tip(state)))
    assert text.startswith("Draw first: ")
    assert text.endswith("Playing now would stick the 4 of diamonds in your last free place.")
    assert Position.of(state).free == 1


@pytest.mark.parametrize("key", ["carpet/runner", "four-by-ten/classic", "four-by-ten/blockade"])
def test_a_reason_is_the_hint_in_english_whatever_the_language(key, request):
    request.addfinalizer(lambda: use_language(ENGLISH))
    state = MODES[key].deal(2)
    line = solve(state).solution
    while line:
        use_language(LANGUAGES["de"])
        advice = finish(advise(state, line))
        german = hint_text(advice)
        use_language(ENGLISH)
        assert hint_text(advice) == advice.reason.replace("'", "’") + "." != german
        state, line = after(state, [advice.move]), advice.solution[1:]


def test_only_a_proved_chance_reads_as_none_or_all():
    assert [*map(chance_text, (0.0, 0.001, 0.999, 1.0))] == ["0%", "1%", "99%", "100%"]


def test_the_rule_of_thumb_beats_playing_whatever_fits():
    def wins(choose):
        total = 0
        for deal in range(1, 61):
            state = MODES["carpet/runner"].deal(deal)
            while state.stock:
                state, _ = state.apply(choose(state))
            total += solve(state).solution is not None
        return total

    assert wins(rule_move) >= wins(lambda state: state.legal_moves()[-1]) + 10
