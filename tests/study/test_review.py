"""The review, on a game whose true chances are known by arithmetic, and on ours."""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas
import pytest

import rulebook
import rulebook_widgets
from rulebook import Game, Move, RulebookError
from rulebook.authoring import OVER, Chance, Decision, Engine, Machine, Setup, Verb
from rulebook.core.scripts import play_script
from rulebook.study.retrying import Retry
from tests.study.test_analysis import DECIDER

TICKETS = 1000
SHARES = {"keep": 1, "swap": 1, "drip": 0.98, "spill": 0.7, "drop": 0.25}


@dataclass
class Raffle:
    """Seat 0 holds some of the tickets. Each move keeps a share of them, a swap changes which, and one is drawn."""

    held: float
    turns: int
    first: int = 0
    won: bool = False
    step: str = "choose"
    to_move: int | None = None
    phase = "raffle"

    @property
    def winners(self):
        return (int(not self.won),) if self.step == OVER else ()

    def copy(self):
        return replace(self)


def choose(state, seat, move, log):
    state.held, state.turns = state.held * SHARES[move.verb], state.turns - 1
    state.first += 333 * (move.verb == "swap")
    state.step = "choose" if state.turns else "draw"


def draw(state, ticket, log):
    state.won, state.step = (ticket + state.first) % TICKETS < state.held, OVER


CHOOSE = Decision(
    name="choose", title="Choose", rule="r", seat=lambda state: 0, then=("choose", "draw"),
    candidates=lambda state, seat: [Move(verb) for verb in SHARES], verbs=tuple(Verb(v, "", choose) for v in SHARES),
)  # fmt: skip
DRAW = Chance(
    name="draw", title="Draw", rule="r", verb="ticket", argument="number", pile=lambda state: range(TICKETS),
    effect=draw, then=(OVER,),
)  # fmt: skip
UNRATED = Engine(
    name="raffle", title="Raffle", package="", players=range(2, 3), turn_rule="r", end_rule="r", start=None,
    machine=Machine({"raffle": (CHOOSE, DRAW)}), words=lambda state: {"number": range(TICKETS)}, write=vars, read=None,
    heuristic=lambda state, moves, rng: moves[0],
)  # fmt: skip
RATED = replace(
    UNRATED,
    prospects=lambda state: (state.held / TICKETS, 1 - state.held / TICKETS),
    horizon=lambda start: lambda state: state.step == "draw",
)


def raffle(engine, held, moves, ticket=999):
    box, moves = rulebook.new_game("fuego").setup.box, moves.split()
    game = Game.begin(engine, Setup(2, {}, replace(box)), Raffle(held, len(moves), to_move=0), 1, manual=True)
    play_script(game, [*moves, f"ticket {ticket}"])
    return game


def test_a_seat_that_falls_from_48_to_4_percent_has_each_bad_move_listed_at_its_true_cost():
    found = rulebook.review(raffle(RATED, 480, "keep spill keep spill drip spill keep drop"), effort=0.1)
    assert [(one.index, str(one.better)) for one in found.mistakes] == [
        (1, "keep"),
        (7, "keep"),
        (3, "keep"),
        (5, "keep"),
    ]
    held = [0.48, 0.48 * 0.7**3 * 0.98, 0.48 * 0.7, 0.48 * 0.7**2 * 0.98]
    costs = [chance * lost for chance, lost in zip(held, (0.3, 0.75, 0.3, 0.3), strict=True)]
    assert [one.cost for one in found.mistakes] == pytest.approx(costs)
    assert found.chances[0] == 0.48 and found.chances[-1] == 0 and len(found.chances) == 9


def test_a_blunder_in_a_game_that_is_nearly_lost_is_listed_but_a_slip_as_costly_in_an_even_one_is_not():
    [mistake] = rulebook.review(raffle(RATED, 15, "keep drop"), effort=0.05).mistakes
    assert mistake.cost == pytest.approx(0.01125) and "too close" not in mistake.reasons[0]
    assert rulebook.review(raffle(RATED, 560, "keep drip"), effort=0.05).mistakes == ()


def test_a_chance_that_stays_open_all_turn_is_missed_once():
    """The bot never takes the 200 free tickets, which are on offer until the last move."""

    def take(state, seat, move, log):
        state.held = 600
        choose(state, seat, Move("keep"), log)

    offer = replace(
        CHOOSE,
        candidates=lambda state, seat: [Move("keep"), Move("take")],
        verbs=(Verb("keep", "", choose), Verb("take", "", take)),
    )
    engine = replace(RATED, machine=Machine({"raffle": (offer, DRAW)}))
    found = rulebook.review(raffle(engine, 400, "keep keep keep"), effort=0.05)
    assert [one.index for one in found.mistakes] == [2] and found.totals["own"] == pytest.approx(-0.2)


