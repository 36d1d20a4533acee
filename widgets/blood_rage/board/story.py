"""How Blood Rage is told: by each clan's action, with a result for each battle and each age."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from rulebook.blood_rage.model.state import State
from rulebook.blood_rage.phases.common import DECLINE
from rulebook.core.events import Event
from rulebook.core.steps import OVER
from rulebook_widgets.playing.results import won_by
from rulebook_widgets.playing.story import Ending, Offer, Result, Story, under

ACTIONS = tuple(
    f"blood_rage.{rule}"
    for rule in (
        "action.pass", "action.no_rage", "invade.cost", "invade.upgraded", "march.move", "upgrade.play",
        "quest.commit", "pillage.start", "card.actions",
    )
)  # fmt: skip
SOURCES = {"ragnarok": "Ragnarok", "valhalla": "Valhalla"}


def _glory(ending: Ending[State], age: int | None = None) -> list[tuple[str, str]]:
    """Each clan's glory, and where that of one age, or of all, came from."""
    rows = []
    for seat, clan in sorted(enumerate(ending.state.clans), key=lambda pair: -pair[1].glory):
        earned: Counter[str] = Counter()
        for gain in clan.gains:
            earned[gain.source] += gain.glory * (age in (None, gain.age))
        parts = [f"{SOURCES.get(source, source)} {glory:+}" for source, glory in earned.most_common() if glory]
        detail = f" ({'this age: ' * bool(age)}{', '.join(parts)})" if parts else ""
        rows.append((ending.names[seat], f"{clan.glory} glory{detail}"))
    return rows


def battle_over(ending: Ending[State]) -> Result:
    battle, told = ending.state.battle, ending.since("blood_rage.pillage.start")
    compared = under(told, "blood_rage.battle.strength", "blood_rage.battle.tie")
    if battle.winner is None:
        headline = f"The battle for {battle.province} is a tie, so all lose."
    else:
        totals = sorted((event.facts["total"] for event in compared if "terms" in event.facts), reverse=True)
        margin = f", {totals[0]} to {totals[1]}" if len(totals) > 1 else ""
        headline = f"{ending.names[battle.winner]} wins the battle for {battle.province}{margin}."
    if not compared:  # a position that was set up after the comparison
        return Result(headline, ending.events, concerns=battle.fighters)
    reasons = [event for event in told[told.index(compared[0]) :] if event is not compared[-1] or event.seat is None]
    return Result(headline, reasons, table_after=compared[-1], concerns=battle.fighters)


def age_over(ending: Ending[State]) -> Result:
    state = ending.state
    age, glories = state.age - (state.phase != OVER), sorted((clan.glory for clan in state.clans), reverse=True)
    leaders = [ending.names[seat] for seat, clan in enumerate(state.clans) if clan.glory == glories[0]]
    lead = f"{leaders[0]} is ahead by {glories[0] - glories[1]}" if len(leaders) == 1 else "The lead is shared"
    told = ending.since("blood_rage.action.end")
    routine = under(told, "blood_rage.gifts", "blood_rage.age", "blood_rage.setup", "blood_rage.end.winner")
    reasons = [event for event in told if event not in routine]

    def release(shown: State) -> None:
        for clan, after in zip(shown.clans, state.clans, strict=True):
            clan.valhalla, clan.glory, clan.gains = after.valhalla, after.glory, after.gains

    headline, standings = f"Age {age} is over. {lead}.", _glory(ending, age)
    return Result(headline, reasons, standings, cleared=state.phase != OVER, before_clearing=release)


def game_over(ending: Ending[State]) -> Result:
    return Result(won_by(ending.state.winners, ending.names), under(ending.events, "blood_rage.end"), _glory(ending))


def heading(event: Event, names: Sequence[str]) -> str:
    if event.rule in ACTIONS and event.seat is not None:
        return f"{names[event.seat]}'s turn"
    if event.rule == "blood_rage.age.phases":
        return f"Age {event.facts['age']}: the gods' gifts"
    return {"blood_rage.action.rage": "The action phase", "blood_rage.action.end": "The end of the age"}.get(
        event.rule, ""
    )


STORY = Story(
    results={"cleanup": battle_over, "valhalla": age_over, OVER: game_over},
    heading=heading,
    round="age",
    runs={
        "blood_rage.setup.tokens": "{n:province} get a pillage token.",
        "blood_rage.setup.ruins": "{province} are destroyed before play.",
        "blood_rage.gifts.draft": "{seats:seat} each pick a card.",
        "blood_rage.gifts.two": "{who} picks {n:card}.",
        "blood_rage.battle.losers": "{who} loses {n:figure} to Valhalla.",
    },
    offers={"late": Offer("Does anyone add a card, now that they are revealed?", DECLINE)},
    in_the_open=(
        "call", "march", "land", "escort", "strike", "sacrifice", "raise", "raise_other", "quest_step", "fate",
        "spare", "boost", "retain", "move_on", "ragnarok",
    ),
)  # fmt: skip
