"""The owner's page, clicked directly."""

import errno
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import rulebook
from rulebook import fired_up, fuego
from rulebook_widgets import home, play
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.playing.seating import option_fields
from rulebook_widgets.reference.your_box import YourBox

TRICK = ["Y7", "Y1", "Y2", "Y3"]


def page_at(*acts):
    page = YourBox()
    do(page, *acts)
    return page


def do(page, *acts):
    for act in acts:
        page.act(*([act] if isinstance(act, str) else act))
        assert page.html()
    return page.front.problem


def flames_won():
    return fuego.resolve_trick(TRICK, components=home.components("fuego")).flames


def upload(page, name, text):
    return do(page, ("upload", (name, text.encode())))


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_the_page_lists_every_stand_in_and_ruling(game):
    text = page_at(f"game {game}").html().striptags()
    box = home.box(game)
    assert all(box.sections[name]["about"] in text for name in box.sections)
    assert all(rule.text in text for rule in rulebook.rules(game) if rule.source in ("ruling", "stand-in"))


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_every_section_can_be_saved_unchanged_and_then_no_stand_in_is_left(game):
    page, ours = page_at(f"game {game}"), home.box(game)
    assert stand_in_notice(ours) or game in ("heat", "blood-rage")
    for section in ours.sections:
        do(page, f"section {section}")
        if page.child.columns:
            assert not do(page, f"edit {list(page.child.entries)[-1]}", "save")
        assert not do(page, "confirm_all", "close")
    assert home.box(game).sections == ours.sections
    assert not stand_in_notice(home.box(game)) and not home.box(game).stand_ins()


def test_a_typed_value_is_used_and_can_be_taken_back():
    page = page_at("section flames", ("type 7", " 2 "), "save", "confirm 8")
    assert flames_won() == 2
    assert home.box("fuego").supplied == {"flames": {"7": 2, "8": 0}}
    do(page, "forget 7")
    assert flames_won() == 0 and home.box("fuego").source_of("flames", "7") == "stand-in"


@pytest.mark.parametrize(("typed", "cause"), [("12", "nearest is 9"), ("two", "whole number"), ("", "blank")])
def test_a_bad_value_stores_nothing_and_stays_in_the_form(typed, cause):
    page = page_at("section flames", ("type 1", "1"), ("type 7", typed))
    assert cause in do(page, "save")
    assert home.components("fuego") is None and page.child.typed == {"1": "1", "7": typed}


def test_a_die_face_changes_the_odds():
    page_at(
        "game fired-up", "section battle_dice", ("type attack", "head, hand, torso, feet, Special, special"), "save"
    )
    assert fired_up.battle_odds(1, 0, components=home.components("fired-up")) == {(1, 0, 0): 1}


@pytest.mark.parametrize(
    ("game", "section", "key", "in_play"),
    [
        ("fuego", "caliente", "embers", lambda parts: parts.caliente),
        ("fuego", "strike_tokens", "Y+1", lambda parts: parts.tokens),
        ("heat", "sponsors", "sponsor-6", lambda parts: parts.copies("sponsor")),
        ("blood-rage", "age1", "lokis-blessing", lambda parts: parts.decks[1, 4]),
        ("fired-up", "fighters", "Anvil", lambda parts: parts.roster),
    ],
)
def test_an_entry_can_be_taken_out_and_put_back(game, section, key, in_play):
    page = page_at(f"game {game}", f"section {section}", f"remove {key}")
    assert key not in in_play(home.box(game).parts)
    do(page, f"forget {key}")
    assert key in in_play(home.box(game).parts)


def test_too_few_fighters_are_refused_and_a_track_cannot_be_removed():
    assert "at least 5" in do(page_at("game fired-up", "section fighters", "remove Anvil"), "remove Blitz")
    assert "Not in my box" not in page_at("game heat", "section tracks").html()


