"""Sharing from each screen, and opening what was shared."""

import json
from random import Random

import pytest

import rulebook
import rulebook_widgets
from rulebook import Study
from rulebook.files.addresses import read_link
from rulebook.games import engine_named
from rulebook_widgets import home, link_to
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.analysis.mistake import Case, MistakePanel
from rulebook_widgets.keeping.my_puzzles import MyPuzzles
from rulebook_widgets.keeping.recents import STUDY, Recents
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.reference.referee import RefereePanel
from rulebook_widgets.screens import PANELS
from rulebook_widgets.testing.clicking import NASTY
from rulebook_widgets.web.tab import Tab
from tests.links.sent import SITE, every_game, link_on, moments, opened, played, words, written
from tests.screen_kit import acts, click, explore, poke

FUEGO = Kit("fuego")


def table_of(game, people=1, names=()):
    return Table(Kit(game.name), game, Seats(("person",) * people + ("heuristic",) * (game.players - people), names))


def shared(panel):
    click(panel, "share")
    return link_on(panel)


def choose(panel, label):
    click(panel, f"offer {[offer.label for offer in panel.front.offers].index(label)}")


def pasted(lab, text):
    click(lab, "share")
    lab.act("paste", text)
    lab.act("open")
    return lab


def move_in(lab):
    lab.act(f"move {lab.game.legal_moves()[0]}")
    return lab.game.position()


@every_game
def test_a_table_shares_its_players_view_which_opens_as_they_saw_it(name):
    game = played(name)
    table = table_of(game, names=(NASTY, "Bo"))
    lab = opened(shared(table))
    assert "[QR code]" in words(table) and "Copy the link" in words(table)
    assert lab.scene().view == game.view(0) and lab.scene().names[:2] == (NASTY, "Bo")
    assert "made up here" in words(lab) and NASTY not in table.html() + lab.html()


@pytest.mark.parametrize("people", [1, 4])
def test_a_table_asks_before_any_link_with_secrets_that_are_not_on_show(people):
    game = played("fuego")
    table = table_of(game, people)
    first, viewer = shared(table), table.viewer
    assert viewer == (0 if people == 1 else None) and first == link_to(game.view(viewer))
    for number in range(len(table.child.offers)):
        table.act(f"offer {number}")
        if link_on(table) is None:
            assert "Share secrets?" in words(table)
            click(table, "close")
        assert link_on(table) in (first, link_to(game.view(None)))
    choose(table, "All hands open")
    click(table, "confirm")
    assert opened(link_on(table)).scene().view.to_dict() == game.open_view().to_dict()
    choose(table, "Every move")
    assert opened(link_on(table)).game.history == game.history
    click(table, "close")
    shared(table)
    choose(table, "All hands open")
    assert "Share secrets?" in words(table), "the next person is asked afresh"


def test_a_what_if_among_several_people_shares_only_made_up_secrets():
    game = played("fuego")
    table = table_of(game, people=4)
    for act in ("reveal", "what_if", "share"):
        click(table, act)
    for label in ("All hands open", "Every move"):
        choose(table, label)
        lab = opened(link_on(table))
        assert lab.game.position() != game.position() and lab.game.luck.seed != game.luck.seed
        assert "made up here" in words(lab)


@every_game
def test_an_onlookers_link_shows_no_hand_and_every_control_works(name):
    game = played(name)
    lab = opened(link_to(game.view(None)))
    assert lab.scene().view == game.view(None) == opened(link_to(game.view(None))).scene().view
    for act in ("edit", "share"):
        click(lab, act)
        explore(lab.child, set())
        lab.child = None


def test_a_lessons_what_if_is_shared():
    lesson = PANELS["lesson"]("fuego", "01-goal")
    click(lesson, "what_if")
    assert opened(shared(lesson)).scene().view == lesson.child.scene().view


def test_a_puzzle_opens_unsolved_and_with_the_senders_box():
    home.made(home.box_file("fuego")).write_text("[flames]\n1 = 0\n")
    puzzles = PANELS["puzzles"]("fuego")
    click(puzzles, "go 3")
    start = puzzles.game.position()
    click(puzzles, "show_me")
    link = shared(puzzles)
    home.box_file("fuego").unlink()
    sent = opened(link)
    assert link.startswith(f"{SITE}#fuego/puzzles/") and (sent.index, sent.game.position()) == (3, start)
    assert sent.box.supplied == {"flames": {"1": 0}} and PANELS["puzzles"]("fuego").moves == puzzles.moves
    assert "does not have that puzzle" in words(opened(written("fuego", "puzzles", {"puzzle": "no-such"})))


def test_a_puzzle_from_a_review_opens_with_its_answer_hidden_and_its_words_as_text():
    game = played("fuego", 13)
    view, (chosen, better, *_) = game.view(game.to_move), game.legal_moves()
    mistake = rulebook.Mistake(3, chosen, better, 0.2, 0.05, 0.6, (f"It loses {NASTY}.",), (), view)
    sent = opened(shared(MistakePanel(FUEGO, [Case(mistake, (NASTY,))], 0)))
    assert sent.scene().view == view and "Find a better move" in words(sent) and "It loses" not in words(sent)
    click(sent, "answer")
    assert "They chose" in words(sent) and f"It loses {NASTY}." in words(sent) and NASTY not in sent.html()
    assert MyPuzzles("fuego").names() == []


