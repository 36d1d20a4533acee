"""Following a game at the table: marks, results, the log, and sharing a device."""

import html
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

import rulebook
import rulebook_widgets
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.results import outcomes_of
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.story import Story
from rulebook_widgets.playing.table import Table
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.testing.clicking import acts, click

BOT = "heuristic"


def seated(game, *people, pace=750):
    players = tuple("person" if seat in people else BOT for seat in range(game.players))
    table = Table(Kit(game.name), game, Seats(players, ()))
    table.pace = pace
    return table


def next_act(table):
    """What people who know their cards do next. They answer a roll call only to play one."""
    game, offer = table.game, table.kit.story.offers.get(table.game.next_step)
    if table.unread:
        return "continue"
    if game.to_move not in table.people or (not table.must_pass and table._has_no_say):
        return "tick"
    move = rulebook.make_bot(BOT, game.entry.depth)(game.view(game.to_move), game.legal_moves())
    if table.scene().moves:
        return f"move {move}"
    if not offer:
        return "reveal"
    ahead = game.copy()
    for act in (act for act in acts(table._status(table.scene())) if act != "nobody"):
        while ahead.to_move not in table.people:
            ahead.play(offer.decline)
        if len(ahead.legal_moves()) > 1:
            return act
        ahead.play(offer.decline)
    return "nobody"


def play_out(table):
    """Yields each act before it is made."""
    while table.unread or not table.game.is_over:
        act = next_act(table)
        yield act
        table.act(act)


def until_a_result(name, words, *people, **options):
    table = seated(rulebook.new_game(name, seed=1, **options), *people)
    next(act for act in play_out(table) if table.unread and words in table.unread[0].result.headline)
    return table


@cache
def finished(name):
    game, bot = rulebook.new_game(name, players=3, seed=1), rulebook.make_bot(BOT, 1)
    while not game.is_over:
        game.play(bot(game.view(game.to_move), game.legal_moves()))
    return game


def lines(markup):
    return [html.unescape(line) for line in re.findall(r"<summary>(.*?) <span", str(markup))]


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_slow_replay_ends_where_the_move_did(name):
    game = finished(name)
    machine = game.engine.machine
    for entry in game.entry.line()[1:]:
        *_, (_, state, told) = entry.steps(machine)
        assert told == len(entry.events)
        assert game.engine.write(state) == game.engine.write(entry.state_after(machine))


@pytest.mark.parametrize("people", [(0,), (0, 2)])
@pytest.mark.parametrize("name", rulebook.GAMES)
def test_the_marks_span_everything_since_the_viewers_last_move(name, people):
    table, last = seated(rulebook.new_game(name, players=3, seed=1), *people), {}
    for act in play_out(table):
        game, seat = table.game, table.viewer
        if act.startswith("move") and seat in last:
            scene, (then, logged) = table.scene(), last[seat]
            assert scene.before == then and list(scene.events) == game.log(seat)[logged:]
        if act.startswith("move") and not (game.next_step in table.kit.story.offers and len(act.split()) == 2):
            last[game.to_move] = game.view(game.to_move), len(game.log(game.to_move))


@pytest.mark.parametrize(
    ("name", "options", "counted"),
    [
        ("fuego", {}, {"Round . goes to": ("fuego.round.out", "fuego.round.most", "fuego.round.tie")}),
        ("heat", {"players": 2, "laps": 1, "championship": "1961"}, {"wins race": ("heat.finish.winner",)}),
        ("blood-rage", {}, {"battle for": ("blood_rage.battle.glory", "blood_rage.battle.tie"), "Age . is over": 3}),
        ("fired-up", {}, {"damage": ("fired_up.battle.dice",), "Round . is over": ("fired_up.round.order",)}),
    ],
)
def test_each_ending_waits_for_one_click_and_tells_no_secret(name, options, counted):
    table, headlines = seated(rulebook.new_game(name, seed=1, **options), 0, 1), []
    for act in play_out(table):
        if act == "continue":
            result, entry, page = table.unread[0].result, table.game.entry, table.html()
            headlines.append(result.headline)
            assert acts(page, lit=True) == ["continue"] and "data-tick" not in page
            assert table.scene().view.seat is None and all(event.seen_by is None for event in result.reasons)
            for stray in ("tick", "reveal", "nobody", *(f"move {move}" for move in table.game.legal_moves()[:1])):
                table.act(stray)
            assert table.game.entry is entry and table.viewer is None
    for pattern, rules in counted.items():
        expected = rules if isinstance(rules, int) else sum(event.rule in rules for event in table.game.open_log())
        assert sum(bool(re.search(pattern, headline)) for headline in headlines) == expected > 0
    winner = table.scene().names[table.game.winners[0]]
    assert re.search(f"Game over. Won by [^<]*{winner}", table.html()) and "review" in acts(table.html())


