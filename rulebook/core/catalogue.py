"""The rule catalogue: each game's `rules*.toml`, read once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulebook.core.components import SOURCES
from rulebook.core.showing import Bundle, Types, shown
from rulebook.core.values import Value

Questions = Mapping[str, list[str]]
"""Ways in which a player might ask about each rule, by its id."""


class Example(NamedTuple):
    """A position, and moves from it that bring an event or a refusal citing the rule, or else what it `shows`."""

    position: Mapping[str, Any]
    moves: tuple[str, ...]
    shows: Mapping[str, Any]
    """Part of the position after the moves, or its `to_move` or `legal_moves`. A list's items may be named by index."""


@dataclass(frozen=True)
class Rule:
    """One rule, in our own words. `id` never changes; `number` is its place in today's catalogue."""

    id: str
    number: str
    phase: str
    title: str
    text: str
    source: str
    """`transcript`, `reference`, `ruling` or `stand-in`."""
    keywords: str = field(repr=False)
    """Other words that a player might use when asking about it."""
    related: tuple[str, ...] = field(repr=False)
    example: Example = field(repr=False, compare=False)

    def __str__(self) -> str:
        return f"{self.number} {self.title}: {self.text}"

    def to_dict(self) -> dict[str, str]:
        """Its `id`, `number`, `phase`, `title`, `text` and `source`, ready for JSON."""
        return {key: getattr(self, key) for key in ("id", "number", "phase", "title", "text", "source")}

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


@dataclass(frozen=True, eq=False)
class Catalogue:
    rules: dict[str, Rule]
    glossary: dict[str, str]
    synonyms: dict[str, str]
    """A player's word, and the catalogue's words for it."""
    read_questions: Callable[[], Questions]
    """Left unread until someone searches."""


def read_catalogue(game: str, files: Iterable[Mapping[str, Any]], read_questions: Callable[[], Questions]) -> Catalogue:
    rules: list[Rule] = []
    glossary: dict[str, str] = {}
    synonyms: dict[str, str] = {}
    phases: Counter[str] = Counter()
    for file in files:
        glossary |= file.get("glossary", {})
        synonyms |= file.get("synonyms", {})
        for item in Value(file).table("rule", "glossary", "synonyms").get("rule", []).each():
            entry = item.table("id", "phase", "title", "text", "source", "keywords", "related", "example")
            example = entry["example"].table("position", "moves", "shows")
            phase = entry["phase"].text()
            phases[phase] += 1
            rules.append(
                Rule(
                    id=entry["id"].text(),
                    number=f"{list(phases).index(phase) + 1}.{phases[phase]}",
                    phase=phase,
                    title=entry["title"].text(),
                    text=" ".join(entry["text"].text().split()),
                    source=entry["source"].choice(SOURCES),
                    keywords=entry.get("keywords", "").text(),
                    related=tuple(other.text() for other in entry.get("related", []).each()),
                    example=Example(
                        {"game": game, **example.get("position", {}).raw},
                        tuple(example.get("moves", []).raw),
                        example.get("shows", {}).raw,
                    ),
                )
            )
    rules.sort(key=lambda rule: list(phases).index(rule.phase))
    by_id = {rule.id: rule for rule in rules}
    if len(by_id) < len(rules):
        Value(None).fail(f"two rules of {game} share an id.")
    return Catalogue(by_id, glossary, synonyms, read_questions)
