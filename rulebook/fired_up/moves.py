"""Moves built once, so that listing the legal ones only has to pick them."""

from __future__ import annotations

from rulebook.core.moves import Move
from rulebook.fired_up.state import SLOTS


class _ByLastWord(dict[str, Move]):
    def __init__(self, verb: str, name: str) -> None:
        self.verb, self.name = verb, name

    def __missing__(self, word: str) -> Move:
        move = self[word] = Move(self.verb, (self.name, word))
        return move


class FighterMoves:
    """Every move that names one fighter first, legal now or not."""

    def __init__(self, name: str) -> None:
        self.buff_attack, self.buff_defence = Move("buff", (name, "attack")), Move("buff", (name, "defence"))
        self.cheer, self.boo = Move("cheer", (name,)), Move("boo", (name,))
        self.sprint, self.hasten = Move("sprint", (name,)), Move("hasten", (name,))
        self.lock = Move("lock", (name,))
        self.rotate, self.unlock = _ByLastWord("rotate", name), _ByLastWord("unlock", name)
        self.bet = {slot: Move("bet", (slot, name)) for slot in SLOTS}
