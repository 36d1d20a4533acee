"""The column beside the map: the age track, the clan sheets and Valhalla. Each comes with its height."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache

from rulebook.blood_rage.model.components import AGES, HORNS, STATS, Parts
from rulebook.blood_rage.model.figures import reserve, strength_of
from rulebook.blood_rage.model.state import State
from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board import clicks, pieces
from rulebook_widgets.blood_rage.board.pieces import CLAN_COLOURS, CREAM, EMBER, FAINT, GOLD, INK, left
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, at, join, tag, text

WIDTH = 304
Block = tuple[Markup, float]


def age_track(scene: Scene[State]) -> Block:
    state, boxes = scene.state, []
    first_doomed = 1 if state.phase == "setup" else AGES + 1 - len(state.doom)
    doomed = dict(enumerate(state.doom, first_doomed))
    for age, glory in enumerate(state.parts.ragnarok_glory, 1):
        now = age == state.age
        words = doomed.get(age, "?" if state.phase == "setup" else "fallen")
        boxes.append(
            tag(
                "g",
                tag("title", f"Age {age}: Ragnarok takes this province, and pays {glory} glory a figure"),
                pieces.panel(98, 50, CREAM if now else "#38505f"),
                text(49, 11, f"{'▶ ' * now}Age {age}", 13, CREAM if now else FAINT, font_weight=700),
                text(49, 26, words[:12], 12, EMBER if age in doomed else FAINT),
                text(49, 40, f"{glory} glory/figure", 12, FAINT),
                transform=at(103 * (age - 1), 0),
            )
        )
    return scene.part("ages", halo(0, 0, WIDTH, 50), boxes), 50


@lru_cache(maxsize=512)
def _tracks(parts: Parts, steps: tuple[int, ...], raised: tuple[bool, ...]) -> Markup:
    drawn = []
    for row, stat in enumerate(STATS):
        y = 27 + 17 * row
        drawn.append(left(8, y + 8, stat.capitalize(), 12, GOLD if raised[row] else FAINT))
        for step, value in enumerate(parts.tracks[row]):
            here, x = step == steps[row], 50 + 22 * step
            fill = (GOLD if raised[row] else CREAM) if here else pieces.TOKEN_COLOURS[stat]
            drawn.append(tag("rect", x=x, y=y, width=21, height=16, rx=3, fill=fill, opacity=1 if here else 0.45))
            drawn.append(text(x + 10.5, y + 8.5, value, 12, INK if here else FAINT, font_weight=700 if here else None))
    return join(drawn)


def _change(now: int, before: int) -> Markup:
    return tag("tspan", f" {now - before:+}", fill=GOLD, font_size=12) if now != before else Markup()


def _known_cards(scene: Scene[State], seat: int) -> list[tuple[float, Markup]]:
    state, clan = scene.state, scene.state.clans[seat]
    cards = state.parts.cards
    chips = [pieces.card_chip(cards[word]) for word in clan.upgrades]
    chips += [pieces.card_chip(cards[word]) for word in clan.quests if word != HIDDEN]
    if hidden := clan.quests.count(HIDDEN):
        chips.append(pieces.chip(f"{counted(hidden, 'quest')} face down", pieces.KIND_COLOURS["quest"]))
    if seat != scene.me and state.players > 2 and (held := [word for word in clan.hand if word != HIDDEN]):
        chips += [pieces.plain("In hand:"), *(pieces.card_chip(cards[word]) for word in held)]
    return chips


def _reserve(scene: Scene[State], y: float) -> Markup:
    state, seat = scene.state, scene.me
    figures = [
        clicks.off_board(
            scene, seat, name, False, pieces.figure(seat, name, strength_of(state, seat, name), count),
            at(90 + 46 * n, y + 28),
        )
        for n, (name, count) in enumerate(Counter(reserve(state, seat)).items())
    ]  # fmt: skip
    return scene.part("reserve", halo(7, y + 7, WIDTH - 14, 39, 4), left(8, y + 28, "Reserve", 12, FAINT), figures)


def clan_sheet(scene: Scene[State], seat: int) -> Block:
    state, mine = scene.state, seat == scene.me
    clan = state.clans[seat]
    was = scene.before.state.clans[seat] if scene.before and scene.before.state.players == state.players else clan
    colour, moving = CLAN_COLOURS[seat], state.to_move == seat
    bonus = mine and [
        left(8, 86, "Final bonus", 12, FAINT),
        (text(60.5 + 22 * step, 86, glory, 12, CREAM) for step, glory in enumerate(state.parts.bonus) if glory),
    ]
    top = 97 if mine else 80
    chips, chips_height = pieces.flow(_known_cards(scene, seat), 8, top, WIDTH - 14)
    height = top + chips_height + 2 + 50 * mine
    name = [
        tag("tspan", f"{'▶ ' * moving}{scene.names[seat][:9]}", font_weight=700),
        tag("tspan", " you" * (scene.view.seat == seat) + " · 1st" * (state.first == seat), font_size=12, fill=FAINT),
    ]
    raised = tuple(now > before for now, before in zip(clan.steps, was.steps, strict=True))
    facts = (
        left(190, 35, [f"{clan.rage} rage", _change(clan.rage, was.rage)], 14, "#ffb3a7" if clan.rage else FAINT, True),
        left(190, 53, f"{clan.on_board} of {state.stat(seat, HORNS)} figures", 12, FAINT),
        left(190, 69, counted(len(clan.hand), "card"), 12, FAINT),
    )
    sheet = scene.part(
        f"sheet {seat}",
        halo(0, 0, WIDTH, height),
        pieces.panel(WIDTH, height, colour if moving else "#38505f"),
        pieces.emblem(seat, 16, 14),
        left(29, 14, name, 14, colour),
        left(190, 14, [f"{clan.glory} glory", _change(clan.glory, was.glory)], 14, CREAM, True),
        _tracks(state.parts, clan.steps, raised),
        facts,
        bonus,
        chips,
        mine and _reserve(scene, top + chips_height - 2),
    )
    return sheet, height


def valhalla(scene: Scene[State]) -> Block:
    state, across = scene.state, 6
    dead = Counter((seat, figure) for seat, clan in enumerate(state.clans) for figure in clan.valhalla)
    height = 6 + 42 * -(-len(dead) // across) if dead else 28
    figures = (
        clicks.off_board(
            scene, seat, name, True, pieces.figure(seat, name, strength_of(state, seat, name), count),
            at(90 + 38 * (n % across), 26 + 42 * (n // across)),
        )
        for n, ((seat, name), count) in enumerate(dead.items())
    )  # fmt: skip
    hall = tag("rect", width=WIDTH, height=height, rx=8, fill="#3a3420", stroke="#9c8a45")
    title = left(8, height / 2, "Valhalla" if dead else "Valhalla is empty", 12, "#f1dfa0", bool(dead))
    return scene.part("valhalla", halo(0, 0, WIDTH, height), hall, title, figures), height
