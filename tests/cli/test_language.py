import pytest

from game.cli import main
from game.cli.arguments import join_values, play_options


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("", None),
        ("--language de", "de"),
        ("--language es-mx", "es_MX"),
        ("--language=pt-BR", "pt_BR"),
        ("--language pt_BR.UTF-8 --mute", "pt_BR"),
        ("--language Brazilian Portuguese --mute", "pt_BR"),
    ],
)
def test_the_language_is_an_option_for_the_run(typed, code):
    assert play_options(join_values(typed.split()), ()).language == code


@pytest.mark.parametrize("command", [[], ["journey"]])
@pytest.mark.parametrize("typed", ["xx", "", "\udce9", "x" * 9000], ids=range(4))
def test_an_unknown_language_exits_2_and_lists_those_that_exist(capsys, command, typed):
    assert main([*command, "--language", typed]) == 2
    assert "choose from de, en, es, fr, pt_BR" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command", ["journey --json", "journey", "show --game carpet --deal 1 --moves draw --json"]
)
@pytest.mark.parametrize("order", ["{} --language de", "--language fr {}", "--language=es {}"])
def test_a_command_answers_the_same_in_any_language(capsys, monkeypatch, command, order):
    assert main(command.split()) == 0
    english = capsys.readouterr().out
    monkeypatch.setenv("LANGUAGE", "de")
    assert main(order.format(command).split()) == 0
    assert capsys.readouterr().out == english
