"""After a game: a seat's chances, luck told apart from choice, and its three costliest decisions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulebook import Game, Mistake, Review, RulebookError
from rulebook.study.review import Reviewer
from rulebook.study.wording import points
from rulebook_widgets.analysis.advice import think_for_a_slice
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.analysis.mistake import Case, MistakePanel, gist, moment, percent, scene_of
from rulebook_widgets.analysis.own_puzzles import OwnPuzzles, own_puzzles_button
from rulebook_widgets.analysis.review_chart import Chart
from rulebook_widgets.keeping.my_puzzles import MyPuzzles
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import stand_in_notice
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import Panel, tick

SHOWN = 3
ADDS_UP = 0.1
"""A loss from small slips that is worth a remark."""
METHOD = (
    "Each choice is judged on what you could see then: the hidden cards are dealt afresh many times, and the sensible "
    "bot plays on after your move and after others. A mistake is listed only if it shows again on new deals, so small "
    "ones are missed, and a plan that the bot cannot follow may be marked down.",
    "The chart knows every secret, so its figures can differ from a decision's. Luck is what the dice and cards gave, "
    "less what they give on average. Your moves are measured against the sensible bot's, or a mistake against the "
    "better move. The rest is the others' play, and whatever the estimates miss, such as luck that pays only later. "
    "All three are rough. A point is one game in a hundred.",
)


class ReviewPanel(Panel):
    """It shows every seat's secrets, so it is for a game that is over. Mistakes of the `people` join the puzzles."""

    title = "the review"

    def __init__(self, kit: Kit, game: Game[Any], names: Sequence[str], people: Sequence[int] = ()) -> None:
        if not game.is_over:
            raise RulebookError("The review comes when the game is over.")
        self.kit, self.game, self.people = kit, game.copy(), people
        self.names = Scene(game.view(None), custom_names=names).names[: game.players]
        self.reviewers: dict[int, Reviewer] = {}
        self.unkept: dict[int, str] = {}
        """By seat, why its mistakes are not among the puzzles."""
        self.on_seat(str(people[0] if people else 0))

    def on_seat(self, seat: str) -> None:
        self.seat = int(seat)
        if self.seat not in self.reviewers:
            self.reviewers[self.seat] = Reviewer(self.game, self.seat, names=self.names)
        self.reviewer = self.reviewers[self.seat]

    @property
    def cases(self) -> list[Case]:
        found = self.reviewer.found
        return [Case(mistake, self.names) for mistake in found.mistakes[:SHOWN]] if found else []

    def on_tick(self, _: str) -> None:
        if self.reviewer.found:
            return
        think_for_a_slice(self.reviewer.think, lambda: self.reviewer.found is None)
        try:
            for case in self.cases if self.seat in self.people else ():
                MyPuzzles(self.kit.game).add(case.mistake, self.names)
        except RulebookError as error:
            self.unkept[self.seat] = f"These could not be kept among your puzzles. {error}"

    def on_see(self, number: str) -> None:
        if self.cases:
            self.child = MistakePanel(self.kit, self.cases, int(number), open_lab=self._lab_at)

    def on_mine(self, _: str) -> None:
        self.child = OwnPuzzles(self.kit)

    def on_lab(self, _: str) -> None:
        self.child = Lab(self.kit, self.game, names=self.names)

    def _lab_at(self, mistake: Mistake) -> Lab:
        lab = Lab(self.kit, self.game, self.seat, self.names)
        lab.study.jump(self.reviewer.before(mistake.index).entry)
        return lab

    def render(self) -> Markup:
        found, name = self.reviewer.found, self.names[self.seat]
        if found is None:
            bar = tag("progress", value=round(self.reviewer.done, 3), max=1, aria_label="Reviewing")
            words = f"Going over each of {name}'s choices… {self.reviewer.done:.0%}"
            return tag("div", tag("p", words), bar, tick(0), self._seats(), class_="review")
        charts = [Chart(found, found.mistakes[:SHOWN], self.kit.story.round, narrow).draw() for narrow in (False, True)]
        course = tag("div", tag("h4", f"{name}'s chance of winning"), charts)
        setup = self.game.setup
        method = [tag("p", words, class_="soft") for words in METHOD]
        return tag(
            "div",
            tag("div", course, tag("div", self._mistakes(found)), class_="review-parts"),
            tag(
                "div",
                own_puzzles_button(self.kit.game),
                button("The game in the lab", "lab"),
                self._seats(),
                class_="row",
            ),
            tag("details", tag("summary", "How this is worked out"), method, stand_in_notice(setup.box, setup.options)),
            class_="review",
        )

    def _seats(self) -> Markup:
        buttons = (
            button(name, f"seat {seat}", "on" if seat == self.seat else "", aria_pressed=str(seat == self.seat).lower())
            for seat, name in enumerate(self.names)
        )
        return join(len(self.names) > 1 and tag("div", tag("small", "Review:"), buttons, class_="row seats"))

    def _mistakes(self, found: Review) -> Markup:
        listed = {mistake.index + 1 for mistake in found.mistakes}
        slips = -sum(point.own for point in found.points if point.decisions not in listed)
        small = slips >= ADDS_UP and f" Smaller slips, none of them clear by itself, add up to roughly {points(slips)}."
        if not self.cases:
            return note(
                tag("p", tag("b", found.verdict), small or " Small ones can go unseen."),
                tone="hint" if small else "good",
            )
        joined = self.seat in self.people and (
            "It joins your puzzles." if len(self.cases) == 1 else "These, the costliest, join your puzzles."
        )
        unkept = self.unkept.get(self.seat)
        return join(
            tag("h4", found.verdict),
            (self._tile(number, case) for number, case in enumerate(self.cases)),
            note(unkept, tone="bad") if unkept else tag("p", joined, small, class_="soft"),
        )

    def _tile(self, number: int, case: Case) -> Markup:
        mistake, scene = case.mistake, scene_of(case)
        played, better = (self.kit.board.label(scene, move) for move in (mistake.played, mistake.better))
        return tag(
            "button",
            tag("span", number + 1, class_="number"),
            tag("b", played),
            tag("span", f"{percent(mistake.chance)} → {percent(mistake.chance - mistake.cost)}", class_="cost"),
            tag("span", gist(mistake, better), class_="why"),
            tag("small", moment(self.kit, scene)),
            tag("span", "See it →", class_="go"),
            type="button",
            class_="mistake",
            data_act=f"see {number}",
        )
