"""Each clan's sheet, and the summary that it folds into."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from rulebook.blood_rage.model.components import AXES, HORNS, RAGE, STATS, Parts
from rulebook.blood_rage.model.state import Clan, State
from rulebook.core.events import counted
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board import pieces
from rulebook_widgets.blood_rage.board.pieces import (
    CLAN_COLOURS,
    CREAM,
    EDGE,
    FAINT,
    GOLD,
    INK,
    SMALL,
    Chip,
    centred,
    change,
    write,
)
from rulebook_widgets.playing.motion import anchor
from rulebook_widgets.playing.regions import Folded, Piece
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, join, tag

WIDTH = 220
RAGE_INK = "#ffb3a7"
CELL, ROW, TRACKS_X, TRACKS_Y = 18, 16, 42, 21


def earlier(scene: Scene[State]) -> State:
    """The table at the viewer's last move."""
    before = scene.before
    return before.state if before and before.state.players == scene.state.players else scene.state


def _cell(row: int, step: int) -> tuple[int, int]:
    return TRACKS_X + CELL * step, TRACKS_Y + ROW * row


def _numbers(values: tuple[object, ...], row: int, skipped: int | None = None) -> Markup:
    cells = ((value, *_cell(row, step)) for step, value in enumerate(values) if step != skipped and value)
    numbers = (tag("text", value, x=x + CELL // 2, y=y + 11) for value, x, y in cells)
    return tag("g", numbers, font_size=SMALL, fill=FAINT, text_anchor="middle")


@lru_cache(maxsize=512)
def _track(parts: Parts, row: int, step: int, raised: bool) -> Markup:
    values, (x, y) = parts.tracks[row], _cell(row, step)
    size, colour = {"y": y, "height": ROW - 2, "rx": 3}, pieces.TOKEN_COLOURS[STATS[row]]
    return join(
        write(6, y + 7, STATS[row].capitalize(), fill=GOLD if raised else FAINT),
        tag("rect", x=TRACKS_X, width=CELL * len(values), fill=colour, opacity=0.45, **size),
        _numbers(values, row, step),
        tag("rect", x=x, width=CELL, fill=GOLD if raised else CREAM, **size),
        centred(x + CELL / 2, y + 7, values[step], fill=INK, bold=True),
    )


def _tracks(scene: Scene[State], seat: int, clan: Clan, was: Clan) -> list[Markup]:
    parts, drawn = scene.state.parts, []
    for row, (stat, now) in enumerate(zip(STATS, clan.steps, strict=True)):
        drawn.append(tag("g", _track(parts, row, now, now > was.steps[row]), **scene.shows(f"{stat} stat", seat=seat)))
        for step in range(len(parts.tracks[row])) if scene.by_hand else ():
            track, label = f"step {seat} {stat}", f"{scene.names[seat]}'s {stat}, step {step + 1}"
            marks = scene.piece(track, "", step, label) if step == now else scene.place(step, label, track)
            drawn.append(tag("g", pieces.target(*_cell(row, step), CELL, ROW - 2), **marks))
    return drawn


def _chips(scene: Scene[State], seat: int, clan: Clan, was: Clan) -> list[Chip]:
    def known(pile: str) -> list[Chip]:
        cards = [scene.state.parts.cards[word] for word in getattr(clan, pile) if word != HIDDEN]
        chips = [pieces.card_chip(card, pile == "upgrades" and card.id not in was.upgrades) for card in cards]
        marks = [scene.piece("card", card.id, f"{pile} {seat}", pieces.card_title(card)) for card in cards]
        return [
            (width, tag("g", chip, **mark) if mark else chip) for (width, chip), mark in zip(chips, marks, strict=True)
        ]

    chips = known("upgrades") + known("quests")
    if hidden := clan.quests.count(HIDDEN):
        new = len(clan.quests) > len(was.quests)
        width, chip = pieces.chip(f"{counted(hidden, 'quest')} face down", pieces.KIND_COLOURS["quest"], new=new)
        chips.append((width, tag("g", chip, **scene.shows("quests laid", seat=seat))))
    if seat != scene.me and (held := known("hand")):
        chips += [pieces.plain("In hand:"), *held]
    return chips


def _name(scene: Scene[State], seat: int, room: float) -> Markup:
    """With ▶ for the clan to move."""
    name = f"{'▶' * (scene.state.to_move == seat)}{scene.short_names(9)[seat]}"
    words = write(19, 11, name, 12, CLAN_COLOURS[seat], True, room=room)
    return join(tag("title", scene.names[seat]), pieces.emblem(seat, 11, 11), words)


def _heading(scene: Scene[State], seat: int, was: Clan) -> Markup:
    clan = scene.state.clans[seat]
    glory = [f"{clan.glory} glory", change(clan.glory, was.glory)]
    score = write(WIDTH - 6, 11, glory, 12, CREAM, True, "end", **scene.shows("glory", seat=seat))
    end = WIDTH - 10 - pieces.width_of(f"{clan.glory} glory", 12, bold=True) - 38 * (clan.glory != was.glory)
    if scene.state.first != seat:
        return join(_name(scene, seat, end - 21), score)
    words = [tag("title", "First player of this age"), "starts"]
    marker = write(end, 11, words, fill=FAINT, anchor="end", font_style="italic", **scene.shows("First player"))
    return join(_name(scene, seat, end - 55), marker, score)


def _rage(scene: Scene[State], seat: int, x: float, y: float, was: Clan) -> Markup:
    state, before = scene.state, earlier(scene)
    rage, refilled = state.clans[seat].rage, before.age != state.age or before.phase in ("setup", "gifts")
    words = [f"{rage} rage", not refilled and change(rage, was.rage)]
    return write(x, y, words, fill=RAGE_INK if rage else FAINT, **scene.shows("rage left", seat=seat))


def _figures(state: State, seat: int) -> str:
    return f"{state.clans[seat].on_board}/{state.stat(seat, HORNS)} figures"


def _frame(scene: Scene[State], seat: int, width: float, height: float) -> Markup:
    edge = CLAN_COLOURS[seat] if scene.state.to_move == seat else EDGE
    return pieces.panel(width, height, edge, "#2a4051" if seat == scene.view.seat else pieces.PANEL)


def sheet(scene: Scene[State], seat: int) -> Piece:
    state = scene.state
    clan, was = state.clans[seat], earlier(scene).clans[seat]
    mine, x = seat == scene.me, TRACKS_X + 6 * CELL + 4
    bonus = mine and [write(6, _cell(3, 0)[1] + 7, "Final bonus", fill=FAINT), _numbers(state.parts.bonus, 3)]
    top = _cell(3 + mine, 0)[1] + 1
    chips, chips_height = pieces.flow(_chips(scene, seat, clan, was), 6, top, WIDTH - 12)
    height = top + chips_height + 2
    hand = {**scene.shows("hand", seat=seat), **scene.place(f"hand {seat}", f"{scene.names[seat]}'s hand", "card")}
    drawn = scene.part(
        f"sheet {seat}",
        _frame(scene, seat, WIDTH, height),
        _heading(scene, seat, was),
        _tracks(scene, seat, clan, was),
        _rage(scene, seat, x, TRACKS_Y + 7, was),
        write(x, TRACKS_Y + 7 + ROW, counted(len(clan.hand), "card"), fill=FAINT, **hand),
        write(x, TRACKS_Y + 7 + 2 * ROW, _figures(state, seat), fill=FAINT, room=WIDTH - x - 4),
        bonus,
        chips,
        **anchor(f"clan {seat}"),
        **scene.place(f"upgrades {seat}", f"{scene.names[seat]}'s sheet", "card"),
    )
    return Piece(WIDTH, height, drawn)


def _wide_summary(scene: Scene[State], seat: int, was: Clan) -> list[Markup]:
    state, clan = scene.state, scene.state.clans[seat]

    def marked(words: str, grown: bool) -> Markup:
        return tag("tspan", words, "▲" * grown, fill=GOLD if grown else None)

    raised = [now > before for now, before in zip(clan.steps, was.steps, strict=True)]
    stats = [
        marked(f"Rage {state.stat(seat, RAGE)}", raised[RAGE]),
        marked(f" Axes {state.stat(seat, AXES)}", raised[AXES]),
        marked(f" Horns {clan.on_board}/{state.stat(seat, HORNS)}", raised[HORNS]),
    ]
    cards = [
        counted(len(clan.hand), "card"),
        marked(f" · {counted(len(clan.quests), 'quest')}", len(clan.quests) > len(was.quests)),
        marked(f" · {counted(len(clan.upgrades), 'upgrade')}", not set(clan.upgrades) <= set(was.upgrades)),
    ]
    squeezed: dict[str, Any] = {"textLength": WIDTH - 76, "lengthAdjust": "spacingAndGlyphs"}
    return [
        _heading(scene, seat, was),
        _rage(scene, seat, 6, 26, was),
        write(71, 26, stats, fill=FAINT, **squeezed, **scene.shows(*(f"{stat} stat" for stat in STATS), seat=seat)),
        write(6, 40, cards, fill=FAINT, **scene.shows("hand", "quests laid", "upgrades", seat=seat)),
    ]


def _narrow_summary(scene: Scene[State], seat: int, width: float, was: Clan) -> list[Markup | bool]:
    clan = scene.state.clans[seat]
    glory = [f"{clan.glory} glory", change(clan.glory, was.glory)]
    grown = clan.steps != was.steps or clan.upgrades != was.upgrades or len(clan.quests) > len(was.quests)
    return [
        _name(scene, seat, width - 23),
        write(4, 24, glory, **scene.shows("glory", seat=seat)),
        _rage(scene, seat, 4, 37, was),
        write(4, 50, _figures(scene.state, seat), fill=FAINT, room=width - 14),
        grown and pieces.star(width - 2, 2),
    ]


def clan(scene: Scene[State], seat: int, width: float) -> Folded:
    """`width` is the summary's."""
    was, height = earlier(scene).clans[seat], 58 if scene.narrow else 49
    lines = _narrow_summary(scene, seat, width, was) if scene.narrow else _wide_summary(scene, seat, was)
    marks = {**anchor(f"clan {seat}"), **scene.place(f"hand {seat}", f"{scene.names[seat]}'s hand", "card")}
    summary = scene.part(
        f"sheet {seat}", _frame(scene, seat, width, height), lines, pieces.opener(width, height), **marks
    )
    return Folded(Piece(width, height, summary), sheet(scene, seat), f"{scene.names[seat]}'s sheet")
