"""Fired Up's rulings that a first game seldom needs."""

from rulebook.fired_up.model.components import ROUNDS
from rulebook.fired_up.model.state import fighter_count
from rulebook.fired_up.study.casting import Cast
from rulebook_widgets.fired_up.lessons import scenes
from rulebook_widgets.fired_up.lessons.arranging import roll_of, telling_roll
from rulebook_widgets.fired_up.lessons.staging import (
    TURN_ENDS,
    WINNER,
    battles_are_over,
    by_role,
    chose_another,
    fired_up,
    if_ours,
    last_battle,
    meets,
    points_of,
    turn,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.staging import (
    LessonStep,
    happens,
    in_order,
    may,
    needs,
    told,
    when,
    yes_or_no,
)


def _no_effect(cast: Cast) -> LessonStep:
    name = cast.slowest
    return fired_up.step(
        "fine.no-effect",
        "A die must change something",
        "turn.no_effect",
        turn(cast, "target buff", fighters={name: {"locked": True}}),
        say="Our ruling: you cannot spend a die for no effect, such as buffing past the top of a track, or hastening "
        "or locking a fighter twice.",
        task=f"You would like to run down {name}'s influence. May you lock it again?",
        ask=may(f"lock {name}"),
        hints=("Would a second lock change anything?",),
        because="If a die has no use, discard it.",
        point_at=(name,),
    )


def _doubled(cast: Cast) -> LessonStep:
    name = cast.slowest
    return fired_up.step(
        "fine.double",
        "What a doubled die buys",
        "die.double_uses",
        turn(cast, "target x2 buff", fighters={name: {"locked": True}}),
        say="The video doubles only a thumb. Our ruling: a doubled die is **two icons** of its face, spent at once on "
        "one fighter. They can pay a cost of two, or buy two actions. A spare icon with no use by itself may be lost: "
        "it never forces another die.",
        task=f"Unlock {name} with your one target die.",
        goal=happens("die.unlock", otherwise=f"{name} is still locked."),
        show_me=f"double target; unlock {name} {cast.second}",
        hints=("Click the x2, then the target die. Now it can pay a cost of two.",),
        well_done="In the same way, a doubled sprint passes a hastened fighter, and a doubled social multitasks.",
        not_quite=(
            chose_another(name),
            when(
                lambda a: "double buff" in map(str, a.moves), "Unlocking costs two targets, so that die needed the x2."
            ),
        ),
    )


def _borrowed(cast: Cast) -> LessonStep:
    return fired_up.step(
        "fine.borrowed",
        "A turn without losing a die",
        "turn.borrowed",
        turn(cast, "buff", {"stored": 1}),
        say="Our ruling: a stored social, or a two-player supply die, counts as the die that your turn must cost. "
        "Neither can be re-rolled, and one that you do not spend goes back.",
        task="End this turn with your last die still in hand.",
        goal=in_order(
            needs(
                lambda a: a.state.seats[0].dice == 1,
                "That cost your last die. The stored social could have paid for the turn.",
            ),
            TURN_ENDS,
        ),
        show_me=f"recall; bet late {cast.slowest}; end",
        hints=("Use the red token for a bet, then end your turn.",),
        well_done="You get another turn, after seeing what the others do.",
    )


def _speed_tie(cast: Cast) -> LessonStep:
    slow, fast = cast.slowest, cast.fastest
    tied = {"stamina": min(cast.stamina(name, 3) for name in cast.arena)}
    return fired_up.step(
        "fine.speed-tie",
        "Speed breaks ties",
        "highlight.speed_tie highlight.faster",
        watching(cast, "start", cast.cards("underdog"), fighters={slow: tied, fast: tied}),
        say="When a card asks for the most or the least of something, **speed** settles a tie. The video does not say "
        "which way. Our ruling: the **faster** standing fighter takes it, for most and for least alike.",
        task=f"{slow} and {fast} tie on stamina. Does {slow} count as the fighter with the least?",
        ask=yes_or_no(meets(slow, "fighter has least stamina")),
        hints=("Compare their speed tokens.",),
        because=f"{fast} is faster, so {fast} counts as having the least stamina.",
        point_at=(slow, fast),
    )


def _moment(cast: Cast) -> LessonStep:
    roll = telling_roll(cast, roll_of("head hand hand", "head head"), lambda b: b.outcome.wounds, "a roll that wounds")
    return fired_up.step(
        "fine.moment",
        "What a fight card sees",
        "highlight.moment",
        last_battle(cast, roll, "fight", hand=cast.cards("payback")),
        say="Our ruling: a fight highlight looks at the roll, and at the fighters as they were **before** it.",
        task=f"{cast.fastest} takes its first wound in this battle. Does it count for a fight card that asks for a "
        "wounded defender?",
        ask=yes_or_no(meets(cast.slowest, "defender is wounded")),
        hints=(f"Was {cast.fastest} wounded before these dice were rolled?",),
        because=f"{cast.fastest} was not yet wounded when the dice were rolled.",
        point_at=(cast.fastest, "battle"),
    )


def _round_two(cast: Cast) -> LessonStep:
    slot, winner, position = scenes.backed_winner(cast, round=2)
    guess = "Those for rounds 2 and 4 are **our guess**, so read them off your own betting board."
    return fired_up.step(
        "fine.round-two",
        "Bets of rounds two and four",
        "bet.other_rounds",
        position,
        until=battles_are_over,
        say="The video gives the points for rounds 1 and 3. "
        + (if_ours(cast, "round_points", guess) or "Those for rounds 2 and 4 are the ones that you entered."),
        task=f"You alone backed {winner}, in round 2, and it is about to win the {slot} bet. What do you score?",
        ask=points_of(0),
        hints=("Add the points left of round 2's row to those under the first place.",),
        because=told("bet.other_rounds"),
        point_at=(slot,),
    )


def _locked_left(cast: Cast) -> LessonStep:
    name, fallen = cast.slowest, cast.second
    return fired_up.step(
        "fine.locked-left",
        "Locked on an empty space",
        "cleanup.left cleanup.reshuffle",
        watching(cast, "cleanup", fighters={name: {"facing": fallen, "locked": True}, fallen: {"stamina": 0}}),
        say="Two rulings for clean-up. If the highlight deck runs out, shuffle its face-up discards into a new one.\n\n"
        "And a fighter whose target fell turns even if it was locked, counting left from **its own** space.",
        task=f"Whom does {name} face next round?",
        ask=which_fighter(lambda a: a.state.fighters[name].facing),
        hints=(f"Start at {name}'s own space, not at the empty one, and go clockwise.",),
        because=f"{cast.fastest} is the closest fighter on {name}'s own left.",
        point_at=("arena",),
    )


def _nobody(cast: Cast) -> LessonStep:
    return fired_up.step(
        "fine.nobody",
        "Nobody left standing",
        "end.nobody bet.unmet",
        watching(
            cast,
            "cleanup",
            players=3,
            round=3,
            fighters={name: {"stamina": 0} for name in cast.arena[: fighter_count(3)]},
            bets=[{"seat": 0, "slot": "late", "round": 1, "fighter": cast.fastest}],
            bet_winners={"early": cast.second, "mid": cast.slowest},
        ),
        say="Our rulings: if the last two fighters fall together, the game ends with that round. An eliminated fighter "
        "cannot go on to win a bet, and a bet that nobody meets pays nothing.",
        task=f"You backed {cast.fastest} on the late bet, and it was one of the last two. Do you score?",
        ask=yes_or_no(lambda a: a.state.seats[0].score > 0).by("bet.unmet end.nobody"),
        hints=(f"Is {cast.fastest} still standing when the late bet is judged?",),
        because=told("bet.unmet"),
        point_at=("late",),
    )


def _tie(cast: Cast) -> LessonStep:
    return fired_up.step(
        "fine.tie",
        "A tie on points",
        "end.tie",
        {"step": "cleanup", "round": ROUNDS, "seats": [{"score": score, "hand": ""} for score in (25, 25, 18, 20)]},
        say="The video names no tiebreak, so by our ruling there is none.",
        task="The game is over, and nobody placed a bet. Who wins?",
        ask=WINNER,
        hints=("Compare the two highest scores.",),
        because=told("end.tie"),
        point_at=("players",),
    )


DICE = by_role(_no_effect, _doubled, _borrowed)
SCORING = by_role(_speed_tie, _moment, _round_two, _locked_left, _nobody, _tie)
