"""Blood Rage's study buttons."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rulebook.blood_rage import Card, card_table, glory_by_source
from rulebook.blood_rage.model.events import CLANS
from rulebook.blood_rage.model.state import GLORY_SOURCES, State
from rulebook.blood_rage.phases.pillage import fighters
from rulebook.blood_rage.study.odds import CardTable, GloryRow
from rulebook.core.events import Event
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN
from rulebook_widgets.blood_rage.board.pieces import card_title
from rulebook_widgets.kit import Tool
from rulebook_widgets.playing.log import story
from rulebook_widgets.ui import charts, forms
from rulebook_widgets.ui.markup import Markup, join, note, prose, table, tag
from rulebook_widgets.ui.panel import Exhibit, Panel

PATTERNS = ("", "/", ".", "x", "\\", "-", "|", "+", "")
SOURCE_COLOURS = (*charts.COLOURS, "#c2255c", "#0c8599", "#555b63")


def contests(view: View[State]) -> list[tuple[int, str, int]]:
    """Each battle that can be studied: my seat, the province and a rival. One under way comes first."""
    state, battle = view.state, view.state.pillage
    seat = state.to_move if view.seat is None else view.seat
    if seat is None or seat < 0 or state.phase != "action" or (battle and battle.stage not in ("call", "cards")):
        return []
    if view.seat is None and HIDDEN in state.clans[seat].hand + state.clans[seat].face_down:
        return []
    provinces = [battle.province] if battle else [name for name in state.tokens if name not in state.pillaged]
    sides = {name: fighters(state, name, seat) for name in provinces}
    return [(seat, name, rival) for name, there in sides.items() if seat in there for rival in there[1:]]


def card_names(cards: Sequence[Card | None]) -> list[str]:
    titles = [card_title(card) if card else "no card" for card in cards]
    return [
        charts.plain(f"{title}, age {card.age}" if card and titles.count(title) > 1 else title)
        for title, card in zip(titles, cards, strict=True)
    ]


def heat_map(found: CardTable, seat: int, names: Sequence[str]) -> Any:
    """Their cards that are no battle card and end alike share a row."""
    mine, rows = card_names(found.mine), {}
    columns = list(zip(*found.outcomes, strict=True))
    idle = {column for card, column in zip(found.theirs, columns, strict=True) if card and card.kind != "battle"}
    for name, card, column in zip(card_names(found.theirs), found.theirs, columns, strict=True):
        many = len(idle) == 1 and card and card.kind != "battle"
        rows["a quest or upgrade" if many else name] = column
    verdicts = {seat: "Win", None: "Tie"}
    trace = {
        "type": "heatmap",
        "x": [name.replace(" ", "<br>", 1) for name in mine],
        "y": list(rows),
        "z": [[cell.swing for cell in row] for row in rows.values()],
        "text": [[f"{verdicts.get(cell.winner, 'Lose')} {cell.swing:+}" for cell in row] for row in rows.values()],
        "customdata": [[f"{cell.mine} against {cell.theirs}" for cell in row] for row in rows.values()],
        "texttemplate": "%{text}",
        "hovertemplate": "%{x} against %{y}<br>Strength %{customdata}<br>%{text} glory<extra></extra>",
        "colorscale": charts.BAD_TO_GOOD,
        "zmid": 0,
        "xgap": 2,
        "ygap": 2,
        "colorbar": {"title": {"text": "Swing"}, "thickness": 12},
    }
    title = f"{names[seat]} against {names[found.rival]} in {found.province}"
    size = {"height": 170 + 28 * len(rows), "yaxis_autorange": "reversed"}
    return charts.figure(charts.plain(title), [trace], "My card", "Their card", **size)


class CardOdds(forms.FormPanel):
    title = "My card against theirs"
    caveat = ""

    def __init__(self, view: View[State], log: Sequence[Event] = (), names: Sequence[str] = CLANS) -> None:
        self.view, self.names = view, names
        self.values = {"contest": contests(view)[0]}
        self._study()

    def fields(self) -> Sequence[forms.Field]:
        options = {contest: f"{contest[1]}, against {self.names[contest[2]]}" for contest in contests(self.view)}
        return [forms.choice(("contest",), "Battle", options)]

    def changed(self, field: forms.Field) -> None:
        self._study()

    def _study(self) -> None:
        (seat, province, rival), view = self.values["contest"], self.view
        self.found = card_table(View(view.engine, view.setup, seat, view.state), province, rival)
        self.chart = [heat_map(self.found, seat, self.names)]

    def render(self) -> Markup:
        words = (
            "Each square is one battle fought out by the rules: who wins, and the **glory swing** (your gain less "
            "theirs). The rows are the cards that they may hold, for all you know; they are not equally likely.\n\n"
            "Figures count as they stand now: nobody else answers the call, and no other card is played. "
            "A bot makes any choice that a card gives, and a stat step is not counted as glory."
        )
        return join(self.caveat and note(self.caveat, tone="hint"), prose(words), self.form())

    def figures(self) -> Sequence[Any]:
        return self.chart

    def describe(self) -> str:
        seat, found = self.values["contest"][0], self.found
        return "\n".join(
            f"{name}: beats {sum(cell.winner == seat for cell in row)} of {len(row)} cards"
            for name, row in zip(card_names(found.mine), found.outcomes, strict=True)
        )


def _sources(rows: Sequence[GloryRow]) -> list[tuple[int, str]]:
    return [(n, name) for n, name in enumerate((*GLORY_SOURCES, "earlier")) if any(r.source == name for r in rows)]


def glory_bars(rows: Sequence[GloryRow], names: Sequence[str] = CLANS, players: int = 0, ages: int = 0) -> Any:
    """A bar for each clan and age, as far as the rows go unless `players` and `ages` say more."""
    players, ages = max([players, *(row.seat + 1 for row in rows)]), max([ages, *(row.age for row in rows)])
    glory = {(row.seat, row.age, row.source): row.glory for row in rows}
    bars = [(seat, age) for seat in range(players) for age in range(1, ages + 1)]
    axis = [[charts.plain(names[seat]) for seat, _ in bars], [f"Age {age}" for _, age in bars]]
    traces = [
        {
            "type": "bar",
            "name": source,
            "x": axis,
            "y": [glory.get((*bar, source), 0) for bar in bars],
            "marker": {"color": SOURCE_COLOURS[n], "pattern": {"shape": PATTERNS[n], "fillmode": "overlay"}},
        }
        for n, source in _sources(rows)
    ]
    return charts.figure("Glory by age and source", traces, y="Glory", barmode="relative", showlegend=True)


def glory_chart(view: View[State], log: Sequence[Event] = (), names: Sequence[str] = CLANS) -> Panel:
    rows, state = glory_by_source(view), view.state
    sources = _sources(rows)
    totals: Counter[tuple[int, str]] = Counter()
    for row in rows:
        totals[row.seat, row.source] += row.glory
    summary = table(
        ("Clan", *(source for _, source in sources), "total"),
        ((names[seat], *(totals[seat, s] for _, s in sources), clan.glory) for seat, clan in enumerate(state.clans)),
    )
    chart = glory_bars(rows, names, state.players, state.age)
    facts = "\n".join(f"{names[row.seat]}, age {row.age}, {row.source}: {row.glory}" for row in rows)
    return Exhibit("Where the glory came from", summary, [chart], facts)


def upgrades_in_play(view: View[State], log: Sequence[Event], names: Sequence[str] = CLANS) -> Panel:
    cards = view.state.parts.cards
    rows = [
        (names[seat], tag("b", cards[word].name), cards[word].slot, cards[word].text)
        for seat, clan in enumerate(view.state.clans)
        for word in clan.upgrades
    ]
    return Exhibit("Upgrades in play", table(("Clan", "Card", "Slot", "What it does"), rows))


def past_ages(view: View[State], log: Sequence[Event], names: Sequence[str] = CLANS) -> Panel:
    """Each age from the end of its actions to the next deal."""
    endings: list[list[Event]] = []
    closing = False
    for event in log:
        if event.rule == "blood_rage.action.end":
            endings.append([])
        closing = (closing or event.rule == "blood_rage.action.end") and event.rule != "blood_rage.age.phases"
        if closing:
            endings[-1].append(event)
    state = view.state
    latest = state.age - (state.phase in ("gifts", "action"))
    told = [
        [tag("h4", f"Age {latest - n}"), story(view.engine, events, names)]
        for n, events in enumerate(reversed(endings))
    ]
    return Exhibit("How each age ended", join(told) or prose("No age has ended since this position was set up."))


TOOLS = (
    Tool("My card against theirs", lambda view: bool(contests(view)), CardOdds),
    Tool("Chart the glory", lambda view: any(clan.glory for clan in view.state.clans), glory_chart),
    Tool("Read the upgrades", lambda view: any(clan.upgrades for clan in view.state.clans), upgrades_in_play),
    Tool("How each age ended", lambda view: view.state.age > 1, past_ages),
)
