"""Ragnarok, the release of Valhalla, and the end of an age or of the game."""

from __future__ import annotations

from rulebook.blood_rage.model import memory
from rulebook.blood_rage.model.components import AGES, STATS
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.figures import can_flee, card_glory, flee, kill, present
from rulebook.blood_rage.model.hooks import fire
from rulebook.blood_rage.model.state import State, joined
from rulebook.blood_rage.phases import gifts
from rulebook.blood_rage.phases.common import DECLINE
from rulebook.core.errors import Refusal
from rulebook.core.events import Log
from rulebook.core.moves import Move
from rulebook.core.steps import OVER, Automatic, Decision, Verb

WITCH_RULE = "blood_rage.ruling.witch"


def runaways(state: State) -> list[tuple[int, str]]:
    province = state.doom[0]
    return [
        (seat, figure)
        for seat, clan in enumerate(state.clans)
        for figure in clan.figures.get(province, ())
        if can_flee(state, seat, figure, province)
    ]


def _flee(state: State, seat: int, move: Move, log: Log) -> None:
    flee(state, seat, runaways(state)[0][1], state.doom[0], WITCH_RULE, log)


def _stay(state: State, seat: int, move: Move, log: Log) -> None:
    _perish(state, seat, [(runaways(state)[0][1], state.doom[0])], log)


def _object_to_save(state: State, seat: int, move: Move) -> Refusal | None:
    reason = "No rage can save a figure from Ragnarok."
    return Refusal("blood_rage.ruling.protection", reason) if move.verb == "save" else None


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
    state.phase, state.memories = OVER, [{} for _ in state.memories]
    winners = state.winners
    text = "{winners:seat} " + ("wins" if len(winners) == 1 else "share the victory") + " with {glory} glory."
    log.append(Event("blood_rage.end.winner", text, winners=winners, glory=state.clans[winners[0]].glory))


STEPS = (
    Decision[State](
        name="ragnarok", title="Flee to Yggdrasil for no glory, or decline and die in Ragnarok", rule=WITCH_RULE,
        seat=lambda state: runaways(state)[0][0], candidates=lambda state, seat: [Move("flee"), DECLINE],
        verbs=(Verb("flee", "", _flee), Verb("decline", "", _stay)), other_verb=_object_to_save, then=("destroy",),
    ),
    Automatic(
        name="destroy", title="Ragnarok destroys a province", rule="blood_rage.ragnarok.destroy",
        effect=_destroy, then=("valhalla",),
    ),
)  # fmt: skip
RELEASE = Automatic(
    name="valhalla", title="Release Valhalla, and end the age", rule="blood_rage.valhalla.release",
    effect=_release, then=("deal", OVER),
)  # fmt: skip
