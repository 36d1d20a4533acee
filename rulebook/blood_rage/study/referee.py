"""Settling one situation from a real table, step by step, with the real engine. It never chooses for anyone."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from rulebook.blood_rage.engine import ENGINE, MACHINE
from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import AGES, PLAYERS, UNSTATED_TOKEN, Parts
from rulebook.blood_rage.model.events import CLANS, Event, figure_name
from rulebook.blood_rage.model.secrets import in_play, located
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.battle import CARD_RULE, reveal
from rulebook.blood_rage.phases.common import DECLINE
from rulebook.core.components import Box
from rulebook.core.errors import require
from rulebook.core.events import Log, listed
from rulebook.core.moves import Move, moves_with
from rulebook.core.positions import read_position
from rulebook.core.showing import Rows
from rulebook.core.values import Value
from rulebook.files.boxes import Components, read_box

SHEET_KEYS = ("upgrades", "steps", "rage", "glory")


class Question(NamedTuple):
    """A choice that the battle leaves to a clan."""

    seat: int
    rule: str
    about: str
    """The card that gives the choice, or the figure or card that it concerns."""
    moves: list[Move]

    def unanswered(self) -> Event:
        choices = tuple(map(str, self.moves))
        ways = listed([repr(choice) for choice in choices], "or")
        if self.rule == CARD_RULE:
            ways = "'play CARD', or 'decline' if it holds none"
        text = "{who} must choose for {about}: {ways}."
        return Event(self.rule, text, self.seat, about=self.about, ways=ways, choices=choices)


Answer = Callable[[Question], Move | None]
"""One of the question's moves, or None to stop there."""


def referee_battle(
    province: str,
    sides: Mapping[str, Mapping[str, Any]],
    *,
    token: str | None = None,
    components: Components = None,
) -> Log:
    """The events of a pillage after its call to battle. The first of `sides`, by clan, is the pillager.

    A side has `figures` (ships go to the fjord) and may have `card`, `late` (cards added after the reveal),
    `upgrades`, `steps`, `rage`, `glory` and `choices`: its moves, in order, wherever a card gives it a choice.
    When one is missing, the last event asks for it, and has the possible moves as its fact `choices`.
    Without `token`, no reward is applied in an outer province.

    >>> sides = {"Wolf": {"figures": "leader"}, "Bear": {"figures": "ship", "card": "tyrs-bash"}}
    >>> [str(event) for event in referee_battle("Gimle", sides) if event.rule.endswith("strength")][-1]
    'Bear wins the battle.'
    >>> sides["Wolf"]["card"], sides["Bear"]["card"] = "thors-oath", "troll"
    >>> print(referee_battle("Gimle", sides, token="glory")[-1])
    Wolf must choose for Thor's Oath: 'raise rage', 'raise axes' or 'raise horns'.
    """
    state = stage_battle(province, sides, token, read_box(ENGINE, components))
    given = {CLANS.index(clan): _choices(side.get("choices", [])) for clan, side in _sides(sides).items()}

    def answer(question: Question) -> Move | None:
        moves, waiting = {str(move): move for move in question.moves}, given[question.seat]
        return moves[waiting.pop(0).choice(moves, f"choice for {question.about}")] if waiting else None

    log = hear_battle(state, answer)
    if state.pillage is None:
        for unused in (choice for waiting in given.values() for choice in waiting):
            unused.fail("the battle ends without this choice coming up.")
    return Rows(log)


def _sides(sides: Mapping[str, Mapping[str, Any]]) -> dict[str, Value]:
    table = Value(sides, ("sides",)).table(*CLANS)
    if not table.raw:
        table.fail("name at least the pillager.")
    return {
        clan: side.table("figures", "card", "late", "choices", *SHEET_KEYS) for clan, side in table.entries().items()
    }


def _choices(value: Value) -> list[Value]:
    """A move has spaces in it, so text is split only at commas and semicolons."""
    return Value(
        re.findall(r"[^,;\s][^,;]*", value.raw) if isinstance(value.raw, str) else value.raw, value.path
    ).each()


def stage_battle(province: str, sides: Mapping[str, Mapping[str, Any]], token: str | None, box: Box[Parts]) -> State:
    """The table with the cards face down. A hand holds the cards that will be added late."""
    parts = box.parts
    name, entries = Value(province, ("province",)).choice(parts.provinces, "province"), _sides(sides)
    position: dict[str, Any] = {"players": PLAYERS[-1], "age": AGES, "tokens": {name: token} if token else {}}
    position["pillage"] = {
        "province": name,
        "by": next(iter(entries)),
        "stage": "cards" if len(entries) > 1 else "call",
    }
    for clan, side in entries.items():
        placed: dict[str, list[str]] = {}
        for item in side["figures"].each(1):
            figure = item.choice(parts.figures, "figure")
            placed.setdefault(parts.reach[name][-1] if figure in parts.ships else name, []).append(figure)
        added = side.get("late", []).choices([card.id for card in parts.late_cards], "late card")
        if added and "card" not in side:
            side.fail("a clan that holds cards must play one face down, so give its card.")
        laid = [side["card"].choice(parts.cards, "card")] if "card" in side and len(entries) > 1 else []
        position[clan] = {key: side.raw[key] for key in SHEET_KEYS if key in side}
        position[clan] |= {"figures": placed, "face_down": laid, "hand": added}
    state = read_position(ENGINE, Value(position), Random(0), box)[1]
    if not token and name != YGGDRASIL:
        state.tokens[name] = UNSTATED_TOKEN
    return state


def hear_battle(state: State, answer: Answer) -> Log:
    """Play a staged battle in place, to its end or to the first question that has no answer."""
    log: Log = []
    while state.pillage:
        if state.battle.stage == "cards":
            holders = [seat for seat in state.battle.fighters if state.clans[seat].face_down]
            reveal(state, log)
            if state.battle.stage == "cards" and not all(_lay_again(state, seat, answer, log) for seat in holders):
                break
            continue
        MACHINE.settle(state)
        moves = MACHINE.moves(state)
        if MACHINE.is_paused(state) or state.step == "late":
            move: Move | None = moves[0]
        else:
            question = Question(state.pending[0].seat, MACHINE.steps[state.step].rule, _about(state), moves)
            move = _ask(question, answer, log)
        if move is None:
            break
        log += MACHINE.apply(state, move, pause=True)
    return log


def _about(state: State) -> str:
    choice = state.pending[0]
    if choice.kind == "fate":
        return f"its {figure_name(choice.figure)}"
    if choice.kind == "boost":
        return "its quest"
    return state.parts.cards[choice.card].name


def _ask(question: Question, answer: Answer, log: Log) -> Move | None:
    if (move := answer(question)) is None:
        log.append(question.unanswered())
    return move


def _lay_again(state: State, seat: int, answer: Answer, log: Log) -> bool:
    """Ask for a clan's new card after Heimdall's Watch, and say whether it was answered."""
    unplayed, clan = tuple(in_play(state) - located(state)), state.clans[seat]
    move = _ask(Question(seat, CARD_RULE, "its new card", [*moves_with("play", unplayed), DECLINE]), answer, log)
    if move is not None:
        reason = f"{CLANS[seat]} still holds a card to add later, so it must play a new card."
        require(move != DECLINE or not clan.hand, CARD_RULE, reason)
        clan.face_down = move.args
    return move is not None
