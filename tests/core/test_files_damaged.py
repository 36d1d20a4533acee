"""Seeded damage to valid files and notation. The only outcomes are a correct load or a `RulebookError`."""

import csv
import io
import json
import tomllib
from itertools import islice
from random import Random

import pytest
import tomli_w

import rulebook
from rulebook import RulebookError
from rulebook.files.boxes import export_text, read_components
from rulebook.files.sheets import sheet_text
from rulebook.files.text import decode
from rulebook.games import engine_named
from rulebook.study.tree import Study
from tests.kit import TESTS, damaged, random_play

pytestmark = pytest.mark.parametrize("game", rulebook.GAMES)
TRIES = 60
NOISE = [*(bytes([byte]) for byte in b"\0\t\n\r \"'#,-./019;=?[\\]e{}\xff"), "é".encode(), b"1e999", b"\\ud800"]


def scratched(text, rng):
    """The bytes of some text, with a few dropped, added, changed, repeated or cut off."""
    content = text.encode()
    start = rng.randrange(len(content))
    end = start + rng.choice([0, 1, 1, 1, 3, 40])
    patch = rng.choice([b"", rng.choice(NOISE), rng.choice(NOISE), content[start:end] * 2])
    return content[:start] + (b"" if rng.random() < 0.05 else patch + content[end:])


def outcomes(attempt, tries=TRIES):
    """What each seeded attempt returned, leaving out refusals. There must be some of both."""
    results = []
    for seed in range(tries):
        try:
            results.append(attempt(Random(seed)))
        except RulebookError as error:
            assert 0 < len(str(error)) < 1000 and "\n" not in str(error)
    assert 0 < len(results) < tries
    return results


def plays_on(game):
    return list(islice(random_play(game, Random(0), check=True), 15)) or game.is_over


def test_a_damaged_save_opens_at_the_position_that_it_states(game, tmp_path):
    text, file = (TESTS / "saves" / f"{game}.json").read_text(), tmp_path / "game.json"
    original = json.loads(text)

    def attempt(rng):
        parts = {key: original[key] for key in rng.choice([["steps"], ["position"], list(original)])}
        harmed = {key: value for key, value in original.items() if key not in parts} | damaged(parts, rng)
        file.write_bytes(json.dumps(harmed).encode() if rng.random() < 0.7 else scratched(text, rng))
        return rulebook.load(file), json.loads(decode(file.read_bytes(), ""))

    position = rulebook.load(TESTS / "saves" / f"{game}.json").position()
    for loaded, data in outcomes(attempt):
        if all(data.get(key) == original[key] for key in ("position", "components", "supplied")):
            assert loaded.position() == position
        assert all(str(event) is not None for event in loaded.log(0)) and plays_on(loaded)


def test_a_damaged_position_or_line_of_text_is_refused_or_right(game):
    study = Study(rulebook.load(TESTS / "saves" / f"{game}.json"))
    position, line = study.game.position(), study.line()
    text = json.dumps(position, indent=1)
    for opened in outcomes(lambda rng: Study.from_text(decode(scratched(text, rng), "at.json"), "at.json")):
        assert plays_on(opened.game)
    for opened in outcomes(lambda rng: Study.from_text(decode(scratched(line, rng), "line"))):
        assert opened.game.position() == position


def read(game, content, name):
    engine = engine_named(game)
    return read_components(decode(content, name), name, engine.shipped.sections, engine.build_parts)


def can_be_played(game, box):
    try:
        return plays_on(rulebook.new_game(game, seed=1, components=box))
    except RulebookError as error:
        return str(error)


def test_damaged_toml_is_refused_or_means_what_it_says(game):
    engine = engine_named(game)
    text = export_text(engine.shipped)

    def attempt(rng):
        content = scratched(text, rng)
        if rng.random() < 0.5 and "null" not in json.dumps(data := damaged(engine.shipped.sections, rng)):
            content = tomli_w.dumps(data).encode()
        return read(game, content, "box.toml"), tomllib.loads(decode(content, ""))

    for box, data in outcomes(attempt, TRIES // 2):
        assert box.sections == engine.box(data).sections
        assert can_be_played(game, box)


def test_a_damaged_table_is_refused_or_changes_only_the_damaged_rows(game):
    ours = engine_named(game).shipped

    def attempt(rng):
        section = rng.choice(list(ours.sections))
        text = sheet_text(ours, ours, section)
        content = scratched(text, rng)
        return section, text, decode(content, ""), read(game, content, "cards.csv")

    for section, text, harmed, box in outcomes(attempt, 3 * TRIES):
        header, *rows = csv.reader(io.StringIO(text[1:]))
        new_header, *new_rows = csv.reader(io.StringIO(harmed))
        whole = [row[1] for row in rows if row in new_rows and header == new_header]
        assert all(box.sections[section][key] == ours.sections[section][key] for key in whole)
        assert all(box.sections[other] == ours.sections[other] for other in ours.sections if other != section)
        assert not box.supplied or can_be_played(game, box)


def test_damaged_notation_is_refused_with_no_change_or_is_a_legal_move(game):
    rng = Random(1)
    moments = [moment.copy() for moment in random_play(rulebook.new_game(game, seed=1, chance="manual"), rng)]

    def attempt(rng):
        playing = rng.choice(moments).copy()
        legal, before = playing.legal_moves(), playing.position()
        typed = scratched(str(rng.choice(legal)), rng).decode("latin-1")
        try:
            playing.play(typed)
        except rulebook.IllegalMove as error:
            assert playing.position() == before and playing.why_not(typed).rule == error.rule
            raise
        return legal, playing.entry.move

    assert all(made in legal for legal, made in outcomes(attempt, 5 * TRIES))
