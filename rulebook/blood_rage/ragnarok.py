"""Ragnarok, the release of Valhalla, and the end of an age or of the game."""

from __future__ import annotations

from rulebook.blood_rage import gifts, memory
from rulebook.blood_rage.components import AGES, STATS
from rulebook.blood_rage.events import Event, Log
from rulebook.blood_rage.figures import can_flee, card_glory, flee, kill, present
from rulebook.blood_rage.hooks import fire
from rulebook.blood_rage.state import State, joined
from rulebook.blood_rage.steps import DECLINE, Step
from rulebook.core.errors import Refusal
from rulebook.core.legacy import move_of
from rulebook.core.moves import Move

WITCH_RULE = "blood_rage.ruling.witch"


def _runaways(state: State) -> list[tuple[int, str]]:
    province = state.doom[0]
    return [
        (seat, figure)
        for seat, clan in enumerate(state.clans)
        for figure in clan.figures.get(province, ())
        if can_flee(state, seat, figure, province)
    ]


def _asks(state: State) -> int | None:
    return next((seat for seat, _ in _runaways(state)), None)


def _flee_or_stay(state: State, seat: int, move: Move, log: Log) -> None:
    figure, province = _runaways(state)[0][1], state.doom[0]
    if move == DECLINE:
        _perish(state, seat, [(figure, province)], log)
    else:
        flee(state, seat, figure, province, WITCH_RULE, log)


def _objection(state: State, seat: int, move: Move) -> Refusal | None:
    return (
        Refusal("blood_rage.ruling.protection", "No rage can save a figure from Ragnarok.")
        if move.verb == "save"
        else None
    )


def _perish(state: State, seat: int, victims: list[tuple[str, str]], log: Log) -> None:
    each = state.parts.ragnarok_glory[state.age - 1]
    glory = each * len(victims)
    state.gain(seat, "ragnarok", glory)
    text = "{who} loses its {figures} to Ragnarok, and gains {glory} glory: {each} a figure."
    lost = tuple(figure for figure, _ in victims)
    log.append(Event("blood_rage.ragnarok.glory", text, seat, figures=lost, glory=glory, each=each))
    for card in state.clans[seat].powers.get("double_ragnarok", ()):
        card_glory(state, seat, card, glory, log, "ragnarok")
    for figure, place in victims:
        kill(state, seat, figure, place, log)


def _destroy(state: State, log: Log) -> None:
    province, state.doom = state.doom[0], state.doom[1:]
    log.append(Event("blood_rage.ragnarok.destroy", "Ragnarok destroys {province}.", province=province))
    for seat in state.clockwise(state.first):
        if victims := present(state, seat, province):
            _perish(state, seat, victims, log)
    del state.tokens[province]
    state.destroyed = joined(state.destroyed, province)
    state.pillaged = tuple(other for other in state.pillaged if other != province)
    if state.doom:
        log.append(Event("blood_rage.setup.doom", "The doom marker moves to {province}.", province=state.doom[0]))
    state.phase = "valhalla"


def _release(state: State, log: Log) -> None:
    for seat, clan in enumerate(state.clans):
        if clan.valhalla:
            text = "{who} takes its {figures} back from Valhalla."
            log.append(Event("blood_rage.valhalla.release", text, seat, figures=clan.valhalla))
            fire(state, "release", seat, "", log)
            clan.valhalla = ()
    if state.age == AGES:
        _finish(state, log)
        return
    memory.forget_old(state)
    for clan in state.clans:
        clan.carried = bool(clan.hand)
    state.age, state.pillaged = state.age + 1, ()
    state.first = state.turn = (state.first + 1) % state.players
    text = "The pillage tokens turn face up, and {who} becomes the first player."
    log.append(Event("blood_rage.age.end", text, state.first))
    gifts.begin(state, log)


def _finish(state: State, log: Log) -> None:
    for seat, clan in enumerate(state.clans):
        fire(state, "end", seat, "", log)
        for stat, step in zip(STATS, clan.steps, strict=True):
            if glory := state.parts.bonus[step]:
                state.gain(seat, "stats", glory)
                text = "{who} gains {glory} glory for {stat} at step {step}."
                log.append(Event("blood_rage.end.stats", text, seat, glory=glory, stat=stat, step=step + 1))
    state.phase, state.memories = "over", memory.Memories.blank(state.players)
    winners = state.winners
    text = "{winners:seat} " + ("wins" if len(winners) == 1 else "share the victory") + " with {glory} glory."
    log.append(Event("blood_rage.end.winner", text, winners=winners, glory=state.clans[winners[0]].glory))


RAGNAROK = Step(
    _destroy, _asks, lambda state, seat: [move_of("flee"), DECLINE], _flee_or_stay, _objection, WITCH_RULE,
    "Flee to Yggdrasil for no glory, or decline and die in Ragnarok.",
)  # fmt: skip
VALHALLA = Step(_release)
