"""The whole game as plain, cheaply copied data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.core.engine import Setup
from rulebook.core.steps import OVER
from rulebook.fired_up.model.battle import Battle
from rulebook.fired_up.model.components import SPACES, FighterBoard, Parts

KEPT = 2
FULL_INFLUENCE = 3
MOST_STORED = 2
SUPPLY_DICE_A_ROUND = 2
FEWEST_DICE = 3
FACES = ("buff", "morale", "sprint", "target", "social", "x2")
LOW, NEUTRAL, HIGH = range(3)

PHASES = {
    **dict.fromkeys(("fighters", "bets"), "set-up"),
    **dict.fromkeys(("deal", "keep", "roll", "spend", "morale"), "influence"),
    **dict.fromkeys(("start", "attack", "dice", "fight", "injuries", "end"), "battle"),
    "cleanup": "clean-up",
    OVER: "over",
}
"""Every step of a position in order, with its phase. `start`, `fight` and `end` offer those highlights."""
DICE_STEPS = ("dice", "defence-dice", "resolve")
"""A position calls all three `dice`: the dice rolled so far tell them apart."""


@dataclass(slots=True)
class Fighter:
    """A fighter as it stands now. Its `board` has what is printed."""

    name: str
    board: FighterBoard
    facing: str
    attack: int
    defence: int
    stamina: int
    wounds: int = 0
    morale: int = NEUTRAL
    influence: int = FULL_INFLUENCE
    cheers: int = 0
    boos: int = 0
    hastened: bool = False
    locked: bool = False
    damage_dealt: int = 0
    """This and the next three are totals for the game, which bets and highlights ask about."""
    wounds_dealt: int = 0
    counters_made: int = 0
    knockouts: int = 0

    @property
    def fallen(self) -> bool:
        return self.stamina <= 0 or self.wounds >= self.board.wound_slots

    def stat(self, stat: str) -> int:
        return self.attack if stat == "attack" else self.defence

    def set_stat(self, stat: str, value: int) -> None:
        self.attack, self.defence = (value, self.defence) if stat == "attack" else (self.attack, value)

    def copy(self) -> Fighter:
        return Fighter(
            self.name, self.board, self.facing, self.attack, self.defence, self.stamina, self.wounds,
            self.morale, self.influence, self.cheers, self.boos, self.hastened, self.locked,
            self.damage_dealt, self.wounds_dealt, self.counters_made, self.knockouts,
        )  # fmt: skip


@dataclass(slots=True)
class Seat:
    """All that one player has."""

    dice: int
    """Influence dice left this round."""
    score: int = 0
    hand: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    stored: int = 0
    supply_used: int = 0

    def copy(self) -> Seat:
        return Seat(self.dice, self.score, self.hand, self.aside, self.stored, self.supply_used)


@dataclass(slots=True)
class Turn:
    """One player's influence turn."""

    dice: tuple[str, ...] = ()
    """The faces showing, sorted. The rest of the seat's dice are still to be rolled."""
    rerolled: bool = False
    spent: bool = False
    fighter: str | None = None
    """The one fighter that this turn's ordinary dice go to."""
    influenced: tuple[str, ...] = ()
    just_stored: int = 0
    recalled: int = 0
    """Stored socials made ready, and not yet spent."""
    taken: str | None = None
    """A supply die made ready, and not yet spent."""
    used_supply: bool = False
    held: str | None = None
    """The face of a doubled or multitasked die, which is spent before anything else."""
    held_icons: int = 0
    doubled: bool = False
    multitasked: bool = False
    held_for: str | None = None
    """The fighter that took the first icon of the held die."""

    def ready(self, face: str) -> int:
        """The icons of this face that can be spent, the held die apart."""
        return self.dice.count(face) + (self.taken == face) + (self.recalled if face == "social" else 0)

    def hold(self, face: str | None, icons: int = 0, *, multitasked: bool = False) -> None:
        self.held, self.held_icons, self.held_for = face, icons, None
        self.doubled, self.multitasked = icons > 1, multitasked

    def copy(self) -> Turn:
        return Turn(
            self.dice, self.rerolled, self.spent, self.fighter, self.influenced, self.just_stored,
            self.recalled, self.taken, self.used_supply, self.held, self.held_icons, self.doubled,
            self.multitasked, self.held_for,
        )  # fmt: skip


