"""One mistake on its board, as its seat saw it: what was better and why, and a second try."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rulebook import Mistake
from rulebook.core.moves import Move
from rulebook.study.reasons import Reason, merits
from rulebook.study.retrying import Retry
from rulebook.study.review import ALTERNATIVE
from rulebook.study.wording import points
from rulebook_widgets.analysis.advice import think_for_a_slice
from rulebook_widgets.analysis.lab import Lab
from rulebook_widgets.analysis.what_if import WhatIfPanel
from rulebook_widgets.keeping.my_puzzles import MyPuzzles, OwnPuzzle, record_of
from rulebook_widgets.keeping.recents import Work
from rulebook_widgets.kit import Kit
from rulebook_widgets.playing.log import story
from rulebook_widgets.playing.pointing import parts_of_move, parts_of_reasons, reasoned
from rulebook_widgets.playing.scene import Scene
from rulebook_widgets.sharing.offers import mistake_offer
from rulebook_widgets.sharing.share import Share
from rulebook_widgets.ui.markup import Markup, button, join, note, tag
from rulebook_widgets.ui.panel import tick

LATEST_EVENTS = 12
LEAST_DOUBT = 0.02
"""A narrower margin would claim more than the evaluation knows."""
OF_THE_BETTER = f"{ALTERNATIVE.capitalize()} does better: "


class Case(NamedTuple):
    mistake: Mistake
    names: Sequence[str]
    kept_as: str = ""
    """Its name among the learner's puzzles, if it came from them."""


def moment(kit: Kit, scene: Scene[Any]) -> str:
    """When a decision came, such as "Age 3 · Action"."""
    number, (phases, now) = kit.engine.round(scene.state), kit.board.phases(scene)
    when = [f"{kit.story.round.capitalize()} {number}"] * (number is not None)
    return " · ".join([*when, *([] if now is None else [phases[now].lstrip("0123456789 ")])])


def percent(chance: float) -> str:
    return f"{chance:.1%}" if 0.0005 <= min(chance, 1 - chance) < 0.05 else f"{max(chance, 0):.0%}"


def gist(mistake: Mistake, better: str) -> Markup:
    """The first reason, in a line with the `better` move's name."""
    words, named = mistake.reasons[0], join("Better: ", tag("b", better))
    if not words.startswith(OF_THE_BETTER):
        return join(f"{words} ", named)
    merit = words.removeprefix(OF_THE_BETTER)
    return join(named, f". {merit[:1].upper()}{merit[1:]}")


def scene_of(case: Case, **more: Any) -> Scene[Any]:
    return Scene(case.mistake.view, case.mistake.view.seat or 0, custom_names=case.names, **more)


