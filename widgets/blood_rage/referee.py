"""Set up one pillage, and see who wins it and what follows."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook import RulebookError
from rulebook.blood_rage import referee_battle
from rulebook.blood_rage.cards import YGGDRASIL, Card
from rulebook.blood_rage.components import AXES, REWARDS, STATS, STEPS, Parts
from rulebook.blood_rage.events import CLANS, figure_name
from rulebook.blood_rage.figures import present
from rulebook.blood_rage.pillage import fighters
from rulebook.blood_rage.state import State
from rulebook.core.components import Box
from rulebook.core.moves import HIDDEN
from rulebook.core.positions import View
from rulebook_widgets.blood_rage import pieces, reports
from rulebook_widgets.kit import Referee, Values, Verdict
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import svg

PICTURE_WIDTH = 350
COMPARISON = ("blood_rage.battle.strength", "blood_rage.battle.tie")


def card_options(parts: Parts, cards: Sequence[Card] | None = None) -> dict[str, str]:
    listed = sorted(parts.cards.values() if cards is None else cards, key=lambda c: (c.kind, c.name, c.age))
    return {card.id: f"{pieces.card_title(card)}, age {card.age}" for card in listed}


def step_options(parts: Parts, stat: int) -> dict[int, str]:
    return {step + 1: f"{parts.tracks[stat][step]} (step {step + 1})" for step in range(STEPS)}


def _side(figures: Sequence[str] = (), card: str | None = None) -> Values:
    return {
        "figures": list(figures),
        "card": card,
        "late": [],
        "upgrades": [],
        "steps": {"axes": 1},
        "rage": 1,
        "glory": 10,
    }


def _side_on_table(state: State, seat: int, province: str) -> Values:
    clan = state.clans[seat]
    played = [word for word in clan.face_down + clan.revealed if word != HIDDEN]
    return {
        "figures": [figure for figure, _ in present(state, seat, province)],
        "card": played[0] if played else None,
        "late": played[1:],
        "upgrades": list(clan.upgrades),
        "steps": {stat: step + 1 for stat, step in zip(STATS, clan.steps, strict=True)},
        "rage": clan.rage,
        "glory": clan.glory,
    }


def start(box: Box[Parts], view: View[State] | None) -> Values:
    sides = {clan: _side() for clan in CLANS}
    if view and (battle := view.state.pillage) and (seats := fighters(view.state, battle.province, battle.by)):
        state, province = view.state, battle.province
        sides |= {CLANS[seat]: _side_on_table(state, seat, province) for seat in range(state.players)}
        token = state.tokens[province] if province != YGGDRASIL else box.parts.tokens[0]
        return {"province": province, "token": token, "by": CLANS[seats[0]], **sides}
    sides["Wolf"] = _side(["leader", "warrior", "warrior"], "thors-hammer")
    sides["Serpent"] = _side(["warrior", "warrior", "ship"], "tyrs-smash-1")
    province = max(reversed(box.parts.outer), key=box.parts.villages.__getitem__)
    return {"province": province, "token": box.parts.tokens[0], "by": "Wolf", **sides}


def fields(box: Box[Parts], values: Values) -> Sequence[forms.Field]:
    parts = box.parts
    found = [forms.choice(("province",), "Province", parts.provinces), forms.choice(("by",), "Pillager", CLANS)]
    if values["province"] != YGGDRASIL:
        found.append(forms.choice(("token",), "Pillage token", REWARDS))
    figures = {figure: figure_name(figure) for figure in parts.figures}
    upgrades = card_options(parts, [card for card in parts.cards.values() if card.slot])
    in_play = {parts.cards[w].effect for clan in CLANS for w in (values[clan]["card"], *values[clan]["upgrades"]) if w}
    for clan in CLANS:
        found.append(forms.items((clan, "figures"), "Figures", figures, clan, most=12))
        if not values[clan]["figures"]:
            continue
        found += [
            forms.choice((clan, "card"), "Card", {None: "no card", **card_options(parts)}, clan),
            forms.items((clan, "late"), "Added later", card_options(parts, parts.late_cards), clan, most=5),
            forms.items((clan, "upgrades"), "Upgrades", upgrades, clan, most=8),
            forms.choice((clan, "steps", "axes"), "Axes", step_options(parts, AXES), clan),
        ]
        if in_play & {"steal_rage", "protect", "retain"}:
            found.append(forms.number((clan, "rage"), "Rage left", 0, 20, clan))
        if "steal_glory" in in_play:
            found.append(forms.number((clan, "glory"), "Glory", 0, 250, clan))
    return found


def judge(box: Box[Parts], values: Values) -> Verdict:
    by, province = values["by"], values["province"]
    if not values[by]["figures"]:
        raise RulebookError(f"{by} is the pillager, so give it a figure in {province} or a ship beside it.")
    sides = {}
    for clan in dict.fromkeys((by, *CLANS)):
        if values[clan]["figures"]:
            side = sides[clan] = {key: value for key, value in values[clan].items() if value is not None}
            # The form does not ask for horns, which only matter here if they are too low.
            fits = [step for step, horns in enumerate(box.parts.tracks[-1], 1) if horns >= len(side["figures"])]
            side["steps"] = {"horns": min(fits, default=STEPS)} | side["steps"]
    token = None if province == YGGDRASIL else values["token"]
    events = referee_battle(province, sides, token=token, components=box)
    compared = [event for event in events if event.rule in COMPARISON]
    if not compared:
        return Verdict(f"Nobody opposes {by}: it takes the reward, and no battle glory.", events)
    panel, height = reports.settled_battle(compared, CLANS, "", PICTURE_WIDTH)
    winner = compared[-1].seat
    totals = " to ".join(map(str, sorted((event.facts["total"] for event in compared[:-1]), reverse=True)))
    if winner is None:
        headline = f"A tie, {totals}: every clan in the battle loses."
    else:
        reward = "and takes the reward" if CLANS[winner] == by else "but did not pillage, so nobody takes the reward"
        headline = f"{CLANS[winner]} wins, {totals}, {reward}."
    return Verdict(headline, events, svg(PICTURE_WIDTH, height, "The battle", panel))


REFEREE = Referee("Set up a battle", start, fields, judge)
