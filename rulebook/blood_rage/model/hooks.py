"""What triggered card effects do. A phase announces a moment, and the cards in play answer it.

Effects that only change a number or allow a move are looked up in `Clan.powers` where that rule is written.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from rulebook.blood_rage.model import memory
from rulebook.blood_rage.model.cards import Card
from rulebook.blood_rage.model.components import STATS
from rulebook.blood_rage.model.events import TROOPS, Event
from rulebook.blood_rage.model.figures import card_glory, present
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.model.stats import raise_stat, take_reward
from rulebook.core.events import Log

SLAUGHTER = 2
"""Enemy deaths that `slaughter_glory` needs."""


class Use(NamedTuple):
    """One card answering one moment."""

    state: State
    seat: int
    card: Card
    province: str
    log: Log

    def say(self, text: str, **facts: object) -> None:
        self.log.append(Event(self.card.rule, text, self.seat, effect=self.card, **facts))

    def glory(self, times: int = 1, source: str = "cards") -> None:
        card_glory(self.state, self.seat, self.card, self.card.amount * times, self.log, source)

    def ask(self, kind: str, figure: str = "") -> None:
        self.state.ask(kind, self.seat, self.province, figure, self.card.id)

    def enemies_fallen(self) -> int:
        return sum(owner != self.seat for owner, _ in self.state.battle.fallen)


def fire(state: State, moment: str, seat: int, province: str, log: Log) -> None:
    """Let a clan's revealed cards, then its upgrades, answer a moment."""
    clan, hooks, cards = state.clans[seat], HOOKS[moment], state.parts.cards
    if clan.revealed and seat not in state.battle.cancelled:
        for word in clan.revealed:
            if (card := cards[word]).effect in hooks and card.kind == "battle":
                hooks[card.effect](Use(state, seat, card, province, log))
    for effect in hooks:
        if effect in clan.powers:
            for card in clan.powers[effect]:
                if not card.figure or _took_part(state, seat, card.figure, moment):
                    hooks[effect](Use(state, seat, card, province, log))


def _took_part(state: State, seat: int, figure: str, moment: str) -> bool:
    battle = state.battle
    standing = figure in state.clans[seat].figures.get(battle.province, ())
    return standing or (moment == "tally" and (seat, figure) in battle.fallen)


def _threaten(use: Use, kinds: tuple[str, ...], most: int | None = None) -> None:
    state = use.state
    for enemy in state.clockwise(use.seat)[1:]:
        victims = [found for found in present(state, enemy, use.province) if found[0] in kinds][:most]
        if victims:
            use.say("{who}'s {effect} strikes at {victim:seat} in {province}.", victim=enemy, province=use.province)
        for figure, place in victims:
            state.ask("fate", enemy, place, figure, use.card.id)


def _tide(use: Use) -> None:
    use.say("{who}'s {effect} leaves each clan one figure in the battle.")
    for seat in use.state.battle.fighters:
        use.state.ask("spare", seat, use.province, card=use.card.id)


def _victor(use: Use) -> int | None:
    winner = use.state.battle.winner
    if winner is None:
        text = "Nobody won, so {who}'s {card} takes nothing."
        use.log.append(Event("blood_rage.ruling.loki", text, use.seat, card=use.card))
    return winner


def _steal_rage(use: Use) -> None:
    if (winner := _victor(use)) is not None:
        clans = use.state.clans
        rage = min(use.card.amount, clans[winner].rage)
        clans[winner].rage -= rage
        clans[use.seat].rage += rage
        use.say("{who} takes {rage} rage from {victim:seat} with {effect}.", rage=rage, victim=winner)


def _steal_glory(use: Use) -> None:
    if (winner := _victor(use)) is not None:
        glory = min(use.card.amount, use.state.clans[winner].glory)
        use.state.gain(winner, "stolen", -glory)
        use.state.gain(use.seat, "stolen", glory)
        use.say("{who} takes {glory} glory from {victim:seat} with {effect}.", glory=glory, victim=winner)


def _steal_cards(use: Use) -> None:
    state = use.state
    if (winner := _victor(use)) is not None and (taken := state.clans[winner].revealed):
        state.clans[winner].revealed = ()
        memory.take_openly(state, use.seat, taken)
        cards = tuple(state.parts.cards[card] for card in taken)
        use.say("{who} takes {cards} from {victim:seat} with {effect}.", cards=cards, victim=winner)


def _rage_and_glory(use: Use) -> None:
    use.state.clans[use.seat].rage += use.card.amount
    use.say("{who} gains {rage} rage from {effect}.", rage=use.card.amount)
    use.glory()


def _raise_all(use: Use) -> None:
    use.say("{who}'s {effect} raises every stat.")
    for stat in STATS:
        raise_stat(use.state, use.seat, stat, use.log)


def _double_reward(use: Use) -> None:
    use.say("{who}'s {effect} takes the reward again.")
    take_reward(use.state, use.seat, use.province, use.log)


def _boost(use: Use) -> None:
    state = use.state
    if use.card is state.clans[use.seat].powers["boost"][0] and any(
        state.parts.cards[card].kind == "quest" for card in state.clans[use.seat].revealed
    ):
        use.ask("boost")


HOOKS: dict[str, dict[str, Callable[[Use], None]]] = {
    "arrive": {
        "crush_warriors": lambda use: _threaten(use, ("warrior",)),
        "crush_troops": lambda use: _threaten(use, TROOPS),
    },
    "invade": {"escort": lambda use: use.ask("escort", "warrior")},
    "invade_on_turn": {"strike": lambda use: use.ask("strike")},
    "reveal": {"smite": lambda use: _threaten(use, ("warrior",), 1), "tide": _tide, "boost": _boost},
    "plunder": {
        "double_reward": _double_reward,
        "raise_all": _raise_all,
        "raise_one": lambda use: use.ask("raise"),
        "raise_other": lambda use: use.ask("raise_other"),
    },
    "win": {
        "win_glory": Use.glory,
        "win_raise": lambda use: use.ask("raise"),
        "win_rage_glory": _rage_and_glory,
    },
    "lose": {"steal_rage": _steal_rage, "steal_glory": _steal_glory},
    "tally": {
        "death_glory": lambda use: use.glory(len(use.state.battle.fallen)),
        "enemy_glory": lambda use: use.glory(use.enemies_fallen()),
        "slaughter_glory": lambda use: use.glory(use.enemies_fallen() >= SLAUGHTER),
    },
    "loser_claims": {"steal_cards": _steal_cards},
    "winner_claims": {"retain": lambda use: use.ask("retain")},
    "after_loss": {"rally": lambda use: use.ask("land", "warrior")},
    "after_plunder": {"move_on": lambda use: use.ask("move_on", "leader")},
    "release": {"release_glory": lambda use: use.glory(len(use.state.clans[use.seat].valhalla), "valhalla")},
    "end": {"board_glory": lambda use: use.glory(use.state.clans[use.seat].on_board)},
}
"""By moment, then by effect."""
