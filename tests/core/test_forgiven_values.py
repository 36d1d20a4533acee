"""What formats.md forgives in a file is forgiven in an argument too."""

import json

import numpy as np
import pytest

import rulebook
from rulebook.cli import main


@pytest.mark.parametrize(
    ("option", "typed", "meant"),
    [
        *(("laps", two, 2) for two in (2.0, "2", " 2.0 ", "2,0", np.int64(2), np.uint8(2), np.float32(2))),
        *(("tournament", yes, True) for yes in ("yes", "TRUE", np.True_)),
        *(("garage", yes, True) for yes in (True, "yes", " Yes ", "true", np.True_)),
        *(("weather", no, False) for no in (False, "no", "False", np.False_)),
        *(("championship", year, "1961") for year in (1961, 1961.0, "1961.0", np.int16(1961))),
        ("track", np.str_("USA"), "usa"),
    ],
)
def test_an_option_takes_any_spelling_of_its_value(option, typed, meant):
    for game in (
        rulebook.new_game("heat", 2, 1, **{option: typed}),
        rulebook.from_position({"game": "heat", "options": {option: typed}}, 1),
    ):
        chosen = game.setup.options[option]
        assert (chosen, type(chosen)) == (meant, type(meant))


@pytest.mark.parametrize(
    ("option", "typed"),
    [("laps", 2.5), ("laps", True), ("laps", "yes"), ("legends", np.False_), ("laps", float("nan")), ("garage", 1)],
)
def test_a_value_of_another_meaning_is_refused(option, typed):
    with pytest.raises(rulebook.RulebookError, match=option):
        rulebook.new_game("heat", 2, 1, **{option: typed})


def test_numpy_values_serve_as_counts_seeds_lists_and_components(tmp_path):
    plain = rulebook.new_game("fuego", 3, 5, components={"flames": {"7": 2}})
    game = rulebook.new_game("fuego", np.int64(3), np.int64(5), components={"flames": {np.int64(7): np.int64(2)}})
    game.save(tmp_path / "game.json")
    assert rulebook.load(tmp_path / "game.json").position() == plain.position()
    staged = rulebook.from_position({"game": "fuego", "hands": [np.array(["B4", "B5"])]}, 1)
    assert staged.position() == rulebook.from_position({"game": "fuego", "hands": ["B4 B5"]}, 1).position()


def test_the_command_line_forgives_the_same(capsys):
    def totals(*options):
        assert main(["simulate", "heat", "--games=1.0", "--players=2", "--seed=1", "--json", *options]) == 0
        return json.loads(capsys.readouterr().out) | {"seconds": 0}

    assert totals("--option=laps=1.0", "--option=weather=yes") == totals("--option=laps=1", "--option=weather")
