"""Fired Up's rulings on battles."""

from rulebook.fired_up.model.battle import DICE_TO_WOUND
from rulebook.fired_up.study.casting import Cast
from rulebook_widgets.fired_up.lessons.arranging import roll_of, telling_roll
from rulebook_widgets.fired_up.lessons.scenes import tied_bet
from rulebook_widgets.fired_up.lessons.staging import (
    battles_are_over,
    by_role,
    fighter,
    fired_up,
    last_battle,
    result,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.staging import (
    LessonStep,
    happens,
    told,
    yes_or_no,
)


def _one_wound(cast: Cast) -> LessonStep:
    roll = telling_roll(
        cast,
        roll_of("head head head head", "hand feet"),
        lambda b: any(line.hits >= 2 * DICE_TO_WOUND for line in b.lines),
        "four red dice on one body part",
    )
    return fired_up.step(
        "fine.one-wound",
        "Four of a kind",
        "battle.one_wound",
        last_battle(cast, roll),
        say="The video does not show four red dice on one part. Our ruling: a body part gives **one wound at most**, "
        "though two parts can give one each.",
        task=f"How many wounds does {cast.fastest} take?",
        ask=result("wounds", 3),
        hints=("Count the body parts that are wounded, not the pairs of dice.",),
        because="Every unblocked die still deals its damage.",
        point_at=("battle",),
    )


def _together(cast: Cast) -> LessonStep:
    """It asks about a bet if the box has one that both fighters can meet as they fall."""
    attacker, defender = cast.slowest, cast.fastest
    roll = telling_roll(
        cast,
        roll_of("head special blank", "head head"),
        lambda b: b.outcome.damage and b.outcome.counters,
        "a roll with both damage and a counter-attack",
    )
    position = last_battle(cast, roll, fighters={attacker: {"stamina": 1}, defender: {"stamina": 1}})
    ask = yes_or_no(fighter(attacker, lambda countered: countered.fallen))
    task, point_at = f"This attack eliminates {defender}. Does {attacker} fall too?", attacker
    if tie := tied_bet(cast, position):
        slot, position = tie
        ask, point_at = which_fighter(lambda a: a.state.bet_winners[slot]), slot
        task = f"{attacker} and {defender} are about to eliminate each other. Who wins the {slot} bet?"
    return fired_up.step(
        "fine.together",
        "Both can fall",
        "battle.together bet.tie",
        position,
        until=battles_are_over,
        say="Two rulings of ours. An attack and its counter-attacks **land together**, so both fighters can fall. And "
        "if two fighters meet a bet at the same moment, the **faster** wins it.",
        task=task,
        ask=ask.by("bet.tie battle.together"),
        hints=("The counter-attack still lands. If both meet a bet, compare their speed tokens.",),
        because=told("battle.together", "bet.tie"),
        point_at=(point_at, "battle"),
    )


def _skip(cast: Cast) -> LessonStep:
    name, fallen = cast.slowest, cast.fastest
    fighters = {name: {"facing": fallen}, fallen: {"stamina": 0}}
    return fired_up.step(
        "fine.skip",
        "Facing an empty space",
        "battle.skip",
        watching(cast, "attack", attacked=[cast.second, cast.third, cast.fourth], fighters=fighters),
        say=f"{fallen} fell earlier in this battle phase, and {name} still faces its space.",
        task=f"Does {name} attack anyone this round?",
        ask=yes_or_no(happens("battle.order")),
        hints=("Fighters turn by themselves only at clean-up.",),
        because="It turns to a new target only at clean-up.",
        point_at=("arena",),
    )


FINE_POINTS = by_role(_one_wound, _together, _skip)
