"""Positions as plain data. `docs/blood-rage.md` lists the keys and their defaults."""

from __future__ import annotations

from typing import Any

from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import AGES, ALL_STATS, RAGE, REWARDS, STATS, STEPS, Parts
from rulebook.blood_rage.model.events import CLANS
from rulebook.blood_rage.model.invariants import check_table, dooms_left
from rulebook.blood_rage.model.memory import WHEREABOUTS
from rulebook.blood_rage.model.secrets import located
from rulebook.blood_rage.model.state import GLORY_SOURCES, PHASES, STAGES, Choice, Gain, Memory, Pillage, State
from rulebook.blood_rage.phases import setting_up
from rulebook.blood_rage.phases.choices import KINDS
from rulebook.blood_rage.phases.order import start
from rulebook.blood_rage.phases.pillage import fighters
from rulebook.core.engine import Setup
from rulebook.core.moves import HIDDEN
from rulebook.core.values import Value

CLAN_KEYS = tuple(clan.lower() for clan in CLANS)
HIDDEN_PILES = ("hand", "pack", "quests", "face_down")
MOST_CARDS = 40


def write(state: State) -> dict[str, Any]:
    return {
        "age": state.age,
        "phase": state.phase,
        "dealing": state.dealing,
        "first": CLANS[state.first],
        "turn": CLANS[state.turn],
        "tokens": {name: state.tokens[name] for name in state.parts.outer if name in state.tokens},
        "pillaged": list(state.pillaged),
        "destroyed": list(state.destroyed),
        "doom": list(state.doom),
        **{CLAN_KEYS[seat]: _write_clan(state, seat) for seat in range(state.players)},
        "pillage": state.pillage and _write_pillage(state.pillage),
        "pending": [
            {key: value for key, value in (choice._asdict() | {"seat": CLANS[choice.seat]}).items() if value}
            for choice in state.pending
        ],
        "discards": list(state.discards),
        "remembers": _write_memory(state.memories[-1]),
    }


def _write_clan(state: State, seat: int) -> dict[str, Any]:
    clan = state.clans[seat]
    return {
        "rage": clan.rage,
        "glory": clan.glory,
        "steps": {stat: step + 1 for stat, step in zip(STATS, clan.steps, strict=True)},
        "figures": {place: list(clan.figures[place]) for place in sorted(clan.figures)},
        "valhalla": list(clan.valhalla),
        "upgrades": list(clan.upgrades),
        **{pile: list(clan.secret_piles[pile]) for pile in HIDDEN_PILES},
        "revealed": list(clan.revealed),
        "carried": clan.carried,
        "gains": [gain._asdict() for gain in clan.gains],
        "remembers": _write_memory(state.memories[seat]),
    }


def _write_memory(memory: Memory) -> dict[str, list[str]]:
    return {
        card: ["/".join(name for bit, name in enumerate(WHEREABOUTS) if clue >> bit & 1) for clue in memory[card]]
        for card in sorted(memory)
    }


def _write_pillage(battle: Pillage) -> dict[str, Any]:
    return {
        "province": battle.province,
        "by": CLANS[battle.by],
        "stage": battle.stage,
        "turn": CLANS[battle.turn],
        "passes": battle.passes,
        "fighters": [CLANS[seat] for seat in battle.fighters],
        "cancelled": [CLANS[seat] for seat in battle.cancelled],
        "boosted": [CLANS[seat] for seat in battle.boosted],
        "winner": None if battle.winner is None else CLANS[battle.winner],
        "fallen": [{"seat": CLANS[seat], "figure": figure} for seat, figure in battle.fallen],
    }


def read_seat(value: Value, players: int) -> int:
    """A clan by name, or a seat by number."""
    if type(value.raw) is int:
        return value.integer(0, players - 1)
    return CLANS.index(value.choice(CLANS[:players], "clan"))


def read(setup: Setup[Parts], position: Value) -> State:
    state, players = start(setup), setup.players
    position = position.table(
        "age", "phase", "dealing", "first", "turn", "tokens", "pillaged", "destroyed", "doom", "pillage",
        "pending", "discards", "remembers", *CLAN_KEYS[:players],
    )  # fmt: skip
    for seat in range(players):
        _read_clan(state, seat, position.get(CLAN_KEYS[seat], {}))
    state.discards = tuple(sorted(position.get("discards", []).choices(setup.parts.cards, "card")))
    state.memories[-1] = _read_memory(state, position.get("remembers", {}))
    state.phase = position.get("phase", "action").choice(PHASES, "phase")
    newest = max((setup.parts.cards[card].age for card in located(state)), default=1)
    state.age = position.get("age", AGES if state.phase == "over" else newest).integer(1, AGES)
    undealt = state.phase == "gifts" and not any(clan.pack for clan in state.clans)
    state.dealing = position.get("dealing", undealt).flag()
    state.first = state.turn = read_seat(position.get("first", 0), players)
    if "pillage" in position:
        state.pillage = _read_pillage(state, position["pillage"])
        state.turn = (state.pillage.by + 1) % players
    state.turn = read_seat(position.get("turn", state.turn), players)
    _read_map(state, position)
    state.pending = tuple(_read_choice(state, item) for item in position.get("pending", []).each(most=60))
    check_table(state)
    return state


