"""The checks that every game's screens must pass. Those of a part that it does not supply are skipped."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

import pytest

import rulebook
from rulebook import Game
from rulebook.core.components import Box
from rulebook.core.events import seen_by
from rulebook.core.moves import CHANCE
from rulebook.study.puzzles import puzzles_of
from rulebook.testing.playing import Variant, random_play
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.guided import Guided
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.learning.puzzles import Puzzles
from rulebook_widgets.learning.quiz import Quiz
from rulebook_widgets.learning.running import solved
from rulebook_widgets.learning.steps import Drill
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.reference.card_browser import CardBrowser
from rulebook_widgets.reference.referee import RefereePanel
from rulebook_widgets.testing.clicking import NASTY, acts, click, clicks_for, explore, poke, unhandled
from rulebook_widgets.ui.forms import FormPanel
from rulebook_widgets.ui.panel import Panel


class ScreenContract:
    """Set `name`, and `setups`: the keyword arguments of `new_game` for each variant worth covering."""

    name = ""
    setups: Sequence[Variant] = ({},)
    fewest_drills = 1
    fewest_puzzles = 1
    puzzle_levels: Sequence[str] = ()
    """Those that must each have a puzzle."""

    @property
    def kit(self) -> Kit:
        return Kit(self.name)

    @property
    def box(self) -> Box[Any]:
        return self.kit.engine.shipped

    def needs(self, screen: str) -> None:
        if not self.kit.has(screen):
            pytest.skip(f"The game has no {screen} screen.")

    def moments(self, each: int = 12, chance: str = "seed") -> Iterator[Game[Any]]:
        """A few moments of a random game in each set-up: every phase, and the end."""
        for seed, setup in enumerate(self.setups):
            rng, game = Random(seed), rulebook.new_game(self.name, seed=seed, chance=chance, **setup)
            copies = [moment.copy() for moment in random_play(game, rng)]
            kinds = {(moment.phase, moment.legal_moves()[0].verb): moment for moment in copies}
            yield from (*kinds.values(), *rng.sample(copies, min(each, len(copies))), game)

    def test_every_rule_is_in_a_lesson(self) -> None:
        self.needs("lesson")
        chapters = self.kit.course.chapters
        ids = [step.id for chapter in chapters for step in chapter.steps]
        assert len(ids) == len(set(ids))
        assert set().union(*(chapter.teaches for chapter in chapters)) == set(self.kit.engine.catalogue.rules)

    def test_every_step_can_be_passed_by_clicking(self) -> None:
        self.needs("lesson")
        for chapter in (chapter for chapter in self.kit.course.chapters if chapter.steps):
            lesson = Lesson(self.kit, chapter, self.box)
            for number in range(len(chapter.steps)):
                click(lesson, f"go {number}")
                step = lesson.step
                for name in step.point_at:
                    assert f'data-part="{name}"' in lesson.html(), (step.id, name)
                if step.ask:
                    choices = lesson.solution.choices()
                    assert len(set(choices) - lesson.solution.right_answers()) > 0, step.id
                    click(lesson, f"answer {choices.index(min(lesson.solution.right_answers(), key=str))}")
                for move in lesson.solution.moves if step.task and not step.ask else ():
                    path = clicks_for(lesson, move)
                    assert path, (step.id, move)
                    for act in path:
                        click(lesson, act)
                assert lesson.passed and not unhandled(lesson), step.id
            assert {step.id for step in chapter.steps} <= progress.read(self.name).done

    def test_any_legal_try_at_a_step_ends_in_a_verdict(self) -> None:
        self.needs("lesson")
        rng = Random(1)
        for chapter in (chapter for chapter in self.kit.course.chapters if chapter.steps):
            lesson = Lesson(self.kit, chapter, self.box)
            for number in [*range(len(chapter.steps))] * 4:
                lesson.go_to(number)
                if lesson.step.task and not lesson.step.ask:
                    while not lesson.attempt.is_over:
                        assert len(lesson.attempt.moves) < 40, lesson.step.id
                        lesson.act(f"move {rng.choice(lesson.game.legal_moves())}")
                    assert ("Take it back" in lesson.html()) != lesson.passed

    def test_drills_give_fresh_questions_with_more_than_one_answer(self) -> None:
        in_lessons = [step for chapter in self.kit.course.chapters for step in chapter.steps]
        for drill in {d.id: d for d in (*self.kit.drills, *in_lessons) if isinstance(d, Drill)}.values():
            tries = [solved(self.name, drill.make(Random(seed), self.box), self.box) for seed in range(15)]
            assert len({frozenset(attempt.right_answers()) for attempt in tries}) > 1, drill.id
            assert all(attempt.words(attempt.step.say) + attempt.words(attempt.step.well_done) for attempt in tries)
            assert self.kit.chapter_teaching(drill.teaches[0])

    def test_the_quiz_can_be_passed(self) -> None:
        self.needs("quiz")
        quiz = Quiz(self.kit, self.box, seed=1)
        while quiz.waiting:
            quiz.act("next")
            click(quiz, f"answer {quiz.solution.choices().index(min(quiz.solution.right_answers(), key=str))}")
        assert "ready for game night" in quiz.html() and len(self.kit.drills) >= self.fewest_drills

    def test_the_board_draws_any_moment_and_keeps_names_as_text(self) -> None:
        board = self.kit.board
        for game in self.moments(6, "manual"):
            for view in (game.view(game.players - 1), game.view(None), game.open_view()):
                scene = Scene(view, view.seat or 0, events=game.entry.events, custom_names=[NASTY] * game.players)
                picture, (labels, now) = board.draw(scene), board.phases(scene)
                assert "<svg" in picture and NASTY not in picture and not acts(picture)
                assert now is None or 0 <= now < len(labels)
            assert all(board.label(scene, move) for move in game.legal_moves())
            assert Lab(self.kit, game).html()

    def test_every_rule_example_draws(self) -> None:
        for rule in rulebook.rules(self.name):
            assert Lab(self.kit, rulebook.from_position(rule.example.position, seed=0, chance="manual")).html()

    def test_legal_moves_are_reached_by_lit_clicks_and_only_they_are_lit(self) -> None:
        rng = Random(1)
        for game in self.moments(4):
            if not game.is_over:
                table = Table(self.kit, game, Seats(("person",) * game.players, ()))
                table.act("reveal")
                for move in rng.sample(game.legal_moves(), min(2, len(game.legal_moves()))):
                    assert clicks_for(table, move), (move, json.dumps(game.position()))
                for _ in range(6):  # wrong clicks are allowed, and must be answered
                    scene = table.scene()
                    options = [a for a in acts(table.board(scene) + table.controls(scene)) if a[:4] in ("move", "pick")]
                    if options:
                        click(table, rng.choice(options))

    def test_every_control_has_a_handler(self) -> None:
        kit, box = self.kit, self.box
        tried: set[tuple[type[Panel], str]] = set()
        for game in self.moments(0):
            explore(Table(kit, game.copy(), Seats(("person",) * game.players, ())), tried)
            explore(Lab(kit, game.copy()), tried)
        screens: dict[str, Callable[[], Panel]] = {
            "lesson": lambda: Lesson(kit, next(chapter for chapter in kit.course.chapters if chapter.steps), box),
            "quiz": lambda: Quiz(kit, box, seed=1),
            "puzzles": lambda: Puzzles(kit, box),
            "cards": lambda: CardBrowser(kit, box),
        }
        for screen in filter(kit.has, screens):
            explore(screens[screen](), tried)

    def test_the_guided_game_introduces_each_rule_once_and_in_time(self) -> None:
        kit, rng = self.kit, Random(1)
        table, shown = Guided(kit, self.box), []
        table.coach_on, table.pace = False, 0
        named = {
            *kit.guide.goal_covers,
            *(rule for tip in kit.guide.tips for rule in (tip.rule, tip.builds_on) if rule),
        }
        assert named <= {rule.partition(".")[2] for rule in kit.engine.catalogue.rules}
        for _ in range(20_000):
            if due := table.due():
                shown.append(due[0].rule)
                table.act(f"got_it {due[0].rule}")
            elif table.unread:
                table.act("continue")
            elif table.game.is_over:
                break
            elif table.game.to_move == 0 and len(moves := table.game.legal_moves()) > 1:
                table.act(f"move {rng.choice(moves)}")
            else:
                table.act(f"move {table.game.legal_moves()[0]}" if table.game.to_move == 0 else "tick")
        assert shown[0] == "goal" and len(shown) == len(set(shown))
        spared = tuple(f"{rule}." for rule in (*kit.guide.routine, *kit.guide.goal_covers))
        cited = {event.rule for played in table.game.history for event in seen_by(played.events, 0)}
        assert {rule for rule in cited if not f"{rule.partition('.')[2]}.".startswith(spared)} <= set(shown)
        assert "guided" in progress.read(self.name).done and "review" in acts(table.html())

    def test_study_tools_and_exhibits_open(self) -> None:
        opened = set()
        for game in self.moments(3):
            seat = game.to_move or 0
            for tool in self.kit.tools:
                for view in (game.view(seat), game.open_view(), game.view(None)):
                    if tool.offered(view):
                        panel = tool.open(view, game.log(seat), self.kit.engine.event.seat_names)
                        assert panel.html() and all(figure.to_json() for figure in panel.figures())
                        assert not unhandled(panel)
                        opened.add(tool.label)
            if self.kit.has("referee"):
                assert RefereePanel(self.kit, self.box, game.view(seat)).html()
        assert opened == {tool.label for tool in self.kit.tools}

    def test_the_referee_answers_whatever_is_entered(self) -> None:
        self.needs("referee")
        rng, referee = Random(1), RefereePanel(self.kit, self.box)
        verdict = self.kit.referee.judge(self.box, referee.values)
        assert verdict.events and {event.rule for event in verdict.events} <= set(self.kit.engine.catalogue.rules)
        for number in range(150):
            referee = referee if number % 10 else RefereePanel(self.kit, self.box)
            poke(referee, rng)
            assert re.search('class="note (good|bad|hint)', referee.html())

    def test_the_editor_accepts_a_position_unchanged_and_survives_any_edit(self) -> None:
        rng, accepted, tried = Random(1), 0, 0
        for game in self.moments(3):
            for seat in (None, 0):
                lab = Lab(self.kit, game, seat)
                lab.act("edit")
                tried += 1
                accepted += "apply" in acts(lab.html())
                for _ in range(2):
                    assert isinstance(lab.child, FormPanel)
                    poke(lab.child, rng)
                    assert lab.html()
                if "apply" in acts(lab.html()):
                    click(lab, "apply")
                    lab.game.engine.check(lab.game.state)
                    assert lab.html()
        assert accepted > 0.7 * tried

    def test_every_puzzle_has_right_and_wrong_moves_and_can_be_solved(self) -> None:
        self.needs("puzzles")
        puzzles = puzzles_of(self.name)
        levels = [("easy", "medium", "hard").index(puzzle.level) for puzzle in puzzles]
        assert len({puzzle.id for puzzle in puzzles}) >= self.fewest_puzzles and levels == sorted(levels)
        assert set(self.puzzle_levels) <= {puzzle.level for puzzle in puzzles}
        panel = Puzzles(self.kit, self.box)
        for number, puzzle in enumerate(puzzles):
            click(panel, f"go {number}")
            assert not panel.caveat and panel.game.to_move != CHANCE, puzzle.id
            worst = min(panel.values, key=panel.values.__getitem__)
            panel.act(f"move {worst}")
            assert panel.mistake, puzzle.id
            click(panel, "retry")
            while not panel.is_over:
                panel.act(f"move {max(reversed(panel.values), key=panel.values.__getitem__)}")
            assert "Solved" in panel.html() and puzzle.id in progress.read(self.name).done

    def test_teaching_cites_real_rules_at_every_player_count(self) -> None:
        self.needs("teach")
        engine = self.kit.engine
        for setup in (*self.setups, *({"players": players} for players in engine.players)):
            teaching = self.kit.teaching(rulebook.new_game(self.name, **setup).setup)
            points = [
                *teaching.checklist,
                *(p for part in (*teaching.script.values(), *teaching.aid.values()) for p in part),
            ]
            assert list(teaching.script) == ["Theme", "Goal", "A turn", "Details", "One tip"]
            assert {*teaching.often_missed, *(rule for p in points for rule in p.rules)} <= set(engine.catalogue.rules)
            assert all(point.rules for part in teaching.aid.values() for point in part)
            assert sum(len(p.words.split()) for part in teaching.script.values() for p in part) <= 750

    def test_the_card_browser_filters(self) -> None:
        self.needs("cards")
        browser = CardBrowser(self.kit, self.box)
        browser.act("set 0", "1")
        assert 0 < len(browser.shown()) < len(browser.cards) and browser.html()
