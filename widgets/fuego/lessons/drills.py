"""Fresh Fuego questions, from random games, marked by the engine."""

from __future__ import annotations

from random import Random
from typing import Any

from rulebook import Game, new_game
from rulebook.core.components import Box
from rulebook.core.events import Event
from rulebook.fuego.model.cards import PLAYS
from rulebook.fuego.model.state import TRICK_SIZE
from rulebook_widgets.fuego.board.clicks import play_words
from rulebook_widgets.fuego.lessons.staging import (
    FROM_WHOM,
    HOW_MANY,
    STEALS,
    WHO_IS_NEXT,
    WHO_WINS,
    WHOSE_ROUND,
    fuego,
)
from rulebook_widgets.learning.staging import Ask, Drill, Question, may, why_not

GAMES_TO_TRY = 40
WHY_ALLOWED = {
    "trick.follow": "It is of the lead suit.",
    "wildfire.follow": "A Wildfire may always be played as the lead suit.",
    "trick.off-suit": "You hold no card of the lead suit, so you may play any.",
    "match.new-lead": "A match has turned the lead card over, so you may play any card.",
}


def _last_card(rng: Random, box: Box[Any], players: int, rules: tuple[str, ...]) -> tuple[Game[Any], str]:
    """A game just before the last card of a trick that cites one of `rules`, and that card.

    The rule is picked at random. Some are rare, so a trick that cites another is kept in reserve.
    """
    wanted = rng.choice(rules)
    reserve: list[tuple[Game[Any], str]] = []
    others: list[tuple[Game[Any], str]] = []
    for _ in range(GAMES_TO_TRY):
        game = new_game("fuego", players, rng.getrandbits(32), components=box)
        while not game.is_over:
            before, move = game.copy(), rng.choice(game.legal_moves())
            events: list[Event] = game.play(move)
            if len(before.state.trick) == TRICK_SIZE - 1 and move.verb == "play" and not game.state.trick:
                shown = {rule for rule in rules for event in events if _shows(rule, event) and _needs_no_luck(events)}
                if wanted in shown:
                    return before, move.args[0]
                (reserve if shown else others).append((before, move.args[0]))
    return (reserve or others)[0]


def _shows(rule: str, event: Event) -> bool:
    """A theft of no flames has no victim to ask about."""
    return event.rule == rule and not (rule in STEALS and event.facts.get("n") == 0)


def _needs_no_luck(events: list[Event]) -> bool:
    return not any(event.rule == "fuego.torch.tokens" for event in events)


def _about_a_trick(name: str, title: str, teaches: str, task: str, ask: Ask, players: int = 4, hint: str = "") -> Drill:
    @fuego.drill(name, title, teaches)
    def drill(rng: Random, box: Box[Any]) -> Question:
        game, play = _last_card(rng, box, players, fuego.rules(teaches))
        seat = game.to_move or 0
        return Question(
            position=game.position(),
            seat=seat,
            say=lambda _: (
                f"You are {game.engine.event.seat_names[seat]}, about to play the "
                f"**{play_words(PLAYS[play], box.parts)}**{', using your strike token' * bool(PLAYS[play].half)}."
            ),
            task=task,
            ask=ask,
            show_me=f"play {play}",
            hints=(hint,) if hint else (),
        )

    return drill


@fuego.drill("follow", "Following suit", "trick.follow trick.off-suit")
def _may_you(rng: Random, box: Box[Any]) -> Question:
    game, _ = _last_card(rng, box, 4, ("fuego.win.highest",))
    seat, lead = game.to_move or 0, game.state.lead_suit or "Y"
    card = rng.choice(game.state.hands[seat])
    play = PLAYS[f"{card}/{lead}" if card.startswith("W") else card]
    follows = "wildfire.follow" if play.is_wild else "trick.follow" if card.startswith(lead) else "trick.off-suit"
    rule = follows if game.state.lead_suit else "match.new-lead"
    return Question(
        position=game.position(),
        seat=seat,
        say=f"You are {game.engine.event.seat_names[seat]}.",
        task=lambda _: f"May you play the {play_words(play, box.parts)}, with no token?",
        ask=may(str(play.move), rule),
        because=why_not(str(play.move), WHY_ALLOWED[rule]),
    )


WINNER = _about_a_trick(
    "winner",
    "Who wins?",
    "win.highest win.tie",
    "Who wins the trick?",
    WHO_WINS,
    hint="Only face-up cards of the lead suit count, with their tokens. Does your card match the latest one?",
)
HAUL = _about_a_trick(
    "haul",
    "The haul",
    "flames.wildfire flames.token",
    "How many flames change hands?",
    HOW_MANY,
    hint="Start from the winning card's flames. Then look for Wildfires and flame tokens, and at what the victim has.",
)
DRILLS = (
    _may_you,
    WINNER,
    HAUL,
    _about_a_trick("match", "Watch closely", "match.strike win.nobody", "Who wins the trick?", WHO_WINS),
    _about_a_trick("victim", "The victim", "steal.left", "Whom does the winner steal from?", FROM_WHOM),
    _about_a_trick("next", "The next trick", "next.winner next.fourth", "Who leads next?", WHO_IS_NEXT),
    _about_a_trick("round", "The round ends", "round.out round.most", "Who wins the round?", WHOSE_ROUND),
    _about_a_trick(
        "three",
        "Three players",
        "three.solo-steals",
        "Whom does the winner steal from?",
        FROM_WHOM,
        3,
    ),
)
