"""Finding the results that a move brought, with the table as it stood for each, and showing them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rulebook import Game
from rulebook.core.events import Event, listed
from rulebook.core.record import Entry
from rulebook.core.steps import OVER
from rulebook_widgets.playing.log import story as cited
from rulebook_widgets.playing.story import Ending, Result, Story, has_facts
from rulebook_widgets.ui.markup import Markup, tag


class Outcome(NamedTuple):
    """A result, the game as it stood then, and the game before the first of its reasons."""

    result: Result
    game: Game[Any]
    before: Game[Any]


def _public(events: Iterable[Event]) -> list[Event]:
    return [event for event in events if event.seen_by is None and has_facts(event)]


def outcomes_of(game: Game[Any], story: Story, names: Sequence[str]) -> list[Outcome]:
    """What the latest move settled, in order."""
    entry, engine = game.entry, game.engine
    if entry.parent is None or entry.is_staged or not story.results:
        return []
    found, told, as_found = [], 0, entry.parent.state_after(engine.machine)
    for step, state, count in entry.steps(engine.machine):
        if step in story.results:
            log = [*entry.parent.log(), *entry.events[:told]]
            own = entry.events[told:count]
            ending = Ending(engine.mask(state, None), _public(log), _public(own), names)
            if result := story.results[step](ending):
                shown = (
                    _uncleared(game, result, as_found, log, own)
                    if result.cleared
                    else _frozen(game, state.copy(), [*log, *own])
                )
                found.append(_with_its_table(game, result, shown, [*log, *own]))
        if state.step in story.results:
            as_found = state.copy()
        told = count
    return found


def _uncleared(game: Game[Any], result: Result, state: Any, log: Sequence[Event], own: Sequence[Event]) -> Game[Any]:
    if result.before_clearing is None:
        return _frozen(game, state, log)
    result.before_clearing(state := state.copy())
    return _frozen(game, state, [*log, *(event for event in own if event in result.reasons)])


def _with_its_table(game: Game[Any], result: Result, shown: Game[Any], log: Sequence[Event]) -> Outcome:
    place = {id(event): index for index, event in enumerate(log)}
    if result.table_after is not None:
        shown = _after_events(game, place[id(result.table_after)] + 1)
    first = min([len(shown.open_log()), *(place[id(event)] for event in result.reasons)])
    return Outcome(result, shown, _after_events(game, first))


def _after_events(game: Game[Any], count: int) -> Game[Any]:
    """The game at the end of the step that brought its log to `count` events."""
    log, logged, machine = game.open_log(), 0, game.engine.machine
    for entry in game.entry.since_staged():
        if logged + len(entry.events) >= count:
            break
        logged += len(entry.events)
    if entry.parent is None or entry.is_staged:
        return _frozen(game, entry.state_after(machine), entry.events)
    state, told = next((state, told) for _, state, told in entry.steps(machine) if logged + told >= count)
    return _frozen(game, state, log[: logged + told])


def _frozen(game: Game[Any], state: Any, log: Sequence[Event]) -> Game[Any]:
    return Game(game.engine, game.setup, game.luck, Entry.first(state, log), manual=True)


def final_result(game: Game[Any], story: Story, names: Sequence[str]) -> Result:
    """By default: the winners, the last move's events, and any scores."""
    engine, last = game.engine, game.entry
    earlier = _public(last.parent.log()) if last.parent and not last.is_staged else []
    ending = Ending(engine.mask(game.state, None), earlier, _public(last.events), names)
    if OVER in story.results and (result := story.results[OVER](ending)):
        return result
    ranked = sorted(range(game.players), key=game.places.__getitem__) if engine.scores else []
    standings = [(names[seat], str(game.scores[seat])) for seat in ranked]
    return Result(won_by(game.winners, names), ending.events, standings)


def won_by(seats: Iterable[int], names: Sequence[str]) -> str:
    return f"Game over. Won by {listed([names[seat] for seat in seats] or ['nobody'])}."


def result_card(game: Game[Any], result: Result, names: Sequence[str], way_on: Markup) -> Markup:
    rows = [tag("tr", tag("th", name, scope="row"), tag("td", score)) for name, score in result.standings]
    return tag(
        "section",
        tag("div", tag("h3", result.headline, role="status"), way_on, class_="verdict"),
        tag(
            "div",
            bool(rows) and tag("table", tag("tbody", rows)),
            cited(game.engine, result.reasons, names, game.setup.box),
            class_="reasons",
        ),
        class_="result",
        aria_label="Result",
        data_key=result.headline,
    )
