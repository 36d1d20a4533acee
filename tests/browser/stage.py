"""Any panel in Chromium, with the real script and styles but no server or kernel: quick to measure and to photograph.

python -m tests.browser.stage GAME FOLDER [players=3 ...]   pictures and faults of every phase, at both sizes
"""

import json
import re
import sys
import tempfile
from pathlib import Path
from random import Random
from unittest import mock

from axe_playwright_python.sync_playwright import Axe

import rulebook
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.lesson import Lesson
from rulebook_widgets.playing.seating import Seats
from rulebook_widgets.playing.table import Table
from rulebook_widgets.ui.assets import script, stylesheet
from rulebook_widgets.ui.page import Page
from tests.browser.driver import LIT, chromium
from tests.screen_kit import acts

SIZES = {"laptop": (1036, 529), "phone": (390, 844)}
"""The laptop's is what JupyterLab, with its file browser open, leaves of a window of 1366x650."""
MEASURE = (Path(__file__).parent / "measure.js").read_text(encoding="utf-8")
DOCUMENT = """<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rulebook</title><style>{}</style>
<body style="margin: 4px 6px; background: var(--jp-layout-color0)"><main></main>"""
DARK = ":root { --jp-layout-color0: #111; --jp-content-font-color1: #fff; --jp-content-link-color: #64b5f6 }"
MODEL = """
window.outbox = [];
window.show = (frame) => {
  window.end?.();
  document.querySelector("main").replaceChildren();
  const handlers = {}, values = { frame };
  const on = (name, handler) => (handlers[name] = handler);
  const model = { on, get: (name) => values[name], send: (message) => outbox.push(message) };
  window.update = (frame) => ((values.frame = frame), handlers["change:frame"]());
  window.end = render({ model, el: document.querySelector("main") });
};
"""
SENT = (
    "async () => (await new Promise((done) => setTimeout(done)), outbox.splice(0).filter(({ act }) => act !== 'tick'))"
)


def faults_on(frame, touch=False):
    """What is wrong with the layout in a Playwright page or frame."""
    return frame.evaluate(MEASURE, touch)


def serious_findings(page):
    """What axe-core finds in the screens of a page."""
    found = Axe().run(page, ".rulebook").response["violations"]
    serious = (finding for finding in found if finding["impact"] in ("serious", "critical"))
    return [f"{finding['id']}: {node['html'][:160]}" for finding in serious for node in finding["nodes"]]


