"""Lessons on playing well. Each quotes a comparison from `study/strategy.py`, and most stage its very position."""

from collections.abc import Mapping
from typing import Any

from rulebook.blood_rage.model.components import STATS
from rulebook.blood_rage.study import strategy as tips
from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.lessons.staging import WOLF, YOU_WIN, blood_rage, gained, settled, stands
from rulebook_widgets.learning.staging import (
    Attempt,
    Chapter,
    Goal,
    all_of,
    happens,
    how_many,
    needs,
    reaches,
    when,
)


def _with_serpents_hand(position: Mapping[str, Any], hand: str) -> dict[str, Any]:
    """A tip's comparison deals the hidden cards at random, but a lesson must always go the same way."""
    return {**position, "serpent": {**position["serpent"], "hand": hand}}


def _holds(card: str) -> Goal:
    return lambda a: card in a.state.clans[WOLF].hand


def _has_strength(attempt: Attempt) -> bool:
    return any(attempt.state.parts.cards[card].bonus for card in attempt.state.clans[WOLF].hand)


def _final_bonus(attempt: Attempt) -> int:
    return sum(attempt.state.parts.bonus[step] for step in attempt.state.clans[WOLF].steps)


def _steps_gained(attempt: Attempt) -> int:
    return int(sum(attempt.state.clans[WOLF].steps) - sum(attempt.start.state.clans[WOLF].steps))


def _ragnarok_glory(attempt: Attempt) -> int:
    return sum(event.facts["glory"] for event in attempt.citing("ragnarok.glory") if event.seat == WOLF)


DRAFT = (
    blood_rage.step(
        "strategy.draft.quest",
        "Quests where you are strong",
        "quest.region",
        tips.QUEST_WHERE_STRONG.position,
        say="Figures stay on the map from one age to the next, so **look at the map before your cards**. The easiest "
        "quest is one for a region in which you lead already.",
        task="Pick the quest that you would complete as things stand.",
        goal=needs(_holds("alfheim-3"), "You lead only in Gimle, and that card is not the quest for Gimle's region."),
        show_me="pick alfheim-3",
        hints=("Find your figures. The region's name is written under the province's.",),
        well_done=("Gimle is in Alfheim, and you fill it.", tips.QUEST_WHERE_STRONG.evidence),
        point_at=("Gimle",),
    ),
    blood_rage.step(
        "strategy.draft.strength",
        "Something to fight with",
        "battle.card",
        table(
            clan("alfheim-1 manheim-1 troll friggas-charm", pack="jotunheim-1 tyrs-smash-1 lokis-domain lokis-dragons"),
            clan(4, pack=4),
            players=3,
            phase="gifts",
            raven=clan(4, pack=4),
        ),
        say="Quests and upgrades look richer than battle cards. But you must play a card in every battle, and "
        "**only red cards have strength to add**.",
        task="Look at the cards that you have kept, and pick what they lack.",
        goal=needs(_has_strength, "You still hold no card that adds strength in a battle."),
        show_me="pick tyrs-smash-1",
        hints=("You have two quests and two upgrades.",),
        well_done=("Now you can defend what you take.", tips.DRAFT_STRENGTH.evidence),
    ),
    blood_rage.step(
        "strategy.draft.upgrade",
        "Upgrades that fit",
        "card.bonus",
        tips.UPGRADE_THAT_FITS.position,
        say="An upgrade is only as good as the plan that it serves. Pick the one that **pays for what you will do "
        "anyway**.",
        task="You lead in Gimle, with two quests for its region. Pick the card that makes the most of them.",
        goal=needs(_holds("odins-throne"), "That card adds no glory to your quests."),
        show_me="pick odins-throne",
        hints=("One card on offer mentions quests. Hover over a card, or hold a finger on it, to read it.",),
        well_done=("One lead completes both quests, and the Throne doubles each.", tips.UPGRADE_THAT_FITS.evidence),
    ),
)

