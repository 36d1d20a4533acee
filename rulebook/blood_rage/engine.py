"""Blood Rage, as the core sees it."""

from __future__ import annotations

from rulebook.blood_rage import bot, flow, invariants, opening, positions, secrets
from rulebook.blood_rage.components import PLAYERS, REWARDS, STATS, Parts, build_parts
from rulebook.blood_rage.events import Event
from rulebook.blood_rage.state import State
from rulebook.core.engine import Engine, Option
from rulebook.core.legacy import OwnDispatcher
from rulebook.core.moves import Words

GRAMMAR = {
    "token": "reward",
    "ruin": "place",
    "doom": "place",
    "deal": "card",
    "pick": "card",
    "invade": "figure place",
    "march": "figure place place",
    "bring": "figure",
    "upgrade": "card card?",
    "quest": "card",
    "pillage": "place",
    "pass": "",
    "join": "figure place",
    "play": "card",
    "raise": "stat",
    "keep": "card",
    "decline": "",
    "challenge": "place",
    "revive": "figure place",
    "sacrifice": "figure place",
    "spare": "figure place",
    "boost": "",
    "save": "",
    "flee": "",
    "continue": "",
}


def _words(state: State) -> Words:
    parts = state.parts
    return {
        "reward": REWARDS,
        "place": parts.places,
        "card": parts.cards,
        "figure": parts.figures,
        "stat": STATS,
    }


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
    start=opening.start,
    machine=OwnDispatcher(
        grammar=GRAMMAR, moves=flow.moves, objection=flow.objection, chance=flow.chance, apply=flow.apply
    ),
    words=_words,
    tidy=flow.tidy,
    mask=secrets.mask,
    fill=secrets.fill,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    heuristic=bot.heuristic,
    prospects=bot.prospects,
    horizon=bot.horizon,
    search_iterations=36,
)
