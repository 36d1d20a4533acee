"""The stylesheet and the script that every screen shares."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from rulebook.registry import for_each_game, registry

WIDGETS = Path(__file__).parent.parent


@cache
def stylesheet() -> str:
    """The shared styles, then each game's own `board.css`."""
    shared = (
        "ui/screen.css",
        "ui/stage.css",
        "playing/follow.css",
        "playing/coach.css",
        "analysis/lab.css",
        "analysis/review.css",
        "sharing/share.css",
    )
    sheets = [*(WIDGETS / name for name in shared), *sorted(WIDGETS.rglob("board.css"))]
    outside, _ = for_each_game(_outside_styles)
    return "\n".join([*(sheet.read_text(encoding="utf-8") for sheet in sheets), *filter(None, outside.values())])


def _outside_styles(game: str) -> str:
    """The `board.css` beside another package's screens module, or anywhere inside it if it is a folder."""
    registered = registry().games[game]
    spec = None if registered.is_ours or not registered.screens else find_spec(registered.screens)
    if spec is None or spec.origin is None:
        return ""
    sheets = Path(spec.origin).parent.glob("**/board.css" if spec.submodule_search_locations else "board.css")
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sorted(sheets))


def script() -> str:
    """One module, since anywidget takes only one."""
    parts = (
        "clicks.js",
        "connection.js",
        "morph.js",
        "stage.js",
        "motion.js",
        "large.js",
        "hand.js",
        "pointing.js",
        "editor.js",
        "copying.js",
        "screen.js",
    )
    return "\n".join((WIDGETS / "ui" / part).read_text(encoding="utf-8") for part in parts)
