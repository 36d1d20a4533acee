"""What moving a figure, a card or a stat marker by hand does to the lab's form."""

from __future__ import annotations

from rulebook.blood_rage.model.events import TROOPS
from rulebook.blood_rage.model.positions import CLAN_KEYS
from rulebook.blood_rage.model.state import State
from rulebook.core.errors import require
from rulebook.core.game import View
from rulebook_widgets.kit import Drop, Values

WITH_QUESTS = ("action", "discard", "quest")


def move(view: View[State], values: Values, drop: Drop) -> None:
    if drop.kind == "figure":
        seat, figure = drop.what.split(" ", 1)
        _move_figure(values[CLAN_KEYS[int(seat)]], figure, drop.origin, drop.target)
    elif drop.kind == "card":
        _move_card(view.state, values, drop)
    else:
        _, seat, stat = drop.kind.split()
        values[CLAN_KEYS[int(seat)]]["steps"][stat] = int(drop.target) + 1  # a position counts steps from 1


def dismiss_monsters(clan: Values) -> None:
    """A monster leaves with its card."""
    owned = (*TROOPS, *clan["upgrades"])
    clan["figures"] = [(figure, place) for figure, place in clan["figures"] if figure in owned]
    clan["valhalla"] = [figure for figure in clan["valhalla"] if figure in owned]


def _move_figure(clan: Values, figure: str, origin: str, target: str) -> None:
    """The reserve is whatever is nowhere else."""
    if origin == "valhalla":
        clan["valhalla"].remove(figure)
    elif origin != "reserve":
        clan["figures"].remove((figure, origin))
    if target == "valhalla":
        clan["valhalla"].append(figure)
    elif target != "reserve":
        clan["figures"].append((figure, target))


def _move_card(state: State, values: Values, drop: Drop) -> None:
    """A pack keeps its size, so there a card changes places with the one that it is put on."""
    origin = _pile(state, values, drop.origin, drop.what)
    origin.remove(drop.what)
    target = _pile(state, values, drop.target, drop.what)
    target.append(drop.what)
    if drop.onto and "pack" in drop.origin + drop.target:
        _pile(state, values, drop.target, drop.onto).remove(drop.onto)
        _pile(state, values, drop.origin, drop.onto).append(drop.onto)
    for key in CLAN_KEYS[: state.players]:
        dismiss_monsters(values[key])


def _pile(state: State, values: Values, place: str, word: str) -> list[str]:
    """Whatever is put on a clan sheet lies there as what it is."""
    (pile, seat), card = place.split(), state.parts.cards[word]
    if pile in ("upgrades", "quests"):
        pile = "quests" if card.kind == "quest" else "upgrades"
        message = f"{card.name} is neither an upgrade nor a quest, so it cannot lie on a clan sheet."
        require(card.slot or pile == "quests", "blood_rage.upgrade.slots", message)
        message = "Quests are laid in the action phase, and are gone after the quest phase."
        require(pile == "upgrades" or values["phase"] in WITH_QUESTS, "blood_rage.quest.commit", message)
    require(
        pile != "pack" or values["phase"] == "gifts", "blood_rage.gifts.draft", "Packs are only in the gifts phase."
    )
    cards: list[str] = values[CLAN_KEYS[int(seat)]][pile]
    return cards
