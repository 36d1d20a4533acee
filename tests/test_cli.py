import json
from pathlib import Path

import pytest

import rulebook
from rulebook.cli import main

SAVES = Path(__file__).parent / "saves"


def output(capsys, *arguments):
    assert main(list(arguments)) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can I play a wildfire when I have yellow", "fuego.wildfire.follow"),
        ("strike a macth", "fuego.match.strike"),
        ("building torches", "fuego.torch.build"),
    ],
)
def test_rules_answers_a_question(capsys, question, rule):
    found = json.loads(output(capsys, "rules", "Fuego", "--json", *question.split()))
    assert found[0]["id"] == rule and {"phase", "title", "text", "source"} <= set(found[0])


def test_an_off_topic_question_finds_nothing(capsys):
    assert output(capsys, "rules", "fuego", "best", "pizza", "topping") == "Nothing found.\n"
    assert json.loads(output(capsys, "rules", "fuego", "pizza", "--json")) == []


def test_simulate_prints_one_object(capsys):
    arguments = "simulate fuego --players 3 --games 6 --seed 1 --bots random,heuristic,random --json"
    totals = json.loads(output(capsys, *arguments.split(), "--option", "caliente=bonfire"))
    assert totals["games"] == totals["wins"][0] + totals["wins"][1] == 6 and totals["wins"][1] == totals["wins"][2]
    assert totals["moves"] >= 6 * 2 * 4 and totals["seconds"] > 0


@pytest.mark.parametrize("save", sorted(SAVES.glob("*.json")), ids=lambda save: save.stem)
def test_replay_prints_every_move(capsys, save):
    printed = output(capsys, "replay", str(save))
    moves = [step["move"] for step in json.loads(save.read_text())["steps"] if "move" in step]
    assert moves and all(f": {move}\n" in printed for move in moves)


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "lob",
        "rules chess",
        "rules fuego --jsno",
        "simulate fuego --players 9",
        "simulate fuego --games many",
        "simulate fuego --jobs 0",
        "simulate fuego --players 2 --bots random,random,random",
        "simulate fuego --option speed=1",
        "tournament fuego",
        "tournament fuego --bots random",
        "tournament fuego --bots random,random,search",
        "replay missing.json",
        f"replay {__file__}",
        "lab --port 99999",
        f"lab --dir {__file__}",
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, arguments):
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.startswith("rulebook: ") and printed.err.count("\n") == 1


BOTS = """
def last(view, moves):
    return moves[-1]

def broken(view, moves):
    return moves[99]

def silent(view, moves):
    pass
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    (tmp_path / "typo.py").write_text("def last(view, moves)\n")
    (tmp_path / "quits.py").write_text("\nraise SystemExit(3)\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "unused")  # so that the path is put back


@pytest.mark.parametrize("bot", ["my_bots:last", "my_bots.py:last --jobs 2"])
def test_ones_own_bot_plays_as_it_does_from_python(capsys, own_bots, bot):
    totals = json.loads(output(capsys, *f"simulate fuego --games 4 --seed 1 --json --bots random,{bot}".split()))
    expected = rulebook.simulate("fuego", 4, players=2, seed=1, bots=["random", lambda view, moves: moves[-1]])
    assert (totals["bots"], totals["wins"], totals["moves"]) == (["random", "last"], expected.wins, expected.moves)


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("my_bots.py", "file.py:function"),
        ("my_bots:", "file.py:function"),
        ("nowhere.py:last", "There is no file nowhere.py"),
        ("nowhere:last", "No module named 'nowhere'"),
        ("my_bots.py:lost", "Did you mean 'last'"),
        ("typo.py:last", "(typo.py, line 1)"),
        ("quits.py:last", "SystemExit: 3 (quits.py, line 2)"),
        ("my_bots.py:broken", "broken failed: IndexError: list index out of range (my_bots.py, line 6)"),
        ("my_bots.py:broken --jobs 2", "(my_bots.py, line 6)"),
        ("my_bots.py:silent", "Expected a move or its notation, not None"),
    ],
)
def test_a_faulty_bot_gets_one_line(capsys, own_bots, bot, words):
    assert main(f"simulate fuego --games 2 --bots {bot}".split()) == 2
    printed = capsys.readouterr().err
    assert words in printed and printed.count("\n") == 1


def test_a_tournament_rates_each_bot(capsys, own_bots, tmp_path):
    arguments = "tournament fuego --games 4 --seed 1 --bots heuristic,random,my_bots.py:last --json --csv rows.csv"
    assert set(json.loads(output(capsys, *arguments.split()))["ratings"]) == {"heuristic", "random", "my_bots.py:last"}
    assert len((tmp_path / "rows.csv").read_text().splitlines()) == 1 + 3 * 4
