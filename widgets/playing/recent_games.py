"""The list of recent games and studies."""

from __future__ import annotations

import time

from rulebook.core.events import counted
from rulebook_widgets.keeping.recents import STUDY, TABLE, Recent
from rulebook_widgets.ui.markup import Markup, button, join, tag

AT_FIRST = 6
KINDS = {TABLE: "game", STUDY: "study"}


def age(entry: Recent) -> str:
    seconds = (time.time_ns() - entry.updated) // 10**9
    for unit, length in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= length:
            return f"{counted(seconds // length, unit)} ago"
    return "just now"


def recent_list(entries: list[Recent]) -> Markup:
    rows = [
        tag(
            "div",
            tag("span", button(f"Open {KINDS[entry.kind]}", f"recent {entry.name}", "quiet"), style="flex:0 0 6.5em"),
            tag("span", entry.label, " ", tag("small", age(entry), style="white-space:nowrap"), style="flex:1"),
            class_="row",
        )
        for entry in entries
    ]
    older = len(rows) > AT_FIRST and tag("details", tag("summary", "Older"), rows[AT_FIRST:])
    return join(rows[:AT_FIRST] or tag("p", "None yet.", class_="soft"), older)
