"""Fired Up's lessons on playing well. Each step stages a tip's own position, and quotes its comparison."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NoReturn

from rulebook.core.components import Box
from rulebook.fired_up.model.state import FACES, State
from rulebook.fired_up.study import strategy as tips
from rulebook.fired_up.study.standing import attacks_to_come, expected_damage, level_chances, points_met, settled
from rulebook.fired_up.study.wording import percent
from rulebook.study.strategy import Tip
from rulebook_widgets.fired_up.lessons.arranging import give_up
from rulebook_widgets.fired_up.lessons.staging import fighter, fired_up
from rulebook_widgets.learning.attempt import Words
from rulebook_widgets.learning.staging import Attempt, Goal, LessonStep, in_order, needs, played, reaches, when

STAND_INS = "\n\nThe fighters and cards in this lesson are our stand-ins, not the printed game's."


def _only_ours(box: Box[Any]) -> NoReturn:
    give_up("the fighters and cards that its advice was tested with")


def _step(tip: Tip, title: str, teaches: str, well_done: Words, **details: Any) -> LessonStep:
    assert tip.moves is not None
    details |= {"show_me": tip.moves[0], "seed": tip.seed, "well_done": (well_done, tip.evidence)}
    return replace(fired_up.step(f"strategy.{tip.name}", title, teaches, tip.position, **details), recast=_only_ours)


def _made(notation: str, otherwise: Words) -> Goal:
    return needs(lambda attempt: notation in map(str, attempt.moves), otherwise)


def _pays(state: State, card: str) -> int:
    """If the arena is left as it is."""
    return points_met(settled(state), state.parts.highlights[card])


def _climbs(card: str, level: int, otherwise: str) -> Goal:
    return reaches(
        lambda a: _pays(a.state, card), lambda a: a.state.parts.highlights[card].levels[level - 1].points, otherwise
    )


def _chance(state: State, attacker: str, card: str, level: int) -> str:
    """Of that level or a better one, in this fighter's attack."""
    arena = settled(state)
    attack = next(attack for attack in attacks_to_come(arena) if attack.attacker.name == attacker)
    return percent(level_chances(arena, attack, state.parts.highlights[card])[level - 1])


def _damage(state: State, name: str, dealt: bool = False) -> str:
    return f"{expected_damage(settled(state), name, dealt):.1f}"


def _finds_a_face(dice: int) -> str:
    return percent(1 - (1 - 1 / len(FACES)) ** dice)


def _kept_pay(attempt: Attempt) -> int:
    return sum(_pays(attempt.start.state, card) for card in attempt.moves[0].args)


def _best_pay(attempt: Attempt) -> int:
    start = attempt.start.state
    return sum(sorted(_pays(start, card) for card in start.seats[0].hand)[-2:])


def _anvils_haymaker(attempt: Attempt) -> str:
    chance = _chance(attempt.start.state, "Anvil", "haymaker", 2)
    return f"Anvil's attack alone would reach a higher level {chance} of the time."


def _backs(slot: str, name: str, otherwise: Callable[[Attempt], str]) -> Goal:
    return in_order(
        needs(lambda a: any(bet.slot == slot for bet in a.state.bets), f"You have no card on the {slot} bet."),
        _made(f"bet {slot} {name}", otherwise),
    )


def _beside(name: str, dealt: bool) -> Callable[[Attempt], str]:
    """The damage that the learner's pick can expect to deal or take, beside this fighter's."""

    def words(attempt: Attempt) -> str:
        start, pick = attempt.start.state, attempt.moves[0].args[1]
        figures = f"{_damage(start, pick, dealt)} damage this round, and {name} {_damage(start, name, dealt)}"
        return f"On average, {pick} would {'deal' if dealt else 'take'} {figures}."

    return words


HIGHLIGHTS = (
    _step(
        tips.KEEP_WHAT_IS_TRUE,
        "Keep what is already true",
        "highlight.keep",
        say="The arena carries over from round to round. So read each highlight **against the fighters' boards** "
        "before you look at its points: a card that is already met needs no dice." + STAND_INS,
        task="Keep the two cards that the arena already pays most for.",
        goal=reaches(_kept_pay, _best_pay, "As things stand, your two are worth {actual}, and the best two {wanted}."),
        hints=("Count the fighters with a wound, and look at Anvil's attack.",),
        well_done="Both are met at their top level, so your dice are free for bets, and for keeping it that way.",
    ),
    _step(
        tips.CLIMB_A_LEVEL,
        "Climb a level",
        "highlight.levels morale.check",
        say="Only the **best level met** pays, so ask what the next level lacks. Tough crowd counts fighters with low "
        "morale, and Cobra is one already. Yours is the round's last die.",
        task="Make Tough crowd pay more.",
        goal=_climbs(
            "tough-crowd", 2, "Tough crowd pays {actual}, and a second fighter on low morale makes it {wanted}."
        ),
        hints=("Morale goes no lower than low. One boo takes a neutral fighter there.",),
        well_done="A second fighter has low morale, which is the next level.",
        point_at=("tough-crowd",),
    ),
    _step(
        tips.SERVE_BOTH_CARDS,
        "Serve both cards",
        "highlight.levels morale.cap",
        say="Cheering **any** fighter meets Roaring crowd. So let your other card choose: Inspired needs a fighter "
        "with high morale to hit hard. Yours is the round's last die.",
        task="Meet Roaring crowd, and give Inspired its best chance.",
        goal=in_order(
            _climbs("roaring-crowd", 1, "No fighter has high morale, which both of your cards need."),
            _made("cheer Anvil", "That meets Roaring crowd, but Anvil would have had more attack dice for Inspired."),
        ),
        hints=("Which fighter would roll the most attack dice on high morale?",),
        well_done=lambda a: (
            "One die met Roaring crowd, and Anvil's attack would meet Inspired "
            f"{_chance(a.state, 'Anvil', 'inspired', 1)} of the time."
        ),
        point_at=("roaring-crowd", "inspired"),
    ),
    _step(
        tips.WAIT_FOR_THE_BIG_ONE,
        "Look down the speed order",
        "highlight.wait",
        say="The round's first battle meets Haymaker's lowest level. Before you cash in, look at **who has yet to "
        "attack**, and with how many dice.",
        task="Score it or hold it, whichever is likely to pay more.",
        goal=played("pass", ("That was the lowest level, and the card is spent.", _anvils_haymaker)),
        hints=("Compare the attack of Ember and of Anvil with the dice that were just rolled.",),
        well_done=_anvils_haymaker,
        point_at=("haymaker",),
    ),
)

