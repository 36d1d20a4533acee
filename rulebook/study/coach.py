"""A coach for one decision: whether a chosen move is costly enough to stop, from the mover's view alone."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulebook.core.game import View
from rulebook.core.moves import Move
from rulebook.core.reasons import Claim
from rulebook.study.advice import Adviser
from rulebook.study.intervals import Difference
from rulebook.study.reasons import Reason, case_for, merits, said

COSTLY = 0.05
"""The least loss, in the chance of winning, that is worth stopping for."""
BEYOND_NOISE = 1.5
"""In 95% margins. It is more than one because the difference is looked at after every deal."""
MOST_SURVEYED = 10
FEWEST_DEALS, SURVEY_DEALS, MOST_DEALS = 12, 100, 200
SURVEY_SECONDS, CHECK_SECONDS = 1.5, 1.0
"""Of thought, once the fewest deals are done. A slow device so stops fewer moves, and never holds one for long."""
LONGEST_WARNING = 180
"""In letters. Two longer sentences would crowd the board on a phone, so only the first is said."""
YOURS = "your move"


class Objection(NamedTuple):
    """Why a move was stopped, and what to play instead."""

    against: Sequence[Reason]
    better: Move
    in_favour: Sequence[Reason]
    cost: Difference | None
    """What the move loses beside `better`, if the playouts show that clearly."""


class Coach:
    """Looks for a good move while the player thinks. `check` works however little it has thought."""

    def __init__(self, view: View[Any], names: Sequence[str] = (), clock: Callable[[], float] = time.monotonic) -> None:
        self.view, self.names, self.clock = view, names, clock
        self._seconds = 0.0
        self.survey = Adviser(view, most=MOST_SURVEYED, names=names)

    @property
    def is_ready(self) -> bool:
        deals = self.survey.deals
        is_late = deals >= FEWEST_DEALS and self._seconds > SURVEY_SECONDS
        return is_late or deals >= SURVEY_DEALS or len(self.survey.in_play) < 2

    def think(self) -> None:
        survey = self.survey
        self._seconds += _timed(survey.think, self.clock)
        if survey.deals >= FEWEST_DEALS:
            best = self._ranking()[0]
            for move in [move for move in survey.in_play if move != best and survey.gap(best, move).is_clear]:
                survey.drop(move)

    def _ranking(self) -> list[Move]:
        """Until the deals mean something, the heuristic bot's order."""
        survey = self.survey
        if survey.deals < FEWEST_DEALS:
            return list(survey.results)
        return sorted(survey.ranking(), key=lambda move: move not in survey.in_play)

    def _disaster(self, move: Move) -> Claim | None:
        return next((claim for claim in self.survey.claims(move) if claim.is_disaster), None)

    def check(self, move: Move) -> Check:
        survey, ranking = self.survey, self._ranking()
        if disaster := self._disaster(move):
            safe = next((other for other in (*ranking, *survey.untried) if not self._disaster(other)), None)
            if safe is not None:
                return Check(self, move, safe, disaster)
        best = next((other for other in ranking if disaster or not self._disaster(other)), move)
        surveyed = len(survey.results.get(move, ())) >= FEWEST_DEALS
        is_fine = move == best or (surveyed and survey.gap(best, move).size < COSTLY / 2)
        return Check(self, move, None if is_fine else best)


class Check:
    """One move against its `rival`, on fresh deals: those that chose the rival would flatter it."""

    def __init__(self, coach: Coach, move: Move, rival: Move | None, disaster: Claim | None = None) -> None:
        self.move, self._rival, self._disaster = move, rival or move, disaster
        self._duel = Adviser(coach.view, seed=1, moves=(self._rival, move), names=coach.names)
        self._clock, self._seconds = coach.clock, 0.0
        self.is_settled = rival is None
        self.objection: Objection | None = None
        """Once it is settled, None lets the move through."""

    def think(self) -> None:
        self._seconds += _timed(self._duel.think, self._clock)
        deals, gap = self._duel.deals, self._duel.gap(self._rival, self.move)
        if deals < FEWEST_DEALS:
            return
        is_costly = gap.size >= COSTLY and gap.size > BEYOND_NOISE * gap.margin
        pays_off = gap.is_clear and gap.size < 0
        if is_costly or (self._disaster and not pays_off):
            self.objection = self._objection(gap if is_costly else None)
        is_cheap = gap.size + gap.margin / 2 < COSTLY
        self.is_settled = bool(self.objection) or is_cheap or deals >= MOST_DEALS or self._seconds > CHECK_SECONDS

    def _objection(self, cost: Difference | None) -> Objection:
        duel, move, better = self._duel, self.move, self._rival
        if self._disaster:
            against = [said(duel.view, self._disaster, duel.names)]
        else:
            against = duel.reasons(move, better, "the coach's move")
            if sum(len(reason.words) for reason in against) > LONGEST_WARNING:
                against = against[:1]
        compared = duel.reasons(better, move, YOURS) if cost else []
        own = [reason for reason in compared if YOURS not in reason.words.lower()]  # the rest repeat `against`
        spared = [reason for reason in compared if reason.words.lower().startswith(YOURS)]
        in_favour = own or merits(duel.view, better, move, duel.names) or spared
        if not (in_favour or cost):  # beside a disaster, even its mildest cost tells
            in_favour = case_for(duel.view, better, duel.names)
        return Objection(against, better, in_favour[:1], cost)


def _timed(work: Callable[[], None], clock: Callable[[], float]) -> float:
    began = clock()
    work()
    return clock() - began
