"""Checks that every game's screens must pass. Each game's `test_screens.py` subclasses `ScreenContract`."""

import html
import inspect
import json
import re
from random import Random

import rulebook
from rulebook.core.moves import CHANCE
from rulebook.study.puzzles import puzzles_of
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning import progress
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
from tests.kit import TESTS, random_play
from tools.notebooks import pages

NASTY = "<b>A&B"


def acts(markup, lit=False):
    """What can be clicked in some HTML."""
    tags = re.findall(r"<[^<>]*data-act=[^<>]*>", str(markup))
    live = [tag for tag in tags if " disabled" not in tag and (not lit or re.search(r'class="[^"]*\blit\b', tag))]
    return [html.unescape(re.search(r'data-act="([^"]*)"', tag)[1]) for tag in live]


def click(panel, act):
    """Click something that really is on the screen."""
    assert act in acts(panel.html()), act
    panel.act(act)
    assert not panel.front.problem


def unhandled(panel):
    """The controls on a screen that no `on_…` method would take. A field sends a value too, and a click does not."""
    markup, missing = str(panel.html()), set()
    controls = set(re.findall(r' data-(act|field)="([^" ]*)', markup))
    if " data-tick=" in markup:
        controls.add(("act", "tick"))
    if panel.child:
        controls.discard(("act", "close"))
    for kind, name in controls:
        try:
            inspect.signature(getattr(panel.front, f"on_{name}")).bind(*[""] * (1 if kind == "act" else 2))
        except (AttributeError, TypeError):
            missing.add(f"{type(panel.front).__name__}: data-{kind} {name}")
    return missing


def explore(panel, tried):
    """Click each kind of control that is not yet in `tried`, here and wherever it leads. All must have handlers."""
    while True:
        assert not unhandled(panel)
        kinds = {(type(panel.front), act.split()[0]): act for act in acts(panel.html()) if act != "close"}
        if kind := next((kind for kind in kinds if kind not in tried), None):
            tried.add(kind)
            panel.act(kinds[kind])
        elif panel.child:
            panel.act("close")
        else:
            return


def clicks_for(panel, move, most_screens=3000):
    """The shortest run of lit clicks that makes a move, or None."""
    first, paths = panel.picked, {panel.picked: []}
    wanted, waiting = panel.game.allowed(move), [first]
    try:
        while waiting and len(paths) < most_screens:
            panel.picked = picked = waiting.pop(0)
            scene = panel.scene()
            for act in acts(panel.kit.board.draw(scene) + panel.controls(scene), lit=True):
                verb, _, rest = act.partition(" ")
                if verb == "move" and panel.game.allowed(rest) == wanted:
                    return [*paths[picked], act]
                if verb == "pick" and (words := tuple(rest.split())) not in paths:
                    paths[words] = [*paths[picked], act]
                    waiting.append(words)
    finally:
        panel.picked = first
    return None


def poke(panel, rng):
    """Change one field of a form at random."""
    fields = panel.fields()
    index = rng.randrange(len(fields))
    field, removals = fields[index], [act for act in acts(panel.form()) if act.startswith(f"remove {index} ")]
    if removals and rng.random() < 0.5:
        panel.act(rng.choice(removals))
    elif field.kind in ("flag", "text"):
        panel.act(f"set {index}", rng.random() < 0.5 if field.kind == "flag" else NASTY)
    elif field.options:
        panel.act(f"set {index}", str(rng.randrange(len(field.options))))


