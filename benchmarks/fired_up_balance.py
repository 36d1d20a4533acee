"""Play heuristic bots to show that every highlight level and bet is reached, and how the fighters fare.

Usage: python benchmarks/fired_up_balance.py [GAMES]. Exits 1 if anything is never reached.
"""

import sys
from collections import Counter
from random import Random

import rulebook
from rulebook.fired_up.engine import ENGINE


def play(number: int, tally: Counter[tuple[object, ...]]) -> None:
    """Game `number` cycles through 2 to 5 players, without and with powers."""
    players, powers, rng = 2 + number % 4, number % 8 >= 4, Random(number)
    game = rulebook.new_game("fired-up", players, number, powers=powers)
    state = game.state
    while not game.is_over:
        moves = game.legal_moves()
        game.play(moves[0] if len(moves) == 1 else ENGINE.heuristic(state, moves, rng))
    tally["games", players] += 1
    tally["elimination", players] += len(state.speed_order) < len(state.fighters)
    tally["early end", players] += len(state.speed_order) < 2
    for name, fighter in state.fighters.items():
        tally["played", name, powers] += 1
        tally["stood", name, powers] += not fighter.fallen
        tally["damage", name, powers] += fighter.damage_dealt
        tally["bets", name, powers] += list(state.bet_winners.values()).count(name)
    for slot, card in state.bet_cards.items():
        tally["dealt", card] += 1
        tally["met", card] += slot in state.bet_winners
    for event in game.open_log():
        if event.rule == "fired_up.highlight.levels":
            tally["scored", event.facts["card"], event.facts["level"]] += 1


def main(games: int) -> int:
    tally: Counter[tuple[object, ...]] = Counter()
    for number in range(games):
        play(number, tally)
    parts = ENGINE.shipped.parts
    for players in ENGINE.players:
        fell, early = (tally[key, players] / tally["games", players] for key in ("elimination", "early end"))
        print(f"{players} players: an elimination in {fell:.0%} of games; at most one left in {early:.0%}")
    for powers in (False, True):
        for name in parts.roster:
            played = tally["played", name, powers]
            stood, damage, bets = (tally[key, name, powers] / played for key in ("stood", "damage", "bets"))
            print(f"{name:7} {powers=!s:5} survives {stood:.0%}, deals {damage:.1f}, wins {bets:.2f} bets")
    print("Bets met:", ", ".join(f"{c} {tally['met', c]}/{tally['dealt', c]}" for c in parts.bets))
    levels = {
        f"{name} level {level + 1}": tally["scored", name, level + 1]
        for name in parts.deck
        for level in range(len(parts.highlights[name].levels))
    }
    rarest = sorted(levels, key=levels.__getitem__)[:6]
    print(f"Highlight levels scored: {sum(map(bool, levels.values()))} of {len(levels)}")
    print("Rarest:", ", ".join(f"{level} ({levels[level]})" for level in rarest))
    return int(not all(levels.values()) or not all(tally["met", card] for card in parts.bets))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