def test_luck_is_told_apart_from_choice():
    """A half is spilled to 35%, and then the lucky ticket adds the other 65 points."""
    runs = [rulebook.review(raffle(RATED, 500, "spill keep", ticket=0), seed=seed, effort=0.01) for seed in range(30)]
    assert all(
        run.totals["own"] == pytest.approx(-0.15) and sum(run.totals.values()) == pytest.approx(0.5) for run in runs
    )
    assert sum(run.totals["luck"] for run in runs) / len(runs) == pytest.approx(0.65, abs=0.1)


def test_noise_is_not_reported_as_a_mistake():
    """A swap is as good as any move, but wins on other draws. Eighty of them are judged."""
    game = raffle(UNRATED, 500, "swap " * 8)
    runs = [rulebook.review(game, seed=seed, effort=0.1) for seed in range(10)]
    assert sum(len(run.mistakes) for run in runs) <= 2
    assert "No clear mistake found in 8 choices." in repr(next(run for run in runs if not run.mistakes))


def test_a_game_with_no_evaluation_is_reviewed_by_whole_playouts():
    found = rulebook.review(raffle(UNRATED, 600, "keep drop keep"), effort=0.3)
    assert found.mistakes[0].index == 1 and found.mistakes[0].cost == pytest.approx(0.45, abs=0.12)
    assert found.chances[0] == pytest.approx(0.6, abs=0.12) and found.totals["luck"] == pytest.approx(-0.15, abs=0.12)


@pytest.mark.parametrize(
    ("verb", "passes"), [("keep", True), ("swap", True), ("drip", True), ("spill", False), ("drop", False)]
)
def test_a_second_try_passes_if_it_is_about_as_good(verb, passes):
    mistake = rulebook.review(raffle(UNRATED, 600, "spill"), effort=0.3).mistakes[0]
    retry = Retry(mistake, Move(verb))
    while retry.grade is None:
        retry.think()
    assert retry.passes == passes


def test_the_card_that_throws_away_the_game(capsys):
    game = rulebook.from_position(DECIDER, seed=1)
    game.play("play Y2")
    found = rulebook.review(game, seat=0, seed=1, effort=0.02, progress=True)
    [mistake] = found.mistakes
    assert (mistake.index, str(mistake.played), str(mistake.better), mistake.cost) == (0, "play Y2", "play Y4", 1)
    assert mistake.reasons and "100%" in capsys.readouterr().err
    assert pandas.DataFrame(found.rows).dropna(subset="cost")[["decisions", "better"]].values.tolist() == [
        [1, "play Y4"]
    ]
    assert "play Y4" in found._repr_mimebundle_()["text/html"] and "history[0]: play Y2 cost 100 points" in repr(found)
    assert list(rulebook_widgets.plot(found).data[0].y) == [point.chance for point in found.points]
    assert rulebook.review(game, seat=1).verdict == "There was no choice to judge."


def test_a_decision_is_judged_without_the_secrets_and_a_seed_repeats():
    start = rulebook.from_position({"game": "fuego", "leader": 1, "trick": "Y1 Y2 Y3", "hands": ["Y4 W1 B1"]}, seed=1)
    found = []
    for deal in (1, 1, 2):
        game = start.sample(0, seed=deal)
        game.play("play W1/Y")
        found.append(rulebook.review(game, effort=0.03))
    assert found[0] == found[1] and found[0].points != found[2].points
    assert found[0].mistakes and found[0].mistakes == found[2].mistakes


@pytest.mark.parametrize("name", ["fuego", "heat", "blood-rage", "fired-up"])
def test_an_unfinished_save_is_reviewed_and_left_as_it_was(name):
    game = rulebook.load(Path(__file__).parent.parent / "saves" / f"{name}.json")
    game.go_to(game.entry.line()[:12][-1])
    before, found = game.position(), rulebook.review(game, seat=1, effort=0.01)
    choices = [row for row in game.decision_rows() if row["seat"] == 1 and row["choices"] > 1]
    assert game.position() == before and found.judged == len(choices) and len(found.chances) == len(game.history) + 1
    assert sum(found.totals.values()) == pytest.approx(found.points[-1].chance - found.points[0].chance)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "fuego"}, "Give a game"),
        ({"game": rulebook.new_game("fuego").view(0)}, "no past"),
        ({"seat": 4}, "seat"),
        ({"seat": None}, "seat"),
        ({"seed": "x"}, "seed"),
        ({"effort": 0}, "effort"),
        ({"effort": float("nan")}, "effort"),
        ({"progress": "bar"}, "progress"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(RulebookError, match=cause):
        rulebook.review(**{"game": rulebook.new_game("fuego"), **arguments})
