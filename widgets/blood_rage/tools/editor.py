"""The lab's form for a Blood Rage position."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook.blood_rage.model.components import AGES, REWARDS, STATS, Parts
from rulebook.blood_rage.model.events import CLANS, figure_name
from rulebook.blood_rage.model.positions import CLAN_KEYS
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.pillage import is_in
from rulebook.core.engine import Setup
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board.table import PHASE_NAMES
from rulebook_widgets.blood_rage.tools.editor_by_hand import WITH_QUESTS, dismiss_monsters, move
from rulebook_widgets.blood_rage.tools.referee import card_options, step_options
from rulebook_widgets.kit import Editor, Values
from rulebook_widgets.ui import forms

PHASES = dict(zip(("gifts", "action", "discard", "quest", "ragnarok", "valhalla"), PHASE_NAMES, strict=True))


def draft(view: View[State]) -> Values:
    """A pillage goes back to its call to battle, and half-made choices are left behind."""
    state, written = view.state, view.to_dict()
    battle = state.pillage
    calling = battle and battle.stage in ("call", "cards", "late") and is_in(state, battle.by, battle.province)
    values = {key: written[key] for key in ("age", "first", "turn", "tokens", "pillaged", "destroyed", "doom")}
    values["phase"] = {"setup": "gifts", "over": "valhalla"}.get(state.phase, state.phase)
    values["pillage"] = battle.province if battle and calling else None
    if battle and calling:
        values["turn"] = CLANS[battle.by]
    for key, clan in zip(CLAN_KEYS, state.clans, strict=False):
        values[key] = {
            name: written[key][name] for name in ("rage", "glory", "steps", "valhalla", "upgrades", "quests")
        }
        values[key] |= {
            "figures": [(figure, place) for place, figures in sorted(clan.figures.items()) for figure in figures],
            "hand": [*clan.hand, *clan.face_down, *clan.revealed],
            "pack": [] if state.dealing else list(clan.pack),
        }
    return values


def _clan_fields(setup: Setup[Parts], values: Values, seat: int) -> list[forms.Field]:
    parts, key, name = setup.parts, CLAN_KEYS[seat], CLANS[seat]
    dealt = [c for c in parts.cards.values() if c.age <= values["age"] and c.id in parts.decks[c.age, setup.players]]
    cards = {HIDDEN: "? (any card)", **card_options(parts, dealt)}
    owned = [figure for figure in parts.figures if figure not in parts.cards or figure in values[key]["upgrades"]]
    placings = {
        (figure, place): f"{figure_name(figure)} in {place}"
        for figure in dict.fromkeys([*owned, *(figure for figure, _ in values[key]["figures"])])
        for place in (parts.fjords if figure in parts.ships else parts.provinces)
    }
    quests = {HIDDEN: "? (any quest)", **card_options(parts, [card for card in dealt if card.kind == "quest"])}
    return [
        forms.items((key, "figures"), "On the map", placings, name),
        forms.items((key, "hand"), "Hand", cards, name, most=12),
        *([forms.items((key, "pack"), "Pack", cards, name, most=8)] if values["phase"] == "gifts" else []),
        *([forms.items((key, "quests"), "Quests laid", quests, name)] if values["phase"] in WITH_QUESTS else []),
        forms.items((key, "upgrades"), "Upgrades", card_options(parts, [card for card in dealt if card.slot]), name),
        forms.items((key, "valhalla"), "Valhalla", {figure: figure_name(figure) for figure in owned}, name),
        forms.number((key, "rage"), "Rage left", 0, 24, name),
        forms.number((key, "glory"), "Glory", 0, 250, name),
        *(
            forms.choice((key, "steps", stat), f"{stat.capitalize()} stat", step_options(parts, n), name)
            for n, stat in enumerate(STATS)
        ),
    ]


def fields(setup: Setup[Parts], values: Values) -> Sequence[forms.Field]:
    parts, clans = setup.parts, CLANS[: setup.players]
    pillages = {None: "none"} | {name: name for name in parts.provinces}
    tokens = {None: "any"} | {reward: reward for reward in REWARDS}
    return [
        forms.number(("age",), "Age", 1, AGES, "The age"),
        forms.choice(("phase",), "Phase", PHASES, "The age"),
        forms.choice(("first",), "First player", clans, "The age"),
        forms.choice(("turn",), "Whose turn", clans, "The age"),
        *([forms.choice(("pillage",), "Pillaging now", pillages, "The age")] if values["phase"] == "action" else []),
        forms.items(("destroyed",), "Destroyed", parts.outer, "The map", most=len(parts.outer)),
        forms.items(("doom",), "Doomed, in order", parts.outer, "The map", most=AGES),
        forms.items(("pillaged",), "Pillaged", parts.provinces, "The map"),
        *(
            forms.choice(("tokens", n), f"{n} token", tokens, "The map")
            for n in parts.outer
            if n not in values["destroyed"]
        ),
        *(field for seat in range(setup.players) for field in _clan_fields(setup, values, seat)),
    ]


def make_room(setup: Setup[Parts], values: Values, edited: forms.Field) -> None:
    """Doom that no longer fits the age is dropped, the earliest first."""
    if edited.path[0] in ("age", "phase", "destroyed"):
        to_come = AGES - values["age"] + (values["phase"] != "valhalla")
        doom = [name for name in values["doom"] if name not in values["destroyed"]]
        values["doom"] = doom[max(0, len(doom) - to_come) :]
    elif edited.path[-1] == "upgrades":
        dismiss_monsters(values[str(edited.path[0])])


def position(setup: Setup[Parts], values: Values) -> Values:
    phase, province = values["phase"], values.pop("pillage")
    values["tokens"] = {name: token for name, token in values["tokens"].items() if token}
    if province and phase == "action":
        values["pillage"] = {"province": province, "by": values.pop("turn")}
    for key in CLAN_KEYS[: setup.players]:
        clan = values[key]
        placed: dict[str, list[str]] = {}
        for figure, place in clan["figures"]:
            placed.setdefault(place, []).append(figure)
        clan["figures"] = placed
        clan["pack"] = clan["pack"] if phase == "gifts" else []
        clan["quests"] = clan["quests"] if phase in WITH_QUESTS else []
    return values


EDITOR = Editor(draft, fields, position, make_room, move)