class ScreenContract:
    """Set `name`, and `setups`: the keyword arguments of `new_game` for each variant worth covering."""

    name = ""
    setups = ({},)

    @property
    def kit(self):
        return Kit(self.name)

    @property
    def box(self):
        return self.kit.engine.shipped

    def moments(self, each=12, chance="seed"):
        """A few moments of a random game in each set-up: every phase, and the end."""
        for seed, setup in enumerate(self.setups):
            rng, game = Random(seed), rulebook.new_game(self.name, seed=seed, chance=chance, **setup)
            copies = [moment.copy() for moment in random_play(game, rng)]
            kinds = {(moment.phase, moment.legal_moves()[0].verb): moment for moment in copies}
            yield from (*kinds.values(), *rng.sample(copies, min(each, len(copies))), game)

    def test_every_rule_is_in_a_lesson(self):
        chapters = self.kit.course.chapters
        ids = [step.id for chapter in chapters for step in chapter.steps]
        assert len(ids) == len(set(ids))
        assert set().union(*(chapter.teaches for chapter in chapters)) == set(self.kit.engine.catalogue.rules)

    def test_every_step_can_be_passed_by_clicking(self):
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

    def test_any_legal_try_at_a_step_ends_in_a_verdict(self):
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

    def test_drills_give_fresh_questions_with_more_than_one_answer(self):
        in_lessons = [step for chapter in self.kit.course.chapters for step in chapter.steps]
        for drill in {d.id: d for d in (*self.kit.drills, *in_lessons) if isinstance(d, Drill)}.values():
            tries = [solved(self.name, drill.make(Random(seed), self.box), self.box) for seed in range(15)]
            assert len({frozenset(attempt.right_answers()) for attempt in tries}) > 1, drill.id
            assert all(attempt.words(attempt.step.say) + attempt.words(attempt.step.well_done) for attempt in tries)
            assert self.kit.chapter_teaching(drill.teaches[0])

    def test_the_quiz_can_be_passed(self):
        quiz = Quiz(self.kit, self.box, seed=1)
        while quiz.waiting:
            quiz.act("next")
            click(quiz, f"answer {quiz.solution.choices().index(min(quiz.solution.right_answers(), key=str))}")
        assert "ready for game night" in quiz.html() and len(self.kit.drills) >= 6

    def test_the_board_draws_any_moment_and_keeps_names_as_text(self):
        board = self.kit.board
        for game in self.moments(6, "manual"):
            for view in (game.view(game.players - 1), game.view(None), game.open_view()):
                scene = Scene(view, view.seat or 0, events=game.entry.events, custom_names=[NASTY] * game.players)
                picture, (labels, now) = board.draw(scene), board.phases(scene)
                assert "<svg" in picture and NASTY not in picture and not acts(picture)
                assert now is None or 0 <= now < len(labels)
            assert all(board.label(scene, move) for move in game.legal_moves())
            assert Lab(self.kit, game).html()

    def test_every_rule_example_draws(self):
        for rule in rulebook.rules(self.name):
            assert Lab(self.kit, rulebook.from_position(rule.example.position, seed=0, chance="manual")).html()

    def test_legal_moves_are_reached_by_lit_clicks_and_only_they_are_lit(self):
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

    def test_every_control_has_a_handler(self):
        kit, box, tried = self.kit, self.box, set()
        for game in self.moments(0):
            explore(Table(kit, game.copy(), Seats(("person",) * game.players, ())), tried)
            explore(Lab(kit, game.copy()), tried)
        lesson = Lesson(kit, kit.course.chapters[0], box)
        for panel in (lesson, Quiz(kit, box, seed=1), Puzzles(kit, box), CardBrowser(kit, box)):
            explore(panel, tried)

    def test_study_tools_and_exhibits_open(self):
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
            assert RefereePanel(self.kit, self.box, game.view(seat)).html()
        assert opened == {tool.label for tool in self.kit.tools}

    def test_the_referee_answers_whatever_is_entered(self):
        rng, referee = Random(1), RefereePanel(self.kit, self.box)
        verdict = self.kit.referee.judge(self.box, referee.values)
        assert verdict.events and {event.rule for event in verdict.events} <= set(self.kit.engine.catalogue.rules)
        for number in range(150):
            referee = referee if number % 10 else RefereePanel(self.kit, self.box)
            poke(referee, rng)
            assert re.search('class="note (good|bad|hint)', referee.html())

    def test_the_editor_accepts_a_position_unchanged_and_survives_any_edit(self):
        rng, accepted, tried = Random(1), 0, 0
        for game in self.moments(3):
            for seat in (None, 0):
                lab = Lab(self.kit, game, seat)
                lab.act("edit")
                tried += 1
                accepted += "apply" in acts(lab.html())
                for _ in range(2):
                    poke(lab.child, rng)
                    assert lab.html()
                if "apply" in acts(lab.html()):
                    click(lab, "apply")
                    lab.game.engine.check(lab.game.state)
                    assert lab.html()
        assert accepted > 0.7 * tried

    def test_every_puzzle_has_right_and_wrong_moves_and_can_be_solved(self):
        puzzles = puzzles_of(self.name)
        levels = [("easy", "medium", "hard").index(puzzle.level) for puzzle in puzzles]
        assert len({puzzle.id for puzzle in puzzles}) >= 10 and levels == sorted(levels) and {0, 1, 2} == set(levels)
        panel = Puzzles(self.kit, self.box)
        for number, puzzle in enumerate(puzzles):
            click(panel, f"go {number}")
            assert not panel.caveat and panel.game.to_move != CHANCE, puzzle.id
            worst = min(panel.values, key=panel.values.get)
            panel.act(f"move {worst}")
            assert panel.mistake, puzzle.id
            click(panel, "retry")
            while not panel.is_over:
                panel.act(f"move {max(reversed(panel.values), key=panel.values.get)}")
            assert "Solved" in panel.html() and puzzle.id in progress.read(self.name).done

    def test_teaching_cites_real_rules_at_every_player_count(self):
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

    def test_the_card_browser_filters(self):
        browser = CardBrowser(self.kit, self.box)
        browser.act("set 0", "1")
        assert 0 < len(browser.shown()) < len(browser.cards) and browser.html()

    def test_the_notebooks_are_the_course(self):
        folder = TESTS.parent / "notebooks"
        written = dict(pages([self.name]))
        assert {f"{self.name}/{file.stem}" for file in (folder / self.name).glob("*.ipynb")} == set(written)
        for name, cells in written.items():
            notebook = json.loads((folder / f"{name}.ipynb").read_text(encoding="utf-8"))
            assert [(cell["cell_type"], "".join(cell["source"])) for cell in notebook["cells"]] == list(cells)
            assert "widgets" not in notebook["metadata"] and "This cannot be shown" not in str(notebook)
