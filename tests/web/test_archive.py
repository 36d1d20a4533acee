"""One file carries everything from one folder to another, and loses nothing of either."""

import io
import json
import re
import zipfile
from datetime import date
from pathlib import Path

import pytest

from rulebook import Mistake, RulebookError, new_game
from rulebook.cli import main
from rulebook_widgets import home
from rulebook_widgets.keeping import archive
from rulebook_widgets.keeping.merging import merge
from rulebook_widgets.keeping.my_puzzles import MyPuzzles
from rulebook_widgets.keeping.recents import TABLE, Recents
from rulebook_widgets.learning import progress
from rulebook_widgets.learning.revision import Revision
from rulebook_widgets.screens import PANELS

LABEL = {"rulebook.json": '{"format": "rulebook-files", "version": 1}'}


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    return lambda name: monkeypatch.setenv("RULEBOOK_HOME", str(tmp_path / name))


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as written:
        for name, text in files.items():
            written.writestr(name, text)
    return content.getvalue()


def take(content):
    return merge(archive.unpacked(content, "mine.zip"))


def everything():
    return {path: file.read_bytes() for path, file in archive.users_files().items()}


def put(path, text):
    home.made(home.folder() / path).write_text(text)


def play_on(moves, choice=0):
    table = PANELS["play"]("fuego", players=2, bots=[None, None])
    for _ in range(moves):
        table.game.play(table.game.legal_moves()[choice])
        table.keeper.keep()
    return table.game.position()


def test_the_commands_carry_every_file_as_it_is(move_to, tmp_path, capsys):
    progress.mark_done("fuego", "goal.one")
    position = play_on(3)
    put("saves/heat/Sunday.json", "{}")
    put("box/heat.toml", "# from my box\n[tracks.usa]\nlaps = 3\n")
    put("progress/heat.damaged-1", "{")
    put("app/00-start-here.ipynb", "not the user's")
    before = everything()
    assert main(["export", str(tmp_path / "all.zip")]) == 0
    move_to("other")
    assert main(["import", str(tmp_path / "all.zip")]) == 0
    assert everything() == before and not (home.folder() / "app").exists()
    assert play_on(0) == position
    assert "Imported 1 progress file, 1 recent game or lesson, 1 saved game, 1 box and 1" in capsys.readouterr().out


def test_progress_is_united_and_the_earlier_revision_wins(move_to):
    def write(done, day):
        revise = {"rule": Revision("drill", 1, date(2026, 1, day)), done: Revision("drill", 2, date(2026, 2, 1))}
        put("progress/heat.json", progress.written(progress.Progress({done}, {f"missed {done}"}, day, revise)))

    write("a", day=5)
    theirs = archive.exported()
    move_to("other")
    write("b", day=9)
    take(theirs)
    both = progress.read("heat")
    assert (both.done, both.missed, both.updated) == ({"a", "b"}, {"missed a", "missed b"}, 9)
    assert set(both.revise) == {"rule", "a", "b"} and both.revise["rule"].due.day == 5


def test_a_game_played_on_in_both_places_becomes_two_however_often_it_is_carried(move_to):
    move_to("laptop")
    play_on(2)
    first = archive.exported()
    on_laptop = play_on(2)
    move_to("phone")
    take(first)
    on_phone = play_on(3, choice=-1)
    for source, target in [("phone", "laptop"), ("laptop", "phone")] * 2:
        move_to(source)
        carried = archive.exported()
        move_to(target)
        said = take(carried)
        recents = Recents("fuego")
        entries = recents.entries(TABLE)
        assert [recents.history(entry).game.position() for entry in entries] == [on_phone, on_laptop]
        assert len({entry.save for entry in entries}) == 2
    assert said == ["Nothing in that file is new here."]


