"""Every kind of claim, checked against the engine in positions from real games."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import cache
from random import Random

import pytest

import rulebook
from rulebook.core.moves import Move
from rulebook.fired_up.engine import ENGINE
from rulebook.fired_up.model.components import title
from rulebook.fired_up.study.odds import Tally, tally_odds
from rulebook_widgets.fired_up.board.table import BOARD
from rulebook_widgets.playing.scene import Scene
from tests.fired_up import boxes
from tests.fired_up.claim_checks import CHECKS, Case, kind_of
from tests.fired_up.playing_out import TooManyRolls, every_battle
from tests.fired_up.staging import at, turn

TABLES = (
    {"players": 2, "seed": 1},
    {"players": 4, "seed": 2, "powers": True},
    {"players": 3, "seed": 3, "delayed_reveal": True},
    {"players": 2, "seed": 4, "components": boxes.OWNERS["second head"]},
)
SHARES = {"spend": 0.3}
CASES_A_KIND = 5


def staged():
    """What few games reach."""
    for card, dice in (("front-runner", "sprint"), ("powerhouse", "buff")):
        bets = [{"seat": 0, "slot": "late", "fighter": name} for name in ("Cobra", "Dynamo")]
        yield turn(dice, round=4, bets=bets, bet_cards={"late": card}, fighters={"Anvil": {"attack": 4}})


def decisions(tables):
    for table in tables:
        game, bot = rulebook.new_game("fired-up", **table), rulebook.make_bot("heuristic", 1)
        while game.to_move is not None:
            yield game
            game.play(bot(game.view(game.to_move), game.legal_moves()))


def sample(game, rng):
    """One move of each verb."""
    moves = list(game.legal_moves())
    rng.shuffle(moves)
    return {move.verb: move for move in moves}.values()


@cache
def said():
    """The true state, the mover's view and a move, with its claims."""
    rng, found = Random(0), []
    for game in staged():
        view = game.view(0)
        found += [(game.state, view, move, ENGINE.claims(view, move)) for move in game.legal_moves()]
    for game in decisions(TABLES):
        if rng.random() < SHARES.get(game.state.step, 1 if len(game.legal_moves()) > 1 else 0.05):
            state, view = game.state.copy(), game.view(game.to_move)
            found += [(state, view, move, ENGINE.claims(view, move)) for move in sample(game, rng)]
    return found


@cache
def by_kind():
    kinds = defaultdict(list)
    for state, _, move, claims in said():
        for claim in claims:
            kinds[kind_of(claim)].append((state, move, claim))
    return kinds


@pytest.mark.parametrize("kind", CHECKS)
def test_the_engine_bears_out_each_kind_of_claim(kind):
    cases, checked = by_kind()[kind], 0
    for case in Random(0).sample(cases, len(cases)):
        with suppress(TooManyRolls):
            CHECKS[kind](Case(*case))
            checked += 1
        if checked == CASES_A_KIND:
            break
    assert checked


def test_every_move_has_a_claim_in_plain_words_and_every_kind_has_a_check():
    assert set(by_kind()) == set(CHECKS)
    assert {move.verb for _, _, move, _ in said()} >= {"keep", "score", "pass", "unlock", "take", "recall", "multitask"}
    for _, view, _, claims in said():
        assert claims
        for claim in claims:
            assert re.fullmatch(r"[A-Z][^{}\[\]]*\.", claim.text(view))


def test_a_use_that_is_said_to_help_has_a_claim_that_says_how():
    for _, view, _, claims in said():
        for facts in (claim.facts for claim in claims if "fighter" in claim.facts and "use" in claim.facts):
            verb, *args = facts["use"].split()
            stake = "card" if "card" in facts else "pick"
            helps = [c.facts.get(stake) for c in ENGINE.claims(view, Move(verb, tuple(args))) if c.weight > 0]
            assert facts[stake] in helps


