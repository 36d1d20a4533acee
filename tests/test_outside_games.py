"""Games from other packages, sound and broken, each seen by a fresh Python. `tools/test_example.sh` covers the rest."""

import os
import re
import subprocess
import sys
import textwrap
import tomllib
from pathlib import Path

import nbformat
import pytest

import rulebook

EXAMPLE = Path(__file__).parent.parent / "examples" / "pig"
OURS = ("fuego", "heat", "blood-rage", "fired-up")
PIG = {"pig": "rulebook_pig.engine:ENGINE"}
RENAMED = "from dataclasses import replace\nfrom rulebook_pig.engine import ENGINE as PIG\nENGINE = replace(PIG, {})"


class Site:
    """A folder of installed packages."""

    def __init__(self, folder):
        self.folder = folder

    def install(self, package, games, screens=None, **modules):
        info = self.folder / f"{package.replace('-', '_')}-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        groups = {"rulebook.games": games, "rulebook.screens": screens or {}}
        lines = [line for group, points in groups.items() for line in (f"[{group}]", *map(" = ".join, points.items()))]
        (info / "entry_points.txt").write_text("\n".join(lines))
        for name, source in modules.items():
            (self.folder / f"{name}.py").write_text(source)
        return info

    def python(self, *arguments):
        path = os.pathsep.join(filter(None, [str(self.folder), str(EXAMPLE), os.environ.get("PYTHONPATH")]))
        environment = {**os.environ, "PYTHONPATH": path}
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True)

    def run(self, script):
        ran = self.python("-c", "import rulebook, rulebook_widgets as widgets\n" + textwrap.dedent(script))
        assert ran.returncode == 0, ran.stderr
        return ran.stdout


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def test_our_games_stand_in_their_released_order():
    assert rulebook.GAMES == OURS


def test_an_outside_game_is_played_saved_and_simulated_by_name(site):
    site.install("a-pig", PIG)
    site.run(f"""
        import multiprocessing, sys
        assert rulebook.GAMES == (*{OURS}, "pig") and "rulebook_pig" not in sys.modules
        game = rulebook.new_game("PIG", seed=1)
        game.play("roll")
        game.save("pig.json")
        assert rulebook.load("pig.json").position() == rulebook.from_position(game.position()).position()
        assert rulebook.rules("pig", "can I skip")[0].id == "pig.hold.roll-first"
        assert len(rulebook.review(rulebook.load("pig.json"), effort=0.01).chances) == len(game.history) + 1
        assert set(rulebook.phase_graph("pig")) == {{"choose", "die", "over"}}
        alone = rulebook.simulate("pig", 8, seed=1).rows
        assert rulebook.simulate("pig", 8, seed=1, jobs=2).rows == alone
        multiprocessing.set_start_method("spawn", force=True)
        assert rulebook.simulate("pig", 8, seed=1, jobs=2).rows == alone
    """)
    assert "Ada rolls a" in site.python("-m", "rulebook", "replay", "pig.json").stdout


def test_a_game_with_no_screens_gets_plain_ones_and_goes_without_the_rest(site):
    site.install("a-pig", PIG)
    site.run("""
        from rulebook_widgets.reference.site import site_files
        from rulebook_widgets.testing import acts, click

        table = widgets.play("pig").panel
        assert "Turn total" in table.html() and not {"open_hands", "referee"} & set(acts(table.html()))
        click(table, "move roll")
        assert widgets.play("pig").panel.game.position() == table.game.position() and table.game.history

        lab = widgets.lab("pig").panel
        click(lab, "edit")
        lab.act("set 0", "40 7")
        click(lab, "apply")
        assert lab.game.state.scores == [40, 7]
        click(lab, "compare")
        assert "<td>Scores</td>" in lab.html()

        click(table, "share")
        assert "No spoilers" not in table.html() and widgets.open_link(table.child.link).game.position() == (
            table.game.position()
        )
        widgets.save_replay(table.game, "pig.html")

        for screen in (widgets.quiz, widgets.puzzles, widgets.referee, widgets.teach, widgets.cards):
            assert "Pig has no " in screen("pig").panel.html()
        start = widgets.start().panel.html()
        assert "Play Pig" in start and "pig/rules.ipynb" in start and "pig/quiz" not in start
        assert "Pig" not in widgets.your_box().panel.html()
        files = site_files()
        assert "<svg" in files["pig/pig.roll.one.html"] and "cards.html" not in files["pig/index.html"]
    """)
    (site.folder / "test_plain.py").write_text(
        "from rulebook_widgets.testing import ScreenContract\nclass TestPlain(ScreenContract): name = 'pig'"
    )
    ran = site.python("-m", "pytest", "-q", "test_plain.py", "-k", "editor or draws or lit_clicks")
    assert ran.returncode == 0, ran.stdout