BATTLES = (
    blood_rage.step(
        "strategy.battles.tree",
        "The richest prize",
        "pillage.reward march.move",
        table(
            clan("tyrs-smite-1", Gimle="leader", rage=2), clan("tyrs-bash", Horgr="warrior", rage=0), pillaged=["Gimle"]
        ),
        say="An outer province raises one stat at most. **Yggdrasil raises all three.** Every province touches it, so "
        "bring a good card: anyone may join the battle.",
        task="In two turns, gain a step on every stat.",
        until=lambda a: settled(a) and (len(a.moves) > 1 or not stands("leader", "Yggdrasil")(a)),
        goal=reaches(
            _steps_gained,
            len(STATS),
            "You have not pillaged Yggdrasil. That takes a march there, and then a turn with some rage left.",
        ),
        show_me="march leader Gimle Yggdrasil; pillage Yggdrasil",
        script="decline",
        hints=("Click your leader, then Yggdrasil. On your next turn, click its token.",),
        well_done=("Three steps from one pillage.", tips.FIGHT_FOR_YGGDRASIL.evidence),
        point_at=("Yggdrasil",),
    ),
    blood_rage.step(
        "strategy.battles.thrift",
        "The smallest card that wins",
        "battle.cards",
        _with_serpents_hand(tips.SMALLEST_CARD.position, "tyrs-crush-3"),
        say="**A winner's card is discarded**, however much it won by. You are well ahead here in Myrkulor, but behind "
        "in Yggdrasil, which is still to be fought over.",
        task="Win this battle, and keep your best card for Yggdrasil.",
        until=settled,
        goal=all_of(YOU_WIN, needs(_holds("tyrs-rage-3"), "Tyr's Rage is spent, and Yggdrasil is still to come.")),
        show_me="play tyrs-bash; decline",
        script="play tyrs-crush-3",
        hints=("Count the figures in Myrkulor. How much more do you need?",),
        well_done=("Your big card is still in hand.", tips.SMALLEST_CARD.evidence),
        point_at=("Myrkulor",),
    ),
    blood_rage.step(
        "strategy.battles.refuse",
        "A call to refuse",
        "pillage.uncontested battle.glory",
        tips.STAY_OUT.position,
        say="Joining a battle is free, but losing one is not. Your figure dies, and **the winner gains glory that an "
        "unopposed pillage would not pay**.",
        task="Serpent is pillaging Myrkulor. Keep your Alfheim quest on course, and give Serpent no battle glory.",
        until=settled,
        goal=stands("warrior", "Gimle"),
        show_me="decline",
        hints=("Your warrior in Gimle is all that your quest rests on.",),
        well_done=("Serpent takes the token and nothing else.", tips.STAY_OUT.evidence),
        not_quite=when(happens("battle.glory"), "You also gave Serpent a battle to win."),
        point_at=("Gimle", "Myrkulor"),
    ),
)

LAST_AGE = (
    blood_rage.step(
        "strategy.glory.step",
        "The step that pays",
        "end.stats",
        tips.FOURTH_STEP.position,
        say="At the end, a stat pays {parts.bonus[3]} glory on its fourth or fifth step, and {parts.bonus[5]} on its "
        "last. In the last age, **count steps before you choose a reward**.",
        task="This may be your last turn. Pillage the token that adds to your final bonus.",
        until=settled,
        goal=needs(lambda attempt: _final_bonus(attempt) > 0, "None of your stats has reached a step that pays."),
        show_me="pillage Gimle; decline",
        script="decline",
        hints=("Open your sheet. Which stat is one step from a number in the Final bonus row?",),
        well_done=("Your horns now pay at the end.", tips.FOURTH_STEP.evidence),
        point_at=(f"sheet {WOLF}",),
    ),
    blood_rage.step(
        "strategy.glory.count",
        "What is a death worth?",
        "ragnarok.glory",
        table(clan(Andlang="leader warrior", Utgard_Andlang="ship", Gimle="warrior", rage=1), clan(rage=0), age=3),
        say="After the last age, figures on the map are worth nothing without an upgrade. Those that **die in "
        "Ragnarok** pay {parts.ragnarok_glory[2]} glory each.",
        task="You pass, and Ragnarok takes Andlang. How much glory do you gain?",
        show_me="pass",
        ask=how_many(gained, (4, 8, 12, 16)),
        hints=("Strength does not matter, and a ship in the fjord dies too.",),
        because="Your leader, the warrior beside it and your ship all die there. The warrior in Gimle earns nothing.",
        point_at=("Andlang",),
    ),
    blood_rage.step(
        "strategy.glory.die",
        "One last march",
        "ragnarok.glory march.move",
        tips.DIE_IN_RAGNAROK.position,
        say="One march moves **any number** of figures from one province, as far as there are empty villages. Save "
        "your last rage for it, if no quest needs them where they are.",
        task="Spend your last rage so that Ragnarok pays you for three figures.",
        until=settled,
        goal=reaches(
            _ragnarok_glory,
            lambda a: 3 * a.state.parts.ragnarok_glory[2],
            "Ragnarok paid you {actual} glory, and could have paid {wanted}.",
        ),
        show_me="march warrior Myrkulor Andlang; bring warrior; bring warrior",
        hints=("Click a warrior, then the province marked DOOM, then each of the other warriors.",),
        well_done=("A glorious end.", tips.DIE_IN_RAGNAROK.evidence),
        point_at=("Andlang",),
    ),
)

CHAPTERS = (
    Chapter("strategy-draft", "A draft plan", "Pick for the map, and for the hand.", DRAFT, shelf="Play well"),
    Chapter("strategy-battles", "Choose your battles", "What to fight for, and with what.", BATTLES, shelf="Play well"),
    Chapter("strategy-glory", "Glory in the last age", "Stat bonuses, and dying well.", LAST_AGE, shelf="Play well"),
)
