"""Fired Up's lessons on the morale, sprint, target, social and x2 faces."""

from rulebook.fired_up.model.state import MOST_STORED
from rulebook.fired_up.study.casting import Cast
from rulebook_widgets.fired_up.lessons.staging import (
    before_the_check,
    by_role,
    cheered,
    chose_another,
    fighter,
    fired_up,
    if_ours,
    morale_of,
    stat_of,
    turn,
)
from rulebook_widgets.learning.staging import (
    LessonStep,
    all_of,
    any_of,
    equals,
    happens,
    in_order,
    needs,
    never,
    played,
    told,
    when,
)


def _thumbs(cast: Cast) -> LessonStep:
    name = cast.second
    return fired_up.step(
        "morale.thumbs",
        "Cheer or boo",
        "die.morale",
        turn(cast, "morale morale buff", fighters={name: {"boos": 1}}),
        say="A **morale** die is a thumb up or a thumb down, as you choose. Thumbs pile up beside the fighter, with no "
        f"limit. Somebody has booed {name}.",
        task=f"Give {name} more thumbs up than down.",
        goal=cheered(name),
        show_me=f"cheer {name}; cheer {name}",
        hints=("It takes one cheer to cancel the boo, and another to get ahead.",),
        well_done="Its morale has not moved yet. Thumbs are counted only when all the dice are spent.",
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
        hints=("Take the thumbs up from the thumbs down. Morale drops that many rows.",),
        because="One more boo than cheers is one row down.",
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
        hints=("Morale stays neutral. Find the highest attack in that row.",),
        because=(told("morale.cap"), "A strong fighter needs cheers as well as buffs."),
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
        goal=equals(
            lambda a: a.state.speed_order.index(name) + 1,
            1,
            f"{name} is in place {{actual}} of the speed order, and needs to be first.",
        ),
        show_me=f"sprint {name}",
        hints=(f"Click the sprint die, then Overtake on {name}'s board.",),
        well_done=f"{name} has the first token. We draw a bolt for the die that hastens it.",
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
        goal=in_order(
            needs(
                lambda a: a.state.speed_order[0] == name, f"{name} has lost the first place that you were to protect."
            ),
            needs(
                fighter(name, lambda leader: leader.hastened),
                f"{name} is not hastened, so one sprint can still overtake it.",
            ),
        ),
        show_me=f"hasten {name}",
        hints=(f"Click the sprint die, then Hasten on {name}'s board.",),
        well_done=f"{cast.second} would now need two sprints to get past.",
    )


def _rotate(cast: Cast) -> LessonStep:
    name, target = cast.slowest, cast.second
    return fired_up.step(
        "target.rotate",
        "Rotate and lock",
        "die.rotate die.lock",
        turn(cast, "target target buff"),
        say="A **target** die can **rotate** a fighter to face any other. Or it can **lock** a fighter, so that one "
        "target die cannot turn it.",
        task=f"Turn {name} to face {target}, then lock it there.",
        goal=in_order(
            equals(lambda a: a.state.fighters[name].facing, target, f"{name} faces {{actual}}, not {{wanted}}."),
            needs(fighter(name, lambda turned: turned.locked), f"{name} faces {target}, but is not locked."),
        ),
        show_me=f"rotate {name} {target}; lock {name}",
        hints=(f"Click a target die, then Turn on {name}'s board, then {target}.",),
        well_done="We draw a padlock for the die on its lock space. It stays until somebody removes it, or the round "
        "ends.",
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
        goal=needs(fighter(name, lambda turned: turned.facing != target), f"{name} is still locked on {target}."),
        show_me=f"unlock {name} {cast.fourth}",
        hints=(f"Click a target die, then Unlock on {name}'s board, then its new target.",),
        well_done=f"That took both target dice, and {name} is left unlocked.",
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
        goal=happens("bet.place", by=0, otherwise="No card of yours reached the betting board."),
        show_me=f"bet late {cast.fastest}",
        hints=("The three bets are on the betting board. Any bet and any fighter will do.",),
        well_done=(
            "Only you know whom you backed.",
            when(never(happens("die.buff")), "Betting influences nobody, so your buff can still go to any fighter."),
        ),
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
        goal=happens("die.store", by=0, otherwise="You stored no social, so none of your tokens turned red."),
        show_me="store",
        hints=("Click the social die, then Store it.",),
        well_done="It serves on a later turn of this round, but only if you still have a die to take that turn with.",
        point_at=("tokens",),
    )


def _multitask(cast: Cast) -> LessonStep:
    first, other = cast.slowest, cast.second
    position = turn(cast, "social buff", {"stored": 1})
    position["turn"]["fighter"] = first
    return fired_up.step(
        "social.multitask",
        "Social: multitask",
        "die.multitask die.recall",
        position,
        say="**Two** socials become any face but x2, for **any** fighter, even a second one this turn.\n\nYou have "
        f"already influenced {first}. You have one social die, and one stored on an earlier turn.",
        task=f"Click your red token to use it. Then multitask, and cheer {other}.",
        goal=cheered(other),
        show_me=f"recall; multitask morale; cheer {other}",
        hints=("After the token: click a social, then Multitask, then the morale face.",),
        well_done=f"This turn costs both {first} and {other} a step of influence.",
        not_quite=(
            when(
                any_of(played("bet"), played("store")),
                "A multitask takes both socials, and you spent one on something else.",
            ),
            when(
                lambda a: any(f["face"] != "morale" for f in a.facts("die.multitask")), "A cheer needs the morale face."
            ),
        ),
    )


def _double(cast: Cast) -> LessonStep:
    name = cast.second
    return fired_up.step(
        "double.morale",
        "Times two",
        "die.double",
        turn(cast, "morale x2 buff", fighters={name: {"boos": 1}}),
        say="An **x2** doubles one other die, or a stored social. It does nothing alone, and a die takes only one.",
        task=f"Give {name} more thumbs up than down. Click the x2 first.",
        goal=cheered(name),
        show_me=f"double morale; cheer {name}; cheer {name}",
        hints=("Click the x2, then the morale die, then Cheer twice.",),
        well_done="One morale die gave two thumbs. That is all six faces.",
        not_quite=(
            chose_another(name),
            when(lambda a: "double buff" in map(str, a.moves), "It was the morale die that needed the x2."),
            when(
                all_of(happens("die.morale"), never(happens("die.double"))),
                "Without the x2, the morale die is only one thumb.",
            ),
        ),
        point_at=(name,),
    )


MORALE = by_role(_thumbs, _check, _cap)
SPRINT = by_role(_overtake, _hasten)
TARGET = by_role(_rotate, _unlock)
SOCIAL = by_role(_bet, _store, _multitask, _double)
