"""Checks that every game must pass. Each game's `test_properties.py` subclasses `GameContract`."""

import ast
import contextlib
import dataclasses
import json
from pathlib import Path
from random import Random

import networkx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rulebook
from rulebook.core.events import Event
from rulebook.core.legacy import OwnDispatcher
from rulebook.core.moves import CHANCE, Move, read_move
from rulebook.core.scripts import demonstrates, is_part_of, play_script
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
            slots = [slot.rstrip("?*") for slot in engine.machine.grammar[legal.verb].split()]
            kind = next(kind for kind in slots if legal.args[place] in words[kind])
            verb, args = legal.verb, [*legal.args]
            args[place] = rng.choice(list(words[kind]))
        else:
            verb, args = rng.choice([legal.verb, rng.choice(list(engine.machine.grammar))]), []
            for slot in engine.machine.grammar[verb].split():
                options = list(words[slot.rstrip("?*")])
                times = rng.randint(0, {"?": 1, "*": 4}[slot[-1]]) if slot[-1] in "?*" else 1
                args += [rng.choice(options) for _ in range(times if options else 0)]
        with contextlib.suppress(rulebook.RulebookError):
            meant = read_move(str(Move(verb, tuple(args))), engine.machine.grammar, words)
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


def contents(value):
    """Every plain value or event in a state, but for its components."""
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value) if field.name != "parts"]
    if isinstance(value, dict):
        value = list(value.items())
    return [leaf for item in value for leaf in contents(item)] if isinstance(value, list | tuple) else [value]


def step_by_step(game, rng):
    """Yield the game before each single step of random play, automatic ones too."""
    while not game.is_over:
        yield game
        if game.is_paused:
            game.resume(pause=True)
        elif game.to_move == CHANCE:
            game.roll(pause=True)
        else:
            game.play(rng.choice(game.legal_moves()), pause=True)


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
            assert engine.machine.moves(game.view(game.to_move).state) == legal
            for move in rng.sample(legal, min(10, len(legal))):
                assert game.allowed(str(move).upper()) == move
                assert engine.machine.objection(game.state, move) is None
            for move in near_misses(game, rng):
                objection = engine.machine.objection(game.state, move)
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
            staged.luck, staged.entry.drawn = game.luck, game.entry.drawn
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

    def test_the_table_of_steps_is_whole(self):
        self.needs_a_table()
        graph, rules = rulebook.phase_graph(self.name), engine_named(self.name).catalogue.rules
        assert all(step.get("rule") in rules for step in graph.nodes.values())
        starts = {rulebook.new_game(self.name, chance="manual", **setup).next_step for setup in self.setups}
        assert graph.graph["start"] in starts
        assert starts.union(*(networkx.descendants(graph, start) for start in starts)) == set(graph)
        assert networkx.ancestors(graph, "over") == set(graph) - {"over"}

    def test_pausing_at_every_step_follows_the_graph_and_gives_the_same_game(self, variant, tmp_path):
        self.needs_a_table()
        graph, whole = rulebook.phase_graph(self.name), rulebook.new_game(self.name, seed=5, **variant)
        list(random_play(whole, Random(5)))
        game, taken, pauses = rulebook.new_game(self.name, seed=5, chance="manual", **variant), [], {}
        assert not game.is_paused
        for moment in step_by_step(game, Random(5)):
            taken.append(moment.next_step)
            if moment.is_paused and tuple(taken[-2:]) not in pauses:
                pauses[tuple(taken[-2:])] = moment.copy()
        assert set(zip(taken, [*taken[1:], "over"], strict=True)) <= set(graph.edges)
        assert (game.position(), game.open_log()) == (whole.position(), whole.open_log())
        for paused in pauses.values():
            assert rulebook.from_position(paused.position(), chance="manual").position() == paused.position()
            game.engine.check(paused.sample(0, seed=1).state)
        for paused in list(pauses.values())[:4]:
            paused.save(tmp_path / "paused.json")
            loaded = rulebook.load(tmp_path / "paused.json")
            assert loaded.notice is None and loaded.resume() == paused.resume()

    def test_a_state_holds_no_events_and_listing_moves_leaves_it_alone(self):
        self.needs_a_table()
        for game in self.moments(2, 60)[:-1]:
            before = contents(game.state)
            assert not any(isinstance(value, Event) for value in before)
            for move in near_misses(game.copy(), Random(2), 3):
                game.why_not(move)
            assert contents(game.state) == before

    def test_no_event_can_be_changed(self, variant):
        self.needs_a_table()
        for event in self.moments(2, 0, variant=variant)[-1].open_log():
            hash(tuple(event.facts.values()))  # a list or a dict could be edited
        with pytest.raises(TypeError):
            event.facts["n"] = 0
        with pytest.raises(AttributeError):
            event.rule = ""

    def needs_a_table(self):
        if isinstance(engine_named(self.name).machine, OwnDispatcher):
            pytest.skip("This game has its own dispatcher.")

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

    def test_every_rule_has_an_example_that_demonstrates_it(self):
        engine = engine_named(self.name)
        rules = engine.catalogue.rules
        assert {engine.turn_rule, engine.end_rule} <= set(rules)
        for rule in rules.values():
            assert rule.id.startswith(self.name.replace("-", "_") + ".")
            assert set(rule.related) <= set(rules), rule.id
            game = rulebook.from_position(rule.example.position, seed=0, chance="manual")
            refused_under = None
            try:
                play_script(game, rule.example.moves)
            except rulebook.IllegalMove as error:
                refused_under = error.rule
            if not isinstance(engine.machine, OwnDispatcher):
                assert demonstrates(game, rule, refused_under), rule.id
            if rule.example.shows and not rule.example.moves:
                assert not is_part_of(rule.example.shows, rule.example.position), f"{rule.id} shows only what it states"

    def test_the_kept_save_opens_whole(self):
        """`tests/saves/<game>.json` is the format's promise, and a playthrough that shows any rule change."""
        file = TESTS / "saves" / f"{self.name}.json"
        kept, game = json.loads(file.read_text(encoding="utf-8")), rulebook.load(file)
        assert game.notice is None
        assert cited(game.open_log()) == [line["rule"] for step in kept["steps"] for line in step.get("log", [])]
