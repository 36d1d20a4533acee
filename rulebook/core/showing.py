"""How things show themselves in a notebook. The screens offer that through an entry point, loaded when first needed.

The lists and dicts here are ordinary in every other way. They subclass built-in types, so mypyc cannot compile them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from typing import Any, Self, TypeVar

T = TypeVar("T")
Bundle = dict[str, Any]
Types = Collection[str] | None


def shown(thing: object, include: Types = None, exclude: Types = None) -> Bundle:
    """`thing` in each form that a notebook can show, by MIME type."""
    from importlib.metadata import entry_points

    forms = entry_points(group="rulebook.display")["notebook"].load()(thing).items()
    return {kind: form for kind, form in forms if (not include or kind in include) and kind not in (exclude or ())}


class Shown:
    __slots__ = ()

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


class Moves(list[T], Shown):
    """Legal moves. Bots index these all the time, so that is left at a plain list's speed."""

    __slots__ = ()


class Rows(list[T], Shown):
    """A list that shows as a table, as do its slices."""

    stand_ins: Collection[str] = ()

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return type(self)(found).resting_on(self.stand_ins) if isinstance(index, slice) else found

    def resting_on(self, stand_ins: Collection[str]) -> Self:
        """Name the component sections behind these figures that are not the printed game's."""
        self.stand_ins = stand_ins
        return self


class History(Rows[T]):
    """A game's decisions. A slice keeps their numbers."""

    game: Any = None
    numbers = range(0)

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return found.of(self.game, self.numbers[index]) if isinstance(index, slice) else found

    def of(self, game: Any, numbers: range | None = None) -> Self:
        self.game, self.numbers = game, range(len(self)) if numbers is None else numbers
        return self


class Odds(dict[T, Fraction], Shown):
    """The exact chance of each outcome. `of` says what the outcomes are."""

    def __init__(
        self,
        chances: Mapping[T, Fraction] | Iterable[tuple[T, Fraction]] = (),
        of: str = "Outcome",
        stand_ins: Collection[str] = (),
    ) -> None:
        super().__init__(chances)
        self.of, self.stand_ins = of, stand_ins