def test_an_owners_track_is_offered_at_the_play_table():
    typed = {"name": "<b>Al & Bo</b>", "spaces": "30", "laps": "1", "heat": "6", "stress": "3"}
    page = page_at("game heat", "section tracks", "add", *((f"type {key}", text) for key, text in typed.items()))
    assert "taken" in do(page, ("name", "USA"), "save")
    assert "corners, item 2, line: " in do(page, ("name", "oval"), ("type corners", "8 4 2\n40 3 16"), "save")
    assert not do(page, ("type corners", "8, 4, 2\n22 3 16 left\n"), "save")
    assert "<b>Al" not in page.html() and "&lt;b&gt;Al" in page.html()
    box = home.box("heat")
    assert box.parts.tracks["oval"].corners == ((8, 4, 2, "right"), (22, 3, 16, "left"))
    assert any("oval" in field.options for field in option_fields(page.owned.engine, box))
    table = play("heat", track="oval").panel
    assert table.game.setup.options["track"] == "oval" and "<b>Al" not in table.html()


def test_an_edited_export_adds_only_what_was_changed_and_can_be_undone():
    page = page_at("section flames", "confirm 8", "close", "export")
    name, text = page.download
    assert "changes nothing" in upload(page, name, text)
    assert not upload(page, name, text.replace("\n7 = 0", "\n7 = 3"))
    assert home.box("fuego").supplied == {"flames": {"8": 0, "7": 3}}
    do(page, "undo")
    assert home.box("fuego").supplied == {"flames": {"8": 0}}


def test_an_old_export_does_not_pass_our_values_off_as_the_owners():
    page = page_at("section flames", "export")
    name, text = page.child.download
    do(page, ("type 7", "2"), "save", "close")
    assert not upload(page, name, text.replace("flames,6,1", "flames,6,0"))
    assert not do(page, "all_from_file", "finish")
    assert home.box("fuego").supplied == {"flames": {"6": 0}}


@pytest.mark.parametrize(
    ("acts", "old", "new", "taken"),
    [
        (["export"], '"red"', '"pink"', {"suits": {"fourth": "pink"}, "flames": {"7": 2, "8": 1}}),
        (["section flames", "export"], "flames,6,1", "flames,6,0", {"flames": {"7": 2, "8": 1, "6": 0}}),
    ],
)
def test_an_older_download_asks_before_it_replaces_typed_values(acts, old, new, taken):
    name, text = page_at(*acts).front.download
    page = page_at("section flames", ("type 7", "2"), ("type 8", "1"), "save", "close")
    assert not upload(page, name, text.replace(old, new))
    asked = page.html().striptags()
    assert all(words in asked for words in ("flames 7", "flames 8", "Keep mine: 2", "Take the file’s: 0"))
    assert home.box("fuego").supplied == {"flames": {"7": 2, "8": 1}}
    assert not do(page, "finish")
    assert home.box("fuego").supplied == taken


def test_each_field_of_an_entry_is_chosen_alone_and_a_value_never_shown_is_kept():
    page = page_at("game fired-up", "section fighters", "edit Anvil", ("type stamina", "20"), "save", "close")
    upload(page, "f.csv", "id,stamina,attack_high\nAnvil,12,6 7 9\nFrost,5,7")
    page_at("game fired-up", "section fighters", "edit Frost", ("type stamina", "21"), "save")
    assert not do(page, "all_from_file", "mine 0", "finish")
    fighters = home.box("fired-up").sections["fighters"]
    assert (fighters["Anvil"]["stamina"], fighters["Anvil"]["attack_high"]) == (20, [6, 7, 9])
    assert fighters["Frost"]["stamina"] == 21


def test_undoing_an_upload_keeps_what_another_page_entered_since():
    page = YourBox()
    upload(page, "box.toml", "[flames]\n6 = 3\n7 = 3")
    page_at("section flames", ("type 7", "2"), ("type 8", "1"), "save")
    do(page, "undo")
    assert home.box("fuego").supplied == {"flames": {"7": 2, "8": 1}}
    assert "another page: flames 7" in page.html()