def test_puzzles_are_united_and_one_solved_on_either_side_is_solved(move_to):
    def keep(*seeds, solved):
        for seed in seeds:
            game = new_game("fuego", 3, seed)
            mistake = Mistake(seed, *game.legal_moves()[:2], 0.1, 0.01, 0.5, ("Why.",), (), game.view(game.to_move))
            MyPuzzles("fuego").add(mistake, "ABC")
            if seed == solved:
                MyPuzzles("fuego").mark_solved(mistake)

    keep(1, 2, 3, solved=1)
    theirs = archive.exported()
    move_to("other")
    keep(1, 2, 4, solved=2)
    assert take(theirs) == ["Imported 2 puzzles."]
    assert {one.mistake.index: one.solved for one in MyPuzzles("fuego").all()} == {1: True, 2: True, 3: False, 4: False}
    assert take(theirs) == ["Nothing in that file is new here."]


def test_every_part_of_the_users_folder_that_a_screen_writes_is_carried():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(home.__file__).parent.rglob("*.py"))
    parts = set(re.findall(r'(?:[ (]store\(f?|\bfolder\(\) / )"(\w+)[/"]', source))
    assert parts - {"app"} == set(archive.PARTS)


def test_namesakes_and_damaged_files_replace_nothing():
    put("saves/heat/race.json", "ours")
    put("kept/heat/table-1.json", "ours")
    progress.mark_done("heat", "a")
    before = everything()
    theirs = zipped(
        LABEL | dict.fromkeys(["saves/heat/race.json", "kept/heat/table-1.json", "progress/heat.json"], "{")
    )
    take(theirs)
    added = ["saves/heat/race 2.json", "kept/heat/table-1.damaged-1", "progress/heat.damaged-1"]
    assert everything() == before | dict.fromkeys(added, b"{")
    assert take(theirs) == ["Nothing in that file is new here."]


def test_boxes_are_united_and_where_they_differ_ours_stays_and_theirs_is_set_aside():
    put("box/heat.toml", "[tracks.usa]\nlaps = 3\n")
    theirs = "[tracks.usa]\nlaps = 4\n[tracks.italy]\nlaps = 1\n"
    said = take(zipped(LABEL | {"box/heat.toml": theirs}))
    tracks = home.box("heat").parts.tracks
    assert (tracks["usa"].laps, tracks["italy"].laps) == (3, 1)
    assert theirs.encode() in everything().values() and "differ in some values" in said[1]


def test_a_box_that_the_game_cannot_use_is_only_set_aside():
    said = take(zipped(LABEL | {"box/heat.toml": "[tracks.usa]\nlaps = -1\n"}))
    assert list(everything()) == ["box/heat.old-1.toml"] and "was not taken" in said[1]


GOOD = zipped(LABEL | {"saves/heat/a.json": json.dumps(list(range(500)))})
BAD = {
    "empty": (b"", "not a zip file"),
    "a save": (b'{"format": "rulebook-save"}', "not a zip file"),
    "cut short": (GOOD[:-30], "damaged"),
    "altered": (GOOD[:300] + b"????" + GOOD[304:], "damaged"),
    "another's": (zipped({"photo.jpg": ""}), "not a file that Rulebook exported"),
    "later": (zipped({"rulebook.json": '{"format": "rulebook-files", "version": 2}'}), "later Rulebook"),
    **{
        path: (zipped(LABEL | {"saves/heat/a.json": "{}", path: ""}), "no file of Rulebook's")
        for path in ("../out.json", "box/..", "/box/heat.toml", "saves/../a.json", "box/a\\b", "app/a.ipynb")
    },
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_archive_is_refused_whole(case, tmp_path, capsys):
    content, words = BAD[case]
    (tmp_path / "bad.zip").write_bytes(content)
    assert main(["import", str(tmp_path / "bad.zip")]) == 2
    assert words in capsys.readouterr().err and not home.folder().exists()


def test_an_archive_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(archive, "MAX_BYTES", 1000)
    with pytest.raises(RulebookError, match="more than the limit"):
        take(GOOD)


def test_export_replaces_only_an_earlier_export(tmp_path):
    (tmp_path / "essay").write_text("mine")
    assert main(["export", str(tmp_path / "essay")]) == 2 and (tmp_path / "essay").read_text() == "mine"
    assert [main(["export", str(tmp_path / "all.zip")]) for _ in range(2)] == [0, 0]
