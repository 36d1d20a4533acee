"""Exact battle odds: one attack's outcomes, and a heat map of attack against defence."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from rulebook.core.components import Box
from rulebook.core.events import counted, listed
from rulebook.fired_up import battle_odds
from rulebook.fired_up.model.battle import Outcome
from rulebook.fired_up.model.components import MOST_DICE, Parts
from rulebook.fired_up.study.calculators import chance_to_fall
from rulebook.fired_up.study.odds import chance_of_any, mean_of, spread_of
from rulebook_widgets.ui import charts, forms
from rulebook_widgets.ui.markup import Markup, join, note, prose, table, tag

RESULTS = {"damage": "Damage", "wounds": "Wounds", "counters": "Counter-attacks"}
MAPS: dict[str, tuple[Callable[[dict[Outcome, Fraction], int, int], Fraction], str]] = {
    "Chance of a wound": (lambda odds, *_: chance_of_any(odds, "wounds"), ".0%"),
    "Chance to eliminate": (chance_to_fall, ".0%"),
    "Average damage": (lambda odds, *_: mean_of(odds, "damage"), ".1f"),
    "Chance of a counter-attack": (lambda odds, *_: chance_of_any(odds, "counters"), ".0%"),
}


def percent(chance: Fraction) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    if 0 < chance < Fraction(1, 1000) or Fraction(999, 1000) < chance < 1:
        return "under 0.1%" if chance < Fraction(1, 2) else "over 99.9%"
    return f"{float(chance):.1%}"


def assumed_faces(box: Box[Parts]) -> Markup:
    doubt = " The sixth face is our stand-in, and it changes the odds." * ("battle_dice" in box.stand_ins())
    attack, defence = listed(box.parts.attack_die), listed(box.parts.defence_die)
    words = f"Exact, for attack dice of {attack}, and defence dice of {defence}."
    return tag("p", words, doubt, class_="soft")


class OddsPanel(forms.FormPanel):
    title = "Battle odds"

    def __init__(self, box: Box[Parts]) -> None:
        self.box = box
        self.values = {"attack": 5, "defence": 4, "stamina": 4, "slots": 2, "map": next(iter(MAPS)), "size": 8}
        self._drawn: tuple[object, list[Any]] = (None, [])

    def fields(self) -> Sequence[forms.Field]:
        return [
            forms.number(("attack",), "Attack dice", 0, MOST_DICE),
            forms.number(("defence",), "Defence dice", 0, MOST_DICE),
            forms.number(("stamina",), "Stamina left", 1, max(b.stamina for b in self.box.parts.fighters.values())),
            forms.number(
                ("slots",), "Open wound slots", 1, max(b.wound_slots for b in self.box.parts.fighters.values())
            ),
            forms.choice(("map",), "Heat map of", list(MAPS)),
            forms.choice(("size",), "Heat map up to", {8: "8 dice", MOST_DICE: f"{MOST_DICE} dice"}),
        ]

    @property
    def odds(self) -> dict[Outcome, Fraction]:
        return battle_odds(self.values["attack"], self.values["defence"], components=self.box)

    def _headline(self) -> str:
        falls = chance_to_fall(self.odds, self.values["stamina"], self.values["slots"])
        return f"With {self._match()}, the chance to eliminate this defender is **{percent(falls)}**."

    def _match(self) -> str:
        return f"{counted(self.values['attack'], 'die/dice')} against {self.values['defence']}"

    def _rows(self) -> list[tuple[str, str, str]]:
        odds = self.odds
        return [
            (name, f"{float(mean_of(odds, key)):.2f}", percent(chance_of_any(odds, key)))
            for key, name in RESULTS.items()
        ]

    def render(self) -> Markup:
        answer = join(
            note(prose(self._headline()), tone="good"),
            table(("", "On average", "At least one"), self._rows()),
            assumed_faces(self.box),
        )
        return tag("div", tag("div", self.form()), tag("div", answer), class_="halves")

    def describe(self) -> str:
        return "\n".join([self._headline().replace("**", ""), *(", ".join(row) for row in self._rows())])

    def figures(self) -> Sequence[Any]:
        if self._drawn[0] != self.values:
            self._drawn = dict(self.values), [self._outcomes(), self._heat_map()]
        return self._drawn[1]

    def _outcomes(self) -> Any:
        bars = []
        for (key, name), pattern in zip(RESULTS.items(), ("", "/", "."), strict=True):
            spread = spread_of(self.odds, key)
            chances = [float(chance) for chance in spread.values()]
            bars.append(
                {
                    "type": "bar",
                    "name": name,
                    "x": list(spread),
                    "y": chances,
                    "marker": {"pattern": {"shape": pattern}},
                }
            )
        title = f"The outcomes of {self._match()}"
        return charts.figure(title, bars, "How many", "Chance", xaxis_dtick=1, yaxis_tickformat=".0%", height=300)

    def _heat_map(self) -> Any:
        values, (measure, style) = self.values, MAPS[self.values["map"]]
        dice = list(range(1, values["size"] + 1))
        grid = [
            [float(measure(battle_odds(a, d, components=self.box), values["stamina"], values["slots"])) for a in dice]
            for d in dice
        ]
        cells = {
            "type": "heatmap", "x": dice, "y": dice, "z": grid, "colorscale": charts.LOW_TO_HIGH, "showscale": False,
            "xgap": 2, "ygap": 2, "texttemplate": f"%{{z:{style}}}",
            "hovertemplate": f"%{{x}} against %{{y}}: %{{z:{style}}}<extra></extra>",
        }  # fmt: skip
        x, y = values["attack"], values["defence"]
        here = {
            "type": "rect",
            "x0": x - 0.5,
            "x1": x + 0.5,
            "y0": y - 0.5,
            "y1": y + 0.5,
            "line": {"color": charts.COLOURS[1], "width": 4},
        }
        ticks = {"dtick": 1, "showgrid": False}
        shapes = [here] if x in dice and y in dice else []
        return charts.figure(
            values["map"], [cells], "Attack dice", "Defence dice", xaxis=ticks, yaxis=ticks, shapes=shapes, height=420
        )