@pytest.mark.parametrize(
    "acts",
    [["confirm Anvil"], ["confirm_all"], ["remove Anvil"], ["edit Anvil", ("type attack_high", "6 7 9"), "save"]],
)
def test_a_form_opened_earlier_does_not_write_its_old_values_back(acts):
    early = page_at("game fired-up", "section fighters")
    page_at("game fired-up", "section fighters", "edit Anvil", ("type stamina", "20"), "save")
    assert not do(early, *acts)
    assert home.box("fired-up").sections["fighters"]["Anvil"]["stamina"] == 20


def test_writers_at_the_same_time_lose_no_edit():
    keys = [*"12345678", "W1", "W2", "W3", "W4"]
    pages = [page_at("section flames", (f"type {key}", "4")) for key in keys]
    with ThreadPoolExecutor(4) as threads:
        assert not any(threads.map(lambda page: do(page, "save"), pages))
    assert home.box("fuego").supplied == {"flames": dict.fromkeys(keys, 4)}


def test_a_failed_write_says_so_and_can_be_tried_again(monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    form, uploader = page_at("section flames", ("type 8", "1")), YourBox()
    upload(uploader, "box.toml", "[flames]\n7 = 3")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        for problem in (do(form, "save"), do(uploader, "undo"), upload(YourBox(), "b.toml", "[flames]\n6 = 3")):
            assert problem.startswith("Not saved. Cannot write") and "No space left" in problem
    assert not do(form, "save") and not do(uploader, "undo")
    assert home.box("fuego").supplied == {"flames": {"8": 1}}


def test_what_was_typed_and_not_saved_is_still_there_after_going_back():
    page = page_at("section flames", ("type 7", "2"), "close")
    assert "not saved yet" in page.html()
    assert not do(page, "section flames", "save")
    assert flames_won() == 2


def test_an_upload_may_be_excels_unicode_text():
    page = page_at(("upload", ("flames.txt", "id\tvalue\r\n7\t2\r\nTotal\t2\r\n".encode("utf-16"))))
    assert not page.problem and home.box("fuego").supplied == {"flames": {"7": 2}}


def test_a_bad_upload_changes_nothing():
    page = page_at("section flames", ("type 7", "2"), "save", "close")
    assert "line 3" in upload(page, "box.toml", "[flames]\n7 = 1\n9 = 1")
    assert flames_won() == 2


def test_a_broken_file_is_reported_and_set_aside_but_never_lost():
    file = home.made(home.box_file("fuego"))
    for content in ("[flames]\n7 = lots", "[flames]\n7 = 99"):
        file.write_text(content)
        page = YourBox()
        assert "line 2" in page.html() and "line 2" in upload(page, "new.toml", "[flames]\n7 = 1")
        do(page, "set_aside")
        assert flames_won() == 0
    assert {kept.read_text() for kept in file.parent.glob("*.toml")} == {"[flames]\n7 = lots", "[flames]\n7 = 99"}


def test_a_file_written_by_hand_is_kept_before_it_is_rewritten():
    file = home.made(home.box_file("fuego"))
    file.write_text("[flames]\n7 = 2  # counted twice")
    page_at("section flames", "confirm 8", "confirm 1")
    assert flames_won() == 2
    assert [kept.read_text() for kept in file.parent.glob("*.old-*")] == ["[flames]\n7 = 2  # counted twice"]


def test_a_track_can_be_uploaded_as_a_top_level_table():
    oval = "[oval]\nspaces = 30\nlaps = 1\nheat = 6\nstress = 3\n"
    oval += "corners = [{ line = 8, limit = 4, legend_line = 2 }]\n"
    page = page_at("game heat")
    assert "line 2" in upload(page, "oval.toml", oval.replace("30", "-30"))
    assert not upload(page, "oval.toml", oval)
    assert home.box("heat").parts.tracks["oval"].spaces == 30
