"""Fired Up's lessons on the morale, sprint, target, social and x2 faces."""

from rulebook.fired_up.model.state import MOST_STORED
from rulebook.fired_up.study.casting import Cast
from rulebook_widgets.fired_up.lessons.staging import (
    before_the_check,
    by_role,
    fighter,
    fired_up,
    if_ours,
    morale_of,
    stat_of,
    told,
    turn,
    within,
)
from rulebook_widgets.learning.staging import LessonStep, happens


def _thumbs(cast: Cast) -> LessonStep:
    name = cast.second
    goal = fighter(name, lambda booed: booed.cheers > booed.boos)
    return fired_up.step(
        "morale.thumbs",
        "Cheer or boo",
        "die.morale",
        turn(cast, "morale morale buff", fighters={name: {"boos": 1}}),
        say="A **morale** die is a thumb up or a thumb down, as you choose. Thumbs pile up beside the fighter, with no "
        f"limit. Somebody has booed {name}.",
        task=f"Give {name} more thumbs up than down.",
        goal=goal,
        until=within(2, goal),
        show_me=f"cheer {name}; cheer {name}",
        well_done="Its morale has not moved yet. Thumbs are counted only when all the dice are spent.",
        not_quite="It takes one cheer to cancel the boo, and another to get ahead.",
        point_at=(name,),
    )


def _check(cast: Cast) -> LessonStep:
    name, cheers, boos = cast.second, 1, 2
    return fired_up.step(
        "morale.check",
        "The morale check",
        "morale.check",
        before_the_check(cast, fighters={name: {"morale": "high", "cheers": cheers, "boos": boos}}),
        say="All dice are spent. Each fighter's morale now moves by the **difference** between its thumbs up and down.",
        task=f"{name} is on high morale, with {cheers} up and {boos} down. Where does it end?",
        ask=morale_of(name),
        well_done="One more boo than cheers is one row down.",
        point_at=(name,),
    )


def _cap(cast: Cast) -> LessonStep:
    name = cast.second
    track = cast.track(name, "attack")
    attack = track.after(track.after(cast.ceiling(name, "attack")))
    return fired_up.step(
        "morale.cap",
        "Morale is a ceiling",
        "morale.cap",
        before_the_check(cast, fighters={name: {"attack": attack}}),
        say="Buffs may push a marker above the morale row for a while. But at the check, anything **above that row** "
        "drops to the row's highest number. (We mark this ceiling with a dashed line.)",
        task=f"{name} was buffed to {attack}, and nobody cheered. What is its attack after the check?",
        ask=stat_of(name, "attack"),
        well_done=lambda a: told("morale.cap")(a) + " A strong fighter needs cheers as well as buffs.",
        point_at=(name,),
    )


def _overtake(cast: Cast) -> LessonStep:
    name = cast.second
    return fired_up.step(
        "sprint.overtake",
        "Sprint",
        "die.sprint",
        turn(cast, "sprint buff"),
        say="Fighters attack in speed order. A **sprint** swaps a fighter's speed token with the next faster one's. "
        "The die stays beside the sprinter, which is now **hastened**.",
        task=f"Make {name} the first to attack.",
        goal=lambda a: a.state.speed_order[0] == name,
        show_me=f"sprint {name}",
        well_done=f"{name} has the first token. We draw a bolt for the die that hastens it.",
        not_quite=f"{name} has to overtake {cast.fastest}.",
        point_at=("speed",),
    )


def _hasten(cast: Cast) -> LessonStep:
    name = cast.fastest
    return fired_up.step(
        "sprint.hasten",
        "Hasten, to hold a place",
        "die.hasten die.overtake",
        turn(cast, "sprint buff", fighters={cast.third: {"hastened": True}}),
        say=f"Overtaking a hastened fighter costs **two** sprints. Try it: {cast.fourth} is just behind {cast.third}."
        "\n\nSo you may also spend a sprint only to **hasten** a fighter where it stands.",
        task=f"Protect {name}'s first place.",
        goal=fighter(name, lambda leader: leader.hastened),
        show_me=f"hasten {name}",
        well_done=f"{cast.second} would now need two sprints to get past.",
        not_quite=f"{name} can still be overtaken with one sprint.",
    )


