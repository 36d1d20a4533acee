"""The stylesheet and the script that every screen shares."""

from functools import cache
from pathlib import Path

WIDGETS = Path(__file__).parent.parent


@cache
def stylesheet() -> str:
    """The shared styles, then each game's own `board.css`."""
    sheets = [WIDGETS / "ui" / "screen.css", *sorted(WIDGETS.rglob("board.css"))]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)


def script() -> str:
    """One module, since anywidget takes only one."""
    parts = ("clicks.js", "connection.js", "screen.js")
    return "\n".join((WIDGETS / "ui" / part).read_text(encoding="utf-8") for part in parts)
