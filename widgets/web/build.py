"""`rulebook web`: the whole of Rulebook as a static site.

But for the few files at the top and the rule reference, each is in a folder that is named after its content. So a
page only ever loads its own version's files, and a new version fetches only what has changed.
"""

from __future__ import annotations

import base64
import hashlib
import json
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rulebook.core.disk import MAX_BYTES, PathLike
from rulebook_widgets.learning.notebooks import START
from rulebook_widgets.reference.documents import UNOFFICIAL, document
from rulebook_widgets.reference.site import publish, site_files, site_folder
from rulebook_widgets.ui.assets import script, stylesheet
from rulebook_widgets.ui.markup import Markup, join, link, tag
from rulebook_widgets.web import bundles, pages
from rulebook_widgets.web.routes import YOUR_FILES
from rulebook_widgets.web.runtimes import PLOTLY, PYODIDE, files_of

STATIC = Path(__file__).parent / "static"
SCRIPTS = ("shell.js", "python.js", "charts.js", "offline.js", "worker.js", "storage.js")
ICONS = ("icon.svg", "icon-192.png", "icon-512.png")
REFERENCE = "reference/"
COLOUR = "#c2410c"
ONLY_THIS_HOST = (
    "default-src 'self' data: blob:; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; base-uri 'none'"
)


class Files(dict[str, bytes]):
    """By path within the site."""

    def folder(self, name: str, files: Mapping[str, str | bytes]) -> str:
        """Add a folder that is named after its content, and return its path."""
        contents = {file: given.encode() if isinstance(given, str) else given for file, given in files.items()}
        folder = f"files/{name}-{_digest(contents)}/"
        self.update({folder + file: content for file, content in contents.items()})
        return folder

    def file(self, name: str, content: str | bytes) -> str:
        return self.folder(name.partition(".")[0], {name: content}) + name


def _digest(files: Mapping[str, bytes]) -> str:
    listing = [[name, hashlib.sha256(files[name]).hexdigest()] for name in sorted(files)]
    return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:12]


def write_web(
    folder: PathLike, runtimes: Path | None = None, report: Callable[[str], None] = lambda words: None
) -> Path:
    """Write the site, with none of this user's progress, games or box in it. Returns its folder."""
    root = site_folder(folder)
    pyodide, plotly = (files_of(runtime, runtimes, report) for runtime in (PYODIDE, PLOTLY))
    files = Files()
    with _as_a_newcomer():
        live, preview, reference = pages.live_pages(), pages.start_preview(), site_files(in_web=True)
    settings = {
        "start": START,
        "pages": live,
        "tours": {page: files.file(f"{page.replace('/', '-')}.txt", html) for page, html in pages.tours(live).items()},
        "plotly": files.file("plotly.js", plotly["plotly-cartesian.min.js"]),
        "uploadLimit": MAX_BYTES,
        "python": _add_python(files, pyodide, report),
    }
    books = _add_reference(files, reference)
    scripts = {name: (STATIC / name).read_bytes() for name in SCRIPTS}
    styles = stylesheet() + (STATIC / "shell.css").read_text(encoding="utf-8")
    app = files.folder("app", {**scripts, "screen.js": script(), "shell.css": styles})
    icons = files.folder("icons", {name: (STATIC / name).read_bytes() for name in ICONS})
    licences = files.file("licences.txt", _licences(plotly["LICENSE"].decode()))
    top = {"manifest.json": _manifest(icons), "index.html": _index(settings, preview, app, icons, licences)}
    # Those that name the others go last, so that a visitor during the writing finds a whole version.
    plain = {REFERENCE + name: text for name, text in reference.items()}
    publish(root, {**files, **plain, **_with_service_worker(files, top, books)})
    return root


@contextmanager
def _as_a_newcomer() -> Iterator[None]:
    before = os.environ.get("RULEBOOK_HOME")
    with TemporaryDirectory() as empty:
        os.environ["RULEBOOK_HOME"] = empty
        try:
            yield
        finally:
            del os.environ["RULEBOOK_HOME"]
            os.environ.update({} if before is None else {"RULEBOOK_HOME": before})


