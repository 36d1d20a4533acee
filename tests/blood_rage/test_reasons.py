"""Every claim about a move is true when the engine plays that move out, and tells no secret."""

import re
from functools import cache
from random import Random
from types import SimpleNamespace

import pytest

import rulebook
from rulebook.blood_rage.engine import ENGINE, MACHINE
from rulebook.core.steps import Decision
from rulebook.study.reasons import case_for
from rulebook_widgets.blood_rage.board.table import BOARD
from rulebook_widgets.playing.scene import Scene
from tests.blood_rage.claim_checks import CHECKS, moment
from tests.blood_rage.staging import clan, fight, stage

GAMES = ((2, 1), (3, 2), (4, 3))
MOVES_A_DECISION = 3
RULES = {rule.id for rule in rulebook.rules("blood-rage")}


def real_positions(players, seed):
    """Every decision of a game between bots that now and then move at random."""
    game, rng = rulebook.new_game("blood-rage", players, seed), Random(seed)
    while game.to_move is not None:
        moves = game.legal_moves()
        chosen = rng.choice(moves) if rng.random() < 0.1 else ENGINE.heuristic(game.state, moves, rng)
        yield game.copy(), {chosen, *rng.sample(moves, min(len(moves), MOVES_A_DECISION - 1))}
        game.play(chosen)


def rare_positions():
    """What a few games seldom bring."""
    troops, foe = {"Gimle": "leader warrior"}, clan("tyrs-bash", Gimle="warrior")
    three = "warrior " * 3
    giant = clan("tyrs-smite-1", Gimle="leader")
    all_but_gimle = ["Yggdrasil", "Myrkulor", "Elvagar", "Angerboda", "Muspelheim", "Horgr", "Utgard"]
    games = [
        fight(clan("odins-tide", **troops), foe),
        fight(clan("friggas-grace", **troops), foe),
        fight(clan("alfheim-1", "tyrs-domain", Gimle="warrior"), foe),
        fight(clan("tyrs-smite-1", "tyrs-prowess", **troops), foe),
        fight(clan("tyrs-smite-1", "lord-of-hammers", **troops), foe),
        fight(clan("troll heimdalls-eye", **troops), foe),
        fight(clan("troll heimdalls-eye", Gimle="warrior"), giant),
        fight(clan("troll heimdalls-eye", Gimle="warrior warrior"), foe),
        fight(clan("troll", "friggas-protection lokis-domain", Gimle="warrior"), giant),
        fight(clan("troll", Gimle="volur-witch"), giant),
        stage(clan(Gimle="volur-witch"), phase="ragnarok", doom=["Gimle"]),
        stage(clan("", "friggas-succor"), script="invade leader Gimle"),
        stage(clan("", "thors-domain"), script="invade leader Gimle"),
        stage(clan("", "friggas-sacrifice", Andlang="warrior", **troops), script="sacrifice leader Gimle"),
        stage(clan("", "friggas-sacrifice friggas-domain", quests="glorious-death-3", valhalla=three, **troops)),
        stage(clan("troll friggas-charm brothers-in-arms", Horgr="warrior warrior"), foe),
        stage(clan("troll", Horgr="leader"), foe, "upgrade troll"),
        stage(clan("odins-throne thors-conquest lokis-wrath alfheim-3", valhalla="warrior", **troops)),
        stage(clan("glorious-death-1 alfheim-1", valhalla="warrior " * 4), destroyed=["Gimle", "Andlang"], players=3),
        stage(clan("alfheim-1", rage=1, **troops), destroyed=["Andlang"], pillaged=all_but_gimle),
        stage(clan(**troops), destroyed=["Andlang"], pillaged=all_but_gimle),
        stage(clan("tyrs-rage-2 heimdalls-watch-2", Gimle="leader warrior warrior"), foe, "pillage Gimle"),
        stage(clan("tyrs-bash troll", Gimle="warrior"), clan(Gimle="leader"), "pillage Gimle"),
        stage(clan(Andlang="warrior " * 2, Gimle="leader"), clan(Yggdrasil="leader"), "pillage Andlang; decline"),
        stage(clan(Andlang="warrior", Gimle="leader warrior"), clan(Gimle="warrior"), "pillage Andlang; decline"),
    ]  # fmt: skip
    return [(game, game.legal_moves()) for game in games]


@cache
def positions():
    return [*(found for table in GAMES for found in real_positions(*table)), *rare_positions()]


