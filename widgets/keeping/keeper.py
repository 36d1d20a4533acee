"""The one mechanism by which a page keeps itself after each action, and comes back after a reload."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulebook import Game, RulebookError, new_game
from rulebook.core.values import Value
from rulebook.files.addresses import Link
from rulebook_widgets.keeping.history import History
from rulebook_widgets.keeping.recents import STUDY, Bookmark, Recent, Recents, Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.ui.markup import Markup, button, join, note
from rulebook_widgets.ui.panel import Panel

DAMAGED = "Some kept work was damaged and could not be opened. Its file is set aside in your Rulebook folder."


class KeptPanel(Panel):
    """A panel with work to lose. It says what that is, and never where it goes."""

    bookmark: Bookmark

    def work(self) -> Work:
        raise NotImplementedError

    def restore(self, state: Value, history: History | None) -> None:
        """Become what `work` described. Raises `RulebookError`, before changing anything, if that is damaged."""
        raise NotImplementedError


class Keeper:
    """Keeps `panel`, and any study opened from it. `page` is the call that made it, such as `play("heat")`.

    `open_link` makes the screen for a link that is pasted on this page, which a lab alone could not.
    """

    def __init__(
        self,
        kit: Kit,
        panel: Panel,
        page: str,
        new_lab: Callable[[Kit, Game[Any]], KeptPanel],
        open_link: Callable[[Link], Panel] | None = None,
    ) -> None:
        self.kit, self.panel, self.page, self.open_link = kit, panel, page, open_link
        self.recents = Recents(kit.game)
        self.failure = ""
        self.offered: Recent | None = None
        self._bookmark = Bookmark()
        self._new_lab = new_lab
        panel.keeper = self

    def resume(self) -> None:
        """Come back to this page's latest work. A first visit is kept too, as its deal would not come again."""
        entry = self._latest()
        if not (entry and self._resume(entry)) and isinstance(self.panel, KeptPanel):
            self.keep()

    def offer(self) -> None:
        """Leave the page as its code asked for it, with a button for the work last done on it."""
        latest = self._latest()
        self.offered = latest if latest and latest.begun else None

    def take_offer(self) -> None:
        if self.offered:
            self._resume(self.offered)

    def clear_notices(self) -> None:
        self.recents.found_damage = False

    def notices(self) -> Markup:
        unkept = f"Your work is not being kept, and a reload would lose it. {self.failure}"
        return join(
            self.failure and note(unkept, tone="bad"),
            self.recents.found_damage and note(DAMAGED, tone="hint"),
            self.offered and note("You have earlier work from this cell. ", button("Continue it", "take_offer")),
        )

    def reopen(self, panel: KeptPanel, entry: Recent) -> bool:
        """Put an entry's work into a panel of its kind. False if it is damaged, and so set aside."""
        try:
            history = self.recents.history(entry)
            panel.restore(entry.state, history)
        except RulebookError:
            newer = self.recents.entry(entry.name)
            if newer and newer.text != entry.text:  # another page has replaced the save meanwhile
                return self.reopen(panel, newer)
            self.recents.set_aside(entry.name, entry.save)
            return False
        opening = history.steps[-1] if history and not entry.begun else None
        panel.bookmark = Bookmark(opening, entry.name, entry.text, entry.save)
        return True

    def open_study(self, over: Panel, entry: Recent) -> bool:
        lab = self._new_lab(self.kit, new_game(self.kit.game, seed=0))
        if opened := self.reopen(lab, entry):
            over.child, lab.opener = lab, over
        return opened

    def _latest(self) -> Recent | None:
        return next((entry for entry in self.recents.entries(self._work().kind) if entry.page == self.page), None)

    def _resume(self, entry: Recent) -> bool:
        panel = self.panel
        if not isinstance(panel, KeptPanel):
            self._bookmark = Bookmark(None, entry.name, entry.text)
        elif self._is_from_an_older_box(entry) or not self.reopen(panel, entry):
            return False
        if entry.inside and not panel.guards_secrets and (study := self.recents.entry(entry.inside)):
            self.open_study(panel, study)
        return True

    def _is_from_an_older_box(self, entry: Recent) -> bool:
        """A deal that was only looked at gives way to one with the values that the owner has entered since."""
        fresh = self._work().history
        try:
            kept = None if entry.begun or entry.inside else self.recents.history(entry)
        except RulebookError:
            return False
        return bool(fresh and kept and fresh.game.setup.box.sections != kept.game.setup.box.sections)

    def _work(self) -> Work:
        return self.panel.work() if isinstance(self.panel, KeptPanel) else Work("page", {})

    def keep(self) -> None:
        self.offered = None
        panel, inside = self.panel, ""
        bookmark = panel.bookmark if isinstance(panel, KeptPanel) else self._bookmark
        try:
            for opened in panel.descendants():
                if isinstance(opened, KeptPanel) and (work := opened.work()).kind == STUDY:
                    self.recents.write(opened.bookmark, work, page="")
                    inside = opened.bookmark.name
            if isinstance(panel, KeptPanel) or inside or bookmark.name:
                self.recents.write(bookmark, self._work(), self.page, inside)
            self.failure = ""
        except RulebookError as error:
            self.failure = str(error)
