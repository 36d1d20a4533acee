"""Checks that every game must pass. Each game's `test_properties.py` subclasses `GameContract`."""

import ast
import contextlib
import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rulebook
from rulebook.core.moves import CHANCE, Move, read_move
from rulebook.core.scripts import play_script
from rulebook.games import engine_named

TESTS = Path(__file__).parent
LONGEST_GAME = 50_000
seeded = settings(
    max_examples=12, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
seeds = st.integers(0, 2**32)


def stage(game, script=(), seed=0, components=None, **position):
    """A manual-chance game at a position, after a script of moves and chosen outcomes."""
    staged = rulebook.from_position({"game": game, **position}, seed, components=components, chance="manual")
    play_script(staged, script)
    return staged


def cited(events):
    return [event.rule for event in events]


def random_play(game, rng, check=False):
    """Yield the game before each random move, until it ends."""
    for _ in range(LONGEST_GAME):
        if check:
            game.engine.check(game.state)
        if game.is_over:
            return
        yield game
        if game.to_move == CHANCE:
            game.roll()
        else:
            game.play(rng.choice(game.legal_moves()))
    pytest.fail(f"{game} did not end")


def near_misses(game, rng, count=25):
    """Well-formed moves: legal ones with one word changed, and any others."""
    engine, words = game.engine, game.engine.words(game.state)
    for _ in range(count):
        legal = rng.choice(game.legal_moves())
        if legal.args and rng.random() < 0.6:
            place = rng.randrange(len(legal.args))
            slots = [slot.rstrip("?*") for slot in engine.grammar[legal.verb].split()]
            kind = next(kind for kind in slots if legal.args[place] in words[kind])
            verb, args = legal.verb, [*legal.args]
            args[place] = rng.choice(list(words[kind]))
        else:
            verb, args = rng.choice([legal.verb, rng.choice(list(engine.grammar))]), []
            for slot in engine.grammar[verb].split():
                options = list(words[slot.rstrip("?*")])
                times = rng.randint(0, {"?": 1, "*": 4}[slot[-1]]) if slot[-1] in "?*" else 1
                args += [rng.choice(options) for _ in range(times if options else 0)]
        with contextlib.suppress(rulebook.RulebookError):
            meant = read_move(str(Move(verb, tuple(args))), engine.grammar, words)
            yield engine.tidy(game.state, meant)


def damaged(data, rng):
    """A copy of JSON-ready data with one value changed, dropped, repeated or renamed."""
    copy = json.loads(json.dumps(data))
    places = []

    def walk(box):
        for key in list(box) if isinstance(box, dict) else range(len(box)):
            places.append((box, key))
            if isinstance(box[key], dict | list):
                walk(box[key])

    walk(copy)
    box, key = rng.choice(places)
    alike = [other[k] for other, k in places if type(other[k]) is type(box[key])]
    harm = rng.random()
    if harm < 0.15:
        del box[key]
    elif harm < 0.25 and isinstance(box, list):
        box.append(box[key])
    elif harm < 0.25:
        box[key + "x"] = box.pop(key)
    elif harm < 0.7:
        box[key] = json.loads(json.dumps(rng.choice(alike)))
    else:
        box[key] = rng.choice([None, -1, 0, 1, 3, 7, 10**9, 1.5, True, False, "", "?", "x", [], [[]], {}])
    return copy


def rules_with_tests(folder):
    """The ids named by `@pytest.mark.rule(...)` under a folder."""
    return {
        argument.value
        for file in folder.rglob("test_*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rule"
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }


class GameContract:
    """Set `name`, and `setups`: the keyword arguments of `new_game` for each variant worth covering."""

    name = ""
    setups = ({},)

    def pytest_generate_tests(self, metafunc):
        if "variant" in metafunc.fixturenames:
            ids = ["-".join(f"{key}={value}" for key, value in setup.items()) for setup in self.setups]
            metafunc.parametrize("variant", self.setups, ids=ids)

    def moments(self, seed, most=8, chance="seed", variant=None):
        """Copies of one random game at a few random moments, and at its end."""
        rng = Random(seed)
        game = rulebook.new_game(self.name, seed=seed, chance=chance, **(variant or rng.choice(self.setups)))
        copies = [moment.copy() for moment in random_play(game, rng)]
        return [*rng.sample(copies, min(most, len(copies))), game]

    @settings(seeded, max_examples=4)
    @given(seed=seeds)
    def test_every_game_ends_keeps_its_invariants_and_cites_real_rules(self, variant, seed):
        game = rulebook.new_game(self.name, seed=seed, chance="manual", **variant)
        for moment in random_play(game, Random(seed), check=True):
            assert moment.winners == ()
            if moment.to_move == CHANCE:
                assert sum(moment.outcomes().values()) == 1
        assert game.to_move is None and game.legal_moves() == []
        assert set(game.winners) <= set(range(game.players))
        assert set(cited(game.open_log())) <= set(game.engine.catalogue.rules)
        assert all(str(event) for event in game.open_log() + game.log(None))

    @seeded
    @given(seed=seeds)
    def test_why_not_agrees_with_legal_moves(self, seed):
        rng = Random(seed)
        for game in self.moments(seed, 25)[:-1]:
            engine, legal = game.engine, game.legal_moves()
            assert len({str(move).casefold() for move in legal}) == len(legal) > 0
            assert engine.moves(game.view(game.to_move).state) == legal
            for move in rng.sample(legal, min(10, len(legal))):
                assert game.allowed(str(move).upper()) == move
                assert engine.objection(game.state, move) is None
            for move in near_misses(game, rng):
                objection = engine.objection(game.state, move)
                assert (objection is None) == (move in legal), move
                assert game.why_not(move) == objection
                assert objection is None or objection.rule in engine.catalogue.rules

    @seeded
    @given(seed=seeds)
    def test_undo_and_copy_restore_exactly(self, seed):
        for game in self.moments(seed)[:-1]:
            before, log, twin = game.position(), game.open_log(), game.copy()
            move = Random(seed).choice(game.legal_moves())
            events, after = game.play(move), game.position()
            assert twin.position() == before
            game.undo()
            assert (game.position(), game.open_log()) == (before, log)
            assert game.play(move) == twin.play(move) == events
            assert game.position() == twin.position() == after

    @settings(seeded, max_examples=6)
    @given(seed=seeds, chance=st.sampled_from(["seed", "manual"]))
    def test_a_save_restores_exactly(self, tmp_path, seed, chance):
        for game in self.moments(seed, 2, chance):
            game.save(tmp_path / "game.json")
            loaded = rulebook.load(tmp_path / "game.json")
            assert loaded.notice is None
            assert (loaded.position(), loaded.log(0)) == (game.position(), game.log(0))
            for twin in (game, loaded):
                list(zip(range(40), random_play(twin, Random(seed)), strict=False))
            assert loaded.position() == game.position()

    @seeded
    @given(seed=seeds, chance=st.sampled_from(["seed", "manual"]))
    def test_a_position_holds_the_whole_state(self, seed, chance):
        for game in self.moments(seed, 15, chance):
            position = game.position()
            assert json.loads(json.dumps(position)) == position
            staged = rulebook.from_position(position, seed=1, chance=chance)
            assert staged.position() == position
            staged.luck, staged.step.drawn = game.luck, game.step.drawn
            staged.go_to(staged.step)
            for twin in (game, staged):
                list(zip(range(30), random_play(twin, Random(seed)), strict=False))
            assert staged.position() == game.position()

    @seeded
    @given(seed=seeds, chance=st.sampled_from(["seed", "manual"]))
    def test_a_view_does_not_change_when_only_secrets_do(self, seed, chance):
        for game in self.moments(seed, 6, chance):
            for seat in (None, *range(game.players)):
                view, sample = game.view(seat).to_dict(), game.sample(seat, seed=seed)
                game.engine.check(sample.state)
                assert sample.view(seat).to_dict() == view
                assert sample.sample(seat, seed=5).position() == game.sample(seat, seed=5).position()
                assert rulebook.from_position(view, seed=2, chance=chance).view(seat).to_dict() == view
            assert game.sample(0, seed=1).log(0) == game.log(0)

    def test_chance_step_by_step_gives_the_same_game_as_from_the_seed(self, variant):
        games = [rulebook.new_game(self.name, seed=4, chance=chance, **variant) for chance in ("seed", "manual")]
        for game in games:
            list(random_play(game, Random(4)))
        assert games[0].position() == games[1].position()
        assert [games[0].log(seat) for seat in (None, 0)] == [games[1].log(seat) for seat in (None, 0)]

    def test_there_are_secrets_to_keep(self):
        moments = self.moments(1, 20, variant={"players": 3})
        assert any(game.sample(0, seed=1).position() != game.position() for game in moments)

    @seeded
    @given(seed=seeds)
    def test_the_heuristic_reads_no_secret_and_takes_any_shortlist(self, seed):
        for game in self.moments(seed, 25)[:-1]:
            heuristic, legal = game.engine.heuristic, game.legal_moves()
            for moves in (legal, Random(seed).sample(legal, (len(legal) + 1) // 2)):
                choice = heuristic(game.view(game.to_move).state, moves, Random(1))
                assert choice in moves
                assert heuristic(game.state, moves, Random(1)) == choice
            assert all(0 <= chance <= 1 for chance in game.engine.prospects(game.state))

    def test_search_chooses_the_same_when_only_secrets_change(self):
        for game in self.moments(3, 5)[:-1]:
            seat = game.to_move
            choices = {
                rulebook.make_bot("search", 1, iterations=24)(twin.view(seat), twin.legal_moves())
                for twin in (game, game.sample(seat, seed=8))
            }
            assert len(choices) == 1

    @seeded
    @given(seed=seeds)
    def test_a_damaged_position_is_refused_or_can_be_played(self, seed):
        rng = Random(seed)
        for game in self.moments(seed, 6, "manual"):
            for _ in range(12):
                try:
                    staged = rulebook.from_position(damaged(game.position(), rng), seed=1)
                except rulebook.ImpossiblePosition as error:
                    assert error.rule in game.engine.catalogue.rules
                except rulebook.RulebookError as error:
                    assert str(error)
                else:
                    list(zip(range(40), random_play(staged, rng, check=True), strict=False))

    @seeded
    @given(seed=seeds)
    def test_damaged_components_are_refused_or_can_be_played(self, seed):
        rng = Random(seed)
        for _ in range(8):
            components = damaged(engine_named(self.name).shipped.sections, rng)
            try:
                game = rulebook.new_game(self.name, seed=1, components=components, **rng.choice(self.setups))
            except rulebook.RulebookError as error:
                assert str(error)
            else:
                list(zip(range(150), random_play(game, rng, check=True), strict=False))

    def test_every_rule_has_a_test(self):
        tested = rules_with_tests(TESTS / self.name.replace("-", "_"))
        assert tested == {rule.id for rule in rulebook.rules(self.name)}

    def test_every_rule_has_an_example_that_cites_it(self):
        engine = engine_named(self.name)
        rules = engine.catalogue.rules
        assert {engine.turn_rule, engine.end_rule} <= set(rules)
        for rule in rules.values():
            assert rule.id.startswith(self.name.replace("-", "_") + ".")
            assert set(rule.related) <= set(rules), rule.id
            game = rulebook.from_position(rule.example.position, seed=0, chance="manual")
            try:
                seen = cited(play_script(game, rule.example.moves))
            except rulebook.IllegalMove as error:
                seen = [error.rule]
            assert rule.id in seen or not rule.example.moves, (rule.id, seen)

    def test_the_kept_save_opens_whole(self):
        """`tests/saves/<game>.json` is the format's promise, and a playthrough that shows any rule change."""
        file = TESTS / "saves" / f"{self.name}.json"
        kept, game = json.loads(file.read_text(encoding="utf-8")), rulebook.load(file)
        assert game.notice is None
        assert cited(game.open_log()) == [line["rule"] for step in kept["steps"] for line in step.get("log", [])]
