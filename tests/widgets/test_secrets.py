"""With several people at one device, no control leads to another's secrets.

Every control is pressed on every screen that can be reached, in a game and in a twin that differs only in what the
viewer may not know. The two must look the same throughout.
"""

import html
import re
import shutil
from dataclasses import replace
from random import Random

import pytest

import rulebook
import rulebook_widgets
from rulebook_widgets import home
from rulebook_widgets.analysis import advice
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from tests.screen_kit import acts, click
from tests.widgets.coaching import coached_screens, hurry_the_coach

CONSENT = ("reveal", "confirm")
"""Saying who you are, and agreeing to open all hands, show secrets on purpose."""
LEAVE_THE_TWIN = ("undo", "open", "recent")
"""The twins share their past, so these are checked by whose view results."""
MOVES_BEFORE = {"fuego": 6, "heat": 24, "blood-rage": 24, "fired-up": 20}


def controls(markup):
    """Each button, each option of a drop-down (in a form, only its last) and each field, as arguments for `act`."""
    found = [(act,) for act in acts(markup)]
    for field, options in re.findall(r'<select data-field="([^"]*)"(.*?)</select>', markup, re.DOTALL):
        values = re.findall(r'<option value="(\d+)"', options)
        found += [(field, value) for value in (values[-1:] if field.startswith("set") else values[:8])]
    for element in re.findall(r"<(?:input|textarea)[^>]*data-field[^>]*>", markup):
        if 'type="file"' not in element:
            found.append((html.unescape(re.search('data-field="([^"]*)"', element)[1]), "checkbox" in element or "a"))
    return [control for control in dict.fromkeys(found) if control[0].split()[0] not in CONSENT]


def screen_of(table):
    return kind(table.front), table.front.title


def tour(game, holder):
    """After each press, yields the presses that led there, the table and its HTML."""

    def arrive(path):
        table = Table(Kit(game.name), game.copy(), Seats(("person",) * game.players, ()))
        table.holder, table.keeper = holder, keeper
        keeper.panel = table
        for control in path:
            table.act(*control)
        return table

    shutil.rmtree(home.folder(), ignore_errors=True)
    keeper = rulebook_widgets.play(game).panel.keeper
    earlier = arrive([("saves",), ("save",), ("close",)])  # what the last person left behind
    earlier.holder = game.entry.seat
    earlier.on_what_if("")
    earlier.child.opener = earlier
    earlier.act("note", "my plan")
    keeper.keep = lambda: None  # only for speed
    waiting, seen = [()], {screen_of(arrive(()))}
    while waiting:
        path = waiting.pop()
        table = arrive(path)
        here, offered = screen_of(table), controls(str(table.html()))
        for control in offered:
            if control[0].split()[0] in ("move", "take") and "Lab" not in map(kind, table.descendants()):
                continue  # a real move shows its maker new cards
            table.act(*control)
            markup = table.html()
            yield (*path, control), table, markup
            there = screen_of(table)
            if there not in seen:
                seen.add(there)
                waiting.append((*path, control))
            if there != here or controls(str(markup)) != offered:
                table = arrive(path)


def kind(panel):
    return type(panel).__name__


def after_a_turn(name):
    """A game whose device has just to be passed."""
    game, rng = rulebook.new_game(name, players=3 if name == "fuego" else 2, seed=2), Random(2)
    while game.entry.depth < MOVES_BEFORE[name] or game.to_move == game.entry.seat:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("revealed", [False, True], ids=["pass screen", "a turn"])
@pytest.mark.parametrize("name", rulebook.GAMES)
def test_no_control_shows_anothers_secret(name, revealed, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    monkeypatch.setattr(advice, "think_for_a_slice", lambda think, more, *_: think())
    game = after_a_turn(name)
    viewer, holder = (game.to_move, game.to_move) if revealed else (None, game.entry.seat)
    twin = game.copy()
    twin.go_to(replace(game.entry, snapshot=game.sample(viewer, seed=1).state))
    assert twin.position() != game.position() and twin.view(viewer) == game.view(viewer)
    secret_lines = {str(event) for event in game.open_log()} - {str(event) for event in game.log(viewer)}

    def looks(played):
        shown = {}
        for path, table, markup in tour(played, holder):
            verbs = {control[0].split()[0] for control in path}
            if table.game.luck.seed == game.luck.seed:
                assert table.viewer in (None, viewer) and not table.all_open, path
            if not verbs & {"example", "start"}:
                assert not [line for line in secret_lines if f">{html.escape(line, quote=False)} <" in markup], path
            assert "my plan" not in markup and "Open study" not in markup, path
            if not verbs & set(LEAVE_THE_TWIN):
                charts = [figure.to_json() for figure in table.front.figures()]
                shown[path] = re.sub(r'<div class="row"><span[^>]*><button[^>]*"recent .*', "", markup), charts
        return shown

    ours, theirs = looks(game), looks(twin)
    assert [path for path in ours if ours[path] != theirs.get(path)] == []
    assert {"saves", "new", "referee", "search", "open_hands"} <= {path[0][0] for path in ours}


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_the_coach_and_the_guide_know_no_more_than_their_pupil(name, monkeypatch):
    hurry_the_coach(monkeypatch)
    game = after_a_turn(name)
    while len(game.legal_moves()) < 3:
        game.play(game.legal_moves()[0])
    seat, twin = game.to_move, game.copy()
    twin.go_to(replace(game.entry, snapshot=game.sample(seat, seed=1).state))
    twin.luck = game.sample(seat, seed=1).luck
    ours, theirs = (list(coached_screens(played)) for played in (game, twin))
    assert ours == theirs and any("Better: " in screen for screen in ours)
    secret_lines = {str(event) for event in game.open_log()} - {str(event) for event in game.log(seat)}
    assert not [line for line in secret_lines if html.escape(line, quote=False) in "".join(ours)]


def test_the_coach_is_silent_while_everyone_is_looking():
    game, rng = rulebook.new_game("blood-rage", players=2, seed=2), Random(2)
    while game.next_step != "call" or len(game.legal_moves()) < 2:
        game.play(rng.choice(game.legal_moves()))
    table = Table(Kit(game.name), game.copy(), Seats(("person",) * 2, ()))
    click(table, "coach")
    assert table.must_pass and "data-tick" not in table.html()
    click(table, "move decline")
    assert table.game.entry.depth > game.entry.depth


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_undo_never_lands_on_a_hand_that_nobody_asked_for(name):
    game = after_a_turn(name)
    table = Table(Kit(name), game, Seats(("person",) * game.players, ()))
    click(table, "reveal")
    while "undo" in acts(table.html()):
        click(table, "undo")
        assert table.viewer is None and "Pass the device" in table.html()
