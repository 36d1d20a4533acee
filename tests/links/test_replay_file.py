"""A game as one HTML file. `tests/browser/test_sharing.py` steps through one."""

import base64
import gzip
import json
import re

import pytest

import rulebook
from rulebook.cli import main
from rulebook_widgets import save_replay
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.testing.clicking import NASTY
from tests.links.sent import every_game, played, words
from tests.screen_kit import acts, click

LAST_TRICK = {
    "game": "fuego", "rounds": [0, 1], "leader": 1, "trick": "Y1 Y2 Y3", "white": 0, "flames": "3 1 3 5",
    "hands": ["Y4 Y5 W1", "B1 B2", "G1 G2", "R1 R2"],
}  # fmt: skip


def frames_in(text, shape="wide"):
    data = json.loads(gzip.decompress(base64.b64decode(re.search(r'id="frames">([^<]*)<', text)[1])))
    return ["".join(data["pieces"][piece] for piece in frame) for frame in data[shape]]


def test_a_finished_table_exports_its_game():
    game = rulebook.from_position(LAST_TRICK, seed=1)
    table = Table(Kit("fuego"), game, Seats(("person", *["heuristic"] * 3), (f"</script>{NASTY}",)))
    assert "export_replay" not in acts(table.html())
    table.act("move play Y5")
    while not game.is_over or table.unread:
        table.act("continue" if table.unread else f"move {game.legal_moves()[0]}" if game.to_move == 0 else "tick")
    click(table, "export_replay")
    while "data-tick" in table.html():
        table.act("tick")
    name, text = table.child.download
    frames = frames_in(text)
    assert name == "fuego-replay.html" and name in words(table)
    assert 'class="result"' in frames[-1] and 'class="result"' not in frames[0]
    assert NASTY not in text + "".join(frames) and text.count("</script>") == 2
    assert not re.search(r"\b(src|href)=|url\((?!#)|@import", text)


@every_game
def test_a_seats_replay_shows_nothing_that_the_seat_could_not_see(name, tmp_path):
    game, files = played(name), []
    for twin in (game.sample(0, seed=1), game.sample(0, seed=2)):
        for seat in (0, None):
            save_replay(twin, tmp_path / "game.html", seat)
            files.append((tmp_path / "game.html").read_text(encoding="utf-8"))
    assert files[0] == files[2] and files[1] != files[3]


def test_the_command_writes_it_and_names_what_is_wrong(tmp_path, capsys):
    game = played("fuego", 3)
    game.save(tmp_path / "game.json")
    assert main(["replay", str(tmp_path / "game.json"), "--html", str(tmp_path / "game.html")]) == 0
    assert len(frames_in((tmp_path / "game.html").read_text(encoding="utf-8"), "narrow")) == 1 + 3
    assert main(["replay", str(tmp_path / "game.json"), "--html", str(tmp_path / "no" / "game.html")]) == 2
    assert "Cannot write" in capsys.readouterr().err
    with pytest.raises(rulebook.RulebookError, match="Expected a game"):
        save_replay("fuego", tmp_path / "game.html")
