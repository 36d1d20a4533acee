"""Voilà, landing on the start page rather than on a list of files. `rulebook app` runs this."""

from __future__ import annotations

import secrets
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_runtime_dir, secure_write
from jupyter_server import DEFAULT_STATIC_FILES_PATH
from tornado.web import RequestHandler
from traitlets import default
from voila.app import Voila

from rulebook_widgets.launch import START_PAGE
from rulebook_widgets.ui.markup import tag


class _ToStartPage(RequestHandler):
    def get(self) -> None:
        self.redirect(f"/voila/render/{START_PAGE}?{self.request.query}".rstrip("?"))


class LessonServer(Voila):  # type: ignore[misc]
    @default("cookie_secret")
    def _lasting_cookie_secret(self) -> bytes:
        """Kept between runs, as JupyterLab's is, so that a page left open is still logged in after a restart."""
        file, secret = Path(jupyter_runtime_dir()) / "rulebook_cookie_secret", secrets.token_bytes(32)
        with suppress(OSError):
            if file.exists() and len(kept := file.read_bytes()) == len(secret):
                return kept
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with secure_write(str(file), binary=True) as stream:
                stream.write(secret)
        return secret

    def init_settings(self) -> dict[str, Any]:
        """Without `static_path`, a page that asks for a kernel from before a restart prints a traceback."""
        return {**super().init_settings(), "static_path": DEFAULT_STATIC_FILES_PATH}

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
