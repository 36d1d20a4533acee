"""Fired Up's lessons on highlights, bets, clean-up and the end."""

from rulebook.fired_up.model.components import HAND_SIZE, ROUNDS
from rulebook.fired_up.model.state import FEWEST_DICE, FULL_INFLUENCE, dice_pool
from rulebook.fired_up.study.casting import Cast, need
from rulebook_widgets.fired_up.board.pieces import title
from rulebook_widgets.fired_up.lessons import scenes
from rulebook_widgets.fired_up.lessons.staging import (
    DICE_NEXT_ROUND,
    FIRST_PLAYER,
    WINNER,
    battles_are_over,
    by_role,
    fired_up,
    points_of,
    scores,
    turn,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.staging import (
    LessonStep,
    any_of,
    happens,
    in_order,
    may,
    needs,
    told,
)

SCORES = happens("highlight.levels", by=0)


def _timing(cast: Cast) -> LessonStep:
    position, start, end = scenes.start_and_end_cards(cast)
    return fired_up.step(
        "highlights.timing",
        "Start, fight and end",
        "highlight.timing",
        position,
        say="A highlight says when to play it; we write that in its corner. **Start**: just after the morale check. "
        "**Fight**: during a battle that meets it. **End**: after the round's last battle.\n\nThe morale check is "
        "just over, and both of your cards are true.",
        task="Score the one that can be played now.",
        goal=scores(start, f"You did not score {title(start)}, and a start card's moment has now gone by."),
        show_me=f"score {start}",
        hints=("Read the corner of each card. Which one says Start?",),
        well_done=lambda a: f"{told('highlight.levels')(a)} {title(end)} waits until the battles are over.",
    )


def _levels(cast: Cast) -> LessonStep:
    position, card, level = scenes.plus_level(cast)
    return fired_up.step(
        "highlights.levels",
        "Levels, and the plus sign",
        "highlight.levels",
        position,
        show_me=f"score {card.name}",
        until=SCORES,
        say="You score **one** level of a card, and discard it. A level with a **+** also needs the level before it. "
        "A level without one stands alone.",
        task=f"{cast.slowest} has attacked {cast.fastest}. Look at the dice and at their boards. What does your "
        f"{title(card.name)} score?",
        ask=points_of(0),
        hints=("Check each level in turn, from the lowest. A + level needs the one before it too.",),
        because=f"The level before it is met, and so is the + level: {card.levels[level - 1].text} Its points "
        "replace the lower level's: they do not add up.",
        point_at=(card.name, "battle"),
    )


def _wait(cast: Cast) -> LessonStep:
    position, card, next_dice = scenes.better_battle_next(cast)
    return fired_up.step(
        "highlights.wait",
        "Cash in, or wait?",
        "highlight.wait",
        position,
        until=any_of(SCORES, battles_are_over),
        script="; ".join(next_dice),
        say="You may **hold** a fight card and hope for a better battle, at the risk of scoring nothing.\n\nThis "
        f"battle meets {title(card.name)}'s lowest level. But {cast.slowest} attacks next, with an attack of "
        f"{position['fighters'][cast.slowest]['attack']}.",
        task="Take the gamble, and score more than the lowest level.",
        goal=in_order(
            happens("highlight.levels", by=0, otherwise="You passed on the better battle too, and scored nothing."),
            needs(
                lambda a: a.state.seats[0].score > card.levels[0].points,
                "That is only the lowest level, and the card is now spent.",
            ),
        ),
        show_me=f"pass; score {card.name}",
        hints=("Pass on this battle, and score the card in the next one.",),
        well_done="It paid off this time. A card still in your hand when the round ends is lost.",
    )


def _once(cast: Cast) -> LessonStep:
    name = cast.fastest
    return fired_up.step(
        "bets.once",
        "Each card serves once",
        "bet.once",
        turn(cast, "social buff", bets=[{"seat": 0, "slot": "early", "fighter": name}]),
        say=f"You have one betting card for each fighter, for the whole game. Your {name} card is on the early bet.",
        task=f"May you also back {name} on the late bet?",
        ask=may(f"bet late {name}"),
        hints=(f"Where is your {name} card now?",),
        because="That holds win or lose. You may still back other fighters, on any open bet.",
        point_at=("bets",),
    )


def _five_bets(cast: Cast) -> scenes.BetWon:
    """The video's example: Red alone is wrong."""
    slot, winner, position = scenes.bet_won_in_battle(cast, players=5, round=3)
    cards = ((1, winner), (1, winner), (1, _loser(cast, winner)), (3, winner), (3, winner))
    bets = [{"seat": seat, "slot": slot, "round": placed, "fighter": name} for seat, (placed, name) in enumerate(cards)]
    return scenes.BetWon(slot, winner, position | {"bets": bets})


def _loser(cast: Cast, winner: str) -> str:
    return cast.third if winner == cast.second else cast.second


def _first_card(cast: Cast) -> LessonStep:
    slot, winner, position = _five_bets(cast)
    return fired_up.step(
        "bets.first",
        "A bet pays",
        "bet.decide bet.score",
        position,
        until=battles_are_over,
        all_open=True,
        say="The early and mid bets are settled **as soon as** a fighter meets them, once a game. A correct card "
        "scores for its **round** plus its **place** among the correct cards. (We show those points left of the rows, "
        f"and under them.)\n\nThis battle is about to win the {slot} bet for {winner}.",
        task=f"You backed {winner} in round 1, before anyone else. What do you score?",
        ask=points_of(0).by("bet.score"),
        hints=("Add the points left of round 1's row to those under the first place.",),
        because=lambda a: f"{a.citing('bet.score')[0]} Betting early pays.",
        point_at=(slot,),
    )


def _later_cards(cast: Cast) -> LessonStep:
    slot, winner, position = _five_bets(cast)
    return fired_up.step(
        "bets.example",
        "The rest of the pile",
        "bet.score",
        position,
        until=battles_are_over,
        all_open=True,
        say=f"The same bet. In round 1, you and Yellow backed {winner}, and then Red backed {_loser(cast, winner)}. In "
        f"round 3, Purple and then Green backed {winner}.\n\nA wrong card scores nothing, and **takes no place** in "
        "the order.",
        task="What does Purple score?",
        ask=points_of(3),
        hints=("Count only the correct cards before Purple's. Then add the points for round 3.",),
        because=lambda a: (
            "Purple's is the third correct card. In order, the five score "
            + ", ".join(str(seat.score) for seat in a.state.seats)
            + "."
        ),
        point_at=(slot,),
    )


def _reset(cast: Cast) -> LessonStep:
    name, fallen = cast.slowest, cast.fastest
    attack = cast.ceiling(name, "attack")
    fighters = {fallen: {"stamina": 0}, name: {"facing": fallen, "attack": attack, "influence": 0}}
    return fired_up.step(
        "cleanup.arena",
        "Reset the arena",
        "cleanup.rotate cleanup.reset",
        watching(cast, "cleanup", fighters=fighters),
        say=f"After the battles, clear away the dice, locks too, and put influence back to {FULL_INFLUENCE}. "
        "Everything else stays, injuries included.\n\nA fighter that faces an empty space turns to the closest "
        "fighter to the **left**, which is clockwise here.",
        task=f"Whom does {name} face next round?",
        ask=which_fighter(lambda a: a.state.fighters[name].facing).by("cleanup.rotate"),
        hints=(f"Start at {name}, and go clockwise to the first fighter still standing.",),
        because=f"{name} keeps its attack of {attack}, too.",
        point_at=("arena",),
    )


def _fewer_dice(cast: Cast) -> LessonStep:
    hand = cast.cards("pumped")
    return fired_up.step(
        "cleanup.dice",
        "New cards, fewer dice",
        "cleanup.highlights cleanup.dice",
        watching(cast, "cleanup", hand, fighters={name: {"stamina": 0} for name in (cast.fastest, cast.fourth)}),
        say="Discard any highlight still in your hand. Pick up those that you set aside, and draw up to "
        f"{HAND_SIZE}.\n\nTake back your dice, **less one for each eliminated fighter**, but never fewer than "
        f"{FEWEST_DICE}.",
        task=lambda a: f"You began the game with {dice_pool(a.game.players, 0)} dice. How many do you get now?",
        ask=DICE_NEXT_ROUND.by("cleanup.dice"),
        hints=("Count the eliminated fighters.",),
        because=lambda a: f"{told('cleanup.dice')(a)} Your unscored {title(hand[0])} is gone.",
    )


def _first_player(cast: Cast) -> LessonStep:
    return fired_up.step(
        "cleanup.first",
        "The trailing player starts",
        "cleanup.first_player",
        {"step": "cleanup", "seats": [{"score": score, "hand": ""} for score in (7, 2, 2, 5)]},
        say="The player with the **fewest points** goes first next round. In a tie, it is the one who came **later** "
        "in this round's turn order. You went first this round.",
        task="Who goes first next round?",
        ask=FIRST_PLAYER,
        hints=("Two players tie for the fewest points. Which of them played later?",),
        because="Yellow and Red tie for last, and Red played after Yellow.",
        point_at=("players",),
    )


def _end(cast: Cast) -> LessonStep:
    slot, winner, position = scenes.late_bet_won(cast)
    pays = cast.parts.round_points[0] + cast.parts.order_points[0]
    need(pays > 1, "a bet that pays enough to overturn a lead")
    seats = [{"score": score, "hand": ""} for score in (21, 21 + (pays + 1) // 2, 18, 20)]
    return fired_up.step(
        "cleanup.end",
        "The end",
        "end.game bet.late end.winner",
        position | {"seats": seats, "bets": [{"seat": 0, "slot": slot, "round": 1, "fighter": winner}]},
        say=f"The game ends after round {ROUNDS}, or after a round that leaves only one fighter. Then the **late "
        "bet** is paid, and the most points wins.",
        task=f"Yellow leads, but you backed {winner} on the late bet in round 1. Who wins?",
        ask=WINNER.by("end.winner bet.late bet.score"),
        hints=("Work out what your bet pays, and add it to your score.",),
        because=told("bet.late", "bet.score", "end.winner"),
        point_at=(slot, "players"),
        well_done="That is the whole game. Only two of you? See **Fewer players, and options** as well.",
    )


HIGHLIGHTS = by_role(_timing, _levels, _wait)
BETS = by_role(_once, _first_card, _later_cards)
CLEAN_UP = by_role(_reset, _fewer_dice, _first_player, _end)
