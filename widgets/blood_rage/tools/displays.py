"""Blood Rage in a notebook's cells."""

from __future__ import annotations

from collections import Counter
from typing import Any

from rulebook import Game
from rulebook.blood_rage import Card, Deck
from rulebook.blood_rage.model.events import CLANS
from rulebook.blood_rage.study.odds import BattleSums, CardTable, GloryRows, Outcome
from rulebook.core.events import counted
from rulebook_widgets.blood_rage.tools.buttons import card_names, glory_bars, heat_map
from rulebook_widgets.blood_rage.tools.facts import PILES
from rulebook_widgets.blood_rage.tools.graph import map_chart
from rulebook_widgets.kit import Displays
from rulebook_widgets.showing import html
from rulebook_widgets.showing.course import course_chart
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import Markup, join, tag

WHOSE_CARDS = "Card values are from public listings, unless you gave your box's."


def gift_card(card: Card) -> Markup:
    return html.card(card.name, html.line(card.text), html.remarks(f"Age {card.age}, {card.kind}. {WHOSE_CARDS}"))


def deck_card(deck: Deck) -> Markup:
    rows = ((copies, tag("b", card.name), card.kind, card.text) for card, copies in Counter(deck).items())
    return html.card(counted(len(deck), "card"), html.table(("", "Card", "Kind", ""), rows), html.remarks(WHOSE_CARDS))


def _verdict(outcome: Outcome, seat: int) -> Markup:
    word = {seat: "Win", None: "Tie"}.get(outcome.winner, "Lose")
    return join(tag("b", word) if word == "Win" else word, f" {outcome.swing:+}")


def table_card(found: CardTable) -> Markup:
    columns = zip(card_names(found.theirs), zip(*found.outcomes, strict=True), strict=True)
    rows = ((name, *(_verdict(outcome, found.seat) for outcome in column)) for name, column in columns)
    return html.card(
        f"{CLANS[found.seat]} against {CLANS[found.rival]} in {found.province}",
        html.table(("Their card", *(f"My {name}" for name in card_names(found.mine))), rows),
        html.remarks("The number is the glory that I gain, less theirs.", WHOSE_CARDS),
    )


def table_chart(found: CardTable) -> Any:
    return charts.noted(heat_map(found, found.seat, CLANS), WHOSE_CARDS)


def sums_card(sums: BattleSums) -> Markup:
    if not sums:
        return html.card("", html.small("No pillage is under way."))
    rows = (
        (CLANS[seat], sum(term.strength for term in terms), " + ".join(map(str, terms))) for seat, terms in sums.items()
    )
    return html.card("", html.table(("Clan", "Strength", "From"), rows))


def sums_chart(sums: BattleSums) -> Any:
    terms = [(CLANS[seat], term) for seat, own in sums.items() for term in own]
    bars = {
        "type": "bar",
        "x": [clan for clan, _ in terms],
        "y": [term.strength for _, term in terms],
        "text": [charts.plain(str(term)) for _, term in terms],
        "marker": {"line": {"color": "#fff", "width": 1}},
    }
    return charts.figure("Strength so far", [bars], y="Strength", barmode="relative")


def glory_course(game: Game[Any]) -> Any:
    return course_chart(game, "Glory", lambda past: [clan.glory for clan in past.state.clans], stage="an age")


DISPLAYS = Displays(
    cards={Card: gift_card, Deck: deck_card, CardTable: table_card, BattleSums: sums_card},
    charts={CardTable: table_chart, BattleSums: sums_chart, GloryRows: glory_bars},
    graph=map_chart,
    course=glory_course,
    undrawn=[PILES[pile] for pile in ("pack", "quests", "face_down")],
)
