"""The state of a game. Tuples, `powers` and `slots` are replaced, never changed, so copies share them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.blood_rage.cards import YGGDRASIL, Card
from rulebook.blood_rage.components import ALL_STATS, Parts
from rulebook.blood_rage.memory import Memories
from rulebook.core.events import Event
from rulebook.core.moves import CHANCE

PHASES = ("setup", "gifts", "action", "discard", "quest", "ragnarok", "valhalla", "over")
STAGES = ("call", "cards", "late", "reward", "effects", "glory", "cleanup", "aftermath", "done")
"""The course of a pillage."""
GLORY_SOURCES = ("battles", "pillage", "quests", "ragnarok", "valhalla", "cards", "stolen", "stats")


class Gain(NamedTuple):
    age: int
    source: str
    glory: int


class Choice(NamedTuple):
    """Something that one seat must settle before play goes on. `choices.py` lists the kinds."""

    kind: str
    seat: int
    place: str = ""
    figure: str = ""
    card: str = ""
    """The card that caused it."""
    to: str = ""


@dataclass(slots=True)
class Clan:
    rage: int = 0
    """Left to spend."""
    glory: int = 0
    steps: tuple[int, ...] = (0, 0, 0)
    """How far each of `STATS` has been raised."""
    figures: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By place; no place is listed empty."""
    valhalla: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    """The cards being drafted from."""
    quests: tuple[str, ...] = ()
    upgrades: tuple[str, ...] = ()
    powers: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    """The upgrades by effect, and by the figure that they improve or bring."""
    slots: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The upgrades by the sort of slot that they fill."""
    face_down: tuple[str, ...] = ()
    revealed: tuple[str, ...] = ()
    carried: bool = False
    """Whether a card kept from an earlier age has yet to be shown."""
    gains: tuple[Gain, ...] = ()

    def copy(self) -> Clan:
        return Clan(
            self.rage, self.glory, self.steps, self.figures.copy(), self.valhalla, self.hand, self.pack,
            self.quests, self.upgrades, self.powers, self.slots, self.face_down, self.revealed, self.carried,
            self.gains,
        )  # fmt: skip

    @property
    def on_board(self) -> int:
        return sum(map(len, self.figures.values()))

    def set_upgrades(self, upgrades: tuple[str, ...], parts: Parts) -> None:
        self.upgrades, self.powers, self.slots = upgrades, {}, {}
        for card in map(parts.cards.__getitem__, upgrades):
            self.slots[card.slot] = (*self.slots.get(card.slot, ()), card.id)
            for key in {card.effect, card.figure} - {""}:
                self.powers[key] = (*self.powers.get(key, ()), card)


@dataclass(slots=True)
class Pillage:
    province: str
    by: int
    turn: int
    """Who is asked next, in the call to battle or for a late card."""
    stage: str = "call"
    passes: int = 0
    fighters: tuple[int, ...] = ()
    """Clockwise from the pillager; fixed when the call ends."""
    cancelled: tuple[int, ...] = ()
    boosted: tuple[int, ...] = ()
    winner: int | None = None
    fallen: tuple[tuple[int, str], ...] = ()

    def copy(self) -> Pillage:
        return Pillage(
            self.province, self.by, self.turn, self.stage, self.passes, self.fighters, self.cancelled,
            self.boosted, self.winner, self.fallen,
        )  # fmt: skip


@dataclass(slots=True)
class State:
    parts: Parts
    clans: list[Clan]
    memories: Memories
    first_draft: bool = True
    phase: str = "setup"
    age: int = 1
    first: int = 0
    turn: int = 0
    """Who takes the next action."""
    to_move: int | None = CHANCE
    tokens: dict[str, str] = field(default_factory=lambda: {YGGDRASIL: ALL_STATS})
    """The reward of each province that still stands."""
    pillaged: tuple[str, ...] = ()
    destroyed: tuple[str, ...] = ()
    doom: tuple[str, ...] = ()
    """The provinces that Ragnarok has yet to take, the next one first."""
    deck: tuple[str, ...] = ()
    """Undealt cards, while a deal lasts."""
    discards: tuple[str, ...] = ()
    """Cards that left the game face up."""
    pillage: Pillage | None = None
    pending: tuple[Choice, ...] = ()
    dealing: bool = False
    last_battle: tuple[Event, ...] = field(default=(), compare=False)
    """The latest comparison of strength. This and `age_end` repeat public lines of the log, for a board to
    show: no rule reads them, and a position leaves them out."""
    age_end: tuple[Event, ...] = field(default=(), compare=False)
    """The quest, Ragnarok and Valhalla phases just played."""

    def copy(self) -> State:
        return State(
            self.parts, [clan.copy() for clan in self.clans], self.memories.copy(), self.first_draft, self.phase,
            self.age, self.first, self.turn, self.to_move, self.tokens.copy(), self.pillaged, self.destroyed,
            self.doom, self.deck, self.discards, self.pillage and self.pillage.copy(), self.pending,
            self.dealing, self.last_battle, self.age_end,
        )  # fmt: skip

    @property
    def players(self) -> int:
        return len(self.clans)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase != "over":
            return ()
        most = max(clan.glory for clan in self.clans)
        return tuple(seat for seat, clan in enumerate(self.clans) if clan.glory == most)

    @property
    def step(self) -> str:
        """What is being decided: the kind of a pending choice, the stage of a pillage, or the phase."""
        if self.pending:
            return self.pending[0].kind
        return self.pillage.stage if self.pillage else self.phase

    @property
    def battle(self) -> Pillage:
        """The pillage, for code that only runs during one."""
        assert self.pillage is not None
        return self.pillage

    def clockwise(self, start: int) -> list[int]:
        return [*range(start, len(self.clans)), *range(start)]

    def stat(self, seat: int, stat: int) -> int:
        """The value of a clan's `RAGE`, `AXES` or `HORNS`."""
        return self.parts.tracks[stat][self.clans[seat].steps[stat]]

    def gain(self, seat: int, source: str, glory: int) -> None:
        clan = self.clans[seat]
        clan.glory += glory
        if glory:
            clan.gains += (Gain(self.age, source, glory),)

    def ask(self, kind: str, seat: int, place: str = "", figure: str = "", card: str = "", to: str = "") -> None:
        self.pending += (Choice(kind, seat, place, figure, card, to),)


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    """One copy fewer."""
    rest = [*items]
    rest.remove(item)
    return tuple(rest)


def joined(items: tuple[str, ...], *more: str) -> tuple[str, ...]:
    """Kept sorted, so that the order of a pile says nothing."""
    pile = [*items, *more]
    pile.sort()
    return tuple(pile)
