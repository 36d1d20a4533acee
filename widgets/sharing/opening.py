"""From a link to its screen. A stranger may have written the link, so all of it is checked."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import Any

from rulebook import RulebookError, Study
from rulebook.core.components import Box
from rulebook.core.errors import BadData, BrokenRule, quoted
from rulebook.core.values import Value
from rulebook.files.addresses import LONGEST, OVERSIZED, Link, has_link, read_link, unescaped
from rulebook.files.linked_games import LAB
from rulebook.files.links import PREFIX
from rulebook.games import engine_named
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.analysis.mistake import Case, MistakePanel
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.keeper import Keeper, KeptPanel
from rulebook_widgets.keeping.my_puzzles import puzzle_in
from rulebook_widgets.keeping.recents import Bookmark
from rulebook_widgets.kit import Kit
from rulebook_widgets.learning.puzzles import Puzzles
from rulebook_widgets.reference.referee import RefereePanel
from rulebook_widgets.reference.rule_search import RuleSearch
from rulebook_widgets.sharing.offers import PUZZLES, REFEREE
from rulebook_widgets.ui.errors import plainly
from rulebook_widgets.ui.markup import Markup, button, join, note
from rulebook_widgets.ui.panel import Panel

LARGEST_IN_A_FORM = 1000
"""No number, list or text in a referee's form comes near this."""
NOT_A_FORM = "This link does not hold a situation that the referee can read."
LATER = "This link needs a later Rulebook. Update it, and open the link again."


def page_for(text: str) -> Panel:
    """A link, or a `rulebook1:` line, as a page of its own. Its work is kept apart from every other page's."""
    if not isinstance(text, str):
        raise RulebookError(f"Expected a link, as text, not {quoted(text)}.")
    if not has_link(text) and PREFIX in unescaped(text[:LONGEST]).casefold():
        if len(text) > 4 * LONGEST:
            raise RulebookError(OVERSIZED)
        study = Study.from_text(unescaped(text), "The link")
        kit, content = Kit(study.game.name), study.text()
        panel: Panel = Lab(kit, study)
    else:
        link = read_link(text, engine_named)
        kit, content, panel = Kit(link.engine.name), json.dumps(link.content.raw), panel_for(link)
    LinkKeeper(kit, panel, f'open_link("{sha256(content.encode()).hexdigest()[:16]}")').resume()
    return panel


def panel_for(link: Link) -> Panel:
    opener = {LAB: Lab.of_link, PUZZLES: _puzzle, REFEREE: _referee}.get(link.page)
    if opener is None:
        raise RulebookError("This link's address is damaged: it names a page that opens no links.")
    try:
        return opener(Kit(link.engine.name), link)
    except (BadData, BrokenRule) as error:
        raise RulebookError(f"This link holds something that Rulebook cannot use. {plainly(error)}") from None


def _box(link: Link) -> Box[Any]:
    """The sender's, so that both see the same. The receiver's own is left as it is."""
    values = link.content.get("components", {})
    return link.engine.box(values.raw if values.entries() else None)


def _puzzle(kit: Kit, link: Link) -> Panel:
    if "mistake" not in link.content:
        return Puzzles(kit.require("puzzles"), _box(link), link.content["puzzle"].text())
    puzzle = puzzle_in(link.content["mistake"], kit.game)
    if puzzle is None:
        raise RulebookError(LATER)
    return SentMistake(kit, Case(puzzle.mistake, [name[:40] for name in puzzle.names]))


class SentMistake(MistakePanel):
    chooser = "They"

    def __init__(self, kit: Kit, case: Case) -> None:
        super().__init__(kit, [case], 0, as_puzzles=True)
        self.bookmark = Bookmark()

    def restore(self, state: Value, history: History | None) -> None:
        """It is one move long, so only a lab that was opened from it is kept."""

    def describe(self) -> str:
        return f"A puzzle from a game of {self.kit.engine.title}"


def _referee(kit: Kit, link: Link) -> Panel:
    panel = RefereePanel(kit, _box(link), search=lambda: RuleSearch(kit, Lab))
    form = link.content["form"]
    if not form.entries() or not _is_modest(form.raw):
        raise RulebookError(NOT_A_FORM)
    panel.values = form.raw
    try:
        panel.render()
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):  # a referee trusts its own form
        raise RulebookError(NOT_A_FORM) from None
    return panel


def _is_modest(value: Any) -> bool:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return len(value) <= LARGEST_IN_A_FORM and all(map(_is_modest, items))
    size = len(value) if isinstance(value, str) else abs(value or 0)
    return size <= LARGEST_IN_A_FORM and not isinstance(value, float)


class LinkKeeper(Keeper):
    """A link that is opened again comes back as it was left, with a way to what was sent."""

    def __init__(self, kit: Kit, panel: Panel, page: str) -> None:
        super().__init__(kit, panel, page, Lab, panel_for)
        self._sent = panel.work() if isinstance(panel, KeptPanel) else None
        self._has_moved_on = False

    def resume(self) -> None:
        """Only looking keeps nothing, as the link itself brings that back."""
        panel, entry = self.panel, self._latest()
        if entry and self._resume(entry) and isinstance(panel, KeptPanel) and self._sent:
            now, sent = panel.work(), self._sent
            moved = now.history and sent.history and now.history.game.position() != sent.history.game.position()
            self._has_moved_on = bool(moved or now.state != sent.state) and not panel.child

    def clear_notices(self) -> None:
        super().clear_notices()
        self._has_moved_on = False

    def notices(self) -> Markup:
        back = button("Show what was sent", "take_offer", "quiet")
        return join(super().notices(), self._has_moved_on and note("As you left it. ", back))

    def take_offer(self) -> None:
        """The work so far stays among the recent games."""
        if isinstance(self.panel, KeptPanel) and (sent := self._sent):
            self.panel.restore(Value(sent.state), sent.history)
            self.panel.bookmark = Bookmark(sent.history.steps[-1] if sent.history else None)
