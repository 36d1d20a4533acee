import json
import os
from pathlib import Path

import pytest

import rulebook
from rulebook.study.tree import Study

KEPT = Path(__file__).parent.parent / "saves" / "more"


def played(moves=9, **options):
    game = rulebook.new_game("fuego", seed=2, **options)
    for _ in range(moves):
        game.play(game.legal_moves()[0])
    return game


def rewritten(file, change):
    data = json.loads(file.read_text())
    change(data)
    file.write_text(json.dumps(data))
    return file


def test_a_save_carries_its_components_and_its_past(tmp_path):
    box = tmp_path / "box.toml"
    box.write_text("[flames]\n8 = 2\n")
    game = played(components=box)
    game.save(tmp_path / "game.json")
    box.unlink()
    loaded = rulebook.load(tmp_path / "game.json")
    assert loaded.setup.parts.flames["Y8"] == 2 and "8" not in loaded.setup.box.stand_ins()["flames"]
    loaded.undo()
    game.undo()
    assert loaded.position() == game.position()


def test_a_step_that_is_no_longer_legal_leaves_the_position_and_a_read_only_log(tmp_path):
    game, file = played(), tmp_path / "game.json"
    game.save(file)
    loaded = rulebook.load(rewritten(file, lambda data: data["steps"][3].update(move="steal white")))
    assert "Step 3" in loaded.notice and "read-only" in loaded.notice
    assert loaded.position() == game.position()
    assert [loaded.log(seat) for seat in range(4)] == [game.log(seat) for seat in range(4)]
    with pytest.raises(rulebook.RulebookError):
        loaded.undo()
    assert loaded.play(loaded.legal_moves()[0]) == game.play(game.legal_moves()[0])
    loaded.save(file)
    assert (rulebook.load(file).log(1), rulebook.load(file).notice) == (game.log(1), loaded.notice)


def test_a_sample_saves_with_its_log(tmp_path):
    sample = played().sample(1, seed=3)
    sample.save(tmp_path / "sample.json")
    loaded = rulebook.load(tmp_path / "sample.json")
    assert (loaded.position(), loaded.log(1)) == (sample.position(), sample.log(1))


def test_a_newer_format_is_refused_by_name(tmp_path):
    played().save(tmp_path / "game.json")
    with pytest.raises(rulebook.RulebookError, match=r"version 3\. Update"):
        rulebook.load(rewritten(tmp_path / "game.json", lambda data: data.update(version=3)))


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    file = tmp_path / "game.json"
    played(2).save(file)
    old = file.read_bytes()

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(rulebook.RulebookError, match="No space left"):
        played().save(file)
    assert file.read_bytes() == old and list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("where", ["missing/game.json", "."])
def test_saving_where_no_file_can_go(tmp_path, where):
    with pytest.raises(rulebook.RulebookError, match="Cannot write"):
        played().save(tmp_path / where)


@pytest.mark.parametrize("name", ["study.json", "study-line.txt"])
def test_the_kept_study_opens_whole(name):
    study = Study.from_text((KEPT / name).read_text(), name)
    assert [str(step.move) for step in study.entries if step.move] == ["play B5", "play B4", "token flame", "play Y1"]
    assert list(study.notes.values()) == ["Too slow"] and study.game.notice is None
    assert study.game.position()["components"] == {"flames": {"8": 2}}


def test_the_kept_season_opens_between_two_races():
    game = rulebook.load(KEPT / "heat-season.json")
    assert game.notice is None and game.position()["season"]["race"] == 2
