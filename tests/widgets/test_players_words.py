"""No id, key, notation or Python reaches a player: a sweep of screens, refusals and form errors."""

import html
import re
from functools import cache
from random import Random

import pytest

import rulebook
import rulebook_widgets
from rulebook.core.events import Event
from rulebook.core.moves import Move
from rulebook.testing.playing import random_play
from rulebook_widgets.analysis import advice
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.learning.puzzles import Puzzles
from rulebook_widgets.learning.quiz import Quiz
from rulebook_widgets.playing.log import refusal_note
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.reference.card_browser import CardBrowser
from rulebook_widgets.reference.referee import RefereePanel
from rulebook_widgets.testing.clicking import acts, poke
from rulebook_widgets.ui.forms import FormPanel
from tests.widgets.coaching import coached_screens, hurry_the_coach

SETUPS = {
    "fuego": {"players": 3, "caliente": "each-round"},
    "heat": {"players": 2, "legends": 1, "championship": "1961", "garage": "advanced", "laps": 1},
    "blood-rage": {"players": 3},
    "fired-up": {"players": 2, "powers": True},
}
CODE = {
    "a key": r"\b[a-z]+_[a-z_]+\b",
    "a path": r"\b[a-z]{2,}\.(?!json|toml|csv|ipynb)[a-zA-Z]{2,}|\w\[\d+\]",
    "an argument": r"\b[a-z]+=\S",
    "Python": r"\b(?:True|False)\b|(?<=\w )None\b|\{\w*\}|\(\w+,\)|\['|\w+Error\b",
    "a quoted word": r"(?<![\w)])'[a-z0-9][\w -]*'(?!\w)",
    "a card's code": r"(?<![\w&])[YBGRW]\d\d?\b",
}
ENGLISH = {"set-up", "line-up", "clean-up", "stand-in", "turn-up", "each-round"}
"""Ids that are also how a player writes it."""
FOR_PROGRAMMERS = ("python", "share", "download")
every_game = pytest.mark.parametrize("name", rulebook.GAMES)


@cache
def patterns(name):
    game = rulebook.new_game(name, **SETUPS[name])
    words = [word for kind in game.engine.words(game.state).values() for word in kind]
    keys = [key for section in game.components.values() for key in section]
    ids = {
        str(word) for word in (*words, *keys, *game.engine.machine.steps) if re.match("[a-z0-9]+-", str(word))
    } - ENGLISH
    verbs = "|".join(verb for verb, arguments in game.engine.machine.grammar.items() if arguments)
    own = {
        "an id": rf"(?<![\w-])(?:{'|'.join(map(re.escape, sorted(ids)))})(?![\w-])",
        "notation": rf"^\d+\. \w+: (?:{verbs}) .*",
    }
    return {kind: re.compile(pattern) for kind, pattern in (CODE | own).items()}


def phrases(markup):
    """All that can be read, hovered over or heard."""
    page = re.sub(r"<(textarea|code|pre|style)\b.*?</\1>", "", str(markup), flags=re.DOTALL)
    found = re.findall(r">([^<>]+)<", f">{page}<") + re.findall(r' (?:aria-label|title|placeholder)="([^"]*)"', page)
    return set(map(html.unescape, found))


class Sweep:
    def __init__(self, name):
        self.name, self.read, self.tried = name, set(), set()

    def look(self, panel):
        self.read |= phrases(panel.html())

    def explore(self, panel):
        """Press each kind of control not yet tried, wherever it leads."""
        while True:
            self.look(panel)
            kinds = {(type(panel.front), a if a[:4] == "tool" else a.split()[0]): a for a in acts(panel.html())}
            fresh = [kind for kind in kinds if kind not in self.tried and kind[1] not in ("close", *FOR_PROGRAMMERS)]
            if fresh:
                self.tried.add(fresh[0])
                panel.act(kinds[fresh[0]])
                if panel.child and " data-tick=" in panel.html():
                    panel.act("tick")
            elif panel.child:
                panel.act("close")
            else:
                return

    def check(self):
        """Fails with one example of each sentence that leaks."""
        leaks = {}
        for phrase in sorted(self.read):
            for kind, pattern in patterns(self.name).items():
                if hit := pattern.search(phrase):
                    leaks[re.sub(r"\d+|'[^']*'|\w+-[\w-]+", "#", phrase)[-25:]] = f"{kind}, {hit[0]}, in: {phrase}"
        assert not leaks, "\n".join(leaks.values())


@cache
def moments(name):
    """One of each kind of decision, and the end."""
    game = rulebook.new_game(name, seed=2, **SETUPS[name])
    return [*{moment.next_step: moment.copy() for moment in random_play(game, Random(2))}.values(), game]


def table_of(game):
    table = Table(Kit(game.name), game.copy(), Seats(("person",) * game.players, ()))
    table.act("reveal")
    return table


