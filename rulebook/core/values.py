"""Reading plain data that a person may have typed: forgiving of form, strict about meaning."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NoReturn, TypeVar

from rulebook.core.errors import BadData, quoted, suggest

T = TypeVar("T")
MAX_ITEMS = 1000
_REQUIRED: Any = object()
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """The form in which names are compared: any case, with space, `-` or `_` between words."""
    return re.sub(r"(?<=\w)[\s_-]+(?=\w)", "_", name.strip().casefold())


class Value:
    """One value and the path to it, so that every complaint says where it is.

    >>> car = Value({"Gear": " 2"}).table("gear", "engine")
    >>> car["gear"].integer(1, 4), car.get("engine", 6).integer(0, 9)
    (2, 6)
    """

    __slots__ = ("path", "raw")

    def __init__(self, raw: Any, path: tuple[str | int, ...] = ()) -> None:
        self.raw = raw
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
        number = self.raw.replace("−", "-") if isinstance(self.raw, str) else self.raw
        if isinstance(number, str) and re.fullmatch(r"\s*-?[0-9](\.[0-9]{1,9})?[Ee]\+0?[0-9]\s*", number):
            number = float(number)  # a spreadsheet's scientific format
        if isinstance(number, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,30}([.,]0{1,2})?\s*", number):
            number = int(re.split("[.,]", number)[0])
        elif (isinstance(number, float) and number.is_integer()) or (
            hasattr(number, "__index__") and not isinstance(number, bool)
        ):
            number = int(number)
        if type(number) is not int:
            bounds = f" from {low} to {high}" if high < 10**9 else ""
            self.fail(f"expected a whole number{bounds}, not {quoted(self.raw)}.")
        if not low <= number <= high:
            nearest = min(max(number, low), high)
            self.fail(f"{quoted(number)} is not from {low} to {high}. The nearest is {nearest}.")
        return number

    def flag(self) -> bool:
        if isinstance(self.raw, bool):
            return self.raw
        if isinstance(self.raw, str) and fold(self.raw[:20]) in _FLAGS:
            return _FLAGS[fold(self.raw[:20])]
        self.fail(f"expected true or false, not {quoted(self.raw)}.")

    def text(self, longest: int = 1000) -> str:
        if not isinstance(self.raw, str):
            self.fail(f"expected text, not {quoted(self.raw)}.")
        if len(self.raw) > longest:
            self.fail(f"is longer than {longest} characters.")
        if re.search("[\ud800-\udfff]", self.raw):
            self.fail("holds a broken character.")
        return self.raw.strip()

    def choice(self, choices: Iterable[T], what: str = "choice") -> T:
        """The one of `choices` that this value names, in any case."""
        options = list(choices)
        if type(self.raw) is str and self.raw in options:
            return options[options.index(self.raw)]
        if (type(self.raw) is int and abs(self.raw) < 10**9) or isinstance(self.raw, str):
            wanted = fold(str(self.raw)[:200])
            for option in options:
                if fold(str(option)) == wanted:
                    return option
        self.fail(f"unknown {what} {quoted(self.raw)}. {suggest(self.raw, options)}")

    def choices(self, choices: Iterable[T], what: str = "choice", most: int = MAX_ITEMS) -> list[T]:
        """A list of which every item is one of `choices`."""
        options = list(choices)
        return [item.choice(options, what) for item in self.each(most=most)]