def test_an_outside_game_brings_its_pages_and_styles(site):
    site.install("a-pig", PIG, {"pig": "rulebook_pig.screens"})
    site.run("import pathlib; from rulebook_widgets import launch; launch.copy_lessons(pathlib.Path('lessons'))")
    pages = {file.stem: nbformat.read(file, as_version=4) for file in (site.folder / "lessons" / "pig").iterdir()}
    assert set(pages) == {"01-basics", "guided", "play", "lab", "rules"}
    nbformat.validate(pages["01-basics"])
    assert pages["01-basics"].cells[1].source.endswith('lesson("pig", "01-basics")')
    assert ".board.pig .felt" in site.run("from rulebook_widgets.ui.assets import stylesheet; print(stylesheet())")


def test_broken_and_clashing_packages_are_named_and_stop_no_other_game(site):
    site.install("a-pig", PIG, {"pig": "rulebook_pig.screens"})
    site.install("b-clash", {"fuego": "nowhere:ENGINE", "pig": "nowhere:ENGINE", "../up": "nowhere:ENGINE"})
    site.install("c-raises", {"raises": "raises:ENGINE", "exits": "exits:ENGINE"}, raises="1 / 0", exits="exit(3)")
    site.install("d-wrong", {"number": "math:pi", "misnamed": PIG["pig"], "absent": "nowhere:ENGINE"})
    site.install("e-data", {"bare": "bare:ENGINE"}, bare=RENAMED.format("name='bare', package='json'"))
    site.install("f-blind", {"blind": "blind:ENGINE"}, {"blind": "raises"}, blind=RENAMED.format("name='blind'"))
    faults = [
        "'fuego' of the package b-clash is left out: the package rulebook has",
        "'pig' of the package b-clash is left out: the package a-pig has",
        "'../up' of the package b-clash is left out: a name is",
        "'raises' cannot be used (ZeroDivisionError: division by zero). Mend or uninstall the package c-raises.",
        "'exits' cannot be used (SystemExit: 3)",
        "math:pi is not an Engine",
        "its engine is named 'pig'",
        "No module named 'nowhere'",
        "'bare' cannot be used (FileNotFoundError",
    ]
    listed = site.python("-m", "rulebook", "games")
    assert listed.stdout.split("\n")[3:5] == ["fired-up: Fired Up", "pig: Pig"] and "Traceback" not in listed.stderr
    assert [fault for fault in faults if fault not in listed.stderr] == []
    shown = site.run("""
        assert rulebook.new_game("fuego").players == 4 and rulebook.new_game("blind").legal_moves()
        assert "c-raises" in widgets.play("raises").panel.html() and "f-blind" in widgets.play("blind").panel.html()
        assert "Fired Up" in widgets.your_box().panel.html()
        from pathlib import Path
        from rulebook_widgets.launch import copy_lessons
        assert copy_lessons(Path("lessons")) == [] and Path("lessons/pig/play.ipynb").exists()
        print(widgets.start().panel.html().unescape())
    """)
    assert [words for words in (*faults, "package f-blind", "Learn Fuego", "Learn Pig") if words not in shown] == []


def test_damaged_metadata_hides_no_other_game(site):
    (site.install("g-garbled", {}) / "entry_points.txt").write_bytes(b"[rulebook.games]\n\xff no equals sign")
    site.run(f"assert rulebook.GAMES == {OURS}")


def test_the_example_imports_only_the_authoring_modules():
    sources = "".join(file.read_text() for file in (EXAMPLE / "rulebook_pig").glob("*.py"))
    imported = {line.split()[1] for line in sources.splitlines() if line.startswith(("from rule", "import rule"))}
    assert imported == {"rulebook.authoring", "rulebook_widgets.authoring", "rulebook_pig.engine"}


def test_the_manuals_game_passes_its_own_tests(site):
    manual = (EXAMPLE.parent.parent / "docs" / "developing.md").read_text(encoding="utf-8")
    for name, source in [
        *re.findall(r"```\w+\n# (\S+)\n(.*?)```", manual, re.DOTALL),
        ("rulebook_cairn/__init__.py", ""),
    ]:
        (site.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (site.folder / name).write_text(source, encoding="utf-8")
    groups = tomllib.loads((site.folder / "pyproject.toml").read_text())["project"]["entry-points"]
    site.install("rulebook-cairn", groups["rulebook.games"], groups["rulebook.screens"])
    (site.folder / "tests" / "saves").mkdir()
    site.run(re.search(r'python -c "(.*)"', manual)[1])
    ran = site.python("-m", "pytest", "-q", "tests")
    assert ran.returncode == 0, ran.stdout
