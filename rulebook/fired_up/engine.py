"""Fired Up as the core sees it."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rulebook.core.engine import Engine, Option
from rulebook.core.events import Event
from rulebook.core.legacy import OwnDispatcher
from rulebook.core.moves import Move, Words
from rulebook.fired_up import (
    bets,
    bot,
    cleanup,
    faces,
    fights,
    highlights,
    invariants,
    positions,
    preparation,
    secrets,
    socials,
    turns,
)
from rulebook.fired_up.battle import ATTACK_FACES, DEFENCE_FACES
from rulebook.fired_up.components import STATS, Parts, build_parts
from rulebook.fired_up.events import ArenaEvent
from rulebook.fired_up.state import FACES, SLOTS, State

VERBS: dict[str, tuple[str, Callable[..., list[Event]]]] = {
    "keep": ("highlight highlight", preparation.keep),
    "reroll": ("face*", turns.reroll),
    "buff": ("fighter stat", faces.buff),
    "cheer": ("fighter", faces.cheer),
    "boo": ("fighter", faces.boo),
    "sprint": ("fighter", faces.sprint),
    "hasten": ("fighter", faces.hasten),
    "rotate": ("fighter fighter", faces.rotate),
    "lock": ("fighter", faces.lock),
    "unlock": ("fighter fighter", faces.rotate),
    "bet": ("slot fighter", bets.place_bet),
    "store": ("", socials.store),
    "recall": ("", socials.recall),
    "multitask": ("face", socials.multitask),
    "double": ("face", socials.double),
    "take": ("face", socials.take),
    "discard": ("", turns.discard),
    "end": ("", turns.end_turn),
    "score": ("highlight", highlights.score),
    "pass": ("", highlights.decline),
    "enter": ("newcomer", preparation.enter),
    "reveal": ("bet", preparation.reveal),
    "draw": ("highlight", preparation.draw),
    "roll": ("face", turns.roll),
    "attack": ("strike", fights.roll_attack),
    "defend": ("guard", fights.roll_defence),
    "check": ("moment", fights.open_battle_phase),
    "begin": ("moment", fights.begin_attack),
    "resolve": ("moment", fights.resolve),
    "apply": ("moment", fights.land_injuries),
    "finish": ("moment", cleanup.finish_round),
}
DECISIONS = {
    "keep": (preparation.keep_moves, preparation.keep_objection),
    "spend": (turns.spend_moves, turns.spend_objection),
    **dict.fromkeys(highlights.AFTER_OFFER, (highlights.offer_moves, highlights.offer_objection)),
}
# A step with one outcome lets a manual game stop just before it, so that a learner can predict it.
CHANCES: dict[str, Callable[[State], tuple[str, Sequence[str]]]] = {
    "fighters": preparation.fighters_left,
    "bets": preparation.bets_left,
    "deal": preparation.cards_left,
    "roll": turns.influence_die,
    "morale": lambda state: ("check", ("morale",)),
    "attack": lambda state: ("begin", ("attack",)),
    "dice": fights.next_die,
    "injuries": lambda state: ("apply", ("injuries",)),
    "cleanup": lambda state: ("finish", ("round",)),
}


def words(state: State) -> Words:
    return {
        "fighter": tuple(state.fighters),
        "newcomer": tuple(state.parts.fighters),
        "highlight": tuple(state.parts.highlights),
        "bet": tuple(state.parts.bets),
        "face": FACES,
        "stat": STATS,
        "slot": SLOTS,
        "strike": ATTACK_FACES,
        "guard": DEFENCE_FACES,
        "moment": ("morale", "attack", "battle", "injuries", "round"),
    }


def tidy(state: State, move: Move) -> Move:
    return Move(move.verb, tuple(sorted(move.args))) if move.verb in ("keep", "reroll") else move


def apply(state: State, move: Move) -> list[Event]:
    verb, args = move.verb, move.args
    if state.turn.held and turns.lets_go(state, move):
        return turns.let_go(state) + apply(state, move)
    act = VERBS[verb][1]
    # Python calls much faster without a star, and most moves have one argument or none.
    events = act(state) if not args else act(state, args[0]) if len(args) == 1 else act(state, *args)
    if verb in turns.SPENDS or verb == "double":
        events += turns.carry_on(state)
    return events


ENGINE: Engine[State, Parts] = Engine(
    name="fired-up",
    title="Fired Up",
    credit="Designed by Giorgos Eleftheriadis and Theofilos Koutroubis; published by Drawlab Entertainment.",
    package="rulebook.fired_up",
    players=range(2, 6),
    default_players=4,
    options=(
        Option("powers", "Fighter powers", False),
        Option("delayed_reveal", "Reveal all bets at the end", False),
    ),
    event=ArenaEvent,
    turn_rule="fired_up.round.order",
    end_rule="fired_up.end.game",
    build_parts=build_parts,
    start=preparation.start,
    machine=OwnDispatcher(
        grammar={verb: arguments for verb, (arguments, _) in VERBS.items()},
        moves=lambda state: DECISIONS[state.step][0](state),
        objection=lambda state, move: DECISIONS[state.step][1](state, move),
        chance=lambda state: CHANCES[state.step](state),
        apply=apply,
    ),
    words=words,
    tidy=tidy,
    mask=secrets.mask,
    fill=secrets.fill,
    write=positions.write,
    read=positions.read,
    check=invariants.check,
    heuristic=bot.heuristic,
    prospects=bot.prospects,
    horizon=bot.horizon,
    search_iterations=48,
)
