"""Fuego's charts for notebooks."""

from __future__ import annotations

from collections import Counter
from typing import Any

from rulebook import Game, simulate
from rulebook.core.components import Box
from rulebook.fuego.model.cards import DECK, WILDFIRE
from rulebook.fuego.phases.fire_line import face_up_slots, haul, winning_slot
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import join, prose
from rulebook_widgets.ui.panel import Exhibit, Panel

GAMES = 80


def _kind(card: str) -> str:
    return f"Wildfire {card[1]}" if card[0] == WILDFIRE else card[1]


def _tally(game: Game[Any]) -> dict[str, Counter[str]]:
    """For each kind of card: the times played, the tricks won and the flames that those paid."""
    counts: dict[str, Counter[str]] = {"played": Counter(), "won": Counter(), "paid": Counter()}
    for step in game.entry.line():
        if any(event.rule == "fuego.steal.left" or event.rule == "fuego.win.nobody" for event in step.events):
            game.go_to(step)
            state, plays = game.state, [play for _, play in game.state.last_trick]
            face_up = face_up_slots(plays, state.caliente)
            counts["played"].update(_kind(play.card) for play in plays)
            if (best := winning_slot(plays, face_up, state.caliente)) is not None:
                counts["won"][_kind(plays[best].card)] += 1
                counts["paid"][_kind(plays[best].card)] += sum(haul(plays, face_up, best, state.caliente, state.parts))
    return counts


def card_wins(box: Box[Any]) -> Panel:
    rows = simulate("fuego", GAMES, bots="heuristic", seed=1, components=box, measure=_tally).rows
    played, won, paid = (sum((row[key] for row in rows), Counter[str]()) for key in ("played", "won", "paid"))
    kinds = sorted({_kind(card) for card in DECK})
    wins = [won[kind] / max(1, played[kind]) for kind in kinds]
    pays = [paid[kind] / max(1, played[kind]) for kind in kinds]
    words = (
        f"Sensible bots played {GAMES} four-player games. The card that won most often was the "
        f"**{kinds[wins.index(max(wins))]}**. The one that earned the most flames each time it was played was the "
        f"**{kinds[pays.index(max(pays))]}**."
    )
    axis = {"type": "category"}
    figures = [
        charts.figure(
            "How often each card wins its trick",
            [{"type": "bar", "x": kinds, "y": wins}],
            "Card",
            xaxis=axis,
            yaxis_tickformat=".0%",
        ),
        charts.figure(
            "Flames won for each time it is played",
            [{"type": "bar", "x": kinds, "y": pays}],
            "Card",
            xaxis=axis,
        ),
    ]
    facts = "\n".join(f"{kind}: won {won[kind]} of {played[kind]}, paid {paid[kind]}" for kind in kinds)
    return Exhibit("Which cards win?", join(prose(words), stand_in_notice(box)), figures, facts)


EXHIBITS = {"card-wins": card_wins}
