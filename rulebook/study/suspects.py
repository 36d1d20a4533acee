"""Finding a seat's mistakes with a fixed amount of work, from its own view of each decision.

Every decision gets a glance: a few very short playouts. The likeliest suspects then race on full playouts, the field
narrowing each round. The last few are tried on fresh deals, which alone say whether each is a mistake and its cost.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import Any

from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.study.advice import Adviser
from rulebook.study.intervals import standard_error
from rulebook.study.search import play_out, shortlist
from rulebook.study.stakes import Edge, Meter, edge, playout_work

GLANCE, TRIAL = 0.18, 0.42
"""Shares of the work."""
ROUNDS = ((14, 0.22), (8, 0.18))
"""How many suspects race in each round, and its share of the work."""
TRIED = 5
RIVALS = 4
GLANCE_DECISIONS = 8
MOST_GLANCES, FEWEST_DEALS, MOST_DEALS = 24, 6, 600
SURE = 2.58
"""Standard errors by which the better move must lead: a move as good as it is accused one time in 200."""
SMALLEST = 0.02
"""The least `stake` that is worth a player's time: two points at even chances."""
USUAL_LEAD = 0.03
"""How far two sensible moves tend to differ, in chance of winning."""
NOISE = 0.2
"""What one deal's difference in stakes is taken to vary by, until the deals show."""