def test_a_watcher_hears_the_same_whatever_the_mover_holds():
    for state, view, move, _ in said()[::5]:
        watcher = rulebook.View(ENGINE, view.setup, None, ENGINE.mask(state, None))
        claims = ENGINE.claims(watcher, move)
        assert bool(claims) == (move.verb not in ("keep", "pass"))
        words = " ".join(claim.text(watcher, ["Ana"] * 5) for claim in claims)
        secrets = [title(card) for card in state.seats[view.seat].hand if card not in move.args]
        assert not re.search("|".join([r"\b[Yy]our?\b", *secrets]), words)
        assert not claims or "Ana" in words
        if move.verb == "bet":
            assert all(ENGINE.claims(watcher, Move("bet", (move.args[0], other))) == claims for other in state.fighters)
        for claim in claims:
            with suppress(TooManyRolls):
                CHECKS[kind_of(claim)](Case(state, move, claim))


def test_a_boo_that_scores_a_highlight_says_so():
    view = turn("morale", seats=[{"hand": "tough-crowd warm-up"}]).view(0)
    claim = max(ENGINE.claims(view, Move("boo", ("Ember",))), key=lambda claim: claim.weight)
    assert claim.text(view) == (
        "Booing Ember drops it to low morale, which would score your Tough crowd for 2 points, "
        "if the arena then stays as it is."
    )
    assert claim.points_at == ("tough-crowd", "Ember")


def test_passing_a_card_that_cannot_wait_is_a_disaster():
    view = at(step="start", fighters={"Anvil": {"attack": 5}}, seats=[{"hand": "pumped"}]).view(0)
    assert [claim.is_disaster for claim in ENGINE.claims(view, Move("pass"))] == [True]


def disasters(game):
    view = game.view(0)
    return {str(move) for move in game.legal_moves() if any(c.is_disaster for c in ENGINE.claims(view, move))}


def test_spoiling_a_start_card_is_a_disaster_and_so_is_discarding_the_last_die_that_would_meet_one():
    """Pumped pays 3, 5 or 8 for an attack of 5, 6 or 7. Anvil's ceilings are 3, 5 and 7, by morale."""
    seats = [{"hand": "pumped lockdown"}]
    assert disasters(turn("morale", seats=seats, fighters={"Anvil": {"attack": 7}})) == {"boo Anvil", "discard"}
    assert disasters(turn("morale sprint", seats=seats, fighters={"Anvil": {"attack": 7}})) == {"boo Anvil"}
    assert disasters(turn("morale", seats=seats)) == set()


def test_a_die_is_not_kept_for_a_move_that_helps_one_bet_by_hurting_another():
    """Only one of the two can end with the most stamina."""
    bets = [{"seat": 0, "slot": "late", "fighter": name} for name in ("Blitz", "Cobra")]
    fighters = {name: {"stamina": 8} for name in ("Anvil", "Dynamo", "Ember")}
    fighters |= {"Blitz": {"stamina": 12, "attack": 4}, "Cobra": {"stamina": 13}}
    seats = [{"hand": "lockdown warm-up"}]
    view = turn("buff x2", round=4, seats=seats, bets=bets, bet_cards={"late": "fresh-legs"}, fighters=fighters).view(0)
    helps, hurts = (claim.text(view) for claim in ENGINE.claims(view, Move("buff", ("Blitz", "attack")))[:2])
    assert "helps your late bet on Blitz; as things stand, its rival Cobra would take" in helps
    assert "hurts your late bet on Cobra" in hurts
    assert all(c.facts.get("use") != "buff Blitz attack" for c in ENGINE.claims(view, Move("reroll", ("x2",))))


def test_an_attack_that_an_earlier_one_may_prevent_is_not_promised():
    """Blitz and then Anvil attack Ember."""
    for stamina, is_hedged in ((2, True), (13, False)):
        fighters = {"Blitz": {"facing": "Ember", "attack": 3}, "Anvil": {"facing": "Ember", "attack": 4}}
        game = turn("buff", seats=[{"hand": "haymaker lockdown"}], fighters=fighters | {"Ember": {"stamina": stamina}})
        claim = ENGINE.claims(game.view(0), Move("buff", ("Anvil", "attack")))[0]
        assert "Anvil's attack" in claim.text(game.view(0))
        assert ("if both fighters last" in claim.text(game.view(0))) == is_hedged


