"""The rule search box."""

from __future__ import annotations

from itertools import groupby

from rulebook import from_position, rules
from rulebook.core.catalogue import Rule
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import rule_card
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel


class RuleSearch(Panel):
    title = "Search the rules"

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.question = ""

    def render(self) -> Markup:
        box = tag(
            "input",
            type="search",
            value=self.question,
            placeholder=f"Ask about {self.kit.engine.title} in your own words",
            aria_label="Your question",
            maxlength=200,
            data_field="ask",
            data_live=True,
        )
        return join(box, tag("div", self._answers() if self.question.strip() else self._all_rules()))

    def _answers(self) -> Markup:
        found = rules(self.kit.game, self.question)
        return join(map(self._entry, found)) if found else note("Nothing found. Try other words.")

    def _all_rules(self) -> Markup:
        return join(
            tag("details", tag("summary", phase), map(self._entry, members))
            for phase, members in groupby(rules(self.kit.game), key=lambda rule: rule.phase)
        )

    def _entry(self, rule: Rule) -> Markup:
        return tag("div", rule_card(rule), button("Try it on the board", f"example {rule.id}", "quiet"))

    def on_ask(self, _: str, question: str) -> None:
        self.question = question[:200]

    def on_example(self, rule: str) -> None:
        from rulebook_widgets.analysis.lab import Lab

        example = self.kit.engine.catalogue.rules[rule].example
        self.child = Lab(self.kit, from_position(example.position, seed=0))

    def describe(self) -> str:
        return "\n".join(f"{rule.number} {rule.title} ({rule.source})" for rule in rules(self.kit.game))
