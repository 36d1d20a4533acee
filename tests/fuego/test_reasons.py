"""Each kind of claim, against what the engine then does."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations
from random import Random

import pytest

import rulebook
from rulebook.fuego.engine import ENGINE
from rulebook.fuego.model.cards import PLAYS
from rulebook.fuego.phases.fire_line import judge, winning_slot
from rulebook.fuego.phases.stealing import victim_of
from rulebook.fuego.study.odds import chance_held, unseen
from rulebook.testing import random_play, stage
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.scene import Scene, table_on_screen


@cache
def claimed():
    """By kind: a claim, the game before its move, the game once the card lies there, and the game after."""
    found = defaultdict(list)
    for seed in range(24):
        options = {"players": 2 + seed % 3, "caliente": "each-round" if seed % 4 == 0 else "none"}
        for game in random_play(rulebook.new_game("fuego", seed=seed, **options), rng := Random(seed)):
            move, before, laid, after = rng.choice(game.legal_moves()), game.copy(), game.copy(), game.copy()
            laid.play(move, pause=True)
            after.play(move)
            if after.next_step == "keep-token" and move.verb == "play":
                after.play(after.legal_moves()[0])
            if after.next_step == "steal" and move.verb == "play":
                after.play("steal plain")
            for claim in ENGINE.claims(game.view(game.to_move), move):
                found[claim.kind].append((claim, before, laid, after))
    return found


def cases(kind):
    assert claimed()[kind], kind
    return claimed()[kind]


def since(before, after, *rules):
    return [event for event in after.open_log()[len(before.open_log()) :] if event.rule.removeprefix("fuego.") in rules]


def played(laid):
    return laid.state.trick[-1]


def is_ours(game, seat):
    return game.state.seating.side_of[seat] == game.state.seating.side_of[game.to_move]


def test_every_kind_of_claim_is_checked_here():
    cards = {"trick", "round", "ahead", "match", "added", "token", "wildfire", "card", "torch", "void"}
    assert set(claimed()) == cards | {"keep", "white", "leader", "heat"}


def test_a_settled_trick_pays_as_claimed():
    for claim, before, _, after in cases("trick"):
        thefts = since(before, after, "steal.left", "two.steal", "three.solo-steals", "three.team-steals")
        if claim.facts["thief"] is None:
            assert not thefts and since(before, after, "win.nobody")
            continue
        made = thefts[0].seat, thefts[0].facts["victim"], thefts[0].facts["n"]
        assert made == (claim.facts["thief"], claim.facts["victim"], claim.facts["n"])
        assert bool(since(before, after, "round.out")) == ("last" in claim.words)
        assert (claim.weight > 0) == is_ours(before, made[0])
        assert claim.is_disaster == ("loses" in claim.words)


def test_the_last_trick_settles_the_round_as_claimed():
    for claim, before, _, after in cases("round"):
        (end,) = since(before, after, "round.most")
        assert (before.to_move in end.facts["winners"]) == ("wins" in claim.words) == (claim.weight > 0)
        assert sorted(claim.facts.values()) == [end.facts["least"], end.facts["most"]]


def test_who_is_ahead_would_win_those_flames_if_the_trick_ended():
    for claim, _, laid, _ in cases("ahead"):
        state = laid.state
        slot, flames = judge(state.trick, state.face_up, state.order, state.caliente, state.parts, [])
        if "thief" in claim.facts:
            assert claim.facts["thief"] == (None if slot is None else state.order[slot])
        if "n" in claim.facts:
            assert claim.facts["n"] == min(flames, state.flames[victim_of(state, state.order[slot])[0]])


def answers(before, state):
    """The cards that opponents still to play really hold, and that the engine would let equal or outrank the best."""
    best = state.trick[winning_slot(state.trick, state.face_up, state.caliente)]
    for seat in {seat for seat in state.order[len(state.trick) :] if not is_ours(before, seat)}:
        for move in ENGINE.machine.steps["play"].moves(state, seat):
            play = PLAYS[move.args[0]]
            if play.suit == best.suit and (
                play.value <= best.value if state.caliente.low_wins else play.value >= best.value
            ):
                yield play.card


def test_the_odds_of_an_answer_come_true_in_fresh_deals():
    risks = [case for case in cases("ahead") if "risk" in case[0].facts]
    for claim, before, laid, _ in risks:
        if claim.facts["risk"] in (0, 1):
            assert any(answers(before, laid.state)) == claim.facts["risk"]
    doubtful = [case for case in risks if 0.1 < case[0].facts["risk"] < 0.9][:12]
    assert len(doubtful) == 12
    for claim, before, laid, _ in doubtful:
        deals = [before.sample(before.to_move, seed) for seed in range(150)]
        for deal in deals:
            deal.play(played(laid).move, pause=True)
        share = sum(any(answers(before, deal.state)) for deal in deals) / len(deals)
        assert share == pytest.approx(float(claim.facts["risk"]), abs=0.13)


def test_no_answer_shows_more_flames_than_claimed():
    for claim, before, laid, _ in cases("ahead"):
        if "most" in claim.facts:
            assert all(laid.state.parts.flames[card] <= claim.facts["most"] for card in answers(before, laid.state))


def test_the_odds_are_exact_where_hands_lack_suits():
    state = stage("fuego", hands=["Y4 B2"], voids=[[], ["Y"], ["G", "B"], []], seed=3).view(0).state
    cards = set(unseen(state))
    wanted = {1: sorted(cards)[::3], 3: sorted(cards)[1:3]}
    deals = [
        (birch, elm)
        for birch in combinations(cards, 2)
        for cedar in combinations(cards - {*birch}, 2)
        if all(card[0] != "Y" for card in birch) and all(card[0] not in "GB" for card in cedar)
        for elm in combinations(cards - {*birch, *cedar}, 2)
    ]
    held = sum(bool({*birch} & {*wanted[1]} or {*elm} & {*wanted[3]}) for birch, elm in deals)
    assert 0 < held < len(deals) and chance_held(state, wanted) == Fraction(held, len(deals))


def test_a_match_turns_that_card_over_and_earns_a_token_as_claimed():
    for claim, before, _, after in cases("match"):
        slot = since(before, after, "match.strike")[0].facts["first"] - 1
        state = before.state
        assert (claim.facts["owner"], claim.facts["card"]) == (
            state.order[slot],
            state.parts.card_names[state.trick[slot].card],
        )
        assert claim.facts["token"] == ("token" in since(before, after, "match.token")[0].facts)
        assert ("ahead" in claim.words) == (slot == winning_slot(state.trick, state.face_up, state.caliente))


def test_added_flames_are_what_the_haul_would_lose_without_them():
    for claim, _, laid, _ in cases("added"):
        state, log = laid.state, []
        for face_up in (state.face_up, state.face_up[:-1]):
            judge(state.trick, face_up, state.order, state.caliente, state.parts, events := [])
            log.append(sum(e.facts["n"] for e in events if e.rule in ("fuego.flames.wildfire", "fuego.flames.token")))
        assert log[0] - log[1] == claim.facts["n"]


def test_what_is_spent_is_gone():
    for _, before, laid, _ in cases("token"):
        assert before.state.tokens[before.to_move] and played(laid).half
    for _, _, laid, _ in cases("wildfire"):
        assert played(laid).card[0] == "W"
    for claim, _, laid, _ in cases("card"):
        card, state = played(laid).card, laid.state
        assert claim.facts["card"] == state.parts.card_names[card]
        assert ("strong" in claim.words) == ((int(card[1]) > 4) != state.caliente.low_wins)
    for claim, before, laid, _ in cases("void"):
        suits = {laid.state.parts.suit_names[card[0]] for card in laid.state.playable(before.to_move)}
        assert claim.facts["suit"] not in suits and "down" not in laid.state.torches[before.to_move]


def test_a_torch_card_uncovers_what_is_claimed():
    for claim, before, laid, _ in cases("torch"):
        gains = since(before, laid, "torch.tokens")
        assert len(since(before, laid, "torch.turn-up")) == claim.facts["cards"]
        assert laid.state.flames[before.to_move] - before.state.flames[before.to_move] == claim.facts["n"]
        assert ("strike token" in claim.words) == any("token" in event.facts for event in gains)


def test_the_smaller_decisions_do_as_claimed():
    for claim, before, laid, _ in cases("keep"):
        assert laid.state.tokens[before.to_move] == (claim.facts["token"],)
    for claim, before, laid, _ in cases("white"):
        assert before.state.white == claim.facts["holder"]
        assert laid.state.white == (before.to_move if "takes" in claim.words else claim.facts["holder"])
    for claim, _, _, after in cases("leader"):
        assert after.state.white == after.state.leader == claim.facts["leader"]
    for claim, _, _, after in cases("heat"):
        assert (victim_of(after.state, 0)[0], after.state.order[-1]) == (claim.facts["holder"], claim.facts["last"])


@pytest.mark.parametrize("narrow", [False, True])
def test_what_a_claim_points_at_is_on_the_board(narrow):
    board = Kit("fuego").board
    for listed in claimed().values():
        for claim, before, _, _ in {(case[0].points_at, case[1].players): case for case in listed}.values():
            drawn = table_on_screen(board, Scene(before.view(before.to_move), before.to_move), narrow)
            assert claim.points_at and all(f'data-part="{part}"' in str(drawn) for part in claim.points_at), claim


def test_a_match_is_named_in_the_result_that_it_brings():
    game = stage("fuego", leader=1, trick="B8 B4 B2", hands=["R2 R5 Y7"])
    view = game.view(0)
    results = [ENGINE.claims(view, game.allowed(move))[0].text(view) for move in ("play R2", "play R5")]
    assert results[0].startswith("It strikes a match, then leaves Birch to win")
    assert results[1].startswith("It leaves Birch to win")
