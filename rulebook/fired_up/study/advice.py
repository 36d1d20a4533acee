"""Questions about the position on the table. They read only what every player can see."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from rulebook.core.errors import RulebookError
from rulebook.core.game import Game, View
from rulebook.core.showing import Bundle, Rows, Types, shown
from rulebook.core.values import Value
from rulebook.fired_up.model.components import MORALES
from rulebook.fired_up.model.state import State
from rulebook.fired_up.model.strength import dice_counts
from rulebook.fired_up.phases.morale import check_morale
from rulebook.fired_up.study.calculators import chance_to_fall
from rulebook.fired_up.study.odds import chance_of_any, mean_of, outcome_odds

if TYPE_CHECKING:
    import networkx as nx

Table = Game[Any] | View[Any]


class Forecast(NamedTuple):
    """One attack as things stand: the dice, the mean results, and three chances."""

    attacker: str
    defender: str
    attack_dice: int
    defence_dice: int
    damage: Fraction
    wounds: Fraction
    counters: Fraction
    wound_chance: Fraction
    defender_falls: Fraction
    attacker_falls: Fraction

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


class BuffWorth(NamedTuple):
    """One attack, without and with one more buff."""

    stat: str
    before: Forecast
    after: Forecast
    limit: str | None
    """Why the buff changes nothing, if so: `morale` would cap it, or its `track` is at the top."""


class BuffWorths(Rows[BuffWorth]):
    """What `buff_worth` returns."""


def _state(table: Table) -> State:
    if not isinstance(table, Game | View) or not isinstance(table.state, State):
        raise RulebookError("Expected a game of Fired Up, or a view of one.")
    return table.state


def _standing(state: State, name: object) -> str:
    return Value(name).choice(state.speed_order, "standing fighter")


def _forecast(state: State, attacker_name: str, defender_name: str) -> Forecast:
    state = state.copy()
    if state.phase == "influence":
        check_morale(state, [])
    attacker, defender = state.fighters[attacker_name], state.fighters[defender_name]
    dice = dice_counts(state, attacker, defender)
    odds = outcome_odds(*dice, state.parts.attack_die, state.parts.defence_die)
    zero = Fraction(0)
    return Forecast(
        attacker_name,
        defender_name,
        *dice,
        damage=mean_of(odds, "damage"),
        wounds=mean_of(odds, "wounds"),
        counters=mean_of(odds, "counters"),
        wound_chance=chance_of_any(odds, "wounds"),
        defender_falls=chance_to_fall(odds, defender.stamina, defender.board.wound_slots - defender.wounds),
        attacker_falls=sum((p for outcome, p in odds.items() if outcome.counters >= attacker.stamina), zero),
    )


def forecast(table: Table, attacker: str, defender: str | None = None) -> Forecast:
    """The exact odds of one attack, after the coming morale check and as if no other battle came first."""
    state = _state(table)
    attacker = _standing(state, attacker)
    facing = state.fighters[attacker].facing
    if defender is None and facing not in state.speed_order:
        raise RulebookError(f"{attacker} faces an empty space, so it will not attack. Name a defender.")
    defender = _standing(state, facing if defender is None else defender)
    if defender == attacker:
        raise RulebookError(f"{attacker} cannot attack itself. Name another fighter as the defender.")
    return _forecast(state, attacker, defender)


def buff_worth(table: Table, fighter: str) -> list[BuffWorth]:
    """What one more buff does: to this fighter's attack, then to its defence against each that faces it."""
    state = _state(table)
    name = _standing(state, fighter)
    own = state.fighters[name]
    battles = [("attack", name, own.facing)] if own.facing in state.speed_order else []
    battles += [("defence", other, name) for other in state.speed_order if state.fighters[other].facing == name]
    worths = BuffWorths()
    for stat, attacker, defender in battles:
        buffed, value, track = state.copy(), own.stat(stat), own.board.tracks[stat]
        cap = track.values[-1] if state.phase == "influence" else track.caps[own.morale]
        buffed.fighters[name].set_stat(stat, min(cap, track.after(value)))
        before, after = _forecast(state, attacker, defender), _forecast(buffed, attacker, defender)
        limit = "track" if value == track.values[-1] else "morale" if before == after else None
        worths.append(BuffWorth(stat, before, after, limit))
    return worths


def arena(table: Table) -> nx.DiGraph[str]:
    """Who faces whom, as a frozen graph. The fallen stay as nodes, with no `speed_rank` or edge out."""
    import networkx as nx

    state = _state(table)
    graph: nx.DiGraph[str] = nx.DiGraph()
    ranks = {name: place + 1 for place, name in enumerate(state.speed_order)}
    shown = ("attack", "defence", "stamina", "wounds", "influence", "hastened", "locked", "fallen")
    for space, (name, fighter) in enumerate(state.fighters.items()):
        facts = {key: getattr(fighter, key) for key in shown}
        graph.add_node(name, space=space, speed_rank=ranks.get(name), morale=MORALES[fighter.morale], **facts)
    for name in state.speed_order:
        fighter = state.fighters[name]
        graph.add_edge(name, fighter.facing, locked=fighter.locked, skipped=fighter.facing not in ranks)
    nx.freeze(graph)
    return graph
