"""Random games of Blood Rage with the invariants on, counting how often each card's effect fires.

Usage: python benchmarks/blood_rage_cards.py [GAMES_PER_PLAYER_COUNT]. Exits 1 if some card never fired.
"""

from __future__ import annotations

import sys
import time
from collections import Counter
from collections.abc import Iterator
from random import Random

import rulebook
from rulebook import blood_rage
from rulebook.core.events import Event


def fired(event: Event) -> Iterator[str]:
    """The cards whose effect an event shows. Merely being played, or failing as a quest, does not count."""
    if "effect" in event.facts:
        yield event.facts["effect"].id
    for term in event.facts.get("terms", ()):
        card = term.card
        if card and term.strength and (card.effect in ("", "mirror", "sails") or term.label.startswith("pair")):
            yield card.id


def play(players: int, games: int) -> tuple[Counter[str], int]:
    counts: Counter[str] = Counter()
    decisions = 0
    for seed in range(games):
        game, rng = rulebook.new_game("blood-rage", players, seed), Random(seed)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
            game.engine.check(game.state)
            decisions += 1
        counts.update(card for event in game.open_log() for card in fired(event))
    return counts, decisions


def main(games: int) -> int:
    silent = []
    for players in (2, 3, 4):
        start = time.process_time()
        counts, decisions = play(players, games)
        cards = sorted(
            {card.id for age in (1, 2, 3) for card in blood_rage.deck(age, players)},
            key=lambda card: (counts[card], card),
        )
        missing = [card for card in cards if not counts[card]]
        silent += missing
        print(
            f"{players} players: {games} games, {decisions} positions checked, "
            f"{len(cards) - len(missing)} of {len(cards)} cards fired, {time.process_time() - start:.0f} s"
        )
        print("  rarest:", ", ".join(f"{card} {counts[card]}" for card in cards[:5]), flush=True)
    return bool(silent)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 2000))