BETS = (
    _step(
        tips.BET_A_SPARE_SOCIAL,
        "Bet early on a favourite",
        "bet.place bet.score",
        say="A bet pays most in **round one**, and to whoever backed the winner **first**. So once a fighter stands "
        "out, do not wait. Yours is the round's last die." + STAND_INS,
        task="Read the early bet, and back its likeliest winner.",
        goal=_backs("early", "Anvil", _beside("Anvil", dealt=True)),
        hints=("The early bet is about dealing damage. Who has the most attack dice?",),
        well_done=lambda a: f"On average, Anvil would deal {_damage(a.start.state, 'Anvil', True)} damage this round.",
        point_at=("early",),
    ),
    _step(
        tips.FOLLOW_THE_ARROWS,
        "Follow the arrows",
        "bet.place battle.eliminated",
        say="The mid bet is on the first fighter to fall. Cobra has the least stamina, but a fighter is hurt mostly "
        "by those who **face** it. Yours is the game's last die.",
        task="Back the fighter who is likeliest to fall first.",
        goal=_backs("mid", "Dynamo", _beside("Dynamo", dealt=False)),
        hints=("In the arena, count the arrows that point at each fighter.",),
        well_done="Three fighters face Dynamo, and none faces Cobra.",
        point_at=("mid", "arena"),
    ),
    _step(
        tips.MAKE_IT_COME_TRUE,
        "Make it come true",
        "die.rotate bet.score",
        say="You backed Dynamo to fall first, back in round one. A bet is not only a guess: your dice can **make it "
        "happen**. Yours is the game's last die.",
        task="Aim as much damage at Dynamo as you can.",
        goal=needs(
            fighter("Anvil", lambda anvil: anvil.facing == "Dynamo"),
            "Anvil has the most attack dice, and does not face Dynamo.",
        ),
        hints=("A target die turns one fighter. Who hits hardest?",),
        well_done=lambda a: (
            f"On average, Dynamo would now take {_damage(a.state, 'Dynamo')} damage, "
            f"instead of {_damage(a.start.state, 'Dynamo')}."
        ),
        point_at=("mid", "Dynamo"),
    ),
)

DICE = (
    _step(
        tips.LIFT_THE_CEILING,
        "Mind the ceiling",
        "morale.cap",
        say="Ember's attack seems to meet Pumped's top level. But start cards are scored **after** the morale check, "
        "which pulls an attack down to its ceiling. Yours is the round's last die." + STAND_INS,
        task="Make sure of Pumped's top level.",
        goal=_climbs("pumped", 3, "After the morale check Pumped pays {actual}, and could have paid {wanted}."),
        hints=("Ember's attack is above the dashed line. What raises that line?",),
        well_done="The cheer lifted the ceiling, so Ember keeps its attack.",
        point_at=("Ember", "pumped"),
    ),
    _step(
        tips.THROW_THEM_ALL,
        "Throw them all",
        "turn.reroll",
        say="One cheer for Anvil would meet both of your highlights, but you rolled no morale. A re-roll is **free**, "
        "however many dice it takes.",
        task="Give yourself the best chance of a morale die.",
        goal=_made(
            "reroll sprint x2",
            f"Re-rolling both dice shows a morale {_finds_a_face(2)} of the time, and one die {_finds_a_face(1)}.",
        ),
        not_quite=when(played("reroll"), "The die that you kept cannot become a morale.", "You passed up the re-roll."),
        hints=("An x2 does nothing alone, and you need only one cheer.",),
        well_done=f"Two dice show a morale {_finds_a_face(2)} of the time, and one only {_finds_a_face(1)}.",
        point_at=("dice", "hand"),
    ),
    _step(
        tips.SAVE_THE_SPARE,
        "Save the spare",
        "turn.spend",
        say="You have booed Ember, which is enough to drop it to low morale. A third low fighter would lift Tough "
        "crowd again, but this turn's dice must **all go to Ember**.",
        task="Give yourself a chance of Tough crowd's top level.",
        goal=needs(
            lambda a: a.state.seats[0].dice > 0, "Your last die is gone, so you cannot boo another fighter this round."
        ),
        hints=("A die that you do not spend is rolled again on your next turn.",),
        well_done="On a new turn you may pick another fighter, and a roll and a re-roll show a morale "
        f"{_finds_a_face(2)} of the time.",
        point_at=("Ember", "tough-crowd"),
    ),
)
