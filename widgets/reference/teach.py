"""Teaching a group: the set-up, a five-minute script, the rules most often missed, and the player aid."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulebook import Game, RulebookError, new_game
from rulebook.core.components import Box
from rulebook_widgets.kit import Kit, Point
from rulebook_widgets.playing.log import rule_card, stand_in_notice
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.playing.seating import option_fields, option_values
from rulebook_widgets.reference.aid import aid_html
from rulebook_widgets.reference.documents import player_count, rule_numbers, setup_words
from rulebook_widgets.ui.forms import Field, FormPanel
from rulebook_widgets.ui.markup import Markup, button, join, note, tag

PICTURE_SEED = 3
PARTS = {"setup": "1. Set up", "script": "2. Explain", "missed": "3. Often missed", "aid": "4. Player aid"}


def setup_picture(kit: Kit, game: Game[Any]) -> Markup:
    return tag("div", kit.board.draw(Scene(game.view(0))), class_=f"board {kit.game}")


def script_parts(kit: Kit, game: Game[Any], line: Callable[[Point], Markup]) -> Markup:
    script = kit.teaching(game.setup).script
    return join([tag("h4", heading), map(line, points)] for heading, points in script.items())


class TeachPanel(FormPanel):
    title = "Teach a group"

    def __init__(self, kit: Kit, box: Box[Any]) -> None:
        self.kit, self.box = kit, box
        self.values = option_values(kit.engine, None, {})
        self.part = "setup"

    def fields(self) -> Sequence[Field]:
        return option_fields(self.kit.engine, self.box)

    def game(self) -> Game[Any]:
        values = self.values
        return new_game(self.kit.game, values["players"], PICTURE_SEED, components=self.box, **values["options"])

    def render(self) -> Markup:
        tabs = (button(label, f"show {part}", "on" if part == self.part else "") for part, label in PARTS.items())
        try:
            game = self.game()
        except RulebookError as error:
            summary, body = "these do not go together", note(str(error), tone="bad")
        else:
            draw = {"setup": self._setup, "script": self._script, "missed": self._missed, "aid": self._aid}
            summary, body = setup_words(self.kit.engine, game.setup), draw[self.part](game)
        heading = tag("summary", tag("b", "Your table: "), summary)
        return join(
            tag("details", heading, tag("div", self.form(), class_="table-options"), open=True, class_="rule"),
            tag("div", tabs, class_="row"),
            tag("div", body, data_key=f"{self.part} {summary}"),
        )

    def _cited(self, point: Point) -> Markup:
        if not point.rules:
            return tag("div", point.words, class_="point")
        engine = self.kit.engine
        summary = tag("summary", point.words, " ", tag("span", rule_numbers(engine, point.rules), class_="badge"))
        return tag("details", summary, (rule_card(engine.catalogue.rules[r]) for r in point.rules), class_="point")

    def _setup(self, game: Game[Any]) -> Markup:
        steps = (
            tag("div", tag("input", type="checkbox", aria_label=f"Step {number} done"), self._cited(point))
            for number, point in enumerate(self.kit.teaching(game.setup).checklist, 1)
        )
        caption = tag("small", "A new game, as the first seat sees it.")
        return tag(
            "div",
            tag("div", setup_picture(self.kit, game), caption, stand_in_notice(self.box, game.setup.options)),
            tag("div", tag("small", "Click a line for its rules."), tag("div", steps, class_="checklist")),
            class_="split words-first",
        )

    def _script(self, game: Game[Any]) -> Markup:
        lead = tag("small", "Read this aloud, in five minutes. Click a line for its rules. A star marks our own guess.")
        return tag("div", lead, script_parts(self.kit, game, self._cited), class_="reading")

    def _missed(self, game: Game[Any]) -> Markup:
        rules = self.kit.engine.catalogue.rules
        return tag("div", (rule_card(rules[r]) for r in self.kit.teaching(game.setup).often_missed), class_="reading")

    def _aid(self, game: Game[Any]) -> Markup:
        hint = tag("small", "Open the file and print it. It is one page, on A4 or Letter.")
        return join(
            tag("div", button("Download the player aid", "download", "main"), hint, class_="row"),
            tag("iframe", srcdoc=aid_html(self.kit, game.setup), sandbox="", title="Player aid", class_="sheet"),
        )

    def on_show(self, part: str) -> None:
        self.part = part

    def on_download(self, _: str) -> None:
        game = self.game()
        self.download = (f"{self.kit.game}-aid-{game.players}-players.html", aid_html(self.kit, game.setup))

    def describe(self) -> str:
        counts = self.kit.engine.players
        return (
            f"Teach {self.kit.engine.title} to {counts[0]} to {counts[-1]} players: {', '.join(PARTS.values())}\n"
            f"Showing {player_count(self.values['players'])}"
        )
