"""Fuego's lessons on playing well. Each step stages a tip's own position, and quotes its comparison."""

from __future__ import annotations

from typing import Any

from rulebook.fuego.model.cards import PLAYS, Play
from rulebook.fuego.study import strategy as tips
from rulebook.study.strategy import Tip
from rulebook_widgets.fuego.lessons.staging import fuego, theft
from rulebook_widgets.learning.staging import (
    Attempt,
    LessonStep,
    happens,
    in_order,
    needs,
    never,
    reaches,
    stays_within,
    when,
)

PARTNER = 2
MIDDLE = range(4, 7)


def _step(tip: Tip, title: str, teaches: str, well_done: str, **details: Any) -> LessonStep:
    assert tip.moves is not None
    details |= {"show_me": tip.moves[0], "seed": tip.seed, "well_done": (well_done, tip.evidence)}
    return fuego.step(f"strategy.{tip.name}", title, teaches, tip.position, until=_has_played_out, **details)


def _has_played_out(attempt: Attempt) -> bool:
    """Nothing is stolen until the thief has chosen whether to take the white flame."""
    return bool(attempt.moves) and attempt.state.step != "steal"


def _stolen(attempt: Attempt) -> int:
    return int(theft(attempt)["n"])


def _flames_on(card: str) -> Any:
    return lambda attempt: attempt.state.parts.flames[card]


def _played(attempt: Attempt) -> Play:
    return PLAYS[attempt.moves[0].args[0]]


OUR_TRICK = needs(lambda a: theft(a)["seat"] in (0, PARTNER), "The trick went to the other side.")
MATCHED = happens("match.strike")

MATCHING = (
    _step(
        tips.MATCH_THE_WINNER,
        "Match their winner",
        "match.strike",
        say="You have no green, so no card of yours can win. But a match needs only the same **number**, in any suit. "
        "Elm is ahead, and your partner Cedar has the next best card.",
        task="Get this trick for your side.",
        goal=OUR_TRICK,
        hints=("Who would win if Elm's card were face down?", "You hold a card with the same number as Elm's."),
        well_done="With Elm's card gone, your partner's won, and the match drew you a strike token.",
    ),
    _step(
        tips.LOOK_UNDERNEATH,
        "Look underneath first",
        "match.strike flames.card",
        say="You could match Elm's winning card again. But before any match, see **who wins instead**, and for how "
        "many flames. Birch and Elm are both opponents.",
        task="Lose as few flames as you can on this trick.",
        goal=stays_within(_stolen, _flames_on("Y7"), "Your side lost more flames than Elm's card shows."),
        not_quite=when(MATCHED, "The match let Birch's low card win, and low cards show the most flames."),
        hints=("Compare the flames on Elm's yellow card with those on Birch's.",),
        well_done="You let the poorer card win. A strike token is not worth a richer one winning.",
    ),
)

STEALING = (
    _step(
        tips.LEAVE_IT_TO_PARTNER,
        "Leave it to your partner",
        "flames.card",
        say="Flames count for the **side**, whichever of you steals them. Your partner Cedar is ahead, and you "
        "play last.",
        task="Get as many flames for your side as you can.",
        goal=in_order(
            OUR_TRICK, reaches(_stolen, _flames_on("Y3"), "Your side stole {actual}, and Cedar's card shows {wanted}.")
        ),
        hints=("Only the winning card's flames count. Compare Cedar's with those on your high yellow.",),
        well_done="Cedar's low card paid, and you still hold your high one.",
    ),
    _step(
        tips.AIM_AT_THE_WEAK,
        "Aim at the weak one",
        "steal.left round.out",
        say="The same trick, but look at the flames. You steal from Birch, and Cedar steals from Elm. One opponent "
        "with **no flames** loses the round for both.",
        task="Win the round now.",
        goal=happens("round.out", otherwise="Both opponents still have flames, so the round goes on."),
        hints=("Birch is down to one flame. Who has to win the trick to take it?",),
        well_done="A small haul from the right opponent beats a larger one from the wrong one.",
        point_at=("seat 1",),
    ),
)

SPENDING = (
    _step(
        tips.BOOST_A_LOW_CARD,
        "Boost a low card",
        "token.number flames.card",
        say="A number token raises a card's value, and leaves its **flames** as printed. So it is worth most on a "
        "low card that it turns into a winner.",
        task="Win this trick, for as many flames as you can.",
        goal=in_order(
            OUR_TRICK, reaches(_stolen, _flames_on("B3"), "You stole {actual}, and a boosted card would pay {wanted}.")
        ),
        hints=(
            "Your lower blue card needs only a little help to beat Elm's.",
            "Click the token's number, then the card.",
        ),
        well_done="The low card paid, and your high blue is still there for later.",
    ),
    _step(
        tips.FEED_NO_OPPONENT,
        "Don't feed their fire",
        "flames.wildfire",
        say="This trick is lost, so you have a card to throw away. Your Wildfire has the lowest number, but think "
        "what it does **face up** in the fire line.",
        task="Lose as few flames as you can on this trick.",
        goal=stays_within(_stolen, _flames_on("G6"), "Elm stole {actual}, with a card that shows only {wanted}."),
        hints=("A face-up Wildfire adds a flame for whoever wins.",),
        well_done="Elm got no more than the card shows, and you keep the Wildfire for a trick that it can win.",
    ),
    _step(
        tips.LEAD_NO_WILDFIRE,
        "Lead from the middle",
        "trick.lead flames.wildfire",
        say="The leader plays blind, and both opponents get to answer. A Wildfire is easy to beat, and adds a flame "
        "for whoever beats it. A **middle card** may hold, and still shows a flame.",
        task="Lead a middle card, and keep your Wildfire.",
        goal=in_order(
            never(lambda a: _played(a).is_wild, "You led your Wildfire, which adds to anyone's haul."),
            needs(lambda a: _played(a).value in MIDDLE, f"A middle card is from {MIDDLE[0]} to {MIDDLE[-1]}."),
        ),
        hints=(f"Look for a coloured card from {MIDDLE[0]} to {MIDDLE[-1]}.",),
        well_done="Your Wildfire can wait until you have seen what it has to beat.",
    ),
)
