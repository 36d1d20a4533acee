"""One trick on its own: who wins, and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from rulebook.core.errors import RulebookError, quoted, require, suggest
from rulebook.core.events import Event
from rulebook.core.showing import Shown
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box
from rulebook.fuego.engine import ENGINE
from rulebook.fuego.model.cards import DECK, PLAYS, Play
from rulebook.fuego.model.components import PLAIN
from rulebook.fuego.model.state import TRICK_SIZE
from rulebook.fuego.phases.fire_line import judge, lay, tell_match, tell_play


@dataclass(frozen=True)
class Trick(Shown):
    """Slots count from 0, in the order played."""

    winner: int | None
    face_down: tuple[int, ...]
    flames: int
    """The winning card's flames plus bonuses, not capped by what the victim holds."""
    events: tuple[Event, ...] = field(repr=False, compare=False)
    """The trick step by step, each step citing its rule."""


def resolve_trick(cards: Sequence[str], *, components: Components = None, caliente: str | None = None) -> Trick:
    """Resolve four cards in the order played. Following suit is not checked.

    After a slash comes the suit that a Wildfire or a token gives (`/B`), a number token (`/+2`) or a flame
    token (`/F`). The flames on the cards are stand-ins unless `components` supplies them.

    >>> trick = resolve_trick(["Y8", "Y3", "W3/Y", "B7/Y"])
    >>> trick.winner, trick.face_down
    (0, (1, 2))
    """
    parts = read_box(ENGINE, components).parts
    rules = parts.caliente.get(Value(caliente or "none").choice(("none", *parts.caliente), "Caliente card"), PLAIN)
    plays = [_read_play(card) for card in Value(cards, ("cards",)).each(TRICK_SIZE, TRICK_SIZE)]
    face_up: list[int] = []
    events: list[Event] = []
    for slot, play in enumerate(plays):
        name = parts.card_names[play.card]
        repeated = any(play.card == earlier.card for earlier in plays[:slot])
        require(
            not repeated,
            "fuego.setup.deck",
            f"The deck has only one {name}, but it is played twice.",
        )
        message = f"{name} leads, so it must name a suit, as in {play.card}/Y."
        require(face_up or play.suit, "fuego.wildfire.lead", message)
        tell_play(play, slot, plays[face_up[0]].suit if face_up else None, slot, parts, events)
        if (matched := lay(plays, face_up, slot, rules)) is not None:
            events.append(tell_match(slot, play.value, matched, slot))
    winner, flames = judge(plays, face_up, range(TRICK_SIZE), rules, parts, events)
    face_down = tuple(slot for slot in range(TRICK_SIZE) if slot not in face_up)
    return Trick(winner, face_down, flames, tuple(events))


def _read_play(value: Value) -> Play:
    notation = "".join(value.text(40).upper().split())
    if notation in PLAYS:
        return PLAYS[notation]
    card = notation.partition("/")[0]
    if card not in DECK:
        raise RulebookError(f"{quoted(value.raw)} is not a card. {suggest(card, DECK)}")
    raise RulebookError(f"Cannot play {quoted(value.raw)}: a card takes one token. {suggest(notation, PLAYS)}")
