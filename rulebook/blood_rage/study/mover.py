"""The clan whose move is being explained, and the wording that all its claims share."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.components import ALL_STATS, STATS, STEPS
from rulebook.blood_rage.model.figures import strength_in
from rulebook.blood_rage.model.secrets import mask
from rulebook.blood_rage.model.state import State, joined, without
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN, Move
from rulebook.core.reasons import Claim

STEP_WEIGHT = 4
"""A claim's weight is roughly the glory at stake, and a stat step counts as this much."""


class Mover:
    """A watcher's own cards are masked too, so that all said to one watcher could be said to any."""

    def __init__(self, view: View[State]) -> None:
        assert view.to_move is not None
        self.seat, self.machine = view.to_move, view.engine.machine
        self.is_viewer = view.seat == self.seat
        self.state = view.state if self.is_viewer else mask(view.state, None)
        self.clan, self.parts = self.state.clans[self.seat], self.state.parts
        self.hand, self.laid = self._known(self.clan.hand), self._known(self.clan.quests)
        self.best_bonus = max((card.bonus for card in self.hand), default=0)
        self.sheet = f"sheet {self.seat}"

    def _known(self, pile: tuple[str, ...]) -> list[Card]:
        return [self.parts.cards[word] for word in pile if word != HIDDEN]

    def held(self, kind: str) -> list[Card]:
        return [card for card in self.hand if card.kind == kind]

    def point_to(self, card: Card) -> tuple[str, ...]:
        """Only its holder's board shows a card in hand."""
        return (card.id,) if self.is_viewer and card.id in self.clan.hand + self.clan.pack else (self.sheet,)

    def after(self, move: Move) -> State:
        """The table straight after the move, before anything that follows from it."""
        state = self.state.copy()
        if move.verb in ("upgrade", "play") and not self.is_viewer:
            state.clans[self.seat].hand = joined(without(self.clan.hand, HIDDEN), move.args[0])
        self.machine.apply(state, move, pause=True)
        return state


def claim(name: str, weight: float, words: str, at: tuple[str, ...], rule: str, **facts: Any) -> Claim:
    """`name` is the kind and then the case, such as "quest.gains". The case is kept as a fact."""
    kind, _, case = name.partition(".")
    return Claim(kind, words, {"case": case, **facts}, weight, at, "blood_rage." + rule.removeprefix("blood_rage."))


def disaster(found: Claim) -> Claim:
    """Harm grave and certain enough for the coach to stop the move."""
    return found._replace(is_disaster=True)


def decisive(weight: float) -> float:
    """How a battle looks is the first thing to say of it, even when it looks even."""
    return weight + (3.5 if weight > 0 else -3.5)


class Contest(NamedTuple):
    """One clan's strength beside its strongest rival's."""

    mine: int
    theirs: int
    rival: int | None

    @classmethod
    def among(cls, strengths: dict[int, int], seat: int) -> Contest:
        rivals = {other: strength for other, strength in strengths.items() if other != seat}
        rival = max(rivals, key=rivals.__getitem__, default=None)
        return cls(strengths.get(seat, 0), 0 if rival is None else rivals[rival], rival)

    @classmethod
    def over(cls, state: State, seat: int, province: str) -> Contest:
        strengths = {other: strength_in(state, other, province) for other in range(state.players)}
        return cls.among({other: strength for other, strength in strengths.items() if strength}, seat)

    @property
    def lead(self) -> int:
        return self.mine - self.theirs

    @property
    def words(self) -> str:
        return "strength {mine} and no rival" if self.rival is None else "{mine} against {rival:'s} {theirs}"

    @property
    def words_with_place(self) -> str:
        alone = "strength {mine} in {province}, with no rival"
        return alone if self.rival is None else self.words + " in {province}"

    @property
    def facts(self) -> dict[str, Any]:
        return self._asdict()


def steps_for(state: State, seat: int, province: str) -> list[str]:
    """The stats that a province's reward would raise."""
    steps = zip(STATS, state.clans[seat].steps, strict=True)
    return [stat for stat, step in steps if state.tokens[province] in (stat, ALL_STATS) and step < STEPS - 1]


def reward(state: State, seat: int, province: str) -> tuple[str, float]:
    """A province's reward in words, and its weight, to this clan."""
    token, stats = state.tokens[province], steps_for(state, seat, province)
    if token == "glory":
        return f"{state.parts.token_glory} glory", state.parts.token_glory
    if len(stats) == len(STATS):
        return "a step on every stat", STEP_WEIGHT * len(stats)
    if not stats:
        return "a stat step that would be wasted at the top of its track", 0
    return f"a step of {' and of '.join(stats)}", STEP_WEIGHT * len(stats)
