"""Voilà, landing on the start page rather than on a list of files. `rulebook app` runs this."""

from __future__ import annotations

import threading
import webbrowser
from pathlib import Path
from typing import Any

from tornado.web import RequestHandler
from voila.app import Voila

from rulebook_widgets.launch import START_PAGE
from rulebook_widgets.ui.markup import tag


class _ToStartPage(RequestHandler):
    def get(self) -> None:
        self.redirect(f"/voila/render/{START_PAGE}?{self.request.query}".rstrip("?"))


class LessonServer(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[Any]:
        return [("/", _ToStartPage), *super().init_handlers()]

    def launch_browser(self) -> None:
        """Voilà's own leaves the token out. Going through a private file keeps it off the command line."""
        page = Path(self.connection_dir) / "open.html"
        address = f"{self.connection_url}?token={self.identity_provider.token}"
        page.write_text(tag("meta", http_equiv="refresh", content=f"0;url={address}"), encoding="utf-8")
        threading.Thread(target=webbrowser.open, args=(page.as_uri(),), daemon=True).start()


if __name__ == "__main__":
    LessonServer.launch_instance()