def _read_map(state: State, position: Value) -> None:
    parts = state.parts
    state.destroyed = tuple(sorted(set(position.get("destroyed", []).choices(parts.outer, "outer province"))))
    state.pillaged = tuple(sorted(set(position.get("pillaged", []).choices(parts.provinces, "province"))))
    state.doom = tuple(position.get("doom", []).choices(parts.outer, "outer province"))
    for name, token in position.get("tokens", {}).table(*parts.provinces).entries().items():
        if name not in state.destroyed:
            state.tokens[name] = token.choice((ALL_STATS,) if name == YGGDRASIL else REWARDS, "reward")
    if state.phase != "setup":
        state.tokens.update(zip(setting_up.bare_provinces(state), setting_up.spare_tokens(state), strict=False))
        # Doom that is left unstated falls away from the figures, so it does not disturb what is staged.
        taken = {place for clan in state.clans for place in clan.figures}
        quiet = sorted(setting_up.undoomed(state), key=lambda name: not taken.isdisjoint(parts.reach[name]))
        state.doom += tuple(quiet[: max(0, dooms_left(state) - len(state.doom))])


def _read_clan(state: State, seat: int, entry: Value) -> None:
    clan, parts = state.clans[seat], state.parts
    entry = entry.table(
        "rage", "glory", "steps", "figures", "valhalla", "upgrades", *HIDDEN_PILES, "revealed", "carried",
        "gains", "remembers",
    )  # fmt: skip
    steps = entry.get("steps", {}).table(*STATS)
    clan.steps = tuple(steps.get(stat, 1).integer(1, STEPS) - 1 for stat in STATS)
    clan.rage = entry.get("rage", state.stat(seat, RAGE)).integer(0, 9999)
    clan.glory = entry.get("glory", 0).integer(0, 99999)
    for place, figures in entry.get("figures", {}).table(*parts.places).entries().items():
        if found := figures.choices(parts.figures, "figure", MOST_CARDS):
            clan.figures[place] = tuple(sorted(found))
    clan.valhalla = tuple(sorted(entry.get("valhalla", []).choices(parts.figures, "figure", MOST_CARDS)))
    upgrades = [card.id for card in parts.cards.values() if card.slot]
    stated = entry.get("upgrades", []).choices(upgrades, "upgrade", MOST_CARDS)
    monsters = {
        figure for figures in (clan.valhalla, *clan.figures.values()) for figure in figures if figure in upgrades
    }
    clan.set_upgrades(tuple(sorted([*stated, *monsters.difference(stated)])), parts)
    clan.set_secret_piles({pile: _read_pile(parts, entry.get(pile, [])) for pile in HIDDEN_PILES})
    clan.revealed = tuple(entry.get("revealed", []).choices(parts.cards, "card", MOST_CARDS))
    clan.carried = entry.get("carried", False).flag()
    clan.gains = tuple(_read_gain(item.table(*Gain._fields)) for item in entry.get("gains", []).each())
    state.memories[seat] = _read_memory(state, entry.get("remembers", {}))


def _read_pile(parts: Parts, cards: Value) -> tuple[str, ...]:
    if type(cards.raw) is int:
        return (HIDDEN,) * cards.integer(0, MOST_CARDS)
    return tuple(sorted(cards.choices([*parts.cards, HIDDEN], "card", MOST_CARDS)))


def _read_gain(item: Value) -> Gain:
    source = item["source"].choice(GLORY_SOURCES, "source")
    return Gain(item["age"].integer(1, AGES), source, item["glory"].integer(-9999, 9999))


def _read_memory(state: State, table: Value) -> Memory:
    def clue(item: Value) -> int:
        names = Value(item.text().split("/"), item.path).choices(WHEREABOUTS, "place")
        return sum({1 << WHEREABOUTS.index(name) for name in names})

    return {
        Value(card, clues.path).choice(state.parts.cards, "card"): tuple(map(clue, clues.each(1, MOST_CARDS)))
        for card, clues in table.entries().items()
    }


def _read_pillage(state: State, entry: Value) -> Pillage:
    entry = entry.table(
        "province", "by", "stage", "turn", "passes", "fighters", "cancelled", "boosted", "winner", "fallen"
    )
    players = state.players

    def seats(key: str, default: tuple[int, ...] = ()) -> tuple[int, ...]:
        return tuple(read_seat(item, players) for item in entry.get(key, default).each(most=players))

    province = entry["province"].choice(state.parts.provinces, "province")
    by, stage = read_seat(entry.get("by", 0), players), entry.get("stage", "call").choice(STAGES, "stage")
    fallen = [item.table("seat", "figure") for item in entry.get("fallen", []).each(most=100)]
    return Pillage(
        province,
        by,
        read_seat(entry.get("turn", (by + 1) % players if stage == "call" else by), players),
        stage,
        entry.get("passes", 0).integer(0, players),
        () if stage == "call" else seats("fighters", fighters(state, province, by)),
        seats("cancelled"),
        seats("boosted"),
        read_seat(entry["winner"], players) if "winner" in entry else None,
        tuple(
            (read_seat(item["seat"], players), item["figure"].choice(state.parts.figures, "figure")) for item in fallen
        ),
    )


def _read_choice(state: State, entry: Value) -> Choice:
    entry, parts = entry.table(*Choice._fields), state.parts
    kind = entry["kind"].choice(KINDS, "choice")
    words = {
        "place": parts.places if kind == "fate" else parts.provinces,
        "figure": parts.figures,
        "card": tuple(parts.cards),
        "to": parts.provinces,
    }
    needed = KINDS[kind].needs.split()
    stated = [entry[key].choice(known, key) if key in entry or key in needed else "" for key, known in words.items()]
    return Choice(kind, read_seat(entry["seat"], state.players), *stated)
