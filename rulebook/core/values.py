"""Reading plain data that a person may have typed: forgiving of form, strict about meaning."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

from rulebook.core.errors import BadData, RulebookError, quoted, suggest

T = TypeVar("T")
Path = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
MAX_ITEMS = 1000
MAX_NESTING = 32
_REQUIRED: Any = object()
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared: any case, with space, `-` or `_` between words.

    Without the cache, reading a position takes 15% to 70% longer.
    """
    return re.sub(r"(?<=\w)[\s_-]+(?=\w)", "_", name.strip().casefold())


def whole_number(raw: Any) -> int | None:
    """The whole number that `raw` spells, if any: `3`, `3.0`, `" 3"`, `"3,0"` or a spreadsheet's `"3.00E+00"`."""
    if isinstance(raw, str):
        text = raw.replace("−", "-").strip()
        if digits := re.fullmatch(r"([+-]?[0-9]{1,30})([.,]0{1,2})?", text):
            return int(digits[1])
        is_scientific = re.fullmatch(r"-?[0-9](\.[0-9]{1,9})?[Ee]\+0?[0-9]", text)
        return whole_number(float(text)) if is_scientific else None
    if isinstance(raw, float):
        return int(raw) if raw.is_integer() else None
    return int(raw) if hasattr(raw, "__index__") and not isinstance(raw, bool) else None


def yes_or_no(raw: Any) -> bool | None:
    """The truth that `raw` spells, if any."""
    if isinstance(raw, str):
        return _FLAGS.get(fold(raw[:20]))
    return raw if isinstance(raw, bool) else None


def check_nesting(data: Any, name: str) -> None:
    level = [data]
    for _ in range(MAX_NESTING):
        boxes = {id(item): item for item in level if isinstance(item, dict | list)}.values()
        level = [child for box in boxes for child in (box.values() if isinstance(box, dict) else box)]
        if not level:
            return
    raise RulebookError(f"{name} is nested more than {MAX_NESTING} levels deep.")


class Value:
    """One value and the path to it, so that every complaint says where it is.

    >>> car = Value({"Gear": " 2"}).table("gear", "engine")
    >>> car["gear"].integer(1, 4), car.get("engine", 6).integer(0, 9)
    (2, 6)
    """

    __slots__ = ("path", "raw")

    def __init__(self, raw: Any, path: Path = ()) -> None:
        self.raw = raw.tolist() if hasattr(type(raw), "tolist") else raw  # NumPy's values become Python's own
        self.path = path

    def fail(self, problem: str) -> NoReturn:
        raise BadData(problem, self.path)

    def table(self, *keys: str) -> Value:
        """This value as a table that may hold only `keys`. A misspelt key is an error."""
        known = {fold(key): key for key in keys}
        tidy = {}
        for key, value in self.entries().items():
            if fold(key) not in known:
                value.fail(f"unknown key {quoted(key)}. {suggest(key, keys)}")
            tidy[known[fold(key)]] = value.raw
        return Value(tidy, self.path)

    def entries(self) -> dict[str, Value]:
        """This value as a table whose keys are free, such as the names of cards."""
        if not isinstance(self.raw, Mapping):
            self.fail(f"expected a table of keys and values, not {quoted(self.raw)}.")
        if len(self.raw) > MAX_ITEMS:
            self.fail(f"has more than {MAX_ITEMS} keys.")
        found = {str(key).strip(): Value(raw, (*self.path, str(key))) for key, raw in self.raw.items()}
        if len({fold(key) for key in found}) < len(self.raw):
            folded = [fold(str(key)) for key in self.raw]
            self.fail(f"the key {quoted(max(folded, key=folded.count))} is given twice.")
        return found

    def __contains__(self, key: str) -> bool:
        return isinstance(self.raw, Mapping) and self.raw.get(key) is not None

    def __getitem__(self, key: str) -> Value:
        return self.get(key, _REQUIRED)

    def get(self, key: str, default: Any = None) -> Value:
        """The value under `key` of a table; `default` stands in when it is absent or null."""
        if not isinstance(self.raw, Mapping):
            self.fail(f"expected a table of keys and values, not {quoted(self.raw)}.")
        if key not in self and default is _REQUIRED:
            self.fail(f"'{key}' is missing.")
        return Value(self.raw[key] if key in self else default, (*self.path, key))

    @property
    def is_none(self) -> bool:
        return self.raw is None

    def each(self, fewest: int = 0, most: int = MAX_ITEMS) -> list[Value]:
        """The items of a list. Text counts as a list of its words, as in `"Y1 Y2 B5"`."""
        items = re.findall(r"[^\s,;]+", self.raw) if isinstance(self.raw, str) else self.raw
        if not isinstance(items, list | tuple):
            self.fail(f"expected a list, not {quoted(self.raw)}.")
        if not fewest <= len(items) <= most:
            bound = f"at least {fewest}" if len(items) < fewest else f"at most {most}"
            self.fail(f"expected {fewest if fewest == most else bound} items, not {len(items)}.")
        return [Value(item, (*self.path, index)) for index, item in enumerate(items)]

    def integer(self, low: int, high: int) -> int:
        number = whole_number(self.raw)
        if number is None:
            bounds = f" from {low} to {high}" if high < 10**9 else ""
            self.fail(f"expected a whole number{bounds}, not {quoted(self.raw)}.")
        if not low <= number <= high:
            nearest = min(max(number, low), high)
            self.fail(f"{quoted(number)} is not from {low} to {high}. The nearest is {nearest}.")
        return number

    def flag(self) -> bool:
        truth = yes_or_no(self.raw)
        if truth is None:
            self.fail(f"expected true or false, not {quoted(self.raw)}.")
        return truth

    def text(self, longest: int = 1000) -> str:
        if not isinstance(self.raw, str):
            self.fail(f"expected text, not {quoted(self.raw)}.")
        if len(self.raw) > longest:
            self.fail(f"is longer than {longest} characters.")
        if re.search("[\ud800-\udfff]", self.raw):
            self.fail("holds a broken character.")
        return self.raw.strip()

    def choice(self, choices: Iterable[T], what: str = "choice") -> T:
        """The one of `choices` that this value names: a word in any case, a number, or yes or no."""
        options = list(choices)
        if type(self.raw) is str and self.raw in options:
            return options[options.index(self.raw)]
        for spelling in self._spellings():
            for option in options:
                if fold(str(option)) == spelling:
                    return option
        truth = yes_or_no(self.raw)
        for option in options:
            if truth is not None and option is truth:
                return option
        self.fail(f"unknown {what} {quoted(self.raw)}. {suggest(self.raw, options)}")

    def _spellings(self) -> Iterator[str]:
        if isinstance(self.raw, str):
            yield fold(self.raw[:200])
        if (number := whole_number(self.raw)) is not None and abs(number) < 10**9:
            yield str(number)

    def choices(self, choices: Iterable[T], what: str = "choice", most: int = MAX_ITEMS) -> list[T]:
        """A list of which every item is one of `choices`."""
        options = list(choices)
        return [item.choice(options, what) for item in self.each(most=most)]
