"""Events and refusals on screen, each opening the rule that it cites."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from rulebook.core.catalogue import Rule
from rulebook.core.components import Box
from rulebook.core.engine import Engine
from rulebook.core.errors import BrokenRule, Refusal, RulebookError
from rulebook.core.events import Event, listed
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.ui.errors import plainly
from rulebook_widgets.ui.forms import Field
from rulebook_widgets.ui.markup import Markup, note, tag

SOURCE_LABELS = {
    "transcript": "from the rules video",
    "reference": "from public references",
    "ruling": "our ruling: the sources do not settle this",
    "stand-in": "our stand-in, not the printed game",
}


def source_badge(source: str) -> Markup:
    return tag("span", SOURCE_LABELS.get(source, "from your box"), class_=f"badge {source}")


def rule_card(rule: Rule | None) -> Markup:
    if rule is None:
        return tag("div", "This rule is not in today's catalogue.", class_="rule")
    heading = tag("b", f"{rule.number} {rule.title}")
    return tag("div", heading, tag("p", rule.text), source_badge(rule.source), class_="rule")


@lru_cache(maxsize=2048)  # each repaint has nearly the same lines as the last
def cited_line(
    engine: Engine[Any, Any], words: str, rule_id: str, recent: bool = False, parts: tuple[str, ...] = ()
) -> Markup:
    """A line that opens on its rule, and on the `parts` that it sums up."""
    rule = engine.catalogue.rules.get(rule_id)
    doubt = f" · {rule.source}" if rule and rule.source in ("ruling", "stand-in") else ""
    summary = tag("summary", words, " ", tag("span", f"rule {rule.number if rule else '?'}{doubt}", class_="badge"))
    unfolded = bool(parts) and tag("ul", (tag("li", part) for part in parts))
    return tag("details", summary, unfolded, rule_card(rule), class_="recent" if recent else None, data_key=words)


def story(
    engine: Engine[Any, Any], events: Sequence[Event], names: Sequence[str] = (), box: Box[Any] | None = None
) -> Markup:
    """Events in the order that they happened. The `box` names the cards."""
    say = speaker(engine, box)
    return tag("div", (cited_line(engine, say(event.text(names)), event.rule) for event in events), class_="log")


def refusal_note(
    engine: Engine[Any, Any], refusal: Refusal, lead: str = "Not allowed.", box: Box[Any] | None = None
) -> Markup:
    rule = rule_card(engine.catalogue.rules.get(refusal.rule))
    return note(tag("p", tag("b", lead), " ", speaker(engine, box)(refusal.message)), rule, tone="bad")


def error_note(
    engine: Engine[Any, Any], error: RulebookError, lead: str, box: Box[Any], fields: Sequence[Field] = ()
) -> Markup:
    """Why a form's values cannot be used: the broken rule after `lead`, or else the field at fault."""
    if isinstance(error, BrokenRule):
        return refusal_note(engine, Refusal(error.rule, error.message), lead, box)
    labels = {field.path: ", ".join(filter(None, (field.group, field.label))) for field in fields}
    return note(speaker(engine, box)(plainly(error, labels)), tone="bad")


def stand_in_notice(box: Box[Any], options: Mapping[str, Any] | None = None) -> Markup:
    """Says which values are not the printed game's; nothing once the owner has supplied them all."""
    remaining = []
    for name, keys in box.stand_ins(options or {}).items():
        partly = f" ({len(keys)} still ours)" if name in box.supplied else ""
        remaining.append(name.replace("_", " ") + partly)
    if not remaining:
        return Markup()
    return tag("p", f"Our stand-ins, not the printed game's values: {listed(remaining)}.", class_="soft")
