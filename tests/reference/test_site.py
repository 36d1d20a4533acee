"""The static reference's files. `tests/browser/test_reference.py` reads them in a browser."""

import json
import posixpath
import re

import pytest
from markupsafe import escape

import rulebook
from rulebook import RulebookError
from rulebook.cli import main
from rulebook_widgets import home
from rulebook_widgets.kit import Kit
from rulebook_widgets.reference.examples import play_example
from rulebook_widgets.reference.site import MANIFEST, publish, site_files

NAME = "<b>Al & Bo</b>"


@pytest.fixture(scope="module")
def files():
    return site_files()


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_every_rule_card_term_and_player_count_is_there(files, game):
    kit = Kit(game)
    for rule in rulebook.rules(game):
        page = files[f"{game}/{rule.id}.html"]
        assert escape(rule.text) in page and "<svg" in page and f'class="badge {rule.source}"' in page
        assert all(f'href="{other}.html"' in page for other in rule.related)
        if not (rule.example.moves and rule.example.shows):  # which need bring no line that cites the rule
            assert ('class="cited"' in page) == bool(rule.example.moves), rule.id
    assert all(escape(card.text) in files[f"{game}/cards.html"] for card in kit.cards(home.box(game)))
    assert all(escape(words) in files[f"{game}/glossary.html"] for words in kit.engine.catalogue.glossary.values())
    assert all(f"{game}/{page}-{count}.html" in files for page in ("teach", "aid") for count in kit.engine.players)


def test_every_link_stays_inside_the_site(files):
    links = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        for name, text in files.items()
        for target in re.findall(r'(?:href|src)="(?!#|data:)([^"]*)"', text)
    }
    assert links == set(files)


def test_the_command_uses_the_owners_box_and_keeps_their_text_as_text(tmp_path, capsys):
    box = f'[suits]\nfourth = "{NAME}"\n[flames]\n8 = 9\n[caliente]\nembers = {{ name = "{NAME}" }}'
    home.made(home.box_file("fuego")).write_text(box)
    home.box_file("heat").write_text(f'[tracks.usa]\nname = "{NAME}"')
    assert main(["site", str(tmp_path / "my site")]) == 0
    assert str(tmp_path / "my site" / "index.html") in capsys.readouterr().out
    cards = (tmp_path / "my site" / "fuego" / "cards.html").read_text(encoding="utf-8")
    assert escape(NAME) in cards and "Steals 9 flames" in cards
    assert not any(b"<b>al &" in page.read_bytes().lower() for page in tmp_path.rglob("*.html"))


def test_an_example_that_the_owners_values_break_falls_back_on_ours():
    kit = Kit("fuego")
    rule = kit.engine.catalogue.rules["fuego.token.flame"]
    assert play_example(kit, rule, kit.engine.box({"strike_tokens": {"flame": {"copies": 0}}})).is_ours
    assert not play_example(kit, rule, kit.engine.box({"suits": {"fourth": "pink"}})).is_ours


def contents(folder):
    return {file.name: file.read_text() for file in folder.rglob("*.html")}


def test_writing_again_replaces_and_removes_only_our_own_files(tmp_path):
    (tmp_path / "mine.html").write_text("mine")
    publish(tmp_path, {"index.html": "1", "game/gone.html": "1", "game/edited.html": "1"})
    (tmp_path / "game" / "edited.html").write_text("edited")
    publish(tmp_path, {"index.html": "2"})
    assert contents(tmp_path) == {"mine.html": "mine", "index.html": "2", "edited.html": "edited"}


@pytest.mark.parametrize("was_ours", [False, True])
def test_a_file_in_the_way_stops_everything(tmp_path, was_ours):
    if was_ours:
        publish(tmp_path, {"index.html": "1"})
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(RulebookError, match=r"index\.html is in the way"):
        publish(tmp_path, {"new.html": "2", "index.html": "2"})
    assert contents(tmp_path) == {"index.html": "mine"}


def test_an_edited_manifest_cannot_reach_outside_the_folder(tmp_path):
    publish(tmp_path / "site", {"index.html": "same"})
    (tmp_path / "outside.html").write_text("same")
    manifest = tmp_path / "site" / MANIFEST
    manifest.write_text(json.dumps([["../outside.html", json.loads(manifest.read_text())[0][1]]]))
    publish(tmp_path / "site", {"index.html": "same"})
    assert (tmp_path / "outside.html").exists()


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["site", str(tmp_path / "notes")]) == 2
    assert "is a file" in capsys.readouterr().err
