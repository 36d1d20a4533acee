"""Files as people keep them: the same result as a clean file, or a message with the line and the cause."""

import codecs
import csv
import io
import json
import unicodedata
from functools import partial

import pytest

import rulebook
from rulebook import RulebookError, heat
from rulebook.core.disk import MAX_BYTES
from rulebook.files.boxes import export_text, read_box, read_components
from rulebook.files.sheets import sheet_text
from rulebook.files.text import MAX_TABLE_CHARACTERS, read_text
from rulebook.games import engine_named
from rulebook.study.tree import Study
from tests.kit import TESTS

AS_SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "two boms": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows": lambda text: text.encode("cp1252"),
    "macos accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "stray spaces": lambda text: "".join(f"\xa0{line} \t\n\n" for line in text.splitlines()).encode(),
}
OVAL = """[tracks.oval]
name = "Café"
spaces = 30
laps = 2
heat = 6
stress = 3
corners = [
  { line = 8, limit = 4, legend_line = 2 },
  { line = 22, limit = 3, legend_line = 16 },
]
"""
FIGHTERS = "id,stamina,attack_high\nAnvil,14,6 7 9\nFrost,9,7\n"


@pytest.fixture
def file(tmp_path):
    def write(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


def refusal(action):
    with pytest.raises(RulebookError) as caught:
        action()
    assert "\n" not in str(caught.value)
    return str(caught.value)


def has_new_fighters(path):
    fighters = read_box(engine_named("fired-up"), path).parts.fighters
    found = fighters["Anvil"].stamina, fighters["Anvil"].tracks["attack"].rows[-1], fighters["Frost"].stamina
    return found == (14, (6, 7, 9), 9) and len(fighters) == 6


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_every_kind_of_file_reads_alike_however_it_was_saved(file, saved):
    kept = TESTS / "saves" / "fuego.json"
    position = rulebook.load(kept).position()
    loaded = rulebook.load(file("game.json", saved(kept.read_text())))
    assert (loaded.position(), loaded.notice) == (position, None)
    assert (
        Study.from_text(read_text(file("at.json", saved(json.dumps(position, indent=1))))).game.position() == position
    )
    track = heat.track(file("oval.toml", saved(OVAL)))
    assert (track.name, [corner.limit for corner in track.corners]) == ("Café", [4, 3])
    assert has_new_fighters(file("fighters.csv", saved(FIGHTERS)))


def shouted(data):
    if isinstance(data, dict):
        return {key.upper(): shouted(value) for key, value in data.items()}
    return [shouted(item) for item in data] if isinstance(data, list) else data


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_the_keys_of_saves_positions_and_components_take_any_case(file, game):
    kept = TESTS / "saves" / f"{game}.json"
    position = rulebook.load(kept).position()
    for data in (json.loads(kept.read_text()), position):
        opened = Study.from_text(json.dumps(shouted(data))).game
        assert (opened.position(), opened.notice) == (position, None)
    engine = engine_named(game)
    assert engine.box(shouted(engine.shipped.sections)).sections == engine.shipped.sections


@pytest.mark.parametrize(
    "text",
    [
        FIGHTERS.replace(",", ";"),
        FIGHTERS.replace(",", "\t"),
        FIGHTERS.upper().replace("_", " "),
        FIGHTERS.replace(",", " , "),
        "sep=;\nMy fighters, from the box;;\n;;\n" + FIGHTERS.replace(",", ";").replace("6 7 9", "6, 7, 9"),
        FIGHTERS.replace("\n", ",,\n,,,,\n"),
        FIGHTERS.replace("Frost", "id,stamina,attack_high\nFrost"),
        '"Stamina","Notes","Attack high","ID"\n"14.0","torn, at a corner","6;7;9","anvil"\n9E+00,,\'7,frost',
        'id,stamina,attack_high,notes\nAnvil,14,6 7 9,"torn,\nbent, and, worse, wet" \nFrost,9,7,"""a""\nb"',
        'id,stamina,attack_high,notes\nAnvil,14,6 7 9,"like\nFrost, Blitz, Cobra"\nFrost,9,7,5" tall',
        FIGHTERS + "Total,23,\n",
        FIGHTERS.replace("Frost", "Subtotal:,14\nFrost") + "\nGRAND TOTAL,=SUM(B2:B4),7\nAverage,11.5",
        "section,id,stamina,attack_high\nfighters,Anvil,14,6 7 9\nfighters,Frost,9,7\nTotal,,23",
        "id;stamina;attack_high\nAnvil;14,0;6,7,9\nFrost;9,00;7,0\n",
    ],
)
def test_a_table_reads_alike_however_it_is_laid_out(file, text):
    assert has_new_fighters(file("FIGHTERS.CSV", text))


def test_the_content_tells_a_table_from_toml(file):
    unicode_text = FIGHTERS.replace(",", "\t").replace("\n", "\r\n").encode("utf-16")
    for name in ("fighters.txt", "fighters", "fighters.toml"):
        assert has_new_fighters(file(name, unicode_text))
    for name in ("oval.toml.txt", "oval.csv"):
        assert heat.track(file(name, OVAL)).spaces == 30
    assert heat.track(file("oval.txt", "# name, id, laps\n" + OVAL)).spaces == 30
    assert "'id' column" in refusal(lambda: has_new_fighters(file("t.txt", "name\tstamina\nAnvil\t3")))


def test_a_total_is_no_card_unless_its_source_says_so(file):
    def cards(text):
        return list(read_box(engine_named("fuego"), file("cards.csv", text)).supplied["caliente"])

    assert cards("id,extra_flames,source\nbonfire,2\nTotal,2") == ["bonfire"]
    assert cards("id,extra_flames,source\ntotal-blaze,2\ntotal,2,owner") == ["total-blaze", "total"]


def test_an_id_may_be_formatted_as_a_number(file):
    assert read_box(engine_named("fuego"), file("flames.csv", "id;value\n7,0;2,0")).supplied == {"flames": {"7": 2}}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Title\n\nid,stamna\nAnvil,3", "line 4: fighters.Anvil.stamna: unknown key 'stamna'. Did you mean 'stamina'?"),
        ("id,stamina\nAnvil,3\nFrost,many", "line 3: fighters.Frost.stamina: expected a whole number, not 'many'"),
        ("id,stamina\nAnvil,3\n\nFrost,0", "line 4: fighters.Frost.stamina: 0 is not from 1 to 99"),
        ("id,stamina\nAnvil,3\nanvil,4", "line 3: 'Anvil' is already on line 2"),
        ("id,stamina,speed\nAnvil,,2", "line 2: fighters.Anvil.stamina: is blank, where it was '12'"),
        ("id,stamina\nAnvil,1,5", "line 2: '5' is in a column that has no heading"),
        ("id,stamina,Stamina\nAnvil,1,5", "line 1: the column 'stamina' is given twice"),
        ("Frost,3,3\nid,stamina,speed\nAnvil,1,5", "line 1: this row is above the header"),
        ("id,stamina\nAnvl,3", "line 2: fighters.Anvl: 'speed' is missing"),
        ('id,power,speed\nAnvil,"none,1\nFrost,none,2', "line 2: not valid CSV (a quotation mark is never closed)"),
        ('id,stamina,notes\nAnvil,3,"torn\nFrost,4', "line 2: not valid CSV (a quotation mark is never closed)"),
        ('id,notes\nAnvil,"torn\nFrost,"bent"', "line 2: not valid CSV (a quotation mark is never closed)"),
        ('id,stamina,notes\nAnvil,3,"torn', "line 2: not valid CSV (a quotation mark is never closed)"),
        ('id,stamina,notes\nAnvil,3,"torn\nFrost,4,bent"', "line 2: not valid CSV (a quotation mark is never closed"),
        ("id,stamina\nAnvil,3\nTotal,3 in all", "line 3: 'Total' looks like a row of totals"),
        ("id,stamina\nAnvil,3\nPrinted on Monday", "line 3: 'Printed on Monday' is not one of ours, and has no values"),
        ("id;attack_high\nAnvil;4,0", "line 2: fighters.Anvil.attack_high: '4,0' could be one number or two"),
        ("id,value\npoints,4 3 2 1", "could be about round_points or order_points"),
        ("name,stamina\nAnvil,3", "no line names an 'id' column"),
        ("PK\3\4", "save as CSV"),
        ("", "is empty"),
    ],
)
def test_a_bad_table_is_refused_with_its_line_and_cause(file, text, complaint):
    assert complaint in refusal(lambda: rulebook.new_game("fired-up", components=file("t.csv", text)))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("limit = 3", "limt = 3", "line 9: tracks.oval.corners[1].limt: unknown key 'limt'. Did you mean 'limit'?"),
        ("limit = 4", "limit = 99", "line 8: tracks.oval.corners[0].limit: 99 is not from 1 to 30"),
        ("laps = 2\n", "", "line 1: tracks.oval: 'laps' is missing"),
        ("[tracks.", "# tracks = none\n[traks.", "line 2: traks: unknown key 'traks'. Did you mean 'tracks'?"),
        ('"Café"', "“Café”", "line 2: not valid TOML (Invalid value). Use straight quotes"),
        ('"Café"', "Café", "line 2: not valid TOML (Invalid value). Put text in double quotes"),
        ("8, limit", "8; limit", "line 8: not valid TOML"),
        ("heat = 6", "heat = 6\nheat = 5", "line 6: not valid TOML (this is given twice)"),
    ],
)
def test_a_bad_track_is_refused_with_its_line_and_cause(file, old, new, complaint):
    assert complaint in refusal(lambda: heat.track(file("oval.toml", OVAL.replace(old, new))))


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('"mvoe": ', "unknown key 'mvoe'. Did you mean 'move'?"),
        ('"move": "x", "move": ', "the key 'move' is given twice"),
        ('"move" ', "not valid JSON"),
    ],
)
def test_a_bad_save_names_the_line_of_the_step(file, new, cause):
    lines = (TESTS / "saves" / "fuego.json").read_text().splitlines()
    place = [n for n, line in enumerate(lines) if '"move": ' in line][20]
    lines[place] = lines[place].replace('"move": ', new)
    message = refusal(lambda: rulebook.load(file("game.json", "\n".join(lines))))
    assert f"line {place + 1}: " in message and cause in message


