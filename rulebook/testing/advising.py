"""The checks on a game's evaluation, claims and reasons. Each is skipped for a game without that part."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from functools import cache
from math import isfinite
from random import Random
from typing import Any

import pytest

import rulebook
from rulebook import Game
from rulebook.core.moves import Move
from rulebook.games import engine_named
from rulebook.study.advice import Adviser
from rulebook.testing.playing import Variant

MOVES_A_DECISION = 4
NOT_FOR_PLAYERS = re.compile(r"[_{}\[\]<>?]|\b[a-z]+\.[a-z]+|\b(None|True|False|nan)\b|\d\.\d{3}| [,.]|  ")


def is_plain(sentence: str, move: Move, terms: Container[str] = ()) -> bool:
    """A whole sentence, with no id, Python or notation in it. English is not notation, nor are the game's `terms`."""
    codes = [word for word in move.args if isinstance(word, str) and re.search(r"[A-Za-z]\d|/", word)]
    is_whole = len(sentence.split()) > 2 and not sentence[0].islower() and sentence[-1] in ".!"
    has_notation = any(code in sentence and code not in terms for code in codes)
    return is_whole and not NOT_FOR_PLAYERS.search(sentence) and not has_notation


class AdviceChecks:
    """Part of `GameContract`."""

    name = ""
    setups: Sequence[Variant] = ({},)

    def _reached(self) -> list[Game[Any]]:
        checks: type = type(self)  # as a plain class, mypy sees that it can be a cache's key
        return _kinds_of_decision(checks)

    def decisions(self) -> Iterator[tuple[Game[Any], list[Move]]]:
        """Each kind of decision that the variants' games reach, with a few of its moves."""
        if not engine_named(self.name).has_claims:
            pytest.skip("The game makes no claims.")
        for game in self._reached():
            legal = game.legal_moves()
            of_each_verb = {move.verb: move for move in legal}.values()
            sample = Random(len(legal)).sample(legal, min(MOVES_A_DECISION, len(legal)))
            yield game, list(dict.fromkeys([*of_each_verb, *sample]))

    def test_the_weights_were_fitted_to_these_features(self) -> None:
        if (evaluation := engine_named(self.name).evaluation) is None:
            pytest.skip("The game has no evaluation.")
        signs = {feature.name: feature.sign for feature in evaluation.features}
        assert len(signs) == len(evaluation.features) and evaluation.fitted, "Run tools/fit_weights.py."
        for weights in (named for counts in evaluation.fitted["weights"].values() for named in counts.values()):
            assert weights.keys() == signs.keys(), "The features have changed: run tools/fit_weights.py."
            assert all(signs[name] * weight >= 0 for name, weight in weights.items())
        for game in self._reached():
            assert all(len(row) == len(signs) and all(map(isfinite, row)) for row in evaluation.rows(game.state))

    def test_every_move_has_plain_claims_that_rest_on_no_secret(self) -> None:
        for game, moves in self.decisions():
            engine, mover = game.engine, game.to_move or 0
            for seat in {mover, (mover + 1) % game.players, None}:
                view, twin = game.view(seat), game.sample(seat, seed=1).view(seat)
                for move in moves:
                    claims = engine.claims(view, move)
                    assert claims or seat != mover, (game.next_step, move)
                    assert list(claims) == list(engine.claims(twin, move))
                    for claim in claims:
                        assert is_plain(claim.text(view), move, engine.catalogue.glossary), claim.text(view)
                        assert not claim.rule or claim.rule in engine.catalogue.rules
                assert view == twin, "Claims must leave the view as it was."

    def test_moves_that_look_the_same_to_an_onlooker_have_the_same_claims(self) -> None:
        for game, moves in self.decisions():
            said: dict[str, list[str]] = {}
            for move in moves:
                after, view = game.copy(), game.view(None)
                after.play(move, pause=True)
                looks = repr((after.view(None).to_dict(), [str(event) for event in after.log(None)[len(view.log()) :]]))
                words = [claim.text(view) for claim in game.engine.claims(view, move)]
                assert said.setdefault(looks, words) == words, move

    def test_each_candidate_gets_one_or_two_reasons_that_rest_on_no_secret(self) -> None:
        steps = {game.next_step: (game, moves) for game, moves in self.decisions()}
        for game, moves in steps.values():
            found = []
            for twin in (game, game.sample(game.to_move, seed=2)):
                adviser = Adviser(twin.view(game.to_move), seed=1, moves=moves[:2])
                adviser.think()
                found.append([(each.move, each.reasons, each.points_at) for each in adviser.advice()])
            assert found[0] == found[1]
            for move, reasons, _ in found[0]:
                assert len(reasons) in (1, 2), reasons
                assert all(is_plain(reason, move, game.engine.catalogue.glossary) for reason in reasons), reasons


@cache
def _kinds_of_decision(checks: type[AdviceChecks]) -> list[Game[Any]]:
    """One game a variant, in which one move in four is random, so that rare decisions come up."""
    found: dict[tuple[str, frozenset[str], int], list[Game[Any]]] = {}
    for seed, variant in enumerate(checks.setups):
        game, rng = rulebook.new_game(checks.name, seed=seed, **variant), Random(seed)
        while not game.is_over:
            legal = game.legal_moves()
            kept = found.setdefault((game.next_step, frozenset(move.verb for move in legal), min(2, len(legal))), [])
            if not kept or (len(kept) < 3 and rng.random() < 0.1):
                kept.append(game.copy())
            game.play(rng.choice(legal) if rng.random() < 0.25 else game.engine.heuristic(game.state, legal, rng))
    return [game for _, kept in sorted(found.items(), key=lambda item: item[0][2]) for game in kept]
