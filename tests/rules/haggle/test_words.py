import pytest

from game.rules.haggle import FIRST_EDITION, SECOND_EDITION
from game.rules.haggle.content.charms import CHARMS
from game.rules.haggle.content.house_rules import HOUSE_RULES
from game.text import traders
from game.text.haggle import RULE_WORDS
from game.text.wares import CHARM_WORDS, GOOD_WORDS, ware_name, ware_sentence

GOODS = SECOND_EDITION.goods
MERCHANTS = [merchant.name for merchant in SECOND_EDITION.merchants]


def test_everything_has_words_and_a_name_of_its_own():
    named = (CHARMS, GOODS, HOUSE_RULES, SECOND_EDITION.traders, MERCHANTS)
    words = (CHARM_WORDS, GOOD_WORDS, RULE_WORDS, traders.TRADER_WORDS, traders.MERCHANT_WORDS)
    assert list(map(list, words)) == list(map(list, named))
    assert list(traders.LEVEL_WORDS) == [level.name for level in SECOND_EDITION.levels]
    assert len(set().union(*named)) == sum(map(len, named))


@pytest.mark.parametrize("edition", [FIRST_EDITION, SECOND_EDITION])
def test_a_ware_is_called_what_its_move_calls_it_and_its_sentence_has_its_figure(edition):
    for name, ware in {**edition.charms, **edition.goods}.items():
        assert ware_name(name).lower().replace(" ", "-") == name
        assert not ware.amount or str(ware.amount) in ware_sentence(ware)