class MistakePanel(WhatIfPanel):
    """`as_puzzles`, each opens with its answer hidden. `open_lab` shows a mistake in its real game."""

    title = "the decision"
    chooser = "You"

    def __init__(
        self,
        kit: Kit,
        cases: Sequence[Case],
        number: int,
        as_puzzles: bool = False,
        open_lab: Callable[[Mistake], Lab] | None = None,
    ) -> None:
        self.kit, self.cases, self.as_puzzles, self.open_lab = kit, cases, as_puzzles, open_lab
        self.on_go(str(number))

    def on_go(self, number: str) -> None:
        self.number = int(number) % len(self.cases)
        self.case = self.cases[self.number]
        self.mistake = self.case.mistake
        self.game = self.mistake.view.sample(0)
        self.on_again("") if self.as_puzzles else self.on_answer("")

    def work(self) -> Work:
        return Work("page", {})

    @property
    def all_open(self) -> bool:
        return False

    def on_again(self, _: str) -> None:
        self.is_trying = True
        self.retry: Retry | None = None
        self.reset_clicks()

    def on_answer(self, which: str) -> None:
        self.is_trying, self.retry, self.shows_played = False, None, which == "played"
        self.reset_clicks()

    def make(self, move: Move) -> None:
        self.retry = Retry(self.mistake, move, self.case.names)
        self.on_tick("")

    def on_tick(self, _: str) -> None:
        if retry := self.retry:
            think_for_a_slice(retry.think, lambda: retry.grade is None)
            if retry.passes:
                MyPuzzles(self.kit.game).mark_solved(self.mistake, self.case.kept_as)

    def on_what_if(self, _: str) -> None:
        seat = self.mistake.view.seat
        self.child = self.open_lab(self.mistake) if self.open_lab else Lab(self.kit, self.game, seat, self.case.names)

    def on_share(self, _: str) -> None:
        puzzle = OwnPuzzle("", self.mistake, self.case.names, added=0, solved=False)
        self.child = Share(self.kit.engine, [mistake_offer(record_of(puzzle))])

    def _for_the_better(self) -> list[Reason]:
        mistake = self.mistake
        return merits(mistake.view, mistake.better, mistake.played, self.case.names)

    def _against_the_played(self) -> list[str]:
        return [words for words in self.mistake.reasons if not words.startswith(OF_THE_BETTER)]

    def _parts(self, of_played: bool) -> tuple[str, ...]:
        if of_played:
            return (*parts_of_move(self.mistake.played), *self.mistake.points_at)
        return (*parts_of_move(self.mistake.better), *parts_of_reasons(self._for_the_better()))

    def scene(self) -> Scene[Any]:
        if self.retry:
            return scene_of(self.case, point_at=parts_of_move(self.retry.move))
        if self.is_trying:
            return scene_of(self.case, moves=self.game.legal_moves(), picked=self.picked)
        return scene_of(self.case, point_at=self._parts(self.shows_played))

    def _label(self, move: Move) -> str:
        return self.kit.board.label(scene_of(self.case), move)

    def render(self) -> Markup:
        scene, count = self.scene(), len(self.cases)
        if self.retry:
            prompt = self._judgement(self.retry)
        elif self.is_trying:
            prompt = join(tag("p", "Find a better move than ", tag("b", self._label(self.mistake.played)), "."))
        else:
            prompt = self._answer()
        passed = bool(self.retry and self.retry.passes)
        actions = [
            (self.retry or not self.is_trying) and button("Try it again", "again", "" if passed else "main"),
            self.is_trying and button("The answer", "answer"),
            count > 1 and button("Next", f"go {self.number + 1}", "main" if passed else ""),
        ]
        return self.laid_out(
            scene,
            f"{'puzzle' if self.as_puzzles else 'mistake'} {self.number + 1} of {count}",
            prompt=[tag("h3", moment(self.kit, scene), class_="moment"), prompt, self.controls(scene)],
            actions=actions,
            log=story(self.kit.engine, scene.view.log()[-LATEST_EVENTS:][::-1], scene.names, self.game.setup.box),
            log_label="What had just happened, the latest first",
            more=[button("Open in the lab", "what_if", "quiet"), button("Share…", "share", "quiet")],
        )

    def _answer(self) -> Markup:
        mistake = self.mistake

        def row(of_played: bool, lead: str, move: Move, chance: float, reasons: Sequence[str]) -> Markup:
            heading = [
                tag("b", f"{lead}: {self._label(move)}"),
                tag("span", f"wins {percent(chance)}", class_="figure"),
            ]
            act = f"answer {'played' if of_played else 'better'}"
            return reasoned(heading, reasons, self._parts(of_played), act, of_played == self.shows_played)

        rows = [
            row(
                True, f"{self.chooser} chose", mistake.played, mistake.chance - mistake.cost, self._against_the_played()
            ),
            row(False, "Better", mistake.better, mistake.chance, [one.words for one in self._for_the_better()]),
        ]
        doubt = f", give or take {round(100 * mistake.margin)}" * (mistake.margin >= LEAST_DOUBT)
        cost = f"It cost about {points(mistake.cost)} of your chance{doubt}."
        return tag("div", rows, tag("p", cost, class_="soft"), class_="two-moves")

    def _judgement(self, retry: Retry) -> Markup:
        tried, better = self._label(retry.move), self._label(self.mistake.better)
        if retry.grade is None:
            bar = tag("progress", value=retry.adviser.deals, max=retry.deals, aria_label="Judging")
            return join(tag("p", tag("b", tried), ": trying it out…"), bar, tick(0))
        lead, words = {
            "best": ("Yes.", "that is the move that the review found."),
            "good": ("Yes.", f"about as good as the review's move ({better})."),
            "close": ("That will do.", f"too close to call against the review's move ({better})."),
            "same": ("No.", f"that is what {self.chooser.lower()} chose in the game."),
            "worse": ("Not yet.", f"your chance is about {points(retry.cost)} lower than it could be."),
        }[retry.grade]
        why = " ".join(reason.words for reason in retry.reasons())
        said = join(tag("p", tag("b", lead), f" {tried}: {words}"), why and tag("p", why))
        return tag("div", note(said, tone="good" if retry.passes else "bad"), class_="pointing")