def check(game, move, seat):
    """The cases of the claims that this seat is told, each checked."""
    view, played, cases = game.view(seat), moment(game.state.copy(), move), set()
    for claim in ENGINE.claims(view, move):
        case, words = f"{claim.kind}.{claim.facts['case']}", claim.text(view)
        assert CHECKS[case](played, SimpleNamespace(**claim.facts)), f"{case}: {move}: {words}\n{game.position()}"
        assert claim.rule in RULES and claim.points_at
        assert re.fullmatch(r"[A-Z][^{}?]*[.”]", words) and "None" not in words, words
        assert seat is not None or not re.search(r"\b[Yy]our?\b", words.partition("“")[0]), words
        cases.add(case)
    return cases


def test_every_claim_is_true_and_every_kind_is_tried():
    seen = set()
    for game, moves in positions():
        for move in moves:
            cases = check(game, move, game.to_move)
            assert cases, move
            seen |= cases
    assert set(CHECKS) - seen == set()
    decisions = {name for name, step in MACHINE.steps.items() if isinstance(step, Decision)}
    assert decisions - {game.state.step for game, _ in positions()} == set()


def test_a_watcher_is_told_only_what_is_public():
    for game, moves in positions()[::3] + rare_positions():
        rival = game.view((game.to_move + 1) % game.players)
        for move in moves:
            is_secret = move.verb in ("pick", "quest") or game.state.step in ("cards", "discard")
            assert bool(check(game, move, None)) != is_secret, move
            assert ENGINE.claims(rival, move) == ENGINE.claims(game.view(None), move)


def test_every_claim_points_at_parts_of_the_board():
    for game, moves in positions()[::12] + rare_positions():
        view = game.view(game.to_move)
        drawn = set(re.findall(r'data-part="([^"]+)"', BOARD.draw(Scene(view, view.seat, view.legal_moves()))))
        assert {part for move in moves for claim in ENGINE.claims(view, move) for part in claim.points_at} <= drawn


@pytest.mark.parametrize(
    ("wolf", "serpent", "move", "words"),
    [
        (clan(Gimle="warrior"), clan(Horgr="leader"), "pillage Gimle", "takes a step of horns from Gimle for certain"),
        (clan(quests="alfheim-1"), clan(Gimle="warrior"), "invade leader Gimle", "Alfheim quest on course for 5 glory"),
        (clan(Gimle="leader warrior", rage=5), {}, "pass", "It gives up your 5 rage"),
    ],
)
def test_claims_read_as_a_player_would_say_them(wolf, serpent, move, words):
    view = stage(wolf, serpent, tokens={"Gimle": "horns"}).view(0)
    (chosen,) = (legal for legal in view.legal_moves() if str(legal) == move)
    assert words in " ".join(claim.text(view) for claim in ENGINE.claims(view, chosen))


def test_an_invasion_that_leads_nowhere_is_still_described_by_where_it_lands():
    view = stage({}, clan(Gimle="leader")).view(0)
    (move,) = (legal for legal in view.legal_moves() if str(legal) == "invade warrior Gimle")
    assert case_for(view, move)[0].words == (
        "It gives you 1 against Serpent's 3 in Gimle, "
        "so winning a pillage there would take a better card or more figures."
    )


def sentences(game, move):
    view = game.view(game.to_move)
    return [claim.text(view) for claim in ENGINE.claims(view, game.allowed(move))]


def test_what_is_true_of_any_card_is_said_with_how_this_one_stands():
    unmet = stage(clan("alfheim-1", Horgr="leader"), clan(Gimle="leader", Andlang="warrior"))
    assert sentences(unmet, "quest alfheim-1")[-1].startswith("The quest is not on course yet, but")
    met = stage(clan("alfheim-1", Gimle="leader"))
    assert sentences(met, "quest alfheim-1")[-1].startswith("It costs no rage")
    giant = clan("tyrs-smite-1", Gimle="leader warrior")
    lost = stage(clan("tyrs-bash troll", Gimle="warrior"), giant, "pillage Gimle")
    assert "It adds 2 to your figures' 1 against Serpent's 4; if you lose, you get it back." in sentences(
        lost, "play tyrs-bash"
    )


@pytest.mark.parametrize(
    ("wolf", "move", "is_disaster"),
    [
        (clan("alfheim-1", Gimle="leader", rage=1), "invade warrior Horgr", True),
        (clan("alfheim-1", Gimle="leader", rage=2), "invade warrior Horgr", False),
        (clan("alfheim-1", Horgr="warrior", rage=1), "invade warrior Horgr", False),
        (clan("alfheim-1", Gimle="leader"), "pass", True),
        (clan(Gimle="leader"), "pass", True),
        (clan(Horgr="warrior"), "pass", False),
    ],
)
def test_throwing_away_a_won_quest_or_a_free_reward_is_a_disaster(wolf, move, is_disaster):
    view = stage(wolf, clan(Horgr="leader")).view(0)
    (chosen,) = (legal for legal in view.legal_moves() if str(legal) == move)
    assert any(claim.is_disaster for claim in ENGINE.claims(view, chosen)) == is_disaster
