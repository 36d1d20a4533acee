"""Blood Rage's charts for notebooks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import RulebookError, from_position, make_bot, new_game
from rulebook.blood_rage.model.cards import YGGDRASIL
from rulebook.blood_rage.model.components import Parts
from rulebook.blood_rage.study.scenes import clan, table
from rulebook.core.components import Box
from rulebook.core.events import listed
from rulebook_widgets.blood_rage.board import geography
from rulebook_widgets.blood_rage.tools.buttons import CardOdds, glory_chart
from rulebook_widgets.ui import charts, forms
from rulebook_widgets.ui.markup import Markup, join, prose
from rulebook_widgets.ui.panel import Panel

ROLES = {
    "The battle": ("star", "#d93a3a", 34),
    "May answer the call": ("diamond", "#e0a800", 26),
    "Ships already in it": ("square", "#1c7ed6", 22),
    "Too far": ("circle", "#868e96", 16),
}
"""Each with its marker's symbol, colour and size."""


class CallToBattle(forms.FormPanel):
    title = "Who can answer a call to battle here?"

    def __init__(self, box: Box[Parts]) -> None:
        self.parts = box.parts
        self.values = {"province": self.parts.outer[-1]}
        self.chart = [self._chart()]

    def fields(self) -> Sequence[forms.Field]:
        return [forms.choice(("province",), "A battle in", self.parts.provinces)]

    def changed(self, field: forms.Field) -> None:
        self.chart = [self._chart()]

    def roles(self) -> dict[str, Sequence[str]]:
        province, parts = self.values["province"], self.parts
        near, fjords = parts.neighbours[province], parts.reach[province][1:]
        rest = [place for place in parts.places if place not in (province, *near, *fjords)]
        return dict(zip(ROLES, ([province], near, fjords, rest), strict=True))

    def _chart(self) -> Any:
        spots = {place: geography.area(geography.WIDE, self.parts, place).centre for place in self.parts.places}

        def along(places: Sequence[str | None]) -> dict[str, list[float | None]]:
            return {axis: [spots[p][n] if p else None for p in places] for n, axis in enumerate("xy")}

        traces: list[dict[str, Any]] = [
            {
                "mode": "lines",
                **along(
                    [
                        p
                        for edge in self.parts.borders
                        if (self.values["province"] in edge) == used
                        for p in (*edge, None)
                    ]
                ),
                "line": {"color": "#e0a800" if used else charts.GRID, "width": 3 if used else 1.5},
                "showlegend": False,
                "hoverinfo": "skip",
            }
            for used in (False, True)
        ]
        for role, places in self.roles().items():
            marker = dict(zip(("symbol", "color", "size"), ROLES[role], strict=True))
            labels = [f"{place} fjord" if place in self.parts.fjords else place for place in places]
            look = {"marker": marker, "text": labels, "textposition": "bottom center", "hoverinfo": "name+text"}
            traces.append({"mode": "markers+text", "name": role, **along(places), **look})
        xaxis, yaxis = (
            {"visible": False, "range": [-40, geography.WIDE.width + 40]},
            {"visible": False, "range": [geography.WIDE.height + 20, -10]},
        )
        return charts.figure("What touches what", traces, height=470, xaxis=xaxis, yaxis=yaxis)

    def describe(self) -> str:
        (province,), near, fjords, _ = self.roles().values()
        ships = f" Ships in the {listed(fjords)} fjord take part without moving." if fjords else " No ship reaches it."
        room = "It never fills up." if province == YGGDRASIL else f"It holds {self.parts.villages[province]} figures."
        return f"Figures in {listed(near)} may join a battle in {province}.{ships} {room}"

    def render(self) -> Markup:
        return join(prose(f"**{self.title}**"), self.form(), prose(self.describe()))

    def figures(self) -> Sequence[Any]:
        return self.chart


def card_odds(box: Box[Parts]) -> Panel:
    wolf = clan("thors-hammer tyrs-smite-1 lokis-trickery heimdalls-sight alfheim-1", Gimle="leader warrior warrior")
    serpent = clan("? ? ?", Gimle="warrior warrior", Gimle_Myrkulor="ship")
    position = {"game": "blood-rage", **table(wolf, serpent, pillage={"province": "Gimle", "stage": "cards"})}
    try:
        return CardOdds(from_position(position, 0, components=box).view(0))
    except RulebookError:
        ours = CardOdds(from_position(position, 0).view(0))
        ours.caveat = "This example uses our values, as your box has no room, card or token for its battle."
        return ours


def glory(box: Box[Parts]) -> Panel:
    game, bot = new_game("blood-rage", 4, seed=1, components=box), make_bot("heuristic", 1)
    while game.to_move is not None:
        game.play(bot(game.view(game.to_move), game.legal_moves()))
    return glory_chart(game.view(None))


EXHIBITS = {"call-to-battle": CallToBattle, "card-odds": card_odds, "glory": glory}