@every_game
def test_a_verdict_comes_back_whatever_is_in_the_form(name):
    kit, rng = Kit(name), Random(3)
    box = kit.engine.shipped
    referees = [RefereePanel(kit, box, game.view(0)) for game in moments(name)]
    for referee in (*referees, *[RefereePanel(kit, box)] * 15):
        referee.child = None
        poke(referee, rng)
        sent = opened(shared(referee))
        assert (sent.form(), sent.describe()) == (referee.form(), referee.describe())


def test_a_form_with_absurd_numbers_is_refused_at_once():
    form = read_link(shared(PANELS["referee"]("fired-up")), engine_named).content.raw["form"]
    form["attack"]["head"] = 10**12
    assert "the referee can read" in words(opened(written("fired-up", "referee", {"form": form})))


def test_opening_a_link_leaves_kept_work_alone_and_a_reload_keeps_its_moves():
    mine, table = move_in(PANELS["lab"]("fuego")), PANELS["play"]("fuego").game.position()
    game = played("fuego")
    link = link_to(game)
    before = len(Recents("fuego").entries(STUDY))
    assert "As you left it" not in words(opened(link)) and len(Recents("fuego").entries(STUDY)) == before
    moved = move_in(opened(link))
    again = opened(f"{link}).")
    assert again.game.position() == moved != game.position() and "As you left it" in words(again)
    assert opened(link_to(played("fuego", 3))).game.position() == played("fuego", 3).position()
    click(again, "take_offer")
    assert again.game.position() == game.position() == opened(link).game.position()
    assert "As you left it" not in words(opened(link))
    kept = Recents("fuego")
    assert moved in [kept.history(entry).game.position() for entry in kept.entries(STUDY)]
    assert PANELS["lab"]("fuego").game.position() == mine and PANELS["play"]("fuego").game.position() == table


def test_a_reload_keeps_the_moves_in_a_shared_puzzle_and_its_what_if():
    link = shared(PANELS["puzzles"]("fuego"))
    sent = opened(link)
    click(sent, "show_me")
    again = opened(link)
    assert again.moves == sent.moves != []
    click(again, "take_offer")
    assert again.moves == []
    click(again, "what_if")
    start = again.child.game.position()
    again.act(f"move {again.child.game.legal_moves()[0]}")
    assert opened(link).child.game.position() == again.child.game.position() != start


def test_the_labs_box_opens_every_kind_of_link_and_keeps_what_it_replaces():
    lab, game = PANELS["lab"]("fuego"), played("fuego")
    mine = move_in(lab)
    assert pasted(lab, link_to(game.view(2))).scene().view == game.view(2) and lab.child is None
    kept = Recents("fuego")
    assert mine in [kept.history(entry).game.position() for entry in kept.entries(STUDY)]
    for page in ("puzzles", "referee"):
        sender = PANELS[page]("fuego")
        assert type(pasted(lab, shared(sender)).child) is type(sender)
        click(lab, "close")
    assert pasted(lab, Study(game).line()).game.position() == game.position()
    for text, message in ((link_to(played("heat")), "a game of heat"), (link_to(game)[:-9], "cut short"), ("", "link")):
        assert message in pasted(lab, text).front.problem and lab.game.position() == game.position()
        click(lab, "close")


@pytest.mark.parametrize(("letters", "message"), [(3000, "too long for a QR code"), (10_000, "too long for a link")])
def test_a_long_study_says_so_and_offers_its_file(letters, message):
    study = Study(played("fuego"))
    for step in range(3):
        study.jump(step)
        study.annotate(Random(step).randbytes(letters // 2).hex())
    lab = Lab(FUEGO, study)
    shared(lab)
    choose(lab, "Every move")
    assert message in words(lab) and "[QR code]" not in words(lab) and bool(link_on(lab)) == (letters == 3000)
    click(lab, "download")
    assert Study.from_text(lab.child.download[1]).text() == study.text()


def test_with_no_site_it_says_so_and_the_link_still_opens(monkeypatch):
    monkeypatch.delenv("RULEBOOK_SITE")
    monkeypatch.setattr("rulebook_widgets.address.REPOSITORY", "OWNER/rulebook")
    game = played("fuego")
    link = shared(lab := Lab(FUEGO, game))
    assert link.startswith("rulebook#fuego/lab/") and "no published web site" in words(lab)
    assert "[QR code]" not in words(lab) and rulebook_widgets.open_link(link).game.position() == game.position()
    monkeypatch.setattr("rulebook_widgets.address.REPOSITORY", "club/games")
    assert link_to(game).startswith("https://club.github.io/games/#fuego/lab/")
    monkeypatch.setenv("RULEBOOK_SITE", "http://127.0.0.1:8000/")
    assert shared(lab := Lab(FUEGO, game)) and "works only on this computer" in words(lab)


def test_the_browser_edition_opens_an_address_even_with_its_slashes_escaped():
    data = link_to(played("fuego").view(1)).rpartition("/")[2]
    for page, rest in (("fuego/lab", data), (f"fuego%2Flab%2F{data}", "")):
        [screen] = json.loads(Tab().answer(json.dumps({"page": page, "data": rest, "shape": "wide"})))
        assert "made up here" in screen["frame"]["html"] and "share" in acts(screen["frame"]["html"])
