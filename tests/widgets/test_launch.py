import socket

from rulebook_widgets import launch


def test_lessons_are_updated_but_never_over_the_users_changes(tmp_path, monkeypatch):
    shipped, folder = tmp_path / "shipped", tmp_path / "mine"
    (shipped / "fuego").mkdir(parents=True)
    names = ("fuego/untouched.ipynb", "fuego/changed.ipynb", "fuego/deleted.ipynb")
    monkeypatch.setattr(launch, "shipped_lessons", lambda: shipped)
    for name in names:
        (shipped / name).write_text("first")
    assert launch.copy_lessons(folder) == []
    (folder / names[1]).write_text("my notes")
    (folder / names[2]).unlink()
    for name in names:
        (shipped / name).write_text("second")
    for _ in range(2):
        assert launch.copy_lessons(folder) == [folder / names[1]]
        assert [(folder / name).read_text() for name in names] == ["second", "my notes", "second"]


def test_a_file_that_was_there_first_is_kept(tmp_path):
    (tmp_path / launch.START_PAGE).write_text("mine")
    assert launch.copy_lessons(tmp_path) == [tmp_path / launch.START_PAGE]
    assert (tmp_path / launch.START_PAGE).read_text() == "mine"


def test_a_restart_takes_the_port_of_last_time_unless_it_is_taken(tmp_path):
    record = tmp_path / "port"
    with socket.create_server(("127.0.0.1", 0)) as other:
        usual = other.getsockname()[1]
        first = launch.steady_port(record, usual)
    assert first != usual and launch.steady_port(record, usual) == first
    with socket.create_server(("127.0.0.1", first)):
        assert launch.steady_port(record, usual) == usual
    record.write_text("nonsense")
    assert launch.steady_port(record, usual) == usual
