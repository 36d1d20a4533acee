"""Set up one pillage, and see who wins it and what follows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rulebook import RulebookError
from rulebook.blood_rage.model.cards import YGGDRASIL, Card
from rulebook.blood_rage.model.components import AXES, HORNS, REWARDS, STATS, STEPS, Parts
from rulebook.blood_rage.model.events import CLANS, figure_name
from rulebook.blood_rage.model.figures import present
from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.battle import CARD_RULE
from rulebook.blood_rage.phases.common import DECLINE
from rulebook.blood_rage.study.referee import Question, hear_battle, stage_battle
from rulebook.core.components import Box
from rulebook.core.events import Event, Log, listed
from rulebook.core.game import View
from rulebook.core.moves import HIDDEN, Move
from rulebook_widgets.blood_rage.board import pieces, reports
from rulebook_widgets.blood_rage.board.clicks import move_label
from rulebook_widgets.kit import Referee, Values, Verdict
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import Markup, svg

UNTOLD = "choose…"
PICTURE_WIDTH = 280
COMPARISON = ("blood_rage.battle.strength", "blood_rage.battle.tie")


def card_options(parts: Parts, cards: Sequence[Card] | None = None) -> dict[str, str]:
    ordered = sorted(parts.cards.values() if cards is None else cards, key=lambda c: (c.kind, c.name, c.age))
    return {card.id: f"{pieces.card_title(card)}, age {card.age}" for card in ordered}


def step_options(parts: Parts, stat: int) -> dict[int, str]:
    return {step + 1: f"{parts.tracks[stat][step]} (step {step + 1})" for step in range(STEPS)}


def _side(figures: Sequence[str] = (), card: str | None = HIDDEN) -> Values:
    """A card is `HIDDEN` until it is told, and None for a clan that holds none."""
    return {
        "figures": list(figures),
        "card": card,
        "late": [],
        "upgrades": [],
        "steps": {"rage": 1, "axes": 1},
        "rage": 1,
        "glory": 10,
    }


def _side_on_table(state: State, seat: int) -> Values:
    clan, battle = state.clans[seat], state.battle
    played = clan.face_down + clan.revealed
    standing = [figure for figure, _ in present(state, seat, battle.province)]
    return {
        "figures": standing + [figure for owner, figure in battle.fallen if owner == seat],
        "card": played[0] if played else HIDDEN if clan.hand else None,
        "late": list(played[1:]),
        "upgrades": list(clan.upgrades),
        "steps": {stat: step + 1 for stat, step in zip(STATS, clan.steps, strict=True)},
        "rage": clan.rage,
        "glory": clan.glory,
    }


def start(box: Box[Parts], view: View[State] | None) -> Values:
    parts, sides = box.parts, {clan: _side() for clan in CLANS}
    if view and (battle := view.state.pillage) and battle.stage in reports.STAGES:
        state, province = view.state, battle.province
        sides |= {CLANS[seat]: _side_on_table(state, seat) for seat in range(state.players)}
        token = state.tokens[province] if province != YGGDRASIL else None
        return {"province": province, "token": token, "by": CLANS[battle.by], "answers": {}, **sides}
    province = max(reversed(parts.outer), key=lambda name: (len(parts.reach[name]) > 1, parts.villages[name]))
    ship = ["ship"] * (len(parts.reach[province]) > 1)
    sides["Wolf"] = _side(["leader", "warrior", "warrior"], "thors-hammer")
    sides["Serpent"] = _side(["warrior", "warrior", *ship], "tyrs-smash-1")
    return {"province": province, "token": None, "by": "Wolf", "answers": {}, **sides}


class Hearing:
    """The form's battle, played as far as its answers go."""

    def __init__(self, box: Box[Parts], values: Values) -> None:
        self.box, self.values = box, values
        self.clans = [clan for clan in dict.fromkeys((values["by"], *CLANS)) if values[clan]["figures"]]
        self.untold = [clan for clan in self.clans if values[clan]["card"] == HIDDEN and len(self.clans) > 1]
        self.questions: dict[str, Question] = {}
        """By the key of its answer, which outlasts edits elsewhere in the form."""
        self.events: Log = []

    def hear(self) -> None:
        by, province = self.values["by"], self.values["province"]
        if by not in self.clans:
            raise RulebookError(f"{by} is the pillager, so give it a figure in {province} or a ship beside it.")
        if not self.untold:
            token = None if province == YGGDRASIL else self.values["token"]
            sides = {clan: self._side(clan) for clan in self.clans}
            self.events = hear_battle(stage_battle(province, sides, token, self.box), self._answer)

    def _side(self, clan: str) -> Values:
        side = {key: value for key, value in self.values[clan].items() if value not in (None, HIDDEN)}
        fits = [step for step, horns in enumerate(self.box.parts.tracks[HORNS], 1) if horns >= len(side["figures"])]
        return side | {"steps": side["steps"] | {"horns": side["steps"].get("horns") or min(fits, default=STEPS)}}

    def _answer(self, question: Question) -> Move | None:
        earlier = sum((old.seat, old.about) == (question.seat, question.about) for old in self.questions.values())
        key = f"{CLANS[question.seat]}: {question.about}" + f" ({earlier + 1})" * bool(earlier)
        self.questions[key] = question
        return next((move for move in question.moves if str(move) == self.values["answers"].get(key)), None)


