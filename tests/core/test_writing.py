"""Where a file may be written, and what is said when it may not."""

import os
import subprocess
import sys

import pytest

import rulebook
from rulebook import cli
from rulebook.study.tree import Study

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses named pipes and /dev")
WRITERS = {
    "save": lambda path: rulebook.new_game("fuego", 2, 1).save(path),
    "study": lambda path: Study(rulebook.new_game("fuego", 2, 1)).save(path),
    "rows": lambda path: rulebook.simulate("fuego", 2, seed=1).to_csv(path),
    "command": lambda path: cli.main(["simulate", "fuego", "--games=2", "--seed=1", f"--csv={path}"]),
}


@posix_only
@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path, write):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write(pipe)
        write(tmp_path / "file")
        assert reader.read() == (tmp_path / "file").read_bytes()
    assert pipe.is_fifo() and len(list(tmp_path.iterdir())) == 2


@posix_only
def test_rows_sent_to_standard_output_follow_what_it_holds_and_stand_alone(tmp_path):
    (log := tmp_path / "log").write_text("earlier\n")
    script = "from rulebook.cli import main; main('simulate fuego --games 2 --csv /dev/stdout'.split())"
    with log.open("a") as output:
        done = subprocess.run([sys.executable, "-c", script], stdout=output, stderr=subprocess.PIPE, text=True)
    assert [line.split(",")[0] for line in log.read_text().splitlines()] == ["earlier", "game", "0", "1"]
    assert "2 games" in done.stderr


@pytest.mark.parametrize("path", ["missing/rows.csv", ".", "file/rows.csv", "x" * 300])
def test_a_bad_csv_path_is_reported_before_the_run(tmp_path, monkeypatch, capsys, path):
    (tmp_path / "file").touch()
    monkeypatch.setattr(cli, "simulate", lambda *_, **__: pytest.fail("the run began"))
    assert cli.main(["simulate", "fuego", "--csv", str(tmp_path / path)]) == 2
    assert "Cannot write" in capsys.readouterr().err


def test_a_run_that_fails_leaves_the_old_csv_alone(tmp_path):
    (rows := tmp_path / "rows.csv").write_text("old")
    assert cli.main(["simulate", "fuego", "--players=9", f"--csv={rows}"]) == 2
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
