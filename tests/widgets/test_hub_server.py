"""What a learner's server does to their home folder before it starts."""

import stat

import pytest

from rulebook_widgets import home, hub_server, launch


@pytest.fixture(autouse=True)
def one_lesson(monkeypatch):
    text = (launch.shipped_lessons() / launch.START_PAGE).read_text(encoding="utf-8")
    monkeypatch.setattr(launch, "lessons", lambda: {launch.START_PAGE: text})


def test_the_teachers_box_is_kept_up_to_date_but_never_over_a_learners_own(tmp_path):
    lessons, shared = tmp_path / "lessons", tmp_path / "box"
    shared.mkdir()
    for name in ("fuego", "heat", "fuego.old-1"):
        (shared / f"{name}.toml").write_text("# first")
    hub_server.prepare_home(lessons, shared)
    home.box_file("heat").write_text("# my own")
    (lessons / launch.START_PAGE).write_text("my notes")
    for file in shared.iterdir():
        file.write_text("# second")
    hub_server.prepare_home(lessons, shared)
    boxes = {file.stem: file.read_text() for file in home.folder().glob("box/*.toml")}
    assert boxes == {"fuego": "# second", "heat": "# my own"}
    assert (lessons / launch.START_PAGE).read_text() == "my notes"


def test_a_box_file_that_cannot_be_read_is_named_and_the_rest_arrive(tmp_path, capsys):
    (tmp_path / "fuego.toml").mkdir()
    (tmp_path / "heat.toml").write_text("# fine")
    hub_server.prepare_home(tmp_path / "lessons", tmp_path)
    assert "fuego.toml is left out" in capsys.readouterr().err
    assert home.components("fuego") is None and home.components("heat").read_text() == "# fine"


def test_a_learners_folders_are_closed_to_other_accounts(tmp_path):
    home.folder().mkdir(mode=0o755)
    hub_server.prepare_home(tmp_path / "lessons", tmp_path / "no box")
    assert {stat.S_IMODE(folder.stat().st_mode) for folder in (home.folder(), tmp_path / "lessons")} == {0o700}


def test_the_hubs_options_replace_ours(tmp_path):
    options = hub_server.server_options(tmp_path, ["--MappingKernelManager.cull_idle_timeout=60"])
    assert [option for option in options if "cull_idle" in option] == ["--MappingKernelManager.cull_idle_timeout=60"]