class Bet(NamedTuple):
    """One betting card on the board."""

    seat: int
    slot: str
    round: int
    fighter: str


@dataclass(slots=True)
class State:
    """`copy` shares the tuples, `bet_cards` and `bet_winners`: replace them, never change them in place."""

    parts: Parts
    powers: bool
    delayed_reveal: bool
    seats: list[Seat]
    fighters: dict[str, Fighter] = field(default_factory=dict)
    """In the order of their spaces: each has the next on its left. Fallen fighters stay listed."""
    speed_order: tuple[str, ...] = ()
    """The standing fighters, fastest first."""
    step: str = "fighters"
    seat: int = 0
    """Whose turn, choice or draw it is."""
    round: int = 1
    first_player: int = 0
    turn: Turn = field(default_factory=Turn)
    supply: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    bet_cards: dict[str, str] = field(default_factory=dict)
    bet_winners: dict[str, str] = field(default_factory=dict)
    bets: tuple[Bet, ...] = ()
    """In the order placed. Those of a settled bet stay listed, as their cards are used up."""
    attacked: tuple[str, ...] = ()
    """The fighters whose attack has been made or skipped this round."""
    attack_roll: tuple[str, ...] = ()
    defence_roll: tuple[str, ...] = ()
    battle: Battle | None = None
    """The two rolls lined up, from when they are resolved until the injuries land."""
    to_move: int | None = None

    @property
    def position_step(self) -> str:
        return "dice" if self.step in DICE_STEPS else self.step

    @property
    def phase(self) -> str:
        return "battle" if self.step in DICE_STEPS else PHASES[self.step]

    @property
    def winners(self) -> tuple[int, ...]:
        if self.step != OVER:
            return ()
        best = max(seat.score for seat in self.seats)
        return tuple(number for number, seat in enumerate(self.seats) if seat.score == best)

    @property
    def attacker(self) -> Fighter | None:
        """The fighter whose attack is under way, or comes next."""
        for name in self.speed_order:
            if name not in self.attacked:
                return self.fighters[name]
        return None

    @property
    def duel(self) -> tuple[Fighter, Fighter]:
        """The attacker and defender of the battle under way."""
        attacker = self.attacker
        assert attacker is not None, "only asked during a battle"
        return attacker, self.fighters[attacker.facing]

    @property
    def deck(self) -> list[str]:
        """The highlights that are nowhere else. In a view, those that the seat has not seen."""
        seen = set(self.discard)
        for seat in self.seats:
            seen.update(seat.hand, seat.aside)
        return [card for card in self.parts.deck if card not in seen]

    def has_power(self, fighter: Fighter, power: str) -> bool:
        return self.powers and fighter.board.power == power

    def is_revealed(self, slot: str) -> bool:
        """Whether the cards on this bet have been turned over."""
        return self.step == OVER or (slot in self.bet_winners and not self.delayed_reveal)

    def betting_cards(self, seat: int) -> list[str]:
        """The fighters that this seat can still bet on."""
        cards = list(self.fighters)
        for bet in self.bets:
            if bet.seat == seat and bet.fighter in cards:
                cards.remove(bet.fighter)
        return cards

    def left_of(self, name: str) -> str:
        """The closest standing fighter to the left of this one; its neighbour, if none stands."""
        ring = list(self.fighters)
        others = ring[ring.index(name) + 1 :] + ring[: ring.index(name)]
        return next((other for other in others if not self.fighters[other].fallen), others[0])

    def copy(self) -> State:
        return State(
            self.parts, self.powers, self.delayed_reveal, [seat.copy() for seat in self.seats],
            {name: fighter.copy() for name, fighter in self.fighters.items()}, self.speed_order, self.step,
            self.seat, self.round, self.first_player, self.turn.copy(), self.supply, self.discard,
            self.bet_cards, self.bet_winners, self.bets, self.attacked, self.attack_roll, self.defence_roll,
            self.battle, self.to_move,
        )  # fmt: skip


def start(setup: Setup[Parts]) -> State:
    seats = [Seat(dice_pool(setup.players, 0)) for _ in range(setup.players)]
    return State(setup.parts, setup.options["powers"], setup.options["delayed_reveal"], seats)


def fighter_count(players: int) -> int:
    return SPACES if players > 3 else SPACES - 1


def dice_pool(players: int, fallen: int) -> int:
    return max(FEWEST_DICE, (5 if players == 5 else 6) - fallen)
