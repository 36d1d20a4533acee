import json
from pathlib import Path

import pytest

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
