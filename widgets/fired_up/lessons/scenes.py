"""Moments at which one of the box's own highlights or bets is met, for the lessons that need one."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from rulebook import Game
from rulebook.fired_up.model.components import ROUNDS, Highlight
from rulebook.fired_up.model.judging import meets
from rulebook.fired_up.model.state import State
from rulebook.fired_up.phases.highlights import level_met
from rulebook.fired_up.study.casting import Cast, Position
from rulebook_widgets.fired_up.lessons.arranging import arrange, give_up, roll_of
from rulebook_widgets.fired_up.lessons.staging import last_battle, quiet_bets, watching

CARDS_TO_TRY = 6


class BetWon(NamedTuple):
    slot: str
    winner: str
    position: Position


def _highlights(cast: Cast, when: str, preferred: str) -> list[Highlight]:
    names = sorted(cast.parts.deck, key=lambda name: name != preferred)
    return [card for name in names if (card := cast.parts.highlights[name]).when == when]


def _holding(cast: Cast, position: Position, *cards: str) -> Position:
    return position | {"seats": watching(cast, position["step"], cards)["seats"]}


def start_and_end_cards(cast: Cast) -> tuple[Position, str, str]:
    """Just after the morale check, Blue holds a start card and an end card that are both true."""

    def both(game: Game[Any]) -> list[str] | None:
        decks = _highlights(cast, "start", "pumped"), _highlights(cast, "end", "bruised")
        true = [next((card.name for card in deck if level_met(game.state, card)), "") for deck in decks]
        return true if all(true) else None

    strong = cast.track(cast.slowest, "attack").after(cast.ceiling(cast.slowest, "attack"))
    fighters = {cast.slowest: {"attack": strong, "wounds": 1}, cast.second: {"wounds": 1}}
    found = arrange(cast, watching(cast, "start", fighters=fighters), both, cast.arena)
    position, (start, end) = found or give_up("a start highlight and an end highlight that can be true together")
    return _holding(cast, position, start, end), start, end


def plus_level(cast: Cast) -> tuple[Position, Highlight, int]:
    """A battle that meets a + level of Blue's fight card, and the number of that level."""

    def met(game: Game[Any]) -> tuple[Highlight, int] | None:
        levels = ((card, level_met(game.state, card)) for card in _highlights(cast, "fight", "payback"))
        return next(((card, level) for card, level in levels if level and card.levels[level - 1].plus), None)

    duel, roll = (cast.slowest, cast.fastest), roll_of("head hand blank", "head head feet feet torso")
    example = last_battle(cast, roll, "fight", fighters={cast.fastest: {"wounds": 1}})
    position, (card, level) = arrange(cast, example, met, duel, duel) or give_up("a fight highlight with a + level")
    return _holding(cast, position, card.name), card, level


def _at_level(card: Highlight, *levels: int) -> Callable[[Game[Any]], bool]:
    return lambda game: level_met(game.state, card) in levels


def better_battle_next(cast: Cast) -> tuple[Position, Highlight, tuple[str, ...]]:
    """A battle that meets the lowest level of Blue's card, and the dice with which the next one does better."""
    now, later = (cast.fourth, cast.third), (cast.slowest, cast.fastest)
    strong = last_battle(cast, roll_of("head hand feet special blank blank", "torso blank"), "fight")
    weak = roll_of("head hand feet", "torso blank").stated | {"attacked": [cast.fastest, cast.second, cast.third]}
    for card in _highlights(cast, "fight", "haymaker")[:CARDS_TO_TRY]:
        if not (better := arrange(cast, strong, _at_level(card, 2, 3), later, later)):
            continue
        attack, defence = better[0]["attack_roll"], better[0]["defence_roll"]
        stated = better[0].get("fighters", {})
        fighters = {
            name: stated.get(name, {}) | {stat: len(roll)}
            for name, stat, roll in zip(later, ("attack", "defence"), (attack, defence), strict=True)
        }
        example = watching(cast, "fight", [card.name], fighters=fighters, **weak)
        if first := arrange(cast, example, _at_level(card, 1), now, now):
            return first[0], card, (*(f"attack {face}" for face in attack), *(f"defend {face}" for face in defence))
    give_up("a fight highlight that two battles in a row can meet at different levels")


def _with_each_bet(cast: Cast, position: Position, *slots: str) -> Iterator[tuple[str, Position]]:
    usual = quiet_bets(cast)
    for slot in slots:
        for card in sorted(cast.parts.bet_decks[slot], key=lambda card: card != usual[slot])[:CARDS_TO_TRY]:
            yield slot, position | {"bet_cards": usual | {slot: card}}


def _is_met(state: State, slot: str) -> bool:
    clauses = state.parts.bets[state.bet_cards[slot]].clauses
    return any(meets(state, state.fighters[name], clauses) for name in state.speed_order)


def _won_by(move: str, slot: str) -> Callable[[Game[Any]], str | None]:
    def winner(game: Game[Any]) -> str | None:
        if slot != "late" and _is_met(game.state, slot):
            return None
        game.play(move)
        name: str | None = game.state.bet_winners.get(slot)
        return name

    return winner


def bet_won_in_battle(cast: Cast, **more: Any) -> BetWon:
    """The injuries about to land decide the mid bet, or else the early one."""
    duel, hurt = (cast.slowest, cast.fastest), {cast.fastest: {"stamina": cast.stamina(cast.fastest, 2)}}
    battle = last_battle(cast, roll_of("head hand feet", "torso torso"), "injuries", fighters=hurt, **more)
    for slot, example in _with_each_bet(cast, battle, "mid", "early"):
        if found := arrange(cast, example, _won_by("apply injuries", slot), duel, duel):
            return BetWon(slot, found[1], found[0])
    give_up("an early or mid bet that one battle can decide")


def late_bet_won(cast: Cast) -> BetWon:
    """The last round is over, and a fighter meets the late bet."""
    left = zip(cast.arena, (4, 9, 0, 6, 3), strict=True)
    fighters = {name: {"stamina": cast.stamina(name, stamina)} for name, stamina in left}
    decided = {"early": cast.second, "mid": cast.slowest}
    ending = watching(cast, "cleanup", round=ROUNDS, fighters=fighters, bet_winners=decided)
    for slot, example in _with_each_bet(cast, ending, "late"):
        if found := arrange(cast, example, _won_by("finish round", slot), (cast.slowest, cast.fastest)):
            return BetWon(slot, found[1], found[0])
    give_up("a late bet that a fighter can meet")


def tied_bet(cast: Cast, battle: Position) -> tuple[str, Position] | None:
    """This battle with a bet that both of its fighters come to meet, if the box has one."""
    for slot, position in _with_each_bet(cast, battle, "mid", "early"):
        game = cast.game(position | {"step": "injuries"})
        if not _is_met(game.state, slot):
            ties = (event for event in game.play("apply injuries") if event.rule == "fired_up.bet.tie")
            if any(tie.facts["slot"] == slot and tie.facts["fighters"] == (cast.fastest, cast.slowest) for tie in ties):
                return slot, position
    return None


def backed_winner(cast: Cast, **more: Any) -> BetWon:
    slot, winner, position = bet_won_in_battle(cast, **more)
    return BetWon(slot, winner, position | {"bets": [{"seat": 0, "slot": slot, "fighter": winner}]})