def _add_python(files: Files, pyodide: Mapping[str, bytes], report: Callable[[str], None]) -> dict[str, Any]:
    """What `worker.js` needs to know. Scripts end in .js, as some hosts give .mjs a type that browsers refuse."""
    made = bundles.bundles(pyodide, report)
    loaders = {"pyodide.js": pyodide["pyodide.mjs"], "pyodide.asm.js": pyodide["pyodide.asm.mjs"]}
    first = {"wasm": bundles.squeezed(pyodide["pyodide.asm.wasm"]), "standard": made.standard, "ours": made.rulebook}
    return {
        "pyodide": files.folder("pyodide", loaders),
        "lock": {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
        "first": {name: files.file(f"{name}.bin", content) for name, content in first.items()},
        "bytes": sum(map(len, first.values())),
        "later": files.file("later.bin", made.when_needed),
        "laterModules": sorted(bundles.WHEN_NEEDED),
    }


def _add_reference(files: Files, reference: Mapping[str, str]) -> dict[str, str]:
    """For use offline, the reference's hundreds of pages are also packed as one book a folder. Returns their paths."""
    books: dict[str, dict[str, str]] = {}
    for path, text in reference.items():
        folder, slash, name = path.rpartition("/")
        books.setdefault(REFERENCE + folder + slash, {})[name] = text
    return {
        folder: files.file(f"{folder.rstrip('/').replace('/', '-')}.bin", bundles.squeezed(json.dumps(book).encode()))
        for folder, book in books.items()
    }


def _with_service_worker(files: Files, top: Mapping[str, str], books: Mapping[str, str]) -> dict[str, str]:
    worker = (STATIC / "service-worker.js").read_text(encoding="utf-8")
    version = _digest({**files, **{name: text.encode() for name, text in {**top, "worker": worker}.items()}})
    checksums = {path: f"sha256-{base64.b64encode(hashlib.sha256(files[path]).digest()).decode()}" for path in files}
    site = json.dumps({"version": version, "files": checksums, "books": books})
    index = top["index.html"].replace("<html", f'<html data-edition="{version}"', 1)
    return {**top, "index.html": index, "service-worker.js": f"const SITE = {site};\n\n{worker}"}


def _index(settings: Mapping[str, Any], preview: str, app: str, icons: str, licences: str) -> str:
    head = [
        tag("meta", http_equiv="Content-Security-Policy", content=ONLY_THIS_HOST),
        tag("meta", name="theme-color", content=COLOUR),
        tag("link", rel="stylesheet", href=f"{app}shell.css"),
        tag("link", rel="icon", href=f"{icons}icon.svg"),
        tag("link", rel="apple-touch-icon", href=f"{icons}icon-192.png"),
        tag("link", rel="manifest", href="manifest.json"),
        [
            tag("link", rel="modulepreload", href=app + name)
            for name in ("screen.js", "python.js", "charts.js", "offline.js")
        ],
        tag("script", type="module", src=f"{app}shell.js"),
    ]
    rules = link("Rule reference", f"{REFERENCE}index.html")
    body = [
        tag(
            "header",
            link("Rulebook", "#", "home"),
            tag("span", id="place"),
            tag("a", "Rules", id="rules", href=f"{REFERENCE}index.html"),
        ),
        tag("div", id="alerts"),
        tag("noscript", tag("p", "The games need JavaScript. Without it, there is the ", rules, ".")),
        tag("main"),
        tag(
            "footer",
            tag("p", Markup(" · ").join([rules, link("Your files", f"#{YOUR_FILES}"), link("Licences", licences)])),
            tag("p", id="offline", role="status"),
            tag("p", UNOFFICIAL),
        ),
        tag("template", Markup(preview), id="preview"),
        tag("script", Markup(json.dumps(settings).replace("<", "\\u003c")), type="application/json", id="settings"),
    ]
    return document("Rulebook", head, join(body))


def _manifest(icons: str) -> str:
    sizes = [{"src": f"{icons}icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)]
    manifest = {
        "name": "Rulebook",
        "description": "Learn board games by playing them.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": COLOUR,
        "background_color": "#ffffff",
        "icons": [*sizes, {**sizes[-1], "purpose": "maskable"}],
    }
    return json.dumps(manifest, indent=1)


def _licences(plotly: str) -> str:
    parts = [
        f"{PYODIDE}, from npm, is under the Mozilla Public License 2.0. Its source is at github.com/pyodide/pyodide. "
        "It holds CPython, which is under the Python Software Foundation License.",
        f"{PLOTLY}\n\n{plotly}",
    ]
    for package in map(distribution, ("rulebook", *bundles.LIBRARIES)):
        found = (file for file in package.files or () if file.name.startswith(("LICENSE", "COPYING")))
        texts = (Path(str(file.locate())) for file in found)
        words = "\n".join(text.read_text(encoding="utf-8") for text in texts if text.is_file())
        parts.append(f"{package.name} {package.version}\n\n{words}")
    return f"\n\n{'-' * 80}\n\n".join(parts)
