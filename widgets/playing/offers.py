"""Putting one offer to several people at once, as a real table does: whoever has a card speaks up.

Who is asked is public, and nobody is passed over but at a person's word, so none of this depends on a secret.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import Game
from rulebook.core.record import Entry
from rulebook_widgets.playing.story import Offer, Story
from rulebook_widgets.ui.markup import Markup, button, note, tag


def still_offered(game: Game[Any], step: str, offer: Offer) -> bool:
    """Whether the move just made at `step` left the same question open, with nothing new to think about."""
    rule, entry = game.engine.machine.steps[step].rule, game.entry
    news = any(event.seen_by is None and event.rule != rule for event in entry.events)
    return game.next_step == step and entry.move == offer.decline and not news


def yet_to_answer(game: Game[Any], offer: Offer) -> list[int]:
    """The seats that will be asked, in order, if each declines."""
    ahead, step = game.copy(), game.next_step
    seats: list[int] = []
    while ahead.to_move is not None and (not seats or still_offered(ahead, step, offer)):
        seats.append(ahead.to_move)
        ahead.play(offer.decline)
    return seats


def declined(entry: Entry, game: Game[Any], story: Story) -> Any:
    """If this entry declines an offer, the state in which it was made."""
    if entry.parent is None or not any(entry.move == offer.decline for offer in story.offers.values()):
        return None
    state = entry.parent.state_after(game.engine.machine)
    return state if state.step in story.offers else None


def roll_call(offer: Offer, people: Sequence[int], names: Sequence[str]) -> Markup:
    looks = [
        button(f"I am {names[seat]}: show my hand", f"reveal {seat}" if place else "reveal")
        for place, seat in enumerate(people)
    ]
    several = len(people) > 1
    return note(
        tag("p", tag("b", offer.question), several and " Look in this order: anyone you skip passes."),
        tag("div", looks, button("Nobody: go on" if several else "No: go on", "nobody", "lit"), class_="row moves"),
        tone="hint",
    )
