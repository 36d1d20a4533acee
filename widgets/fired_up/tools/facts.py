"""A Fired Up position in a player's words, for comparing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN
from rulebook.fired_up.model.components import MORALES, SLOTS
from rulebook.fired_up.model.state import Fighter, State, Turn
from rulebook_widgets.fired_up.board.pieces import title
from rulebook_widgets.fired_up.tools.editor import STEPS, TOTALS
from rulebook_widgets.kit import Fact

STEP_NAMES = STEPS | {
    "fighters": "Drawing the fighters",
    "bets": "Drawing the bets",
    "deal": "Dealing highlights",
    "injuries": "Injuries",
    "over": "Over",
}
FIGHTER_VALUES = {
    "facing": "faces",
    **{key: key for key in ("attack", "defence", "stamina", "wounds", "influence", "hastened", "locked")},
    "cheers": "thumbs up",
    "boos": "thumbs down",
    **{key: label.lower() for key, label in TOTALS.items()},
}


def facts(state: State, names: Sequence[str]) -> Iterator[Fact]:
    yield Fact("Round", state.round)
    yield Fact("Phase", STEP_NAMES[state.position_step])
    yield Fact("First player", names[state.first_player])
    yield Fact("Turn", names[state.seat] if state.phase == "influence" else None)
    yield from _turn(state.turn)
    yield Fact("Supply", list(state.supply))
    yield Fact("Arena, clockwise", list(state.fighters))
    yield Fact("Fastest first", list(state.speed_order))
    yield Fact("Have attacked", list(state.attacked))
    yield Fact("Attack dice", list(state.attack_roll))
    yield Fact("Defence dice", list(state.defence_roll))
    for fighter in state.fighters.values():
        yield from _fighter(fighter)
    for seat in range(len(state.seats)):
        yield from _player(state, seat)
    for slot in SLOTS:
        card = state.bet_cards.get(slot)
        yield Fact(f"The {slot} bet", card and title(card))
        yield Fact(f"The {slot} bet was met by", state.bet_winners.get(slot))
        yield Fact(f"The {slot} bet, in the order placed", [names[bet.seat] for bet in state.bets if bet.slot == slot])
    yield Fact("Highlights discarded", _highlights(sorted(state.discard)))


def _highlights(cards: Iterable[str]) -> list[str]:
    return [HIDDEN if card == HIDDEN else title(card) for card in cards]


def _turn(turn: Turn) -> Iterator[Fact]:
    how = "multitasked" if turn.multitasked else "doubled"
    held = f"{turn.held}, {how}, {counted(turn.held_icons, 'icon')} left"
    yield Fact("Dice showing", list(turn.dice))
    yield Fact("Has re-rolled", turn.rerolled)
    yield Fact("Has spent a die", turn.spent)
    yield Fact("Influencing", turn.fighter)
    yield Fact("Influenced this turn", list(turn.influenced))
    yield Fact("Socials stored this turn", turn.just_stored)
    yield Fact("Stored socials made ready", turn.recalled)
    yield Fact("Supply die made ready", turn.taken)
    yield Fact("Has used the supply this turn", turn.used_supply)
    yield Fact("Die being spent", turn.held and held)
    yield Fact("Its first icon went to", turn.held_for)


def _fighter(fighter: Fighter) -> Iterator[Fact]:
    yield Fact(f"{fighter.name}: eliminated", fighter.fallen)
    yield Fact(f"{fighter.name}: morale", MORALES[fighter.morale])
    for key, label in FIGHTER_VALUES.items():
        yield Fact(f"{fighter.name}: {label}", getattr(fighter, key))


def _player(state: State, seat: int) -> Iterator[Fact]:
    player = state.seats[seat]
    yield Fact("score", player.score, seat)
    yield Fact("dice left", player.dice, seat)
    yield Fact("highlights in hand", _highlights(player.hand), seat)
    yield Fact("highlights set aside", _highlights(player.aside), seat)
    yield Fact("socials stored", player.stored, seat)
    yield Fact("supply dice used", player.supply_used, seat)
    for slot in SLOTS:
        own = [bet for bet in state.bets if (bet.seat, bet.slot) == (seat, slot)]
        backed = [f"{'face down' if bet.fighter == HIDDEN else bet.fighter} (round {bet.round})" for bet in own]
        yield Fact(f"on the {slot} bet", backed, seat)
