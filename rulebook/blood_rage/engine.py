"""Blood Rage, as the core sees it: its table of steps, and the words of its moves."""

from collections.abc import Callable, Sequence

from rulebook.blood_rage.model import invariants, positions, secrets
from rulebook.blood_rage.model.components import PLAYERS, REWARDS, STATS, Parts, build_parts
from rulebook.blood_rage.model.events import Event
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases import (
    actions,
    battle,
    choices,
    gifts,
    order,
    pillage,
    quests,
    ragnarok,
    setting_up,
    spoils,
)
from rulebook.blood_rage.phases.common import DECLINE
from rulebook.blood_rage.phases.upgrades import in_the_way
from rulebook.blood_rage.study import board, bot, encoding, features, guessing, reasons
from rulebook.core import events
from rulebook.core.engine import Engine, Option
from rulebook.core.machine import Machine
from rulebook.core.moves import Move, Words

MACHINE = Machine[State](
    {
        "set-up": setting_up.STEPS,
        "gods' gifts": gifts.STEPS,
        "action": actions.STEPS,
        "pillage": (*pillage.STEPS, *battle.STEPS, *spoils.STEPS),
        "choices": choices.STEPS,
        "discard": quests.DISCARD_STEPS,
        "quest": (quests.REVEAL_QUESTS,),
        "Ragnarok": ragnarok.STEPS,
        "Valhalla": (ragnarok.RELEASE,),
    },
    resumer=lambda state: state.turn,
)


def _words(state: State) -> Words:
    parts = state.parts
    return {"reward": REWARDS, "place": parts.places, "card": parts.cards, "figure": parts.figures, "stat": STATS}


def _tidy(state: State, move: Move) -> Move:
    if move.verb == "pass" and state.step != "action":
        return DECLINE
    if move.verb == "upgrade" and len(move.args) == 2 and state.to_move is not None:
        card = state.parts.cards[move.args[0]]
        if card.slot and in_the_way(state.clans[state.to_move], card) == [move.args[1]]:
            return Move("upgrade", move.args[:1])
    return move


def _lend_log(state: State, log: Callable[[], Sequence[events.Event]]) -> None:
    state.read_log = log


ENGINE: Engine[State, Parts] = Engine(
    name="blood-rage",
    title="Blood Rage",
    credit="Designed by Eric M. Lang and published by CMON.",
    package="rulebook.blood_rage",
    players=PLAYERS,
    default_players=4,
    options=(Option("first_draft", "Draft in the first age", True),),
    event=Event,
    turn_rule="blood_rage.action.turn",
    end_rule="blood_rage.end.winner",
    build_parts=build_parts,
    start=order.start,
    machine=MACHINE,
    words=_words,
    tidy=_tidy,
    mask=secrets.mask,
    fill=secrets.fill,
    guess=guessing.guess,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    lend_log=_lend_log,
    scores=lambda state: [clan.glory for clan in state.clans],
    round=lambda state: state.age,
    graph=board.graph,
    text=board.text,
    encoding=encoding.ENCODING,
    heuristic=bot.heuristic,
    evaluation=features.EVALUATION,
    claims=reasons.claims,
    horizon=features.horizon,
    search_iterations=36,
)
