"""Why a line loses a Blood Rage puzzle: the source of glory in which it falls furthest behind the best line."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.blood_rage.model.state import GLORY_SOURCES, State
from rulebook.core.events import Event
from rulebook.core.game import Game
from rulebook.study.puzzles import Shortfall

SOURCES = {
    "battles": ("battles", "blood_rage.battle.glory"),
    "pillage": ("pillage tokens", "blood_rage.pillage.reward"),
    "quests": ("quests", "blood_rage.quest.reward"),
    "ragnarok": ("Ragnarok", "blood_rage.ragnarok.glory"),
    "valhalla": ("leaving Valhalla", "blood_rage.valhalla.release"),
    "cards": ("cards", "blood_rage.end.winner"),
    "stolen": ("stolen glory", "blood_rage.end.winner"),
    "stats": ("high stats", "blood_rage.end.stats"),
}
"""Each source in words, and its rule. A card that pays has a rule of its own."""


def nearness(state: State, events: Sequence[Event]) -> float:
    wolf, serpent = state.clans
    return wolf.glory / (wolf.glory + serpent.glory)


def shortfall(lost: Game[State], won: Game[State]) -> Shortfall:
    def harm(seat: int, source: str) -> int:
        return (_earned(won, seat, source) - _earned(lost, seat, source)) * (-1 if seat else 1)

    seat, source = max(((seat, source) for seat in (0, 1) for source in GLORY_SOURCES), key=lambda pair: harm(*pair))
    (called, rule), (wolf, serpent) = SOURCES[source], lost.scores
    if source in ("cards", "stolen"):
        paid = [e for e in (lost if seat else won).open_log() if e.seat == seat and {"effect", "glory"} <= set(e.facts)]
        rule = next((event.rule for event in paid if event.rule.startswith("blood_rage.card.")), rule)
    failed = [event for event in lost.open_log() if event.seat == 0 and event.facts.get("met") is False]
    cause = ""
    if failed and (seat, source) == (0, "quests"):
        rule, cause = failed[0].rule, f" {failed[0]}"
    score = f"Both end on {wolf} glory: a shared win" if wolf == serpent else f"Serpent wins, by {serpent} to {wolf}"
    here, there = _earned(lost, seat, source), _earned(won, seat, source)
    gap = f"{'Serpent' if seat else 'Wolf'} gets {here} glory from {called} here, and {there} in the winning line."
    return Shortfall(rule, f"{score}.{cause} {gap}", ("sheet 0", "sheet 1"))


def _earned(game: Game[State], seat: int, source: str) -> int:
    return sum(gain.glory for gain in game.state.clans[seat].gains if gain.source == source)
