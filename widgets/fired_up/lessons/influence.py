"""Fired Up's lessons on set-up and the influence turn."""

from rulebook.fired_up.model.components import HAND_SIZE, ROUNDS
from rulebook.fired_up.model.state import FULL_INFLUENCE, KEPT, MOST_STORED, dice_pool, fighter_count
from rulebook.fired_up.study.casting import Cast, Position
from rulebook_widgets.fired_up.lessons.staging import (
    HAND,
    TURN_ENDS,
    by_role,
    fired_up,
    if_ours,
    quiet_bets,
    stat_of,
    turn,
    which_fighter,
)
from rulebook_widgets.learning.staging import (
    LessonStep,
    equals,
    happens,
    in_order,
    needs,
    reaches,
    when,
)


def _opening(cast: Cast) -> Position:
    hand = cast.cards(*HAND, "bruised", "lockdown")
    return {"step": "keep", "seats": [{"hand": hand}], "bet_cards": quiet_bets(cast)}


def _crowd(cast: Cast) -> LessonStep:
    return fired_up.step(
        "setup.crowd",
        "You are the crowd",
        "round.order setup.arena",
        _opening(cast),
        say=f"You are **Blue**, and no fighter is yours. For up to {ROUNDS} rounds, the players sway the fighters "
        "with dice, and then watch them battle. You score by **betting** and by making **highlights** come true.\n\n"
        f"Set-up puts {fighter_count(4)} random fighters in the arena ({fighter_count(3)} with two or three players), "
        "each facing left. A fighter attacks the one that it faces.",
        task=f"Our arrows show where each miniature points. Whom will {cast.second} attack?",
        ask=which_fighter(lambda a: a.state.fighters[cast.second].facing).by("setup.arena"),
        hints=(f"Follow the arrow that starts at {cast.second}.",),
        because=f"That is where {cast.second}'s arrow points. The small number that we draw on each fighter is its "
        "speed token, handed out by starting speed.",
        point_at=("arena",),
    )


def _board(cast: Cast) -> LessonStep:
    stand_ins = " The fighters' names and numbers are **our stand-ins** too."
    return fired_up.step(
        "setup.board",
        "A fighter's board",
        "setup.boards setup.fighters",
        _opening(cast),
        say="A red marker shows **attack** and a blue one **defence**: how many dice the fighter rolls. Both start "
        f"at their lowest. Morale starts neutral, stamina full, and influence at {FULL_INFLUENCE}.\n\nThe layout and "
        "symbols here are our own, such as the drops for empty wound slots. The printed boards work the same way."
        + if_ours(cast, "fighters", stand_ins),
        task=f"How many dice does {cast.fastest} defend with?",
        ask=stat_of(cast.fastest, "defence"),
        hints=(f"Find the blue marker on {cast.fastest}'s board.",),
        because="The blue marker stands on that number.",
        point_at=(cast.fastest,),
    )


def _keep(cast: Cast) -> LessonStep:
    return fired_up.step(
        "setup.keep",
        "Keep two highlights",
        "setup.players highlight.keep highlight.cards",
        _opening(cast),
        say=f"Everyone gets {dice_pool(4, 0)} influence dice ({dice_pool(5, 0)} with five players), {MOST_STORED} "
        f"social tokens, a betting card for each fighter, and {HAND_SIZE} **highlights**. A highlight scores if what "
        f"it says happens.{if_ours(cast, 'highlights', ' (Ours are stand-ins.)')}\n\nEach round you keep {KEPT} to "
        "aim for. The others wait for next round.",
        task="Click any two cards below the arena.",
        show_me=f"keep {' '.join(sorted(cast.cards(*HAND, 'bruised', 'lockdown')[:KEPT]))}",
        hints=("Any two will do. Click one card, then another.",),
        well_done="Only those two can score this round. Next, you make them happen.",
    )


