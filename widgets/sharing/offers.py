"""What each screen offers to share. `opening.py` reads it back."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rulebook import Game, Study
from rulebook.core.components import Box
from rulebook.core.engine import Engine
from rulebook.files.addresses import fragment
from rulebook.files.linked_games import LAB, position_content, study_content, view_content
from rulebook_widgets import address

PUZZLES, REFEREE = "puzzles", "referee"
WITHOUT_A_SITE = "rulebook"
"""Stands before the fragment, which a chat would otherwise take for a hashtag."""


class Offer(NamedTuple):
    label: str
    words: str
    page: str
    content: Callable[[], Mapping[str, Any]]
    file: Callable[[], str] | None = None
    """The same thing for the lab to open, should a link be too long."""
    seen_by: str = ""
    """Tells apart the offers that have one label."""
    spoils: bool = False
    """It holds secrets that the person at the device has not been shown."""


def link_of(engine: Engine[Any, Any], page: str, content: Mapping[str, Any]) -> str:
    site = address.site().partition("#")[0] if address.is_published() else WITHOUT_A_SITE
    return site + fragment(engine, page, content)


def game_offers(
    study: Study, names: Sequence[str], viewers: Sequence[int | None], unspoilt: Collection[int | None] | None = None
) -> list[Offer]:
    """The view of each of `viewers`, the position, and all of `study`.

    `unspoilt` is whose views the person at the device knows already, if they do not know everything.
    """
    game, guarded = study.game, unspoilt is not None
    called = {"names": list(names)} if names else {}
    seat_names = (*names, *game.engine.event.seat_names[len(names) :])

    def of_position(label: str, words: str, content: Callable[[], dict[str, Any]], **more: Any) -> Offer:
        return Offer(label, words, LAB, lambda: content() | called, lambda: json.dumps(content()["position"]), **more)

    def of_view(seat: int | None) -> Offer:
        who = "an onlooker" if seat is None else seat_names[seat]
        holds = "nobody's secrets" if seat is None else f"{who}'s own secrets and nobody else's"
        words = f"The table as {who} sees it, with {holds}. Whoever opens it gets made-up cards for the rest."
        spoils = unspoilt is not None and seat not in unspoilt
        return of_position("No spoilers", words, partial(_seen, game, seat), seen_by=f"Seen by {who}", spoils=spoils)

    whole = Offer(
        "Every move",
        "The game so far, with any side lines and notes, every secret and the luck to come.",
        LAB,
        lambda: study_content(game, study.entries, study.notes) | called,
        study.text,
        spoils=guarded,
    )
    position = partial(position_content, game)
    if not game.engine.has_secrets:
        return [of_position("This position", "The table as it stands.", position), whole]
    words = "The table as it stands, with every hand and every secret choice."
    return [*map(of_view, viewers), of_position("All hands open", words, position, spoils=guarded), whole]


def _seen(game: Game[Any], seat: int | None) -> dict[str, Any]:
    return view_content(game.view(seat))


def puzzle_offer(puzzle: str, box: Box[Any]) -> Offer:
    words = "This puzzle from its start, without your moves or the answer."
    return Offer("This puzzle", words, PUZZLES, lambda: {"puzzle": puzzle, "components": box.supplied})


def mistake_offer(record: Mapping[str, Any]) -> Offer:
    words = "This decision as a puzzle, seen from your seat. The answer stays hidden until it is asked for."
    return Offer("This puzzle", words, PUZZLES, lambda: {"mistake": record})


def verdict_offer(values: Mapping[str, Any], box: Box[Any]) -> Offer:
    words = "All that is in the form, and so the same verdict, step by step."
    return Offer("This verdict", words, REFEREE, lambda: {"form": values, "components": box.supplied})
