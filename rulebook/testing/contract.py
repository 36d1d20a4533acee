"""The checks that every game must pass."""

from __future__ import annotations

import ast
import dataclasses
import inspect
import json
from pathlib import Path
from random import Random
from typing import Any

import networkx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import rulebook
from rulebook import Game
from rulebook.core.events import Event
from rulebook.core.moves import CHANCE
from rulebook.core.scripts import demonstrates, is_part_of, play_script
from rulebook.games import engine_named
from rulebook.testing.advising import AdviceChecks
from rulebook.testing.playing import Variant, cited, damaged, near_misses, random_play, step_by_step

seeded = settings(
    max_examples=12, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
seeds = st.integers(0, 2**32)


def contents(value: Any) -> list[Any]:
    """Every plain value or event in a state, but for its components."""
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value) if field.name != "parts"]
    if isinstance(value, dict):
        value = list(value.items())
    return [leaf for item in value for leaf in contents(item)] if isinstance(value, list | tuple) else [value]


def rules_with_tests(folder: Path) -> set[object]:
    """The ids named by `@pytest.mark.rule(...)` under a folder."""
    return {
        argument.value
        for file in folder.rglob("test_*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "pytest.mark.rule"
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }


class GameContract(AdviceChecks):
    """Set `name`, and `setups`: the keyword arguments of `new_game` for each variant worth covering."""

    @property
    def tests_folder(self) -> Path:
        """Where the `@pytest.mark.rule` tests are: by default, beside the subclass."""
        return Path(inspect.getfile(type(self))).parent

    @property
    def kept_save(self) -> Path:
        return self.tests_folder / "saves" / f"{self.name}.json"

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "variant" in metafunc.fixturenames:
            ids = ["-".join(f"{key}={value}" for key, value in setup.items()) for setup in self.setups]
            metafunc.parametrize("variant", self.setups, ids=ids)

    def moments(
        self, seed: int, most: int = 8, chance: str = "seed", variant: Variant | None = None
    ) -> list[Game[Any]]:
        """Copies of one random game at a few random moments, and at its end."""
        rng = Random(seed)
        game = rulebook.new_game(self.name, seed=seed, chance=chance, **(variant or rng.choice(self.setups)))
        copies = [moment.copy() for moment in random_play(game, rng)]
        return [*rng.sample(copies, min(most, len(copies))), game]

    @settings(seeded, max_examples=4)
    @given(seed=seeds)
    def test_every_game_ends_keeps_its_invariants_and_cites_real_rules(self, variant: Variant, seed: int) -> None:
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
    def test_why_not_agrees_with_legal_moves(self, seed: int) -> None:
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
    def test_undo_and_copy_restore_exactly(self, seed: int) -> None:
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
    def test_a_save_restores_exactly(self, tmp_path: Path, seed: int, chance: str) -> None:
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
    def test_a_position_holds_the_whole_state(self, seed: int, chance: str) -> None:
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
    def test_a_view_does_not_change_when_only_secrets_do(self, seed: int, chance: str) -> None:
        for game in self.moments(seed, 6, chance):
            for seat in (None, *range(game.players)):
                view, sample = game.view(seat).to_dict(), game.sample(seat, seed=seed)
                game.engine.check(sample.state)
                assert sample.view(seat).to_dict() == view
                assert sample.sample(seat, seed=5).position() == game.sample(seat, seed=5).position()
                assert rulebook.from_position(view, seed=2, chance=chance).view(seat).to_dict() == view
            assert game.sample(0, seed=1).log(0) == game.log(0)

    def test_chance_step_by_step_gives_the_same_game_as_from_the_seed(self, variant: Variant) -> None:
        games = [rulebook.new_game(self.name, seed=4, chance=chance, **variant) for chance in ("seed", "manual")]
        for game in games:
            list(random_play(game, Random(4)))
        assert games[0].position() == games[1].position()
        assert [games[0].log(seat) for seat in (None, 0)] == [games[1].log(seat) for seat in (None, 0)]

    def test_the_table_of_steps_is_whole(self) -> None:
        graph, rules = rulebook.phase_graph(self.name), engine_named(self.name).catalogue.rules
        assert all(step.get("rule") in rules for step in graph.nodes.values())
        starts = {rulebook.new_game(self.name, chance="manual", **setup).next_step for setup in self.setups}
        assert graph.graph["start"] in starts
        assert starts.union(*(networkx.descendants(graph, start) for start in starts)) == set(graph)
        assert networkx.ancestors(graph, "over") == set(graph) - {"over"}

    def test_pausing_at_every_step_follows_the_graph_and_gives_the_same_game(
        self, variant: Variant, tmp_path: Path
    ) -> None:
        graph, whole = rulebook.phase_graph(self.name), rulebook.new_game(self.name, seed=5, **variant)
        list(random_play(whole, Random(5)))
        game, taken = rulebook.new_game(self.name, seed=5, chance="manual", **variant), []
        pauses: dict[tuple[str, ...], Game[Any]] = {}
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

    def test_a_state_holds_no_events_and_listing_moves_leaves_it_alone(self) -> None:
        for game in self.moments(2, 60)[:-1]:
            before = contents(game.state)
            assert not any(isinstance(value, Event) for value in before)
            for move in near_misses(game.copy(), Random(2), 3):
                game.why_not(move)
            assert contents(game.state) == before

    def test_no_event_can_be_changed(self, variant: Variant) -> None:
        for event in self.moments(2, 0, variant=variant)[-1].open_log():
            hash(tuple(event.facts.values()))  # a list or a dict could be edited
        with pytest.raises(TypeError):
            event.facts["n"] = 0  # type: ignore[index]
        with pytest.raises(AttributeError):
            event.rule = ""  # type: ignore[misc]

    def test_there_are_secrets_to_keep_if_and_only_if_it_masks(self) -> None:
        engine = engine_named(self.name)
        moments = self.moments(1, 20, variant={"players": min(engine.players, key=lambda count: abs(count - 3))})
        if engine.has_secrets:
            assert any(game.sample(0, seed=1).position() != game.position() for game in moments)
        else:
            assert all(event.seen_by is None for event in moments[-1].open_log()), "A secret event needs a `mask`."

    @seeded
    @given(seed=seeds)
    def test_the_heuristic_reads_no_secret_and_takes_any_shortlist(self, seed: int) -> None:
        for game in self.moments(seed, 25)[:-1]:
            heuristic, legal = game.engine.heuristic, game.legal_moves()
            for moves in (legal, Random(seed).sample(legal, (len(legal) + 1) // 2)):
                choice = heuristic(game.view(game.to_move).state, moves, Random(1))
                assert choice in moves
                assert heuristic(game.state, moves, Random(1)) == choice
            assert all(0 <= chance <= 1 for chance in game.engine.prospects(game.state))

    def test_search_chooses_the_same_when_only_secrets_change(self) -> None:
        for game in self.moments(3, 5)[:-1]:
            seat = game.to_move
            choices = {
                rulebook.make_bot("search", 1, iterations=24)(twin.view(seat), twin.legal_moves())
                for twin in (game, game.sample(seat, seed=8))
            }
            assert len(choices) == 1

    @seeded
    @given(seed=seeds)
    def test_a_damaged_position_is_refused_or_can_be_played(self, seed: int) -> None:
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
    def test_damaged_components_are_refused_or_can_be_played(self, seed: int) -> None:
        if not engine_named(self.name).shipped.sections:
            pytest.skip("The game has no components.")
        rng = Random(seed)
        for _ in range(8):
            components = damaged(engine_named(self.name).shipped.sections, rng)
            try:
                game = rulebook.new_game(self.name, seed=1, components=components, **rng.choice(self.setups))
            except rulebook.RulebookError as error:
                assert str(error)
            else:
                list(zip(range(150), random_play(game, rng, check=True), strict=False))

    def test_every_rule_has_a_test(self) -> None:
        tested = rules_with_tests(self.tests_folder)
        assert tested == {rule.id for rule in rulebook.rules(self.name)}

    def test_every_rule_has_an_example_that_demonstrates_it(self) -> None:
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
            assert demonstrates(game, rule, refused_under), rule.id
            if rule.example.shows and not rule.example.moves:
                assert not is_part_of(rule.example.shows, rule.example.position), f"{rule.id} shows only what it states"

    def test_the_kept_save_opens_whole(self) -> None:
        """The kept save is the format's promise, and a playthrough that shows any rule change."""
        file = self.kept_save
        assert file.exists(), f"Play a game to its end, and `save` it as {file}."
        kept, game = json.loads(file.read_text(encoding="utf-8")), rulebook.load(file)
        assert game.notice is None
        assert cited(game.open_log()) == [line["rule"] for step in kept["steps"] for line in step.get("log", [])]
