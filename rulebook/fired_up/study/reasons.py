"""What can be said for and against each move. Weights are roughly in points.

Later turns can change the arena, so a claim about the battles holds "as things stand" (see `standing`), and says so.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.fired_up.model.state import FACES, SUPPLY_DICE_A_ROUND, State
from rulebook.fired_up.phases import faces
from rulebook.fired_up.phases.bets import bet_moves
from rulebook.fired_up.study import reasons_bets, reasons_highlights
from rulebook.fired_up.study.bot import own_wishes
from rulebook.fired_up.study.course import Course
from rulebook.fired_up.study.reasons_arena import PLAIN, Change, arena_claims
from rulebook.fired_up.study.wording import Facts, chances, doing

if TYPE_CHECKING:
    from rulebook.core.game import View

WORTH_A_DIE = 0.2
WORTH_A_CARD = 1.0
"""A bet must be on course for more than this, as it uses up a betting card."""
MIXED = 0.25
"""A move is not called a help if it does this share as much harm to another of the mover's stakes."""
WISHES_A_FACE = 3
DICE = ("dice",)


class Use(NamedTuple):
    """A good way to spend an icon."""

    gain: float
    face: str
    words: str
    facts: Facts
    points_at: tuple[str, ...]
    sure: int = 0
    """The points that it adds to start cards, as things stand."""

    def claim(self, kind: str, words: str, weight: float, **facts: object) -> Claim:
        """`words` has USE where this goes."""
        told = self.facts | {"face": self.face} | facts
        return Claim(kind, words.replace("USE", self.words), told, weight, (*DICE, *self.points_at))