def test_damage_to_a_fighter_that_is_far_from_a_cards_level_is_no_reason():
    """On the ropes needs a standing fighter with 5 stamina or less, which Blitz will not be this round."""
    fighters = {"Anvil": {"attack": 5}, "Dynamo": {"stamina": 4}}
    view = turn("target", seats=[{"hand": "on-the-ropes lockdown"}], fighters=fighters).view(0)
    assert all(c.facts.get("subject") != "Blitz" for c in ENGINE.claims(view, Move("rotate", ("Anvil", "Dynamo"))))


@pytest.mark.parametrize(("attack", "defence", "sixth"), [(0, 2, "blank"), (5, 4, "blank"), (4, 3, "head")])
def test_tallies_have_the_chances_of_the_rolls_lined_up(attack, defence, sixth):
    dice = (*boxes.PARTS, "special", sixth), (*boxes.PARTS, "wild", sixth)
    expected = {}
    for battle, chance in every_battle(*dice, attack, defence):
        blocks, hit = sum(line.blocks for line in battle.lines), sum(line.hits > 0 for line in battle.lines)
        expected[Tally(*battle.outcome, blocks, hit, battle.specials, len(battle.wilds))] = chance
    assert tally_odds(attack, defence, *dice) == pytest.approx(expected)


def test_a_box_in_which_nothing_can_happen_still_gets_advice():
    for n, game in enumerate(decisions([{"players": 2, "seed": 1, "components": boxes.BARREN}])):
        if n % 9 == 0:
            assert all(0 <= each.chance <= 1 and each.reasons for each in rulebook.advise(game, 2, seed=1, most=3))


@pytest.mark.parametrize("narrow", [False, True])
def test_claims_point_at_parts_that_are_on_the_board(narrow):
    for cases in by_kind().values():
        state, _, claim = cases[0]
        view = next(view for each, view, _, _ in said() if each is state)
        drawn = str(BOARD.on_screen(Scene(view, view.seat, view.legal_moves(), narrow=narrow)))
        assert set(claim.points_at) <= set(re.findall(r'data-part="([^"]+)"', drawn)), claim


def sentences(game, move):
    view = game.view(game.to_move)
    return " ".join(claim.text(view) for claim in ENGINE.claims(view, game.allowed(move)))


@pytest.mark.parametrize(("attack", "is_hopeful"), [(1, True), (6, False)])
def test_a_bet_that_a_sooner_attack_will_probably_take_is_not_given_its_own_odds(attack, is_hopeful):
    """Blitz attacks first and Cobra next. One die cannot wound, and six against two usually do."""
    fighters = {"Blitz": {"attack": attack, "morale": "high"}, "Cobra": {"attack": 5}}
    said = sentences(turn("social", bet_cards={"early": "first-blood"}, fighters=fighters), "bet early Cobra")
    assert ("could win the early bet" in said, "comes sooner" in said) == (is_hopeful, not is_hopeful)


def test_a_buff_that_would_be_lost_names_the_morale_that_keeps_it():
    game = turn("buff", fighters={"Anvil": {"attack": 5, "boos": 1}})
    assert "unless Anvil has high morale: it is heading for low, which allows 3." in sentences(
        game, "buff Anvil attack"
    )


def test_the_early_and_mid_bets_keep_their_words_apart():
    game = turn("buff", bet_cards={"early": "punching-bag", "mid": "wrecking-ball"})
    lines = re.findall(r">([^<>]+)</text>", str(BOARD.on_screen(Scene(game.view(0), 0))))
    assert {"lost 5+", "stamina", "dealt 9+", "damage"} <= set(lines)


def test_a_card_that_only_the_fastest_can_score_says_whose_attack_it_needs():
    def kept(attack):
        game = at(
            step="keep", seats=[{"hand": "quick-jab scarred parry marked"}], fighters={"Blitz": {"attack": attack}}
        )
        return sentences(game, "keep quick-jab scarred")

    assert "if Blitz's attack deals at least 2 damage" in kept(1)
    assert "has 1 attack to score in" in kept(4)
