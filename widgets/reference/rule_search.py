"""The rule search box."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from typing import Any

from rulebook import Game, RulebookError, from_position, rules
from rulebook.core.catalogue import Rule
from rulebook.core.components import Box
from rulebook.core.errors import BrokenRule
from rulebook_widgets import home
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import rule_card
from rulebook_widgets.playing.words import speaker
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel


class RuleSearch(Panel):
    title = "Search the rules"

    def __init__(self, kit: Kit, new_lab: Callable[[Kit, Game[Any]], Panel]) -> None:
        self.kit, self.new_lab = kit, new_lab
        self.question = ""
        self.obstacle = "", ""
        """A rule whose example cannot be set up with the owner's box, and why."""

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
        blocked, reason = self.obstacle
        if rule.id != blocked:
            return tag("div", rule_card(rule), button("Try it on the board", f"example {rule.id}", "quiet"))
        words = tag("p", f"This example cannot be set up with your box. {reason}")
        return tag(
            "div", rule_card(rule), note(words, button("Try it with our values", f"ours {rule.id}"), tone="hint")
        )

    def on_ask(self, _: str, question: str) -> None:
        self.question = question[:200]

    def on_example(self, rule: str) -> None:
        try:
            box = home.box(self.kit.game)
        except RulebookError as error:
            self.obstacle = rule, str(error)
            return
        try:
            self._try(rule, box)
        except BrokenRule as error:
            self.obstacle = rule, speaker(self.kit.engine, box)(error.message)
        except RulebookError:
            self.obstacle = rule, "It needs a card, piece or place that your box does not have."

    def on_ours(self, rule: str) -> None:
        self._try(rule, self.kit.engine.shipped)

    def _try(self, rule: str, box: Box[Any]) -> None:
        position = self.kit.engine.catalogue.rules[rule].example.position
        self.child = self.new_lab(self.kit, from_position(position, seed=0, components=box))

    def describe(self) -> str:
        return "\n".join(f"{rule.number} {rule.title} ({rule.source})" for rule in rules(self.kit.game))
