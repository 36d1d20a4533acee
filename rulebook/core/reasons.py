"""Claims: what can be said for or against one move, in a sentence that a test can check."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from rulebook.core.events import Wording


class Viewed(Protocol):
    """What wording needs of a `View`."""

    engine: Any
    seat: int | None

    @property
    def to_move(self) -> int | None: ...


class Claim(NamedTuple):
    """One true sentence about one move.

    `words` is a template, as an event's is, and begins "It …" or names the move. A seat is "you" to its own viewer:
    `{who}` is the mover and `{victim:seat}` another, `{who:'s}` gives "your" or "Ada's", and `{who:hold|holds}` gives
    "you hold" or "Ada holds". `{risk:odds}` says a chance, such as "two times in three".
    """

    kind: str
    """What it is about, such as "steals". Two moves are compared by their claims of the same kind."""
    words: str
    facts: Mapping[str, Any] = MappingProxyType({})
    """The numbers and names in it."""
    weight: float = 0.0
    """Above 0 it speaks for the move, and below 0 against it. Its size is how much it matters."""
    points_at: tuple[str, ...] = ()
    """The names of the board's parts that show it."""
    rule: str = ""
    """The id of the rule behind it, if one is."""
    is_disaster: bool = False
    """An exact and grave harm, certain or at least as likely as not. The coach stops a move for this alone."""

    def text(self, view: Viewed, names: Sequence[str] = ()) -> str:
        """The sentence for the viewer of `view`, the position before the move, with `names` for the first seats."""
        wording = _ToViewer((*names, *view.engine.event.seat_names[len(names) :]), view.seat)
        words = wording.format(self.words.replace("{who}", "{who:seat}"), **{"who": view.to_move, **self.facts})
        return words[:1].upper() + words[1:]


class _ToViewer(Wording):
    def __init__(self, names: Sequence[str], viewer: int | None) -> None:
        super().__init__(names)
        self.viewer = viewer

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple | list):
            return super().format_field(value, format_spec)
        if format_spec == "odds":
            return odds_in_words(value)
        if format_spec not in ("seat", "'s") and "|" not in format_spec:
            return super().format_field(value, format_spec)
        is_you = value == self.viewer or self.names[value] == "You"
        name = "you" if is_you else self.names[value]
        if format_spec == "'s":
            return "your" if is_you else f"{name}'s"
        return name if format_spec == "seat" else f"{name} {format_spec.split('|')[not is_you]}"


NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def odds_in_words(chance: Any) -> str:
    """How often, as a player would say it. It never rounds a doubt to a certainty.

    >>> [odds_in_words(chance) for chance in (2 / 3, 0.26, 0.5, 0.07, 0.999)]
    ['two times in three', 'about one time in four', 'half the time', '7% of the time', 'over 99% of the time']
    """
    share = float(chance)
    if share <= 0 or share >= 1:
        return "never" if share <= 0 else "every time"
    if not 0.01 <= share <= 0.99:
        return "under 1% of the time" if share < 0.01 else "over 99% of the time"
    simple = [(times, tries) for tries in (2, 3, 4, 5, 6, 8, 10) for times in range(1, tries)]
    times, tries = min(simple, key=lambda pair: round(abs(pair[0] / pair[1] - share), 9))
    error = abs(times / tries - share)
    if error > 0.02:
        return f"{share:.0%} of the time"
    words = "half the time" if tries == 2 else f"{NUMBERS[times]} time{'s' * (times > 1)} in {NUMBERS[tries]}"
    return words if error < 1e-9 else f"about {words}"
