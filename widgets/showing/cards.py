"""Rules, refusals, events, moves and odds as cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from rulebook import Event, Move, Played, Refusal, Rule, RulebookError
from rulebook.core.events import counted
from rulebook.core.showing import History, Moves, Odds, Rows
from rulebook.games import engine_named
from rulebook_widgets.playing.log import SOURCE_LABELS
from rulebook_widgets.showing import html
from rulebook_widgets.showing.html import card, line, small, table
from rulebook_widgets.ui.markup import Markup, join, tag

MOST_MOVES = 120


def _rule_with_id(rule: str) -> Rule | None:
    try:
        return engine_named(rule.partition(".")[0]).catalogue.rules.get(rule)
    except RulebookError:
        return None


def _source(rule: Rule) -> Markup:
    return small(tag("code", rule.id), f" · {SOURCE_LABELS[rule.source]}")


def _citation(rule_id: str) -> Markup:
    rule = _rule_with_id(rule_id)
    doubt = rule is not None and rule.source in ("ruling", "stand-in") and f" · {rule.source}"
    return tag("span", small(rule_id, doubt), title=rule and f"{rule.title}: {rule.text}")


def rule_card(rule: Rule) -> Markup:
    return card(f"{rule.number} {rule.title}", line(rule.text), _source(rule))


def refusal_card(refusal: Refusal) -> Markup:
    rule = _rule_with_id(refusal.rule)
    cited = [line(tag("i", f"{rule.number} {rule.title}. "), rule.text), _source(rule)] if rule else small(refusal.rule)
    return card(f"Not allowed. {refusal.message}", cited, colour=html.RED)


def event_card(event: Event) -> Markup:
    return card("", line(str(event)), _citation(event.rule))


def story(events: Iterable[Event]) -> Markup:
    return table(("What happened", "Rule"), ((str(event), _citation(event.rule)) for event in events))


def played_card(played: Played) -> Markup:
    return card(f"Seat {played.seat}: {played.move}", bool(played.events) and story(played.events))


def rows_card(rows: Rows[Any]) -> Markup:
    if not rows:
        return card("", small("Nothing."))
    if all(isinstance(row, Event) for row in rows):
        return card("", story(rows))
    if all(isinstance(row, Rule) for row in rows):
        rules = ((rule.number, tag("b", rule.title), [rule.text, tag("br"), _source(rule)]) for rule in rows)
        return card(counted(len(rows), "rule"), table(("", "Rule", ""), rules))
    return card("", html.records(rows), html.remarks(html.stand_in_words(rows.stand_ins)))


def history_card(history: History[Played]) -> Markup:
    if not history or len(history) != len(history.numbers):
        return rows_card(history)
    names = history.game.engine.event.seat_names
    rows = (
        (
            number,
            names[played.seat],
            tag("code", str(played.move), style="white-space:nowrap"),
            " ".join(map(str, played.events)),
        )
        for number, played in zip(history.numbers, history, strict=True)
    )
    return card(counted(len(history), "decision"), table(("", "Who", "Move", "What followed"), rows))


def moves_card(moves: Sequence[Move]) -> Markup:
    by_verb: dict[str, list[Markup]] = {}
    for move in moves[:MOST_MOVES]:
        chip = tag("code", str(move), style="white-space:nowrap;padding:1px 5px;border:1px solid #8888")
        by_verb.setdefault(str(move).partition(" ")[0], []).append(join(chip, " "))
    lines = (tag("div", chips, style="margin:4px 0;line-height:1.9") for chips in by_verb.values())
    more = len(moves) > MOST_MOVES and f"And {len(moves) - MOST_MOVES} more."
    return card(counted(len(moves), "legal move"), lines, html.remarks(more))


def odds_table(odds: Odds[Any]) -> Markup:
    named = {key: {odds.of: key} if isinstance(key, Move) or not hasattr(key, "_asdict") else key for key in odds}
    headings, most = html.fields(next(iter(named.values()))), max(odds.values())
    rows = (
        (*map(html.spoken, html.fields(named[key]).values()), html.bar(chance, most), small(str(chance)))
        for key, chance in odds.items()
    )
    return table((*map(html.title_of, headings), "Chance", "Exactly"), rows)


def odds_card(odds: Odds[Any]) -> Markup:
    if not odds:
        return card("", small("No outcomes: chance is not to move."))
    return card("", odds_table(odds), html.remarks(html.stand_in_words(odds.stand_ins)))


CARDS: Mapping[type, Callable[[Any], Markup]] = {
    Rule: rule_card,
    Refusal: refusal_card,
    Event: event_card,
    Played: played_card,
    History: history_card,
    Rows: rows_card,
    Moves: moves_card,
    Odds: odds_card,
}
