"""Panels under the map: a battle's sums, and the phases that close an age without waiting for anyone."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence

from rulebook.blood_rage import battle_sums
from rulebook.blood_rage.model.components import DEALT
from rulebook.blood_rage.model.figures import Term
from rulebook.blood_rage.model.recaps import age_end, last_battle
from rulebook.blood_rage.model.state import State
from rulebook.core.events import Event
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board import pieces
from rulebook_widgets.blood_rage.board.pieces import CLAN_COLOURS, CREAM, EMBER, FAINT, GOLD, left
from rulebook_widgets.blood_rage.board.sheets import Block
from rulebook_widgets.playing.scene import Scene, halo
from rulebook_widgets.ui.markup import Markup, join, text

WIDTH = 572
STAGES = {"call": "the call to battle", "cards": "cards face down", "late": "cards revealed"}
OPENERS = {
    "blood_rage.quest.region": "Quest",
    "blood_rage.quest.valhalla": "Quest",
    "blood_rage.ragnarok.destroy": "Ragnarok",
    "blood_rage.ragnarok.glory": "Ragnarok",
    "blood_rage.ruling.witch": "Ragnarok",
    "blood_rage.valhalla.release": "Valhalla",
    "blood_rage.age.end": "New age",
    "blood_rage.end.stats": "The end",
    "blood_rage.end.winner": "The end",
}
"""The heading that starts at an event of each rule."""


def _term_chip(term: Term) -> tuple[float, Markup]:
    played = term.card is not None and not term.card.figure
    return pieces.chip(
        str(term), pieces.KIND_COLOURS["battle"] if played else "#36485a", term.card.text if term.card else ""
    )


def sums_panel(
    title: str,
    sums: Mapping[int, Sequence[Term]],
    names: Sequence[str],
    width: float = WIDTH,
    unrevealed: Mapping[int, str] | None = None,
    winner: int | None = None,
) -> Block:
    rows, y = [], 28.0
    for seat, terms in sums.items():
        hidden = (unrevealed or {}).get(seat)
        added = [*map(_term_chip, terms), *([pieces.chip(hidden, pieces.INK)] if hidden else [])]
        chips = [piece for chip in added for piece in (pieces.plain("+"), chip)][1:] or [pieces.plain("nothing")]
        placed, height = pieces.flow(chips, 102, y, width - 170)
        total = f"= {sum(term.strength for term in terms)}{'+?' * bool(hidden)}{' ★' * (seat == winner)}"
        rows += [
            pieces.emblem(seat, 16, y + 9),
            left(29, y + 9, names[seat][:8], 13, CLAN_COLOURS[seat], True),
            join(placed),
            text(width - 8, y + 9, total, 15, GOLD if seat == winner else CREAM, text_anchor="end", font_weight=700),
        ]
        y += height + 3
    frame = join(halo(0, 0, width, y + 2), pieces.panel(width, y + 2, "#b5483c"))
    return join(frame, left(9, 14, title, 13, CREAM, True), rows), y + 2


def settled_battle(events: Sequence[Event], names: Sequence[str], lead: str, width: float = WIDTH) -> Block:
    """From the events of a comparison of strength: one for each side, then the verdict."""
    *sides, verdict = events
    outcome = "a tie, so all lose" if verdict.seat is None else f"{names[verdict.seat][:12]} wins"
    sums = {event.seat or 0: event.facts["terms"] for event in sides}
    return sums_panel(f"{lead}{sides[0].facts['province']}: {outcome}", sums, names, width, winner=verdict.seat)


def _battle(scene: Scene[State]) -> Block | None:
    state, battle = scene.state, scene.state.pillage
    if battle and battle.stage in STAGES:
        unrevealed = {
            seat: "a card face down" if word == HIDDEN else f"{state.parts.cards[word]}, face down"
            for seat, clan in enumerate(state.clans)
            for word in clan.face_down
        }
        title = f"{scene.names[battle.by][:12]} pillages {battle.province}: {STAGES[battle.stage]}"
        return sums_panel(title, battle_sums(scene.view), scene.names, unrevealed=unrevealed)
    compared = last_battle(scene.view.log())
    return settled_battle(compared, scene.names, "Last battle, in ") if compared else None


def _told(scene: Scene[State]) -> list[tuple[Event, str]]:
    """The end of the age in lines. A quest's glory and stat step join the line of the quest."""
    lines: list[tuple[Event, str]] = []
    for event in age_end(scene.view.log(), scene.state.phase):
        facts = event.facts
        if lines and event.rule in ("blood_rage.quest.reward", "blood_rage.stats.raise"):
            prize = f" +{facts['glory']} glory" if "glory" in facts else f", +1 {facts['stat']} step"
            quest = next((n for n in reversed(range(len(lines))) if "met" in lines[n][0].facts), None)
            if quest is not None:
                lines[quest] = lines[quest][0], lines[quest][1] + prize
                continue
        if "met" in facts:
            verdict = "completes" if facts["met"] else "fails"
            why = facts["why"].removeprefix("strength ").replace(" against ", " to ")
            lines.append((event, f"{scene.names[event.seat or 0]} {verdict} {facts['card']} ({why})"))
        elif event.rule != "blood_rage.age.phases":
            lines.append((event, event.text(scene.names)))
    return lines


def _age_end(scene: Scene[State]) -> Block | None:
    if not (told := _told(scene)):
        return None
    rows, y, heading = [], 34, ""
    for event, words in told:
        if OPENERS.get(event.rule, heading) != heading:
            heading = OPENERS[event.rule]
            rows.append(left(9, y, heading, 12, EMBER, True))
        for line in textwrap.wrap(words, 76, subsequent_indent="\N{NO-BREAK SPACE}" * 3):
            rows.append(left(86, y, line, 12, CREAM if event.seat is not None else FAINT))
            y += 16
    state = scene.state
    title = f"The end of age {state.age - (state.phase == 'gifts')}"
    frame = join(halo(0, 0, WIDTH, y - 4), pieces.panel(WIDTH, y - 4, EMBER))
    return join(frame, left(9, 14, title, 13, CREAM, True), rows), y - 4


def reports(scene: Scene[State]) -> list[Block]:
    """They stay on show until the viewer has made a first pick in the next age."""
    state = scene.state
    if state.phase == "gifts" and not state.dealing and len(state.clans[scene.me].pack) < DEALT:
        return []
    found = {"battle": _battle(scene), "age end": _age_end(scene)}
    return [(scene.part(name, block[0]), block[1]) for name, block in found.items() if block]