class Reasoning:
    """The claims of one view's moves, which share much of their working."""

    def __init__(self, view: View[State]) -> None:
        self.state, self.machine, self.is_mine = view.state, view.engine.machine, view.seat == view.to_move
        self.view, self.course = view, Course(view.state)
        self._influence: dict[Move, list[Claim]] = {}

    def claims(self, move: Move) -> Iterable[Claim]:
        if move.verb in faces.FACE_OF:
            return self.influence(move)
        if move.verb == "bet":
            return reasons_bets.placing_claims(self.course, move, self.is_mine)
        if move.verb in ("keep", "pass") and not self.is_mine:
            return ()
        if move.verb == "keep":
            return reasons_highlights.keep_claims(self.course, move)
        if move.verb in ("score", "pass"):
            return reasons_highlights.scoring_claims(self.course, move, self.is_mine)
        if move.verb == "reroll":
            return self.reroll(move.args)
        after = self.state.copy()
        self.machine.apply(after, move)
        if move.verb in ("end", "discard", "store"):
            return self.saving(move.verb, after.seats[self.state.seat].dice)
        return self.readying(move, after)

    def influence(self, move: Move) -> list[Claim]:
        if move not in self._influence:
            change, own = Change.by(move, self.course), []
            if self.is_mine:
                bets = list(reasons_bets.influence_claims(change))
                helps_a_bet = any(claim.weight > 0 for claim in bets)
                cards = reasons_highlights.influence_claims(change)
                own = [claim for claim in cards if not (helps_a_bet and claim.facts["shows"] == "idle")] + bets
            self._influence[move] = own + list(arena_claims(change, self.is_mine))
        return self._influence[move]

    def use(self, move: Move) -> Use:
        if move.verb == "bet":
            gain, (slot, name) = reasons_bets.rough_worth(self.course, move) - WORTH_A_CARD, move.args
            words = "a social could back {pick} on the {slot} bet"
            return Use(gain, "social", words, {"use": str(move), "slot": slot, "pick": name}, (slot,))
        stakes = [claim for claim in self.influence(move) if claim.kind in ("highlights", "bets")]
        best, (words, facts) = max(stakes, key=lambda claim: claim.weight, default=Claim("", "")), doing(move)
        stake = "your {card}" if best.kind == "highlights" else reasons_bets.STAKE
        facts |= {key: best.facts[key] for key in ("card", "slot", "pick") if key in best.facts} | {"use": str(move)}
        is_mixed = any(claim.weight < -MIXED * best.weight and claim.facts["shows"] != "idle" for claim in stakes)
        gain = 0 if is_mixed else sum(claim.weight for claim in stakes)
        sure = reasons_highlights.start_points_gained(Change.by(move, self.course)) if "card" in facts else 0
        return Use(gain, faces.FACE_OF[move.verb], f"{words} would help {stake}", facts, best.points_at[:2], sure)

    def best_use(self, moves: Iterable[Move], least: float = WORTH_A_DIE) -> Use | None:
        """Only for the mover, as it rests on their cards."""
        uses = [self.use(move) for move in moves if self.is_mine and (move.verb in faces.FACE_OF or move.verb == "bet")]
        return max((use for use in uses if use.gain >= least), key=lambda use: use.gain, default=None)

    @cached_property
    def wanted(self) -> list[Use]:
        """For each face that one icon of would help, its best use; best first."""
        state, wishes = self.state, own_wishes(self.state)
        uses = [self.best_use(bet_moves(state))]
        for face in dict.fromkeys(faces.FACE_OF.values()):
            moves = [move for one in faces.open_fighters(state) for move in faces.uses(state, one, face, 1)]
            moves.sort(key=lambda move: -wishes.get(move, 0))
            uses.append(self.best_use(move for move in moves[:WISHES_A_FACE] if wishes.get(move)))
        return sorted((use for use in uses if use), key=lambda use: -use.gain)

    def reroll(self, thrown: Sequence[str]) -> Iterator[Claim]:
        kept = list(self.state.turn.dice)
        for face in thrown:
            kept.remove(face)
        odds = chances(chance=1 - (1 - 1 / len(FACES)) ** len(thrown)) | {"thrown": len(thrown)}
        plain = ("It" if self.is_mine else "{who:'s} re-roll") + (" keeps {keeping}, and" if kept else "")
        plain += " throws {thrown:die/dice} again, which finds any one chosen face {chance_percent} of the time."
        keeping = tuple(face if n == 1 else f"{n} {face} dice" for face, n in Counter(kept).items())
        yield Claim("re-roll", plain, odds | {"kept": tuple(kept), "keeping": keeping}, 0, DICE, "fired_up.turn.reroll")
        words = "Re-rolling {thrown:die/dice} shows a {face} {chance_percent} of the time, and USE."
        for use in self.wanted if self.is_mine else ():
            if use.face in kept:
                yield use.claim(f"keeps {use.face}", "It keeps a {face} die, and USE.", use.gain / 2)
            elif use.face in thrown:
                loss = "It keeps no {face} die, although USE; the re-roll brings one back {chance_percent} of the time."
                yield use.claim(f"keeps {use.face}", loss, -use.gain * (1 - odds["chance"]), **odds)
            else:
                yield use.claim("seeks", words, use.gain * odds["chance"], **odds)

    def saving(self, verb: str, dice: int) -> Iterator[Claim]:
        """The moves that leave the arena alone. `dice` are the mover's afterwards."""
        subject = "It" if self.is_mine else "{who:'s} move"
        if verb == "store":
            words = " stores a social for a later turn this round, with {dice:die/dice} still to spend."
            if not dice:
                words = " stores a social, but leaves no dice, and so no later turn this round to spend it in."
            yield Claim(
                "stores", subject + words, {"dice": dice}, 0.2 if dice else -0.5, ("tokens",), "fired_up.die.store"
            )
            return
        words = " gives up one die without changing the arena, and" * (verb == "discard")
        words += " keeps {dice:die/dice} to roll afresh next turn." if dice else " leaves no dice for this round."
        weight = (0.2 if verb == "end" else PLAIN) if dice else 0
        yield Claim("saves", subject + words, {"dice": dice}, weight, DICE, "fired_up.turn.spend")
        if use := self.best_use(self.machine.moves(self.state) if self.is_mine else ()):
            claim = use.claim("unspent", "It leaves a {face} unspent, although USE.", -use.gain)
            yield claim._replace(is_disaster=not dice and use.sure >= reasons_highlights.GRAVE)

    def readying(self, move: Move, after: State) -> Iterator[Claim]:
        """The moves that make an icon ready, to be spent next."""
        state, face = self.state, move.args[0] if move.args else "social"
        words, parts, rule = READYING[move.verb]
        subject = "It " if self.is_mine else "{who:'s} move "
        nth = "last" if after.seats[state.seat].supply_used == SUPPLY_DICE_A_ROUND else "first"
        facts = {"face": face, "nth": nth, "allowed": SUPPLY_DICE_A_ROUND}
        bare = Claim("readies", f"{subject}{words}.", facts, 0, parts, rule)
        if not self.is_mine or after.step != "spend":
            yield bare
            return
        spends = [each for each in self.machine.moves(after) if faces.FACE_OF.get(each.verb, "social") == face]
        if use := self.best_use(spends, reasons_highlights.NOTICEABLE):
            kind = "bets" if "slot" in use.facts else "highlights"
            claim = use.claim(kind, f"It {words}, and USE.", use.gain * SHARES[move.verb], shows="use", **facts)
            yield claim._replace(points_at=tuple(dict.fromkeys(parts + claim.points_at)), rule=rule)
        elif face != "social":
            words = f"It {words}, but no single {{face}} icon is a clear gain for your highlights and bets."
            yield Claim("highlights", words, facts | {"shows": "no use"}, -0.1, (*parts, "hand"), rule)
        else:
            yield bare._replace(words=f"It {words}; a social can place a bet, and two can become another icon.")


READYING = {
    "double": ("turns a {face} and an x2 into two {face} icons", DICE, "fired_up.die.double"),
    "multitask": ("turns two socials into a {face} icon for any open fighter", DICE, "fired_up.die.multitask"),
    "recall": ("readies a stored social, which costs no die", ("tokens",), "fired_up.die.recall"),
    "take": (
        "takes the supply's {face} die, the {nth} of the {allowed} allowed a round",
        ("supply",),
        "fired_up.two_players.supply",
    ),
}
SHARES = {"double": 1.2, "multitask": 0.8, "recall": 1.0, "take": 1.0}
"""How each compares with spending one die of that face."""


_latest: deque[Reasoning] = deque(maxlen=1)
"""Advice asks about one view's moves in a row."""


def claims(view: View[State], move: Move) -> Sequence[Claim]:
    reasoning = _latest[0] if _latest else None
    if reasoning is None or reasoning.view is not view:
        _latest.append(reasoning := Reasoning(view))
    return tuple(reasoning.claims(move))
