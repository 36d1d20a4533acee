"""The browser edition's Python, with no browser."""

import hashlib
import io
import json
import re
import subprocess
import sys
import tarfile

import pytest

from rulebook import RulebookError
from rulebook.cli import main
from rulebook_widgets import home
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.steps import Cell
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.host import NotFetched
from rulebook_widgets.ui.markup import Markup
from rulebook_widgets.ui.panel import Exhibit
from rulebook_widgets.web import bundles, bytecode, pages, routes, runtimes
from rulebook_widgets.web.tab import Tab, WebHost
from tools import address


def shown(page, data=""):
    screens = json.loads(Tab().answer(json.dumps({"page": page, "data": data, "shape": "wide"})))
    return "".join(screen["frame"]["html"] for screen in screens)


def test_every_cell_of_our_pages_is_a_screen_and_every_link_leads_to_a_page():
    live = pages.live_pages()
    assert not [page for page, html in live.items() if "only in a notebook" in html]
    assert all(pages.SCREEN in html for html in live.values())
    everything = live | pages.tours(live)
    html = "".join([*everything.values(), pages.start_preview()])
    assert {"heat/06-corners", "fuego/tour", "your-box"} <= set(re.findall(r'href="#([^"]+)"', html)) <= set(everything)
    assert not re.findall(r'href="(?!#|https://)[^"]*"', html)


def test_a_first_screen_needs_only_what_is_fetched_first():
    program = f"""
import json, sys
sys.modules.update(dict.fromkeys({sorted({*bundles.WHEN_NEEDED, "numpy", "pandas", "plotly", "ipywidgets", "tqdm"})}))
import rulebook
from rulebook_widgets import home
from rulebook_widgets.web import routes, tab
home.IN_BROWSER = True
firsts = [page for game in rulebook.GAMES for page in (next(iter(routes.pages_of(game))), game + "/play")]
for page in [*routes.OWN_PAGES, *firsts]:
    for make in routes.makers_at(routes.Address(page)):
        tab.WebHost(make(), page).repaint()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("source", ["print(1)", "play(open('x'))", "play('heat'); play('fuego')", "play(", "x.play()"])
def test_no_other_code_is_run(source):
    assert routes.screen_in(Cell("code", source)) is None


@pytest.mark.parametrize("page", ["chess/play", "fuego/<b>", "fuego", "../fuego/play"])
def test_an_unknown_address_gets_a_message(page):
    assert "There is no page at this address" in shown(page)


def test_a_part_that_cannot_be_fetched_is_not_called_a_fault(monkeypatch):
    def unfetched(_):
        raise NotFetched("Check the network.")

    host = WebHost(Exhibit("Rules", Markup("The rules")), "fuego/referee")
    host.repaint()
    monkeypatch.setattr(Exhibit, "render", unfetched)
    host.receive({"act": "shape", "value": "narrow"})
    html = host.news()["frame"]["html"]
    assert "Check the network." in html and "The rules" in html and "a fault of ours" not in html


def test_a_players_text_is_never_taken_for_a_link():
    typed = ' href=&#34;play.ipynb&#34; <a href="../00-start-here.ipynb"><a href="quiz.ipynb">'
    assert routes.with_addresses(typed, "heat/lab") == ' href=&#34;play.ipynb&#34; <a href="#"><a href="#heat/quiz">'


def plotly_without_template(figure):
    written = charts.written(figure)
    written["layout"].pop("template", None)
    return written


def test_a_plain_figure_is_what_plotly_would_write(monkeypatch):
    def drawn():
        shares = charts.shares("Wins", [charts.Share("Al", 0.5, 0.4, 0.6)], ["Small print"])
        exhibits = [("fired-up", "battle-odds"), ("blood-rage", "card-odds"), ("blood-rage", "call-to-battle")]
        panels = [Kit(game).exhibits[name](home.box(game)) for game, name in [*exhibits, ("heat", "heat-cycle")]]
        return [shares, *(figure for panel in panels for figure in panel.figures())]

    expected = list(map(plotly_without_template, drawn()))
    monkeypatch.setattr(home, "IN_BROWSER", True)
    assert list(map(charts.written, drawn())) == expected


TINY = runtimes.Runtime("tiny", "1.0.0", {"tiny.js": hashlib.sha256(b"right").hexdigest()})


def pack(folder, content):
    with tarfile.open(folder / TINY.tarball, "w:gz") as archive:
        member = tarfile.TarInfo("package/tiny.js")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))


def test_a_runtime_comes_from_a_folder_only_with_its_checksum(tmp_path):
    with pytest.raises(RulebookError, match=r"lacks tiny-1\.0\.0\.tgz"):
        runtimes.files_of(TINY, tmp_path, print)
    home.made(tmp_path / "node_modules/tiny/tiny.js").write_text("right")
    assert runtimes.files_of(TINY, tmp_path, print) == {"tiny.js": b"right"}
    pack(tmp_path, b"wrong")
    with pytest.raises(RulebookError, match=r"does not have the checksum of tiny@1\.0\.0"):
        runtimes.files_of(TINY, tmp_path, print)
    (tmp_path / TINY.tarball).write_text("<html>")
    with pytest.raises(RulebookError, match="is damaged"):
        runtimes.files_of(TINY, tmp_path, print)


def test_without_npm_the_build_says_so_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    assert main(["web", str(tmp_path / "site")]) == 2
    assert "npm is not installed" in capsys.readouterr().err and not (tmp_path / "site").exists()
    pack(tmp_path, b"right")
    assert runtimes.files_of(TINY, None, print) == {"tiny.js": b"right"}, "the cache needs no npm"
    said = []
    assert bytecode.compiled({"a.py": b""}, bool, {}, said.append) == {} and "Node.js is not installed" in said[0]


def test_the_readme_links_to_the_repository_that_is_set(monkeypatch):
    monkeypatch.delenv("RULEBOOK_SITE", raising=False)
    readme = address.README.read_text(encoding="utf-8")
    assert address.mended(readme) == readme, "run tools/address.py"
    monkeypatch.setattr(address.address, "REPOSITORY", "someone/games")
    moved = address.mended(readme)
    assert "[web]: https://someone.github.io/games/\n" in moved and moved.count("/gh/someone/games/main?") == 2