def wrong_moves(game, rng):
    """A few of every verb that a player has, with any words."""
    words = game.engine.words(game.state)
    decisions = [step for step in game.engine.machine.steps.values() if hasattr(step, "verbs")]
    for verb in {verb.name: verb for step in decisions for verb in step.verbs}.values():
        for _ in range(6):
            kinds = [kind.rstrip("?*") for kind in verb.arguments.split()]
            yield Move(verb.name, tuple(rng.choice(list(words[kind])) for kind in kinds))


@every_game
def test_tables_logs_and_refusals(name, monkeypatch):
    monkeypatch.setattr(advice, "think_for_a_slice", lambda think, more, *_: think())
    sweep, rng, box = Sweep(name), Random(1), moments(name)[0].setup.box
    for game in moments(name):
        table = table_of(game)
        sweep.look(table)
        sweep.look(Lab(table.kit, game.copy()))
        tries = [act.removeprefix("move ") for act in acts(table.html()) if act.startswith("move ")]
        for refusal in {game.why_not(move) for move in (*tries, *wrong_moves(game, rng))} - {None}:
            sweep.read |= phrases(refusal_note(game.engine, refusal, box=box))
    table.hands_open = True
    log = table.game_log(table.scene())
    sweep.read |= phrases("".join(map(log.draw, log.turns())))
    for game in moments(name)[-3:-1]:
        sweep.explore(table_of(game))
        sweep.explore(Lab(table.kit, game.copy()))
    sweep.check()


@every_game
def test_the_coach_the_guide_and_advice(name, monkeypatch):
    hurry_the_coach(monkeypatch)
    sweep = Sweep(name)
    for game in [game for game in moments(name) if len(game.legal_moves()) > 1][-3:]:
        sweep.read |= phrases("".join(coached_screens(game)))
    assert any(phrase.startswith("Better: ") for phrase in sweep.read)
    sweep.check()


@every_game
def test_lessons_and_reference(name):
    sweep, kit = Sweep(name), Kit(name)
    box = kit.engine.shipped
    for chapter in (chapter for chapter in kit.course.chapters if chapter.steps):
        lesson = Lesson(kit, chapter, box)
        for number in range(len(chapter.steps)):
            lesson.go_to(number, seed=0)
            if lesson.step.task:
                lesson.act("show_me")
            sweep.look(lesson)
    for panel in (Quiz(kit, box, seed=1), Puzzles(kit, box), CardBrowser(kit, box), rulebook_widgets.teach(name).panel):
        sweep.explore(panel)
    sweep.check()


@every_game
def test_forms_filled_in_at_random(name):
    sweep, kit, rng = Sweep(name), Kit(name), Random(1)
    game = moments(name)[len(moments(name)) // 2]
    for _ in range(6):
        lab, table, referee = Lab(kit, game.copy()), table_of(game), RefereePanel(kit, kit.engine.shipped)
        lab.act("edit")
        table.act("new")
        for panel in (lab, referee, table):
            for _ in range(4):
                if isinstance(panel.front, FormPanel):
                    poke(panel.front, rng)
                    sweep.look(panel)
        table.act("start")
        sweep.look(table)
    sweep.check()


@every_game
def test_the_owners_box_and_its_errors(name):
    sweep, page = Sweep(name), rulebook_widgets.your_box().panel
    page.act(f"game {name}")
    for section in [act for act in acts(page.html()) if act.startswith("section ")]:
        page.act(section)
        sweep.look(page)
        for edit in [act for act in acts(page.html()) if act.startswith("edit ")][:1]:
            page.act(edit)
        for field in re.findall(r'<input type="text"[^>]*data-field="([^"]*)"', page.html())[:3]:
            page.act(html.unescape(field), "-7000")
        page.act("save")
        # Inside an entry, the hints and choices are what its owner must type.
        sweep.read |= phrases(re.sub(r"<small>.*?</small>|(Did you mean|Choose from)[^<]*", "", page.html()))
        while page.child:
            page.act("close")
    assert any(phrase.startswith("Not saved.") for phrase in sweep.read)
    sweep.check()


@every_game
def test_the_start_page_and_recent_games(name):
    sweep, table = Sweep(name), rulebook_widgets.play(name).panel
    for game in moments(name)[-2:]:
        table.show_game(game.copy())
        table.act("pace", "0")
    table.act("saves")
    sweep.look(table)
    sweep.look(rulebook_widgets.start().panel)
    assert any(act.startswith("recent ") for act in acts(table.html()))
    sweep.check()


@pytest.mark.parametrize(
    "words",
    [
        "Red takes 4wd-accelerate.",
        "Use garage='advanced'.",
        "fighters.Blitz.attack: 7 is not from 1 to 6.",
        "Now: react, or say 'done'.",
        "Too fast. (rule heat.corner.pay)",
        "3. Red: gear 2",
        "Red has None left.",
    ],
)
def test_the_sweep_can_fail(words):
    game = rulebook.new_game("heat", seed=1)
    table, sweep = table_of(game), Sweep("heat")
    sweep.look(table)
    sweep.check()
    sweep.read |= phrases(f'<g aria-label="{html.escape(str(Event("heat.round.steps", words)))}"></g>')
    with pytest.raises(AssertionError):
        sweep.check()
