"""Fired Up in a notebook's cells."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import Game
from rulebook.core.events import counted
from rulebook.fired_up.model.battle import Battle
from rulebook.fired_up.study.advice import BuffWorth, BuffWorths, Forecast
from rulebook.fired_up.study.calculators import Reroll, Rerolls
from rulebook_widgets.fired_up.tools.graph import arena_chart
from rulebook_widgets.kit import Displays
from rulebook_widgets.showing import html
from rulebook_widgets.showing.course import course_chart
from rulebook_widgets.showing.odds import odds_chart
from rulebook_widgets.ui import charts
from rulebook_widgets.ui.markup import Markup

WHOSE_VALUES = "Unless you gave your box's values, the dice and fighters are our stand-ins."
SEAT_INKS = ("#1c7ed6", "#e0a800", "#e03131", "#ae3ec9", "#2f9e44")
"""The seats are named for these. The board's own shades are too pale for a white page."""
LIMITS = {"morale": "morale caps it", "track": "the track is at its top", None: ""}


def _attack(forecast: Forecast) -> str:
    dice = counted(forecast.attack_dice, "die/dice")
    return f"{forecast.attacker} attacks {forecast.defender}: {dice} against {forecast.defence_dice}"


def _chances(forecast: Forecast) -> dict[str, Any]:
    return {
        "Any wound": forecast.wound_chance,
        f"{forecast.defender} falls": forecast.defender_falls,
        f"{forecast.attacker} falls": forecast.attacker_falls,
    }


def forecast_card(forecast: Forecast) -> Markup:
    means = {"Mean damage": forecast.damage, "Mean wounds": forecast.wounds, "Mean counter-attacks": forecast.counters}
    chances = _chances(forecast)
    row = [*map(html.spoken, means.values()), *map(html.percent, chances.values())]
    return html.card(_attack(forecast), html.table([*means, *chances], [row]), html.remarks(WHOSE_VALUES))


def forecast_chart(forecast: Forecast) -> Any:
    return charts.noted(odds_chart(_chances(forecast), charts.plain(_attack(forecast)), " "), WHOSE_VALUES)


def _buff(worth: BuffWorth) -> str:
    return f"{worth.stat}: {worth.before.attacker} on {worth.before.defender}"


def buffs_card(worths: Sequence[BuffWorth]) -> Markup:
    rows = (
        (
            _buff(worth),
            " → ".join(html.spoken(each.damage) for each in (worth.before, worth.after)),
            " → ".join(html.percent(each.wound_chance) for each in (worth.before, worth.after)),
            " → ".join(html.percent(each.defender_falls) for each in (worth.before, worth.after)),
            LIMITS[worth.limit],
        )
        for worth in worths
    )
    headings = ("Buff", "Mean damage", "Any wound", "Defender falls", "")
    return html.card("What one more buff does", html.table(headings, rows), html.remarks(WHOSE_VALUES))


def buffs_chart(worths: Sequence[BuffWorth]) -> Any:
    traces = [
        {
            "type": "bar",
            "name": name,
            "x": [charts.plain(_buff(worth)) for worth in worths],
            "y": [float(getattr(worth, when).damage) for worth in worths],
            "texttemplate": "%{y:.2f}",
            "textposition": "outside",
            "cliponaxis": False,
            "marker": {"pattern": {"shape": pattern, "fillmode": "overlay"}},
        }
        for name, when, pattern in (("As it stands", "before", ""), ("With the buff", "after", "/"))
    ]
    return charts.noted(charts.figure("What one more buff does", traces, y="Mean damage"), WHOSE_VALUES)


def _choice(reroll: Reroll) -> str:
    return " ".join(reroll.dice) or "nothing"


def rerolls_card(rerolls: Sequence[Reroll]) -> Markup:
    rows = ((_choice(reroll), html.bar(reroll.chance), html.small(str(reroll.chance))) for reroll in rerolls)
    return html.card("", html.table(("Re-roll", "Chance of the icons", "Exactly"), rows))


def rerolls_chart(rerolls: Sequence[Reroll]) -> Any:
    return odds_chart(
        {_choice(reroll): reroll.chance for reroll in rerolls}, "The chance of the icons", "Dice to re-roll"
    )


def battle_card(battle: Battle) -> Markup:
    damage, wounds, counters = battle.outcome
    rows = [(*line, line.hits, html.spoken(line.wound), line.counters) for line in battle.lines]
    return html.card(
        f"{damage} damage, {counted(wounds, 'wound')}, {counted(counters, 'counter-attack')}",
        html.table(("Part", "Attacks", "Defences", "Wilds", "Hits", "Wound", "Counter-attacks"), rows),
        bool(battle.specials) and html.line(f"And {counted(battle.specials, 'special attack')}."),
        (html.line(wild.why) for wild in battle.wilds),
    )


def score_course(game: Game[Any]) -> Any:
    chart = course_chart(game)
    for line, colour in zip(chart.data, SEAT_INKS, strict=False):
        line.update(line_color=colour, marker_color=colour)
    return chart


DISPLAYS = Displays(
    cards={Forecast: forecast_card, BuffWorths: buffs_card, Rerolls: rerolls_card, Battle: battle_card},
    charts={Forecast: forecast_chart, BuffWorths: buffs_chart, Rerolls: rerolls_chart},
    graph=arena_chart,
    course=score_course,
    undrawn=("highlights in hand", "highlights set aside"),
)