def _buff(cast: Cast) -> LessonStep:
    name = cast.slowest
    attack = cast.below(name, "attack", cast.ceiling(name, "attack"))
    pumped = "pumped" in cast.box.stand_ins().get("highlights", ())
    return fired_up.step(
        "turn.buff",
        "Buff a fighter",
        "turn.roll die.buff",
        turn(cast, "buff buff", fighters={name: {"attack": attack}}),
        say="Turns go clockwise. On yours, roll all the dice that you have left, and spend some.\n\nA **buff** moves a "
        "fighter's attack or defence up one step." + " Your card Pumped wants a fighter with a high attack." * pumped,
        task=f"Click a buff die, then raise {name}'s attack.",
        goal=reaches(
            lambda a: a.state.fighters[name].attack,
            attack + 1,
            f"{name}'s attack is still {{actual}}, and the task is to raise it.",
        ),
        show_me=f"buff {name} attack",
        hints=(f"After the die, click + Attack on {name}'s board.",),
        well_done=lambda a: (
            f"{name}'s attack is now {a.state.fighters[name].attack}: it rolls that many dice. A spent die is gone "
            f"for this round."
        ),
        point_at=(name,),
    )


def _one_fighter(cast: Cast) -> LessonStep:
    closed = cast.fastest
    return fired_up.step(
        "turn.one-fighter",
        "One fighter a turn",
        "turn.spend turn.one_fighter turn.influence turn.closed",
        turn(cast, "buff buff buff", fighters={closed: {"influence": 0}}),
        say="Spend as many dice as you like, but all on **one fighter**. Afterwards its **influence** drops by 1.\n\n"
        f"At 0, like {closed}, it is closed for the round. (Our ruling: even to the player who closed it.) Wrong "
        f"clicks are safe here, so try {closed}.",
        task="Spend two buffs, then end your turn.",
        goal=in_order(
            equals(
                lambda a: len(a.facts("die.buff")),
                2,
                "You spent {actual} of your buffs. The task is to spend {wanted}, and save the other.",
            ),
            TURN_ENDS,
        ),
        show_me=f"buff {cast.second} attack; buff {cast.second} attack; end",
        hints=("After the second buff, click End my turn.",),
        well_done="Two dice, but only one step of influence. You will roll your last die again next turn.",
    )


def _reroll(cast: Cast) -> LessonStep:
    return fired_up.step(
        "turn.reroll",
        "One re-roll",
        "turn.reroll",
        turn(cast, "buff sprint target", rerolled=False),
        script="roll buff; roll morale",
        say="Before you spend anything, you may **re-roll** any of your dice, once.",
        task="You want more buffs. Click Re-roll, pick the two other dice, and roll them.",
        goal=in_order(
            happens("turn.reroll", otherwise="You did not re-roll."),
            needs(
                lambda a: a.facts("turn.reroll")[0]["dice"] == ("sprint", "target"),
                "For more buffs, keep the one that you have and re-roll both of the others.",
            ),
        ),
        show_me="reroll sprint target",
        hints=("Keep the buff. Re-roll the sprint and the target, before you spend anything.",),
        well_done="That roll stands: there is no second re-roll.",
    )


def _discard(cast: Cast) -> LessonStep:
    return fired_up.step(
        "turn.discard",
        "Every turn costs a die",
        "turn.discard turn.skip",
        turn(cast, "buff buff", seats=[{"hand": cast.cards(*HAND)}, {"dice": 0}]),
        say="You cannot just pass. If you cannot or will not spend a die, **discard** one.\n\nA player with no dice "
        "is skipped. When nobody has any, the influence phase is over.",
        task="Get through this turn without helping any fighter.",
        goal=happens("turn.discard", by=0, otherwise="That helps a fighter."),
        show_me="discard",
        hints=("Use the button that discards a die.",),
        well_done="No influence marker moved. Yellow has no dice, so Red is next.",
        not_quite=when(happens("die.buff"), "A discard pays for the turn too, and helps none."),
    )


SETUP = by_role(_crowd, _board, _keep)
TURN = by_role(_buff, _one_fighter, _reroll, _discard)
