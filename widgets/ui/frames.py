"""The last few things that a screen showed, to judge a click that was made before the latest of them arrived."""

from __future__ import annotations

import re
from collections import deque
from dataclasses import dataclass, field

from markupsafe import escape

COUNTING = ("nudge",)
"""Acts that people repeat on purpose, without waiting to see the result."""


@dataclass
class Frame:
    version: int
    html: str
    clicked: list[str] = field(default_factory=list)
    """The acts taken while this was the latest. Typing is not among them."""


class Frames:
    def __init__(self) -> None:
        self._recent: deque[Frame] = deque(maxlen=32)

    def add(self, html: str) -> int:
        """Remember what is now shown, and return its version."""
        version = self._recent[-1].version + 1 if self._recent else 1
        self._recent.append(Frame(version, html))
        return version

    def admit(self, act: str, version: int) -> bool:
        """Whether a click on that version of the screen should be carried out, which is then remembered."""
        latest = self._recent[-1]
        meant = version == latest.version or (act != "tick" and self._still_meant(act, version))
        if meant:
            latest.clicked.append(act)
        return meant

    def offers(self, act: str) -> bool:
        """Whether the latest frame has a control for `act`."""
        return any(f' data-{kind}="{escape(act)}"' in self._recent[-1].html for kind in ("act", "field"))

    def _still_meant(self, act: str, version: int) -> bool:
        """A late click counts if it is no repeat, and its control still says what it said."""
        since = [frame for frame in self._recent if frame.version >= version]
        if not since or since[0].version != version:
            return False
        clicked = [taken for frame in since for taken in frame.clicked]
        if act in clicked and act.partition(" ")[0] not in COUNTING:
            return False
        now = _looks(since[-1].html, act)
        return bool(now & _looks(since[0].html, act) if clicked else now)


def _looks(html: str, act: str) -> set[tuple[str, bool]]:
    """The label of each enabled control for `act`, and whether it is lit."""
    looks = set()
    for opening, words in re.findall(rf'(<[^<>]* data-act="{re.escape(escape(act))}"[^<>]*>)([^<]*)', html):
        attributes = dict(re.findall(r'([\w-]+)="([^"]*)"', opening))
        if "disabled" not in attributes:
            looks.add((attributes.get("aria-label", words), "lit" in attributes.get("class", "").split()))
    return looks