def test_fuegos_mark_counts_flames_from_the_start_of_a_new_round():
    table, checked = seated(rulebook.new_game("fuego", seed=3), 0), 0
    for _ in play_out(table):
        scene, gained = table.scene(), [0] * 4
        for event in scene.events:
            if event.rule == "fuego.round.next":
                gained, checked = [0] * 4, checked + 1
            elif event.rule == "fuego.steal.left":
                gained[event.seat] += event.facts["n"]
                gained[event.facts["victim"]] -= event.facts["n"]
        marks = re.findall(r"<tspan[^>]*> ([+-]\d+)</tspan>", table.board(scene))
        assert set(map(int, marks)) == set(gained) - {0}
    assert checked


def test_a_battle_shows_the_losers_still_on_the_board():
    table = until_a_result("blood-rage", "wins the battle", 0)
    result, shown = table.unread[0].result, table.scene().state
    dead = [event for event in result.reasons if event.rule == "blood_rage.battle.losers"]
    assert dead and table.game.state.pillage is None
    for event in dead:
        assert event.facts["figure"] in shown.clans[event.seat].figures[event.facts["origin"]]
        assert event.facts["figure"] in table.game.state.clans[event.seat].valhalla


def test_an_age_ends_with_valhalla_released_and_the_next_not_begun():
    table = until_a_result("blood-rage", "Age 1 is over", 0)
    shown, now = table.scene().state, table.game.state
    assert (shown.age, now.age) == (1, 2) and not any(clan.valhalla for clan in shown.clans)
    assert any("back from Valhalla" in str(event) for event in table.scene().view.log())
    assert not any("Age 2" in line for line in lines(table.html()))
    standings = dict(table.unread[0].result.standings)
    assert standings["Wolf"].startswith(f"{now.clans[0].glory} glory")


def test_several_results_of_one_move_come_in_order():
    game = rulebook.new_game("fired-up", players=2, seed=1)
    while game.next_step != "start":
        game.play(move := rulebook.make_bot(BOT, 1)(game.view(game.to_move), game.legal_moves()))
    game.undo()
    for seat in game.state.seats:  # with no highlight to ask about, the last turn runs to the end of the round
        seat.hand = ()
    game.go_to(replace(game.entry, snapshot=game.state))
    table = seated(game, 0, 1)
    table.act("reveal")
    table.act(f"move {move}")
    attackers = [event.facts["attacker"] for event in table.game.entry.events if "battle" in event.facts]
    assert table.unread[-1].game.state.step == "cleanup"
    for first_word in [*attackers, "Round"]:
        assert table.unread[0].result.headline.startswith(first_word) and table.scene().state.round == 1
        click(table, "continue")
    assert len(attackers) > 1 and not table.unread and table.scene().state.round == 2


def test_a_result_survives_a_reload_and_comes_again_after_undo():
    table = rulebook_widgets.play("fuego").panel
    table.show_game(rulebook.new_game("fuego", seed=1))
    next(act for act in play_out(table) if act == "continue")
    shown, marks = table.unread[0].result, table.scene().events
    again = rulebook_widgets.play("fuego").panel
    assert again.unread[0].result == shown and again.scene().events == marks
    click(again, "undo")
    assert not again.unread and again.scene().moves
    marks = again.scene().events
    assert rulebook_widgets.play("fuego").panel.scene().events == marks
    next(act for act in play_out(again) if act == "continue")
    assert again.unread[0].result == shown


def test_instant_bots_stop_only_for_what_concerns_a_person():
    table = seated(rulebook.new_game("blood-rage", seed=1), 0, pace=0)
    battles = [table.scene().state.battle for _ in play_out(table) if table.unread and table.scene().state.pillage]
    fought = [event.facts["fighters"] for event in table.game.open_log() if "fighters" in event.facts]
    assert [battle.fighters for battle in battles] == [fighters for fighters in fought if 0 in fighters] != fought


def test_a_legend_that_wins_is_named():
    game = rulebook.new_game("heat", players=1, legends=1, laps=1, seed=1)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    assert not game.winners and "Won by Blue, a Legend." in seated(game, 0).html()


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_the_log_is_whole_and_a_click_draws_little_of_it(name):
    table = seated(finished(name).copy(), 0)
    log = table.game_log(table.scene())
    assert [event for turn in reversed(list(log.turns())) for event in turn.events] == table.game.log(0)
    assert len(lines(table.log(table.scene()))) < len(table.game.log(0)) / 3
    click(table, "whole_log")
    pages = [table.html()]
    while (later := f"page {len(pages)}") in acts(pages[-1]):
        click(table, later)
        pages.append(table.html())
    whole = html.unescape("".join(pages))
    say = speaker(table.game.engine)
    assert all(say(str(event)) in whole for event in table.game.log(0) if event.rule not in table.kit.story.runs)
    assert whole.count("<details") == whole.count('<div class="rule">')