def _rotate(cast: Cast) -> LessonStep:
    name, target = cast.slowest, cast.second
    goal = fighter(name, lambda turned: turned.facing == target and turned.locked)
    return fired_up.step(
        "target.rotate",
        "Rotate and lock",
        "die.rotate die.lock",
        turn(cast, "target target buff"),
        say="A **target** die can **rotate** a fighter to face any other. Or it can **lock** a fighter, so that one "
        "target die cannot turn it.",
        task=f"Turn {name} to face {target}, then lock it there.",
        goal=goal,
        until=within(2, goal),
        show_me=f"rotate {name} {target}; lock {name}",
        hints=(f"Click a target die, then Turn on {name}'s board, then {target}.",),
        well_done="We draw a padlock for the die on its lock space. It stays until somebody removes it, or the round "
        "ends.",
        not_quite=f"Turn {name} first, and lock it second.",
        point_at=(name,),
    )


def _unlock(cast: Cast) -> LessonStep:
    name, target = cast.slowest, cast.second
    return fired_up.step(
        "target.unlock",
        "Break a lock",
        "die.unlock",
        turn(cast, "target target buff", fighters={name: {"facing": target, "locked": True}}),
        say="**Two** target dice remove a lock and turn the fighter, in one go.",
        task=f"{name} is locked on {target}. Turn it to anyone else.",
        goal=fighter(name, lambda turned: turned.facing != target),
        show_me=f"unlock {name} {cast.fourth}",
        well_done=f"That took both dice, and {name} is left unlocked.",
        not_quite=f"{name} still faces {target}.",
        point_at=(name,),
    )


def _bet(cast: Cast) -> LessonStep:
    return fired_up.step(
        "social.bet",
        "Social: place a bet",
        "bet.place setup.bets bet.cards",
        turn(cast, "social buff"),
        say=f"Set-up deals three bets: early, mid and late.{if_ours(cast, 'bets', ' (Ours are stand-ins.)')} A "
        "**social** die puts one of your fighter cards face down on a bet, in this round's row.",
        task="Click the social die, then a bet, then the fighter that you think will win it.",
        goal=happens("bet.place", by=0),
        show_me=f"bet late {cast.fastest}",
        well_done="Only you know whom you backed. Betting influences nobody, so your buff can still go to any fighter.",
        not_quite="No card reached the betting board.",
        point_at=("bets",),
    )


def _store(cast: Cast) -> LessonStep:
    return fired_up.step(
        "social.store",
        "Social: store it",
        "die.store",
        turn(cast, "social buff"),
        say=f"Or **store** a social: the die is spent, and one of your {MOST_STORED} tokens turns red.",
        task="Store your social.",
        goal=happens("die.store", by=0),
        show_me="store",
        well_done="It serves on a later turn of this round, but only if you still have a die to take that turn with.",
        not_quite="Click the social die, then Store it.",
        point_at=("tokens",),
    )


def _multitask(cast: Cast) -> LessonStep:
    first, other = cast.slowest, cast.second
    position = turn(cast, "social buff", {"stored": 1})
    position["turn"]["fighter"] = first
    goal = fighter(other, lambda cheered: cheered.cheers)
    return fired_up.step(
        "social.multitask",
        "Social: multitask",
        "die.multitask die.recall",
        position,
        say="**Two** socials become any face but x2, for **any** fighter, even a second one this turn.\n\nYou have "
        f"already influenced {first}. You have one social die, and one stored on an earlier turn.",
        task=f"Click your red token to use it. Then multitask, and cheer {other}.",
        goal=goal,
        until=within(3, goal),
        show_me=f"recall; multitask morale; cheer {other}",
        hints=("After the token: click a social, then Multitask, then the morale face.",),
        well_done=f"When your turn ends, both {first} and {other} lose a step of influence.",
        not_quite=f"Both socials have to become one morale die, for {other}.",
    )


def _double(cast: Cast) -> LessonStep:
    name = cast.second
    goal = fighter(name, lambda booed: booed.cheers > booed.boos)
    return fired_up.step(
        "double.morale",
        "Times two",
        "die.double",
        turn(cast, "morale x2 buff", fighters={name: {"boos": 1}}),
        say="An **x2** doubles one other die, or a stored social. It does nothing alone, and a die takes only one.",
        task=f"Give {name} more thumbs up than down. Click the x2 first.",
        goal=goal,
        until=within(3, goal),
        show_me=f"double morale; cheer {name}; cheer {name}",
        hints=("Click the x2, then the morale die, then Cheer twice.",),
        well_done="One morale die gave two thumbs. That is all six faces.",
        not_quite=f"Double the morale die, and give both thumbs to {name}.",
        point_at=(name,),
    )


MORALE = by_role(_thumbs, _check, _cap)
SPRINT = by_role(_overtake, _hasten)
TARGET = by_role(_rotate, _unlock)
SOCIAL = by_role(_bet, _store, _multitask, _double)
