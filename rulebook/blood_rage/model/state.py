"""The state of a game. Tuples, `powers` and `slots` are replaced, never changed, so copies share them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulebook.blood_rage.model import recaps
from rulebook.blood_rage.model.cards import YGGDRASIL, Card
from rulebook.blood_rage.model.components import ALL_STATS, Parts
from rulebook.core.events import Event
from rulebook.core.moves import CHANCE

PHASES = ("setup", "gifts", "action", "discard", "quest", "ragnarok", "valhalla", "over")
STAGES = ("call", "cards", "late", "reward", "effects", "glory", "cleanup", "aftermath", "done")
"""The course of a pillage."""
GLORY_SOURCES = ("battles", "pillage", "quests", "ragnarok", "valhalla", "cards", "stolen", "stats")
Memory = dict[str, tuple[int, ...]]
"""For a card, where each remembered copy may be; see `memory.py`. It is replaced, never changed."""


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

    @property
    def secret_piles(self) -> dict[str, tuple[str, ...]]:
        return {"hand": self.hand, "face_down": self.face_down, "quests": self.quests, "pack": self.pack}

    def set_secret_piles(self, piles: dict[str, tuple[str, ...]]) -> None:
        self.hand, self.face_down = piles["hand"], piles["face_down"]
        self.quests, self.pack = piles["quests"], piles["pack"]

    def set_upgrades(self, upgrades: tuple[str, ...], parts: Parts) -> None:
        self.upgrades, self.powers, self.slots = upgrades, {}, {}
        for card in [parts.cards[word] for word in upgrades]:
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
    order_of_play: Callable[[State], str]
    """Works out `step`. The phases supply it, as it depends on their rules."""
    clans: list[Clan]
    memories: list[Memory]
    """One a seat, then an onlooker's."""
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
    read_log: Callable[[], Sequence[Event]] = field(default=tuple, compare=False, repr=False)
    """Lent by the game or view that holds this state. A copy has no log."""

    def copy(self) -> State:
        return State(
            self.parts, self.order_of_play, [clan.copy() for clan in self.clans], self.memories.copy(),
            self.first_draft, self.phase, self.age, self.first, self.turn, self.to_move, self.tokens.copy(),
            self.pillaged, self.destroyed, self.doom, self.deck, self.discards,
            self.pillage.copy() if self.pillage else None, self.pending, self.dealing,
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
        """At a decision: the kind of a pending choice, the stage of a pillage, or the phase."""
        return self.order_of_play(self)

    @property
    def last_battle(self) -> tuple[Event, ...]:
        return recaps.last_battle(self.read_log())

    @property
    def age_end(self) -> tuple[Event, ...]:
        return recaps.age_end(self.read_log(), self.phase)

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
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def joined(items: tuple[str, ...], *more: str) -> tuple[str, ...]:
    """Kept sorted, so that the order of a pile says nothing."""
    return tuple(sorted(items + more))