class Suspect:
    """One decision, and the moves that may have been better than the one `played`."""

    def __init__(self, index: int, view: View[Any], played: Move, seed: int, names: Sequence[str] = ()) -> None:
        self.index, self.view, self.played, self.names = index, view, played, names
        self.rng = Random(f"{seed} {index}")
        self.usual = played
        """The heuristic bot's move."""
        self.glances: dict[Move, list[float]] = {}
        self.race: Adviser | None = None
        self.trial: Adviser | None = None
        self.work = 0.0
        """Of one full playout."""
        self._is_disaster = False

    def _dealt(self) -> Any:
        engine, deal = self.view.engine, self.view.state.copy()
        (engine.guess or engine.fill)(deal, self.rng)
        return deal

    def choose_rivals(self) -> None:
        """The bot's favourites, and the move for which most can be claimed."""
        view, engine, legal = self.view, self.view.engine, self.view.legal_moves()
        liked = shortlist(view, legal, self.rng, min(2 * RIVALS, len(legal) - 1))
        liked += [move for move in legal if move not in liked] if len(legal) <= 2 * RIVALS + 1 else []
        self.usual = liked[0]
        others = [move for move in liked if move != self.played]
        rest = sorted(others[RIVALS - 1 :], key=lambda move: -sum(one.weight for one in engine.claims(view, move)))
        self.glances = {move: [] for move in (self.played, *others[: RIVALS - 1], *rest[:1])}
        self._is_disaster = any(claim.is_disaster for claim in engine.claims(view, self.played))

    def glance(self, allowed: float) -> Iterator[None]:
        engine, seat, spent = self.view.engine, self.view.seat or 0, 0.0
        for deals in range(MOST_GLANCES):
            if spent >= allowed and deals >= 2:
                return
            deal, seed = self._dealt(), self.rng.getrandbits(48)
            most = GLANCE_DECISIONS if engine.has_prospects else inf
            for move, results in self.glances.items():
                state, meter = deal.copy(), Meter(engine.horizon(deal), most)
                engine.machine.apply(state, move)
                results.append(play_out(engine, state, seed, meter)[seat])
                spent += meter.work
            yield

    def hope(self, rival: Move) -> float:
        """How much better `rival` may yet prove: what is believed of its lead, plus the doubt in that.

        A glance is short-sighted, so it counts for half. A move is more suspect if the bot would not make it.
        """
        glanced = edge(self.glances[rival], self.glances[self.played])
        is_odd = self.usual != self.played
        belief = 0.02 * (rival == self.usual) - 0.02 * (not is_odd) + 0.04 * self._is_disaster
        belief += 0.5 * glanced.size / (1 + (glanced.error / 0.1) ** 2)
        doubt = (0.06 if is_odd else 0.025) + 0.3 * abs(belief)
        raced = edge(self.race.results.get(rival, ()), self.race.results[self.played]) if self.race else None
        if raced is None or not raced.deals:
            return belief + doubt
        noise = (raced.error**2 * raced.deals**2 + 3 * NOISE**2) / (raced.deals + 3) / raced.deals
        trust = doubt**2 / (doubt**2 + noise)
        return belief + trust * (raced.size - belief) + doubt * sqrt(1 - trust)

    def rivals(self) -> list[Move]:
        """Those still in the race, the most hopeful first."""
        moves = self.race.in_play if self.race else self.glances
        return sorted((move for move in moves if move != self.played), key=lambda move: -self.hope(move))

    def _adviser(self, rivals: Sequence[Move]) -> Adviser:
        return Adviser(self.view, self.rng.getrandbits(48), moves=[self.played, *rivals], names=self.names)

    def run(self, allowed: float, most_rivals: int) -> Iterator[None]:
        """A round of the race. It keeps as many rivals as it can give enough deals to."""
        self.work = self.work or playout_work(self.view.engine, self._dealt())
        playouts = allowed / self.work
        kept = self.rivals()[: min(most_rivals, max(1, int(playouts / (2 * FEWEST_DEALS)) - 1))]
        self.race = self.race or self._adviser(kept)
        for move in set(self.race.in_play) - {self.played, *kept}:
            self.race.drop(move)
        for _ in range(min(max(2, int(playouts / (1 + len(kept)))), MOST_DEALS // 3)):
            self.race.think()
            yield

    def stand_trial(self, allowed: float) -> Iterator[float]:
        """Fresh deals, as many as are fixed beforehand. Yields each one's work, and gives up on a hopeless case."""
        self.trial = self._adviser(self.rivals()[:1])
        deals = min(max(2 * FEWEST_DEALS, int(allowed / (2 * self.work))), MOST_DEALS)
        for done in range(deals):
            if done == deals // 2 and self.verdict.size <= SMALLEST / 4:
                return
            self.trial.think()
            yield 2 * self.work

    @property
    def better(self) -> Move:
        assert self.trial is not None
        return self.trial.in_play[1]

    @property
    def verdict(self) -> Edge:
        assert self.trial is not None
        return edge(self.trial.results[self.better], self.trial.results[self.played])

    @property
    def is_mistake(self) -> bool:
        """The better move leads clearly in stakes, and in plain chances by at least a standard error."""
        if self.trial is None:
            return False
        size, error, deals = self.verdict
        played, better = self.trial.results.values()
        gains = _leads(better, played)
        student = SURE + 5.5 / deals
        return size >= max(student * error, SMALLEST) and fmean(gains) > standard_error(gains)

    @property
    def effect(self) -> float:
        """What the move did to the chance of winning: a mistake's cost, or else its lead over the bot's move.

        A lead is shrunk by its noise, or many doubtful ones would add up to a large figure.
        """
        if self.trial and self.is_mistake:
            return self.trial.gap(self.played, self.better).size
        results = self.trial.results if self.trial and self.better == self.usual else self.glances
        leads = _leads(results[self.played], results[self.usual])
        return fmean(leads) / (1 + (standard_error(leads) / USUAL_LEAD) ** 2)


def _leads(first: Sequence[float], second: Sequence[float]) -> list[float]:
    return [one - other for one, other in zip(first, second, strict=True)]


def sift(suspects: Sequence[Suspect], work: float) -> Iterator[float]:
    """Glance at all, race the likeliest, and try the last few. Yields the share that is done."""
    for number, suspect in enumerate(suspects):
        suspect.choose_rivals()
        for _ in suspect.glance(work * GLANCE / len(suspects)):
            yield GLANCE * number / len(suspects)
    done, field = GLANCE, list(suspects)
    for place, (size, share) in enumerate(ROUNDS):
        field = _likeliest(field)[:size]
        for suspect in field:
            yield from (done for _ in suspect.run(work * share / len(field), RIVALS >> place))
            done += share / len(field)
    field, left = _likeliest(field), work * TRIAL
    for number, suspect in enumerate(field):
        if left < work * TRIAL / (2 * TRIED):
            return
        for spent in suspect.stand_trial(work * TRIAL / min(TRIED - 1 if number < 2 else TRIED + 1, len(field))):
            left -= spent
            yield min(1.0, 1 - left / work)


def _likeliest(suspects: Sequence[Suspect]) -> list[Suspect]:
    return sorted(suspects, key=lambda suspect: -suspect.hope(suspect.rivals()[0]))