@pytest.mark.parametrize("name", rulebook.GAMES)
def test_a_past_that_a_save_kept_only_as_words_is_shown_and_played_on_from(name, tmp_path):
    game = finished(name).copy()
    game.go_to(game.entry.line()[-12])
    game.sample(0, seed=1).save(tmp_path / "sampled.json")
    table = seated(rulebook.load(tmp_path / "sampled.json"), 0)
    for _ in play_out(table):
        assert lines(table.log(table.scene())) or table.unread
    assert "Game over" in table.html()


def test_a_run_folds_into_one_line():
    shown = lines(seated(rulebook.new_game("heat", seed=1), 0).html())
    assert [line for line in shown if "Red draws" in line] == ["Red draws 7 cards."]


def test_without_a_story_turns_follow_the_mover_and_the_game_has_a_result(monkeypatch):
    monkeypatch.setattr(Kit, "story", Story())
    table = seated(finished("fuego").copy(), 0)
    last, names = table.game.entry, table.scene().names
    assert next(table.game_log(table.scene()).turns()).heading == f"{names[last.seat]}'s turn"
    assert "Game over. Won by" in table.html() and str(last.events[-1]) in lines(table._status(table.scene()))


def test_one_person_is_never_asked_only_to_continue():
    table = seated(rulebook.new_game("fired-up", players=3, seed=1), 0)
    for act in play_out(table):
        assert not (act == "move pass" and len(table.game.legal_moves()) == 1)
    for _ in range(25):
        table.act("undo")
        assert list(map(str, table.scene().moves)) not in ([], ["pass"])


@pytest.mark.parametrize("name", ["fired-up", "blood-rage"])
def test_a_roll_call_looks_and_ends_the_same_whoever_holds_a_card(name):
    table, differed = seated(rulebook.new_game(name, players=3, seed=1), 0, 1, 2), 0
    for _ in play_out(table):
        game = table.game
        if not table.unread and table.must_pass and game.next_step in table.kit.story.offers:
            twin = game.copy()
            twin.go_to(replace(game.entry, snapshot=game.sample(None, seed=1).state))
            differed += twin.legal_moves() != game.legal_moves()
            ours, theirs = seated(game.copy(), 0, 1, 2), seated(twin, 0, 1, 2)
            assert ours.html() == theirs.html() and "nobody" in acts(ours.html())
            click(ours, "nobody")
            click(theirs, "nobody")
            assert ours.game.entry.depth == theirs.game.entry.depth and ours.viewer is theirs.viewer is None
    assert differed


def test_speaking_up_at_a_roll_call_passes_only_for_those_before():
    table = seated(rulebook.new_game("fired-up", players=3, seed=1), 0, 1, 2)
    next(act for act in play_out(table) if table.game.next_step == "start")
    table.holder, first = None, table.game.to_move
    click(table, f"reveal {(first + 1) % 3}")
    assert table.viewer == table.game.to_move == (first + 1) % 3 and table.game.next_step == "start"
    assert (table.game.entry.seat, str(table.game.entry.move)) == (first, "pass")


@pytest.mark.parametrize(
    ("name", "options"), [("fuego", {"players": 3}), ("blood-rage", {}), ("heat", {"garage": "basic", "laps": 1})]
)
def test_a_decision_in_the_open_depends_on_no_secret(name, options):
    steps, met = Kit(name).story.in_the_open, set()
    for seed in range(6 if name != "heat" else 1):
        game, rng = rulebook.new_game(name, seed=seed, **options), Random(seed)
        while not game.is_over:
            if game.next_step in steps:
                assert game.sample(None, seed=1).legal_moves() == game.legal_moves()
                if game.next_step not in met:
                    table = seated(game.copy(), *range(game.players))
                    assert acts(table.html(), lit=True) and table.scene().view.seat is None
                    assert "advice" not in acts(table.html())
                met.add(game.next_step)
            game.play(rng.choice(game.legal_moves()))
    assert met and set(steps) <= set(game.engine.machine.steps)


@pytest.mark.parametrize(
    ("name", "options", "step", "words"),
    [
        ("fired-up", {}, "cleanup", "Round . is over"),
        ("blood-rage", {}, "valhalla", "Age . is over"),
        ("heat", {"players": 3, "laps": 1, "championship": "1961"}, "end-round", "wins race|race on"),
    ],
)
def test_a_round_shows_the_table_just_before_it_is_cleared(name, options, step, words):
    game, bot, shown = rulebook.new_game(name, seed=1, **options), rulebook.make_bot(BOT, 1), []
    while not game.is_over:
        game.play(bot(game.view(game.to_move), game.legal_moves()))
        shown += [one for one in outcomes_of(game, Kit(name).story, "ABCDEF") if re.search(words, one.result.headline)]
    steps = [one.game.state.step for one in shown if not one.game.is_over]
    assert len(steps) > 1 and set(steps) == {step}