@pytest.mark.parametrize(
    ("name", "content", "limit"),
    [
        ("big.json", lambda: b" " * (MAX_BYTES + 1), "200 MB"),
        ("deep.json", lambda: "[" * 100_000, "nested"),
        ("deep.json", lambda: "[" * 40 + "]" * 40, "nested more than 32"),
        ("long.json", lambda: "9" * 100_000, "too long"),
        ("big.toml", lambda: "#" * (MAX_TABLE_CHARACTERS + 1), "500,000 characters"),
        ("deep.toml", lambda: "a." * 200_000 + "a = 1", "nested more than 32"),
        ("deep.toml", lambda: "a = " + "[" * 100_000, "nested"),
        ("rows.csv", lambda: "id,value\n" + "1,1\n" * 6000, "5000 rows"),
        ("wide.csv", lambda: "id" + ",x" * 300, "200 columns"),
    ],
)
def test_a_file_beyond_a_limit_is_refused_by_naming_the_limit(file, name, content, limit):
    path = file(name, content())
    read = rulebook.load if name.endswith(".json") else partial(read_box, engine_named("fuego"))
    assert limit in refusal(lambda: read(path))


@pytest.mark.parametrize("game", rulebook.GAMES)
def test_an_unchanged_export_changes_nothing_and_claims_nothing(game):
    engine = engine_named(game)
    ours = engine.shipped
    exports = [("all.toml", export_text(ours)), *(("one.csv", sheet_text(ours, ours, name)) for name in ours.sections)]
    for name, text in exports:
        box = read_components(text, name, ours.sections, engine.build_parts)
        assert (box.sections, box.supplied) == (ours.sections, {})


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(1)", "'=1", '<b>Al & "Bo"</b>, x'])
def test_a_name_stays_text_in_csv_and_comes_back_whole(name):
    engine = engine_named("fuego")
    text = sheet_text(engine.box({"caliente": {"embers": {"name": name}}}), engine.shipped, "caliente")
    assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(io.StringIO(text)) for cell in row)
    box = read_components(text, "cards.csv", engine.shipped.sections, engine.build_parts)
    assert box.parts.caliente["embers"].name == name
    assert list(box.supplied["caliente"]) == ["embers"]