def _answer_options(parts: Parts, question: Question) -> dict[str | None, str]:
    if question.rule == CARD_RULE:
        cards = card_options(parts, [parts.cards[move.args[0]] for move in question.moves if move.args])
        return {None: UNTOLD, str(DECLINE): "no card", **{f"play {word}": label for word, label in cards.items()}}
    decline = "Let it die" if question.rule == "blood_rage.card.escape" else "Do not"
    words: dict[str | None, str] = {
        str(move): decline if move == DECLINE else move_label(parts, move) for move in question.moves
    }
    return {None: UNTOLD, **words}


def fields(box: Box[Parts], values: Values) -> Sequence[forms.Field]:
    parts, hearing = box.parts, Hearing(box, values)
    with suppress(RulebookError):  # the verdict reports the same error
        hearing.hear()
    found = [forms.choice(("province",), "Province", parts.provinces), forms.choice(("by",), "Pillager", CLANS)]
    if values["province"] != YGGDRASIL:
        found.append(forms.choice(("token",), "Pillage token", {None: UNTOLD, **{name: name for name in REWARDS}}))
    for key, question in hearing.questions.items():
        found.append(forms.choice(("answers", key), key, _answer_options(parts, question), "Choices"))
    return found + [field for clan in CLANS for field in _clan_fields(hearing, clan)]


def _clan_fields(hearing: Hearing, clan: str) -> Iterator[forms.Field]:
    parts, values = hearing.box.parts, hearing.values
    figures = {figure: figure_name(figure) for figure in parts.figures}
    yield forms.items((clan, "figures"), "Figures", figures, clan, most=12)
    if clan not in hearing.clans:
        return
    yield forms.choice((clan, "card"), "Card", {HIDDEN: UNTOLD, None: "no card", **card_options(parts)}, clan)
    yield forms.items((clan, "late"), "Added later", card_options(parts, parts.late_cards), clan, most=5)
    upgrades = card_options(parts, [card for card in parts.cards.values() if card.slot])
    yield forms.items((clan, "upgrades"), "Upgrades", upgrades, clan, most=8)
    raised = {event.facts.get("stat") for event in hearing.events if event.seat == CLANS.index(clan)}
    for track, stat in enumerate(STATS):
        if track == AXES or stat in raised or values[clan]["steps"].get(stat) != _side()["steps"].get(stat):
            steps: dict[int | None, str] = {None: "just enough"} if track == HORNS else {}
            steps.update(step_options(parts, track).items())
            yield forms.choice((clan, "steps", stat), f"{stat.capitalize()} stat", steps, clan)
    named = [word for side in hearing.clans for word in (values[side]["card"], *values[side]["upgrades"])]
    named += [answer.split()[-1] for answer in values["answers"].values() if answer]
    effects = {parts.cards[word].effect for word in named if word in parts.cards}
    if effects & {"steal_rage", "protect", "retain"}:
        yield forms.number((clan, "rage"), "Rage left", 0, 20, clan)
    if "steal_glory" in effects:
        yield forms.number((clan, "glory"), "Glory", 0, 250, clan)


def judge(box: Box[Parts], values: Values) -> Verdict:
    by, hearing = values["by"], Hearing(box, values)
    hearing.hear()
    if hearing.untold:
        return Verdict(f"Choose the card played by {listed(hearing.untold)}.", (), waiting=True)
    events = list(hearing.events)
    asking = ""
    if "choices" in events[-1].facts:
        question = events.pop()
        asking = f"{CLANS[question.seat or 0]} has a choice to make for {question.facts['about']}: see Choices."
    compared = [event for event in events if event.rule in COMPARISON]
    if compared:
        _, height, panel = reports.sums_panel(reports.settled(compared, CLANS), CLANS, PICTURE_WIDTH)
        headline, picture = _outcome(compared, by), svg(PICTURE_WIDTH, height, "The battle", panel)
    elif len(hearing.clans) == 1:
        headline, picture = f"Nobody opposes {by}: it takes the reward, and no battle glory.", Markup()
    else:
        headline, picture = "No winner yet.", Markup()
    if not asking and any(event.facts.get("token", "") is None for event in events):
        asking = "Choose the pillage token to finish."
    return Verdict(f"{headline} {asking}".strip(), events, picture, waiting=bool(asking))


def _outcome(compared: Sequence[Event], by: str) -> str:
    winner = compared[-1].seat
    totals = " to ".join(map(str, sorted((event.facts["total"] for event in compared[:-1]), reverse=True)))
    if winner is None:
        return f"A tie, {totals}: every clan in the battle loses."
    reward = "and takes the reward" if CLANS[winner] == by else "but did not pillage, so nobody takes the reward"
    return f"{CLANS[winner]} wins, {totals}, {reward}."


REFEREE = Referee("Set up a battle", start, fields, judge)
