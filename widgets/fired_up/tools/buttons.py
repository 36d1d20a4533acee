"""Fired Up's study buttons."""

from __future__ import annotations

from collections.abc import Sequence

from rulebook import fired_up
from rulebook.core.events import Event, counted, listed
from rulebook.core.game import View
from rulebook.fired_up.model.state import State
from rulebook.fired_up.phases.socials import ACTION_FACES
from rulebook.fired_up.study.advice import BuffWorth
from rulebook_widgets.fired_up.board.line_up import battle_picture, battles_in
from rulebook_widgets.fired_up.tools.odds_panel import OddsPanel, assumed_faces, percent
from rulebook_widgets.kit import Tool
from rulebook_widgets.playing.log import story
from rulebook_widgets.ui import forms
from rulebook_widgets.ui.markup import Markup, button, join, note, prose, table, tag
from rulebook_widgets.ui.panel import Exhibit, Panel

AS_THINGS_STAND = "Each attack is taken after the coming morale check, and as if no other battle came first."
LIMITS = {"morale": "wasted: morale caps it, unless it is cheered", "track": "the track is at its top", None: ""}


def _attackers(state: State) -> list[str]:
    return [name for name in state.speed_order if state.fighters[name].facing in state.speed_order]


class AttackOdds(OddsPanel):
    """The odds of the attacks on the table, any of which can be loaded into the form."""

    def __init__(self, view: View[State], log: Sequence[Event], names: Sequence[str]) -> None:
        super().__init__(view.setup.box)
        self.state = view.state
        self.attacks = [fired_up.forecast(view, name) for name in _attackers(view.state)]
        waiting = (n for n, attack in enumerate(self.attacks) if attack.attacker not in view.state.attacked)
        self.on_attack(str(next(waiting, 0)))

    def on_attack(self, index: str) -> None:
        attack = self.attacks[int(index)]
        defender = self.state.fighters[attack.defender]
        self.values |= {"attack": attack.attack_dice, "defence": attack.defence_dice, "stamina": defender.stamina}
        self.values["slots"] = defender.board.wound_slots - defender.wounds

    def render(self) -> Markup:
        rows = (
            (
                button(f"{attack.attacker} → {attack.defender}", f"attack {n}", "quiet"),
                f"{attack.attack_dice} against {attack.defence_dice}",
                f"{float(attack.damage):.2f}",
                *map(percent, (attack.wound_chance, attack.defender_falls, attack.attacker_falls)),
            )
            for n, attack in enumerate(self.attacks)
        )
        headings = ("Attack", "Dice", "Average damage", "A wound", "Defender falls", "Attacker falls")
        return join(
            table(headings, rows), tag("p", AS_THINGS_STAND, " Click one to chart it.", class_="soft"), super().render()
        )


def _buff_row(name: str, worth: BuffWorth) -> tuple[str, ...]:
    before, after = worth.before, worth.after
    return (
        f"{name}'s {worth.stat}",
        f"{before.attacker} → {before.defender}",
        f"{float(before.damage):.2f} → {float(after.damage):.2f}",
        f"{percent(before.wound_chance)} → {percent(after.wound_chance)}",
        f"{percent(before.defender_falls)} → {percent(after.defender_falls)}",
        LIMITS[worth.limit],
    )


def one_more_buff(view: View[State], log: Sequence[Event], names: Sequence[str]) -> Panel:
    rows = [_buff_row(name, worth) for name in view.state.speed_order for worth in fired_up.buff_worth(view, name)]
    headings = ("One buff on", "In the battle", "Average damage", "A wound", "Defender falls", "")
    body = join(table(headings, rows), tag("p", AS_THINGS_STAND, class_="soft"), assumed_faces(view.setup.box))
    return Exhibit("What is one more buff worth here?", body)


class RerollOdds(forms.FormPanel):
    title = "Should I re-roll?"

    def __init__(self, view: View[State], log: Sequence[Event], names: Sequence[str]) -> None:
        self.dice = view.state.turn.dice
        missing = next((face for face in ACTION_FACES if face not in self.dice), ACTION_FACES[0])
        self.values = {face: int(face == missing) for face in ACTION_FACES}

    def fields(self) -> Sequence[forms.Field]:
        return [forms.number((face,), face.capitalize(), 0, 4, "The icons I want") for face in ACTION_FACES]

    def render(self) -> Markup:
        return join(
            prose(f"The roll is **{listed(self.dice)}**."),
            tag("div", tag("div", self.form()), tag("div", self._answer()), class_="halves"),
        )

    def _answer(self) -> Markup:
        want = [face for face, icons in self.values.items() for _ in range(icons)]
        if not want:
            return note("Choose the icons that you want this turn.", tone="hint")
        options = [] if len(want) > 2 * len(self.dice) else fired_up.reroll_odds(self.dice, want)
        if not options or not options[0].chance:
            return note(f"No roll of {counted(len(self.dice), 'die/dice')} gives all of that.", tone="bad")
        best = options[0]
        advice = f"Re-roll **{listed(best.dice)}**: it works {percent(best.chance)} of the time."
        return join(
            note(prose(advice if best.dice else "**Keep this roll**: it already gives you that."), tone="good"),
            table(("Re-roll", "Chance"), ((listed(option.dice), percent(option.chance)) for option in options[:8])),
            tag("p", "Exact. It counts x2 and multitasking, but not stored socials or the supply.", class_="soft"),
        )


def _rounds(view: View[State], log: Sequence[Event]) -> dict[int, list[list[Event]]]:
    """Each round's battles, each with its events from the roll to the injuries."""
    begun = view.state.round - (view.state.step == "deal")
    number = begun - sum(event.rule == "fired_up.round.order" for event in log)
    rounds: dict[int, list[list[Event]]] = {}
    for event in log:
        if event.rule == "fired_up.round.order":
            number += 1
        elif event.rule == "fired_up.battle.dice":
            rounds.setdefault(number, []).append([event])
        elif event.rule.startswith("fired_up.battle.") and event.rule != "fired_up.battle.order" and number in rounds:
            rounds[number][-1].append(event)
    return rounds


def every_battle(view: View[State], log: Sequence[Event], names: Sequence[str]) -> Panel:
    def battle(events: list[Event]) -> Markup:
        steps = tag("details", tag("summary", "Step by step"), story(view.engine, events, box=view.setup.box))
        return tag("div", tag("div", map(battle_picture, battles_in(events)), class_="board fired-up"), steps)

    body = join(
        [tag("h4", f"Round {number}"), tag("div", map(battle, battles), class_="halves")]
        for number, battles in reversed(_rounds(view, log).items())
    )
    return Exhibit("Every battle so far", body or prose("No battle has been fought from this position yet."))


def _may_reroll(view: View[State]) -> bool:
    return view.state.step == "spend" and not (view.state.turn.rerolled or view.state.turn.spent)


TOOLS = (
    Tool("Battle odds", lambda view: view.state.step != "over" and bool(_attackers(view.state)), AttackOdds),
    Tool("One more buff?", lambda view: view.state.phase == "influence", one_more_buff),
    Tool("Should I re-roll?", _may_reroll, RerollOdds),
    Tool(
        "See every battle",
        lambda view: view.state.round > 1 or view.state.phase not in ("set-up", "influence"),
        every_battle,
    ),
)
