"""The static reference: plain files that need no kernel and no network."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from rulebook import RulebookError
from rulebook.core.disk import PathLike, as_path, write_bytes, write_text
from rulebook.core.values import Value
from rulebook.files.text import parse_json, read_text
from rulebook.registry import for_each_game
from rulebook_widgets import home
from rulebook_widgets.kit import Kit
from rulebook_widgets.reference.site_pages import GameSite, front_page
from rulebook_widgets.reference.site_search import search_data
from rulebook_widgets.ui.assets import stylesheet
from rulebook_widgets.ui.markup import Markup

HERE = Path(__file__).parent
MANIFEST = ".rulebook-site.json"
"""The digests of the files that we wrote. Only a file that still matches one is ever replaced or deleted."""


def write_site(folder: PathLike) -> Path:
    """Write the reference for all the games, with the owner's values. Returns the page to open."""
    root = site_folder(folder)
    publish(root, site_files())
    return root / "index.html"


def site_folder(folder: PathLike) -> Path:
    root = as_path(folder).absolute()
    if root.exists() and not root.is_dir():
        raise RulebookError(f"{root} is a file. Name a folder for the site.")
    return root


def site_files(in_web: bool = False) -> dict[str, str]:
    """Each file's text, by its path within the site."""
    games, problems = for_each_game(lambda game: _game_files(game, in_web))
    files = {
        "index.html": front_page([cover for cover, _ in games.values()], problems, in_web),
        "site.css": stylesheet() + (HERE / "site.css").read_text(encoding="utf-8"),
        **{name: (HERE / name).read_text(encoding="utf-8") for name in ("site.js", "search.js")},
    }
    for game, (_, pages) in games.items():
        files |= {f"{game}/{name}": text for name, text in pages.items()}
    return files


def _game_files(game: str, in_web: bool) -> tuple[Markup, dict[str, str]]:
    """A game's tile for the front page, and the files of its folder."""
    site = GameSite(Kit(game), home.box(game), in_web)
    return site.cover(), {"words.js": search_data(site.engine.catalogue), **dict(site.pages())}


def publish(root: Path, files: Mapping[str, str | bytes]) -> None:
    """Write `files` under `root`, or nothing at all if one would replace a file that is not ours."""
    earlier = _read_manifest(root)
    contents = {name: given.encode() if isinstance(given, str) else given for name, given in files.items()}
    digests = {name: _digest(content) for name, content in contents.items()}
    found = {name: _digest_of(root / name) for name in (*earlier, *files)}
    for name in files:
        if found[name] not in (None, digests[name], *earlier.get(name, ())):
            raise RulebookError(
                f"{root / name} is in the way: Rulebook did not write it, or it has been changed since. "
                "Move it, or name another folder. Nothing was written."
            )
    # Both old and new digests are on record while writing, so an interrupted run can be run again.
    _write_manifest(root, earlier | {name: [*earlier.get(name, ()), digest] for name, digest in digests.items()})
    for name, content in contents.items():
        if found[name] != digests[name]:
            write_bytes(home.made(root / name), content)
    for name in earlier:
        if name not in files and found[name] in earlier[name]:
            (root / name).unlink(missing_ok=True)
            with suppress(OSError):  # it stays unless it is now empty
                (root / name).parent.rmdir()
    _write_manifest(root, {name: [digest] for name, digest in digests.items()})


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def _digest_of(file: Path) -> str | None:
    """None if nothing is there. Anything but a plain, readable file gets a digest that matches none."""
    try:
        if file.is_symlink() or (file.exists() and not file.is_file()):
            return "not a plain file"
        return _digest(file.read_bytes())
    except FileNotFoundError:
        return None
    except OSError:
        return "unreadable"


def _read_manifest(root: Path) -> dict[str, list[str]]:
    if _digest_of(root / MANIFEST) in (None, "unreadable"):
        return {}
    try:
        listed = Value(parse_json(read_text(root / MANIFEST), MANIFEST)).each(most=100_000)
        rows = [[word.text() for word in row.each(2)] for row in listed]
    except RulebookError:
        raise RulebookError(f"{root / MANIFEST} is damaged. Name an empty folder for the site.") from None
    return {name: digests for name, *digests in rows if _is_inside(name)}


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:\0")


def _write_manifest(root: Path, digests: Mapping[str, list[str]]) -> None:
    rows = [[name, *dict.fromkeys(known)] for name, known in digests.items()]
    write_text(home.made(root / MANIFEST), json.dumps(rows))