class Stage:
    """One window. The phone's is clicked by touch. Bots move only at `bots_move`."""

    def __init__(self, browser, size, dark=False, motion=False):
        self.size, self.touch = size, size == "phone"
        width, height = SIZES[size]
        self.page = browser.new_page(
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            is_mobile=self.touch,
            reduced_motion="no-preference" if motion else "reduce",
        )
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.set_content(DOCUMENT.format(stylesheet() + DARK * dark))
        self.page.add_script_tag(content=script().replace("export default { render };", MODEL))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.page.close()

    def show(self, panel):
        self.panel, self.host = panel, Page(panel)
        self.page.evaluate("(frame) => show(frame)", self.host.screen.frame)
        return self.answer()

    def answer(self):
        """Carry out what the page has sent."""
        while messages := self.page.evaluate(SENT):
            for message in messages:
                self.host._receive(None, message, None)
            assert "a fault of ours" not in self.host.screen.frame["html"], messages
            self.page.evaluate("(frame) => update(frame)", self.host.screen.frame)
        assert not self.errors
        return self

    def repaint(self):
        """After changing the panel from Python."""
        self.host.repaint()
        self.page.evaluate("(frame) => update(frame)", self.host.screen.frame)
        return self.answer()

    def act(self, act):
        """Without the pointer, which is quicker."""
        self.panel.act(act)
        return self.repaint()

    def click(self, target):
        """A real click or tap, on a locator or on whatever has this `data-act`."""
        target = self.page.locator(f'[data-act="{target}"]').first if isinstance(target, str) else target
        if self.touch:
            self.page.wait_for_timeout(360)  # any sooner, two taps may be one double tap
            target.tap(timeout=20_000)
        else:
            target.click(timeout=20_000)
        return self.answer()

    def bots_move(self):
        _let_bots_move(self.panel)
        return self.repaint()

    def faults(self):
        return faults_on(self.page, self.touch)

    def serious_findings(self):
        return serious_findings(self.page)

    def shot(self, path):
        self.page.screenshot(path=path)

    def lit(self):
        return self.page.locator(LIT).evaluate_all("(nodes) => nodes.map((node) => node.dataset.act)")

    def moments(self, table, seed=0, every=1, by_hand=False):
        """Play a table's game to its end with lit things at random. Yields a name for each moment that it shows.

        To be quick it shows only `every` so many, with each that is the first or the fullest yet of its name.
        """
        rng, fullest = Random(seed), {}
        table.pace = 0
        self.show(table)
        for number in range(5000):
            html = _let_bots_move(table)
            name = "-".join([table.game.state.step, *["picked"] * bool(table.picked)])
            options = acts(html, lit=True) or [act for act in _main_acts(html) if act != "review"]
            size = len(options), html.count("<svg")
            if by_hand or number % every == 0 or size > fullest.get(name, (-1, 0)) or not options:
                fullest[name] = max(size, fullest.get(name, size))
                self.repaint()
                yield name
            if not options:
                assert table.game.is_over, "nothing is lit"
                return
            moves = [act for act in options if act.startswith("move")]
            act = rng.choice(moves if moves and rng.random() < 0.6 else options)
            self.click(self.page.locator(f'[data-act="{act}"]:is(.lit, .main)').first) if by_hand else table.act(act)
        raise AssertionError("the game did not end")

    def faults_of_a_game(self, table, seed=0, every=10, folder=None):
        """Each fault of a whole game, with the first moment that has it. Pictures each kind of moment in `folder`."""
        faults, seen = {}, set()
        for moment in self.moments(table, seed, every):
            picture = f"{moment}{f'-fault{len(faults)}' * (moment in seen)}"
            fresh = {fault: picture for fault in self.faults() if fault not in faults}
            if folder and (moment not in seen or (fresh and len(faults) < 20)):
                self.shot(Path(folder, f"{self.size}-{picture}.png"))
            seen.add(moment)
            faults |= fresh
        return faults

    def faults_of_the_lessons(self, game, folder=None):
        """Each fault of every step, as it opens and after "Show me", with the first step that has it."""
        kit, faults = Kit(game), {}
        for chapter in (chapter for chapter in kit.course.chapters if chapter.steps):
            self.show(lesson := Lesson(kit, chapter, kit.engine.shipped))
            for number in range(len(chapter.steps)):
                lesson.go_to(number, seed=0)
                for state in ("open", "shown") if lesson.step.task else ("open",):
                    self.repaint() if state == "open" else self.act("show_me")
                    fresh = {fault: f"{lesson.step.id}-{state}" for fault in self.faults() if fault not in faults}
                    if folder and fresh:
                        self.shot(Path(folder, f"{self.size}-{lesson.step.id}-{state}.png"))
                    faults |= fresh
        return faults

    def play_a_turn_by_keyboard(self, table, seed=0):
        """With Tab and Enter alone, until a move is made."""
        rng = Random(seed)
        self.show(table).bots_move()
        start = table.game.entry
        for _ in range(20):
            options = self.lit()
            wanted = rng.choice([act for act in options if act.startswith("move")] or options)
            for _ in range(300):
                self.page.keyboard.press("Tab")
                if self.page.evaluate("document.activeElement.dataset.act") == wanted:
                    break
            else:
                raise AssertionError(f"Tab does not reach {wanted}")
            self.page.keyboard.press("Enter")
            self.answer()
            if table.game.entry is not start:
                return
        raise AssertionError("no move was made")


def _let_bots_move(panel):
    while " data-tick=" in (html := panel.html()):
        panel.act("tick")
    return html


def _main_acts(html):
    return acts("".join(re.findall(r'<button[^<>]*class="main"[^<>]*>', html)))


def table_of(game, seed=1, names=(), **setup):
    """One person against bots."""
    started = rulebook.new_game(game, seed=seed, **setup)
    return Table(Kit(game), started, Seats(("person", *["random"] * (started.players - 1)), tuple(names)))


def _value(text):
    try:
        return json.loads(text)
    except ValueError:
        return text


def main(game, folder, *settings):
    """`lessons` in place of the settings measures the lessons."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    setup = {name: _value(value) for name, _, value in (setting.partition("=") for setting in settings)}
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict("os.environ", RULEBOOK_HOME=home),
    ):
        for size in SIZES:
            with Stage(browser, size) as stage:
                if "lessons" in setup:
                    faults = stage.faults_of_the_lessons(game, folder)
                else:
                    faults = stage.faults_of_a_game(table_of(game, **setup), folder=folder)
            print(f"{size}: {len(faults)} faults", *(f"  {at}: {it}" for it, at in list(faults.items())[:40]), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
