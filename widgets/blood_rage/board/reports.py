"""Panels that recall: a battle's sums, and the phases that close an age without waiting for anyone."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rulebook.blood_rage import battle_sums
from rulebook.blood_rage.model.components import DEALT
from rulebook.blood_rage.model.figures import Term
from rulebook.blood_rage.model.recaps import age_end, last_battle
from rulebook.blood_rage.model.state import State
from rulebook.core.events import Event
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board import pieces
from rulebook_widgets.blood_rage.board.pieces import CLAN_COLOURS, CREAM, EMBER, FAINT, GOLD, Chip, write
from rulebook_widgets.blood_rage.board.sheets import WIDTH
from rulebook_widgets.blood_rage.board.sidelines import SUMMARY_HEIGHT
from rulebook_widgets.playing.motion import anchor
from rulebook_widgets.playing.regions import Folded, Piece
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import join

BATTLE_EDGE = "#d0584a"
STORY_WIDTH = 350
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


class Sums(NamedTuple):
    title: str
    standing: str
    terms: Mapping[int, Sequence[Term]]
    unrevealed: Mapping[int, str]
    winner: int | None = None

    def total(self, seat: int) -> str:
        known = sum(term.strength for term in self.terms[seat])
        return f"{known}{'+?' * (seat in self.unrevealed)}{' ★' * (seat == self.winner)}"


def _term_chip(term: Term) -> Chip:
    played = term.card is not None and not term.card.figure
    fill = pieces.KIND_COLOURS["battle"] if played else "#36485a"
    return pieces.chip(str(term), fill, term.card.text if term.card else "")


def sums_panel(sums: Sums, names: Sequence[str], width: float = WIDTH) -> Piece:
    rows, y = [], 34.0
    for seat, terms in sums.terms.items():
        hidden = sums.unrevealed.get(seat)
        added = [*map(_term_chip, terms), *([pieces.chip(hidden, pieces.INK)] if hidden else [])]
        chips = [piece for chip in added for piece in (pieces.plain("+"), chip)][1:] or [pieces.plain("nothing")]
        placed, height = pieces.flow(chips, 6, y + 16, width - 12)
        rows += [
            pieces.emblem(seat, 11, y + 7),
            write(19, y + 7, names[seat], 12, CLAN_COLOURS[seat], True, room=width - 90),
            join(placed),
            write(width - 6, y + 7, f"= {sums.total(seat)}", 13, GOLD if seat == sums.winner else CREAM, True, "end"),
        ]
        y += height + 17
    heading = write(6, 11, sums.title, 12, bold=True, room=width - 12), write(6, 25, sums.standing, room=width - 12)
    return Piece(width, y + 1, join(pieces.panel(width, y + 1, BATTLE_EDGE), heading, rows))


def settled(events: Sequence[Event], names: Sequence[str], lead: str = "Battle in") -> Sums:
    """From the events of a comparison of strength: one for each side, then the verdict."""
    *sides, verdict = events
    outcome = "A tie, so all lose" if verdict.seat is None else f"{names[verdict.seat]} wins"
    terms = {event.seat or 0: event.facts["terms"] for event in sides}
    return Sums(f"{lead} {sides[0].facts['province']}", outcome, terms, {}, verdict.seat)


def _sums(scene: Scene[State], names: Sequence[str]) -> Sums | None:
    state, battle = scene.state, scene.state.pillage
    if battle and battle.stage in STAGES:
        unrevealed = {
            seat: "a card face down" if word == HIDDEN else f"{state.parts.cards[word]}, face down"
            for seat, clan in enumerate(state.clans)
            for word in clan.face_down
        }
        title = f"{names[battle.by]} pillages {battle.province}"
        return Sums(title, STAGES[battle.stage].capitalize(), battle_sums(scene.view), unrevealed)
    compared = last_battle(scene.view.log())
    return settled(compared, names, "Last battle, in") if compared else None


def _is_past(scene: Scene[State]) -> bool:
    """An age's reports stay on show until the viewer has made a first pick in the next."""
    state = scene.state
    return state.phase == "gifts" and not state.dealing and len(state.clans[scene.me].pack) < DEALT


def battle(scene: Scene[State], width: float) -> Folded | None:
    names = scene.short_names(9)
    if _is_past(scene) or not (sums := _sums(scene, names)):
        return None
    step = min(60, (width - 12) / max(len(sums.terms), 1))
    totals = (
        [
            pieces.emblem(seat, 11 + step * n, 28),
            write(
                18 + step * n, 28, sums.total(seat), 12, GOLD if seat == sums.winner else CREAM, True, room=step - 14
            ),
        ]
        for n, seat in enumerate(sums.terms)
    )
    summary = _summary(sums.title, width, BATTLE_EDGE, totals)
    both = (
        piece._replace(drawn=scene.part("battle", piece.drawn, **anchor("battle")))
        for piece in (summary, sums_panel(sums, names))
    )
    return Folded(next(both), next(both), "The battle's sums")


def _summary(title: str, width: float, edge: str, line: object) -> Piece:
    frame = pieces.panel(width, SUMMARY_HEIGHT, edge), pieces.opener(width, SUMMARY_HEIGHT)
    return Piece(width, SUMMARY_HEIGHT, join(frame, write(6, 12, title, bold=True, room=width - 12), line))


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


def end_of_age(scene: Scene[State], width: float) -> Folded | None:
    if _is_past(scene) or not (told := _told(scene)):
        return None
    rows, y, heading = [], 30, ""
    for event, words in told:
        if OPENERS.get(event.rule, heading) != heading:
            heading = OPENERS[event.rule]
            rows.append(write(6, y, heading, 12, EMBER, True))
            y += 15
        for line in textwrap.wrap(words, 55, subsequent_indent="\N{NO-BREAK SPACE}" * 3):
            rows.append(write(6, y, line, fill=CREAM if event.seat is not None else FAINT, room=STORY_WIDTH - 12))
            y += 15
    state = scene.state
    title = f"The end of age {state.age - (state.phase == 'gifts')}"
    sheet = scene.part("age end", pieces.panel(STORY_WIDTH, y - 4, EMBER), write(6, 12, title, 12, bold=True), rows)
    summary = _summary(title, width, EMBER, write(6, 28, "Read what happened", fill=FAINT, room=width - 18))
    return Folded(summary, Piece(STORY_WIDTH, y - 4, sheet), title)
