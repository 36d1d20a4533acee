import re
from itertools import pairwise
from random import Random

import pytest

import rulebook
from rulebook.study.tree import differences
from rulebook_widgets.analysis.compare import differing_rows
from rulebook_widgets.kit import Kit

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
HEAT_MODULES = (
    {},
    {"garage": "advanced", "weather": True},
    {"legends": 2, "garage": "basic"},
    {"tournament": True, "weather": True},
    {"championship": 1961, "legends": 1},
    {"championship": "custom"},
)
SETUPS = [
    *(("fuego", n, {"caliente": mode}) for n in (2, 3, 4) for mode in ("none", "random", "each-round")),
    *(("blood-rage", n, {"first_draft": draft}) for n in (2, 3, 4) for draft in (True, False)),
    *(("fired-up", n, {"powers": on, "delayed_reveal": on}) for n in (2, 3, 4, 5) for on in (True, False)),
    *(("heat", n, {"laps": 1, **HEAT_MODULES[k]}) for n, k in ((1, 2), (2, 4), (2, 5), (3, 1), (4, 3), (5, 1), (6, 0))),
]
MEMORY = {"remembers", "carried", "gains", "voids", "known", "salvaged", "unseen", "face_down_in_hand"}
"""What a position keeps about who has seen what, which is not on the table."""


def rows(game, a, b):
    return {label: (x.striptags(), y.striptags()) for label, x, y in differing_rows(Kit(game), a, b, NAMES)}


def view(game, **position):
    return rulebook.from_position({"game": game, **position}, seed=1).open_view()


def test_four_bets_among_four_players_each_keep_their_owner():
    def placed(fighter):
        bets = [{"seat": seat, "slot": "late", "round": 1, "fighter": "Anvil"} for seat in (3, 2, 0, 1)]
        bets[0]["fighter"] = fighter
        return view("fired-up", players=4, bets=bets)

    assert rows("fired-up", placed("Blitz"), placed("Cobra")) == {
        "Di: on the late bet": ("Blitz (round 1)", "Cobra (round 1)")
    }


def test_seats_and_cards_are_named():
    assert rows("fuego", view("fuego", white=0, leader=0), view("fuego", white=2, leader=0))["White flame"] == (
        "Ann",
        "Cy",
    )
    found = rows("blood-rage", view("blood-rage", wolf={}), view("blood-rage", serpent={"hand": "tyrs-bash"}))
    assert found == {"Bo: hand": ("none", "Tyr's Bash")}
    found = rows("heat", view("heat", cars=[{"space": 3}]), view("heat", cars=[{"space": 5}]))
    assert found["Ann: place"] == ("lap 1, space 3, race line", "lap 1, space 5, race line")


@pytest.mark.parametrize("name", ["fuego", "blood-rage"])
def test_study_tools_use_the_players_names_as_text(name):
    rng, kit, shown = Random(1), Kit(name), {}
    game = rulebook.new_game(name, 2, seed=1)
    while not game.is_over:
        seen = game.view(game.to_move)
        shown |= {tool: (seen, game.log(game.to_move)) for tool in kit.tools if tool.offered(seen)}
        game.play(rng.choice(game.legal_moves()))
    assert set(shown) == set(kit.tools)
    for tool, (seen, log) in shown.items():
        panel = tool.open(seen, log, ("Ann <i>{x}", "Bo <i>{2}"))
        words = panel.html().unescape() + "".join(str(figure.to_dict()) for figure in panel.figures())
        assert ("Ann" in words or "Bo" in words) and not re.search("Ash|Birch|Wolf", words), tool.label
        assert "<i>" not in panel.html() and all("<i>" not in str(f.to_dict()) for f in panel.figures())


def test_a_change_of_order_is_marked():
    a, b = (view("blood-rage", doom=doom) for doom in ("Gimle Horgr Utgard", "Horgr Gimle Utgard"))
    [(_, marked, _)] = differing_rows(Kit("blood-rage"), a, b, NAMES)
    assert marked == "<mark>Gimle</mark>, <mark>Horgr</mark>, Utgard"


@pytest.mark.parametrize(("name", "players", "options"), SETUPS)
def test_random_pairs_differ_in_words_wherever_the_table_does(name, players, options):
    rng, kit = Random(players), Kit(name)
    game = rulebook.new_game(name, players, seed=1, chance="manual", **options)
    moments = [game.copy()]
    while not game.is_over and len(moments) < 2500:
        game.roll() if game.to_move == rulebook.CHANCE else game.play(rng.choice(game.legal_moves()))
        moments.append(game.copy())
    pairs = rng.sample(list(pairwise(moments)), 40) + [rng.sample(moments, 2) for _ in range(20)] + [moments[-2:]]
    defaults = "|".join(kit.engine.event.seat_names)
    for pair in pairs:
        seat = rng.choice((None, *range(players)))
        a, b = (moment.open_view() if seat is None else moment.view(seat) for moment in pair)
        facts = kit.facts(a, NAMES)
        assert len({(fact.seat, fact.label) for fact in facts}) == len(facts)
        found = rows(name, a, b)
        on_table = [d.path for d in differences(a.to_dict(), b.to_dict()) if not MEMORY & set(d.path)]
        assert found or not on_table, on_table
        assert not rows(name, a, a) and all(left != right for left, right in found.values()), found
        words = " ".join(f"{label} {left} {right}" for label, (left, right) in found.items())
        assert not re.search(r"\b[a-z]+-[a-z]+\b", re.sub("set-up|clean-up|re-rolled", "", words)), words
        assert not re.search(rf"[_#?{{\[]|\b(?<!Sea )(None|True|False|seat|{defaults})\b", words), words
