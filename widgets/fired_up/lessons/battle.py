"""Fired Up's battle course: the learner predicts each result before seeing it."""

from collections.abc import Callable

from rulebook.core.events import listed
from rulebook.fired_up.model.battle import DICE_TO_WOUND, Battle, Line
from rulebook.fired_up.study.casting import Cast
from rulebook_widgets.fired_up.lessons import drills
from rulebook_widgets.fired_up.lessons.arranging import roll_of, telling_roll
from rulebook_widgets.fired_up.lessons.staging import (
    battles_are_over,
    by_role,
    fighter,
    fired_up,
    if_ours,
    last_battle,
    result,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.staging import (
    Drill,
    LessonStep,
    told,
    yes_or_no,
)


def _on(battle: Battle, test: Callable[[Line], object], sentence: str) -> str:
    """The sentence with the body parts that pass `test` in its braces; nothing, if none does."""
    parts = [line.part for line in battle.lines if test(line)]
    return sentence.format(listed(parts)) if parts else ""


def _blocked(line: Line) -> bool:
    return line.attacks > 0 and not line.hits


def _idle(line: Line) -> bool:
    return line.defences > 0 and not line.attacks


def _order(cast: Cast) -> LessonStep:
    first, target = cast.third, cast.second
    speed_order = [first, cast.fastest, cast.second, cast.fourth, cast.slowest]
    return fired_up.step(
        "battle.order",
        "Who strikes first?",
        "battle.order",
        watching(cast, "attack", speed_order=speed_order, fighters={first: {"facing": target}}),
        script="attack head; attack hand; attack feet; defend head; defend torso",
        say="After the morale check, every fighter attacks once, from **fastest to slowest**. Each attacks the "
        "fighter that it faces.",
        task="Who is the first to be attacked?",
        ask=which_fighter(lambda a: a.facts("battle.order")[0]["defender"]),
        hints=("Find the fighter with speed token 1, and follow its arrow.",),
        because=f"{first} is the fastest, and faces {target}. The next steps take a battle apart.",
        point_at=("arena",),
    )


def _hits(cast: Cast) -> LessonStep:
    roll = telling_roll(
        cast,
        roll_of("head hand feet blank", "head torso feet"),
        lambda b: b.outcome.damage and any(map(_blocked, b.lines)) and not (b.wilds or b.specials),
        "a roll with one hit and one block",
    )
    guess = if_ours(cast, "battle_dice", " (It is our stand-in for the sixth face: check your dice.)")
    has_blank = "blank" in (*cast.parts.attack_die, *cast.parts.defence_die)
    return fired_up.step(
        "battle.hits",
        "Hits and blocks",
        "battle.dice battle.hit battle.block battle.blank",
        last_battle(cast, roll),
        say="The attacker rolls red dice for its attack, the defender blue dice for its defence. Group them by body "
        "part. A blue die **blocks** one red die on the same part. Each red die left is 1 **damage**."
        + f"\n\nA blank does nothing.{guess}"
        * has_blank,
        task=f"Look at the dice below the arena. How much damage does {cast.fastest} take?",
        ask=result("damage"),
        hints=("Go through the body parts one at a time. Count the red dice with no blue die to match.",),
        because=_on(roll.battle, _blocked, "The attack is blocked on the {}, ")
        + _on(roll.battle, lambda line: line.hits, "but gets through on the {}.")
        + _on(roll.battle, _idle, " Blue on the {} had nothing to block."),
        point_at=("battle",),
    )


def _wounds(cast: Cast) -> LessonStep:
    roll = telling_roll(
        cast,
        roll_of("head head torso torso", "head head torso"),
        lambda b: any(line.wound and line.blocks for line in b.lines) and not b.wilds,
        "a pair of red dice that is only partly blocked",
    )
    return fired_up.step(
        "battle.wounds",
        "Wounds",
        "battle.wound battle.one_wound",
        last_battle(cast, roll),
        say="**Two or more** red dice on one body part also cause a **wound**, unless every one of them is blocked. "
        "By our ruling, a part gives one wound at most.",
        task=f"How many wounds does {cast.fastest} take?",
        ask=result("wounds", 3),
        hints=("Look for parts with two or more red dice. Does any of those dice get through?",),
        because=_on(
            roll.battle,
            lambda line: line.blocks >= DICE_TO_WOUND and _blocked(line),
            "Every die on the {} is blocked. ",
        )
        + _on(roll.battle, lambda line: line.wound, "On the {}, one die getting through is enough for a wound."),
        point_at=("battle",),
    )


def _specials(cast: Cast) -> LessonStep:
    roll = telling_roll(
        cast,
        roll_of("special special head hand", "head feet"),
        lambda b: b.specials >= DICE_TO_WOUND and not b.wilds,
        "two special attacks in one roll",
    )
    return fired_up.step(
        "battle.specials",
        "Special attacks",
        "battle.special",
        last_battle(cast, roll),
        say="A **special attack**, which we draw as a star, always deals 1 damage: nothing can block it.",
        task=f"How much damage does {cast.fastest} take?",
        ask=result("damage").by("battle.special battle.hit"),
        hints=("Count the stars. Then add the other red dice that are not blocked.",),
        because="Every special lands"
        + _on(roll.battle, lambda line: line.hits, ", and so does the attack on the {}")
        + ". A pair of specials is never a wound.",
        point_at=("battle",),
    )


def _counters(cast: Cast) -> LessonStep:
    roll = telling_roll(
        cast,
        roll_of("head hand torso", "head head head feet feet"),
        lambda b: b.outcome.counters and not b.wilds,
        "a roll with a counter-attack",
    )
    return fired_up.step(
        "battle.counters",
        "Counter-attacks",
        "battle.counter",
        last_battle(cast, roll),
        say="On a body part **that was attacked**, each spare blue die is a **counter-attack**: 1 damage back to the "
        "attacker. Counter-attacks never wound.",
        task=f"How much damage does {cast.slowest} take back?",
        ask=result("counters"),
        hints=("Look only at parts that have a red die. How many blue dice are left over there?",),
        because=_on(roll.battle, lambda line: line.counters, "On the {}, what is left after blocking hits back.")
        + _on(roll.battle, _idle, " Nobody attacked the {}, so blue does nothing there."),
        point_at=("battle",),
    )


def _wilds(cast: Cast) -> LessonStep:
    roll = telling_roll(
        cast,
        roll_of("head torso torso special", "torso wild"),
        lambda b: b.outcome.damage and any(wild.purpose == "wound" for wild in b.wilds),
        "a roll in which a wild stops a wound",
    )
    return fired_up.step(
        "battle.wilds",
        "Wild defence",
        "battle.wild",
        last_battle(cast, roll),
        say="A **wild**, which we draw as a shield, defends any body part, but not against a special. Nobody chooses "
        "where. Wilds go first to **stop wounds**, then to stop damage, and last to counter-attack.",
        task=f"Work out where each wild goes. How many wounds does {cast.fastest} take?",
        ask=result("wounds", 2).by("battle.wild battle.wound"),
        hints=("Find a pair of red dice on one part. Can a wild complete its block?",),
        because=lambda a: f"{told('battle.wild')(a)} The rest still deals {roll.battle.outcome.damage} damage.",
        point_at=("battle",),
    )


def _falls(cast: Cast) -> LessonStep:
    name = cast.fastest
    board, falls = cast.board(name), fighter(name, lambda defender: defender.fallen)
    roll = telling_roll(
        cast,
        roll_of("head head hand", "head hand"),
        lambda b: b.outcome.wounds == 1 and b.outcome.damage < board.stamina,
        "a wound that leaves a fighter some stamina",
    )
    stamina = cast.stamina(name, roll.battle.outcome.damage + 5)
    return fired_up.step(
        "battle.falls",
        "Elimination",
        "battle.result battle.eliminated battle.skip",
        last_battle(cast, roll, fighters={name: {"stamina": stamina, "wounds": board.wound_slots - 1}}),
        until=battles_are_over,
        goal=falls,
        say="Damage costs **stamina**, and a wound fills a **wound slot**. With no stamina, or no open slot, a fighter "
        "is **eliminated** at once. The slower ones move up, and anyone still facing it skips their attack.",
        task=f"{name} has {stamina} stamina. Does this roll eliminate it?",
        ask=yes_or_no(falls).by("battle.eliminated battle.wound"),
        hints=("Check the wound slots as well as the stamina.",),
        because="It had stamina to spare, but that wound filled its last slot.",
        point_at=(name, "battle"),
    )


BATTLE: tuple[LessonStep | Drill, ...] = (
    *by_role(_order, _hits, _wounds, _specials, _counters, _wilds, _falls),
    drills.ANY_RESULT,
)
PRACTICE = (drills.DAMAGE, drills.WOUNDS, drills.COUNTERS, drills.WILDS)
