"""The pages of the static reference."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from rulebook import Game, new_game
from rulebook.core.catalogue import Rule
from rulebook.core.components import Box
from rulebook_widgets.kit import Kit, Point
from rulebook_widgets.playing.log import source_badge, stand_in_notice
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.reference.aid import aid_html
from rulebook_widgets.reference.card_browser import card_tile
from rulebook_widgets.reference.documents import UNOFFICIAL, document, player_count
from rulebook_widgets.reference.examples import Line, play_example
from rulebook_widgets.reference.teach import PICTURE_SEED, script_parts
from rulebook_widgets.ui.markup import Markup, join, link, note, tag

LINES_BEFORE = 8
LINES_AFTER = 4
"""How much of a long example is told, around the line that shows the rule."""


def _page(title: str, up: str, *body: Any, scripts: Sequence[str] = ()) -> str:
    head = [tag("link", rel="stylesheet", href=f"{up}site.css"), tag("link", rel="icon", href="data:,")]
    return document(title, [head, (tag("script", src=src, defer=True) for src in scripts)], _body(*body))


def _body(*children: Any) -> Markup:
    return tag("div", *children, class_="rulebook site")


def front_page(covers: Sequence[Markup], problems: Sequence[str], in_web: bool = False) -> str:
    return _page(
        "Rulebook",
        "",
        tag("h1", "Rulebook at the table"),
        tag("p", "Pick a game to look up a rule or a card, or to teach it. This works with no network."),
        in_web and tag("p", tag("a", "Lessons and play", href="../", class_="button")),
        tag("main", covers, class_="tiles covers"),
        (note(problem, tone="bad") for problem in problems),
        tag("footer", UNOFFICIAL, class_="soft"),
    )


class GameSite:
    """One game's folder of pages. `in_web`, they lead back to the browser edition: installed, it has no Back button."""

    def __init__(self, kit: Kit, box: Box[Any], in_web: bool = False) -> None:
        self.kit, self.box, self.engine, self.in_web = kit, box, kit.engine, in_web
        self.rules = kit.engine.catalogue.rules
        # The site covers the optional rules too, so every stand-in counts.
        self.notice = stand_in_notice(box, {option.name: True for option in self.engine.options})

    def cover(self) -> Markup:
        picture = tag("div", self.board(Scene(self.new_game().view(0))), class_="cover", aria_hidden="true")
        return tag("a", tag("h2", self.engine.title), picture, href=f"{self.kit.game}/index.html", class_="tile")

    def pages(self) -> Iterator[tuple[str, str]]:
        yield "index.html", self._rule_list()
        if self.kit.has("cards"):
            yield "cards.html", self._cards()
        if self.engine.catalogue.glossary:
            yield "glossary.html", self._glossary()
        for players in self.engine.players if self.kit.has("teach") else ():
            game = self.new_game(players)
            yield f"teach-{players}.html", self._teaching(game)
            yield f"aid-{players}.html", aid_html(self.kit, game.setup)
        listed = list(self.rules.values())
        for place, rule in enumerate(listed):
            yield f"{rule.id}.html", self._rule(rule, listed[place + 1 : place + 2])

    def new_game(self, players: int | None = None) -> Game[Any]:
        return new_game(self.kit.game, players, PICTURE_SEED, components=self.box)

    def board(self, scene: Scene[Any]) -> Markup:
        return tag("div", self.kit.board.draw(scene), class_=f"board {self.kit.game}")

    def _page(self, tab: str, heading: str, *body: Any, scripts: Sequence[str] = ()) -> str:
        tabs = {
            "Play": self.in_web and "../../",
            "Games": "../index.html",
            "Rules": "index.html",
            "Cards": self.kit.has("cards") and "cards.html",
            "Glossary": bool(self.engine.catalogue.glossary) and "glossary.html",
            "Teach": self.kit.has("teach") and f"teach-{self.engine.default_players}.html",
        }
        links = (tag("a", name, href=to, aria_current=name == tab and "page") for name, to in tabs.items() if to)
        nav = tag("nav", links)
        footer = tag("footer", self.notice, f"{self.engine.credit} {UNOFFICIAL}", class_="soft")
        main = tag("main", tag("h1", heading), *body)
        title = heading if self.engine.title in heading else f"{self.engine.title}: {heading}"
        return _page(title, "../", nav, main, footer, scripts=[*scripts, "../site.js"])

    def _entry(self, rule: Rule) -> Markup:
        doubt = rule.source in ("ruling", "stand-in") and source_badge(rule.source)
        words = [tag("b", f"{rule.number} {rule.title}"), tag("p", rule.text), doubt]
        return tag("a", words, href=f"{rule.id}.html", class_="rule", data_rule=rule.id)

    def _number(self, rule: str) -> Markup:
        return join(" ", link(self.rules[rule].number, f"{rule}.html", "badge"))

    def _figure(self, caption: str, scene: Scene[Any]) -> Markup:
        hint = tag("span", " Tap to zoom in, then drag.", class_="on-phones")
        return tag("figure", tag("figcaption", caption, hint), tag("div", self.board(scene), class_="pane", tabindex=0))

    def _rule_list(self) -> str:
        phases = (
            tag("details", tag("summary", phase[0].upper() + phase[1:]), map(self._entry, members), class_="phase")
            for phase, members in groupby(self.rules.values(), key=lambda rule: rule.phase)
        )
        return self._page(
            "Rules",
            f"{self.engine.title} rules",
            _search_box("question", "Ask in your own words"),
            tag("div", id="answers", aria_live="polite"),
            tag("div", phases, id="all-rules"),
            scripts=["words.js", "../search.js"],
        )

    def _rule(self, rule: Rule, following: Sequence[Rule]) -> str:
        played = play_example(self.kit, rule, self.box)
        story = self._story(rule, played.lines)
        if played.before:
            example = [story, self._figure("Before.", played.before), self._figure("After.", played.after)]
        else:
            example = [story, self._figure("The table, with every secret showing.", played.after)]
        return self._page(
            "Rules",
            f"{rule.number} {rule.title}",
            tag("p", rule.text, class_="statement"),
            tag("p", source_badge(rule.source)),
            tag("h2", "Example"),
            played.is_ours and note("This example does not work with the values from your box, so it uses ours."),
            example,
            bool(rule.related) and [tag("h2", "Related rules"), (self._entry(self.rules[r]) for r in rule.related)],
            (tag("p", "Next: ", link(f"{other.number} {other.title}", f"{other.id}.html")) for other in following),
        )

    def _story(self, rule: Rule, lines: Sequence[Line]) -> Markup:
        cited = next((place for place, line in enumerate(lines) if line.rule == rule.id), 0)
        first, last = max(cited - LINES_BEFORE, 0), cited + LINES_AFTER + 1
        items = [
            tag("li", words, class_="cited") if shows == rule.id else tag("li", words, shows and self._number(shows))
            for words, shows in lines[first:last]
        ]
        gaps = [tag("li", "…") if is_cut else None for is_cut in (first > 0, last < len(lines))]
        return tag("ul", gaps[0], items, gaps[1], class_="story") if items else Markup()

    def _cards(self) -> str:
        tiles = tag("div", (card_tile(card, self.kit.game) for card in self.kit.cards(self.box)), class_="tiles")
        return self._page("Cards", f"{self.engine.title} cards", _search_box("find", "Find by name or text"), tiles)

    def _glossary(self) -> str:
        terms = sorted(self.engine.catalogue.glossary.items(), key=lambda entry: entry[0].casefold())
        listed = tag("dl", ([tag("dt", term[0].upper() + term[1:]), tag("dd", meaning)] for term, meaning in terms))
        return self._page("Glossary", f"{self.engine.title} glossary", listed)

    def _point(self, point: Point) -> Markup:
        return tag("div", point.words, map(self._number, point.rules), class_="point")

    def _teaching(self, game: Game[Any]) -> str:
        teaching = self.kit.teaching(game.setup)
        counts = (
            tag("a", count, href=f"teach-{count}.html", class_="button", aria_current=count == game.players and "page")
            for count in self.engine.players
        )
        checklist = (
            tag("div", tag("input", type="checkbox", aria_label=f"Step {number} done"), self._point(point))
            for number, point in enumerate(teaching.checklist, 1)
        )
        return self._page(
            "Teach",
            f"Teach {self.engine.title} to {player_count(game.players)}",
            tag("div", counts, class_="row", aria_label="Players"),
            tag("p", link("The one-page player aid", f"aid-{game.players}.html"), " prints on A4 or Letter."),
            tag("h2", "Set up"),
            tag("div", checklist, class_="checklist"),
            self._figure("A new game, as the first seat sees it.", Scene(game.view(0))),
            tag("h2", "Read this aloud"),
            script_parts(self.kit, game, self._point),
            tag("h2", "Often missed"),
            (self._entry(self.rules[rule]) for rule in teaching.often_missed),
        )


def _search_box(name: str, hint: str) -> Markup:
    box = tag("input", type="search", id=name, placeholder=hint, aria_label=hint, maxlength=200)
    return join(box, tag("div", note("Nothing found. Try other words."), id="nothing", hidden=True))
