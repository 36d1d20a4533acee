"""Fired Up's variants, and the rulings that a first game seldom needs."""

from typing import Any

from rulebook.fired_up.model.components import ROUNDS
from rulebook.fired_up.model.state import SUPPLY_DICE_A_ROUND, fighter_count
from rulebook.fired_up.study.casting import Cast, need
from rulebook_widgets.fired_up.lessons import scenes
from rulebook_widgets.fired_up.lessons.arranging import roll_of, telling_roll
from rulebook_widgets.fired_up.lessons.staging import (
    TURN_ENDS,
    WINNER,
    battles_are_over,
    by_role,
    cheered,
    chose_another,
    fired_up,
    if_ours,
    last_battle,
    meets,
    points_of,
    stat_of,
    turn,
    watching,
    which_fighter,
)
from rulebook_widgets.learning.staging import (
    LessonStep,
    happens,
    how_many,
    in_order,
    may,
    needs,
    told,
    up_to,
    when,
    yes_or_no,
)


def _backed_winner(cast: Cast, **more: Any) -> scenes.BetWon:
    slot, winner, position = scenes.bet_won_in_battle(cast, **more)
    return scenes.BetWon(slot, winner, position | {"bets": [{"seat": 0, "slot": slot, "fighter": winner}]})


def _four_fighters(cast: Cast) -> LessonStep:
    return fired_up.step(
        "variants.four",
        "Two or three players",
        "setup.empty_space",
        turn(cast, "buff morale", players=3),
        say="With two or three players, one space stays empty. Our ruling: the fighter beside it looks **past** it, at "
        "the next fighter on its left.",
        task=f"Whom does {cast.fourth} face at the start?",
        ask=which_fighter(lambda a: a.state.fighters[cast.fourth].facing),
        hints=(f"Follow {cast.fourth}'s arrow, past the empty space.",),
        because=f"{cast.fourth} looks past the empty space, so every fighter starts with a target.",
        point_at=("arena",),
    )


def _stronger(cast: Cast) -> LessonStep:
    return fired_up.step(
        "variants.stronger",
        "Two players: stronger fighters",
        "two_players.setup",
        turn(cast, "buff morale", players=2),
        say="With two players, attack and defence start on the lowest value of the **middle** row. This is not an "
        "option: it always applies at two.",
        task=f"What attack does {cast.fastest} start with?",
        ask=stat_of(cast.fastest, "attack"),
        hints=(f"Find the red marker on {cast.fastest}'s board.",),
        because="That is the lowest value of its middle row. With more players it would start in the low row.",
        point_at=(cast.fastest,),
    )


def _supply(cast: Cast) -> LessonStep:
    name = cast.second
    return fired_up.step(
        "variants.supply",
        "Two players: the supply",
        "two_players.supply",
        turn(cast, "buff sprint", players=2),
        say="Each round starts with a shared **supply**: one die of each face. Once a turn, you may use one as if you "
        f"had rolled it, up to {SUPPLY_DICE_A_ROUND} a round.",
        task=f"You rolled no morale. Cheer {name} anyway.",
        goal=cheered(name),
        show_me=f"take morale; cheer {name}",
        hints=("Click the supply's thumb, and then spend it like any die.",),
        well_done="That die is gone from the supply until next round.",
        not_quite=chose_another(name),
    )


def _powers(cast: Cast) -> LessonStep:
    attacker, defender = cast.board(cast.fastest), cast.board(cast.second)
    fighters: dict[str, dict[str, Any]] = {attacker.name: {"attack": cast.floor(attacker.name, "attack")}}
    board, side, task = attacker, "attack", f"How many dice does {attacker.name} attack {defender.name} with?"
    if attacker.power == "fury":
        fighters[attacker.name]["wounds"] = 1
    elif attacker.power != "ambush":
        need(defender.power == "brace", "a fighter whose power adds a battle die")
        fighters[defender.name] = {"facing": attacker.name}
        board, side, task = defender, "defence", f"How many dice does {defender.name} roll against {attacker.name}?"
    return fired_up.step(
        "variants.powers",
        "Option: fighter powers",
        "option.powers powers.list",
        watching(cast, "attack", options={"powers": True}, fighters=fighters),
        goal=happens("powers.list"),
        say="Once you know the game, you may agree to use each fighter's **power**. The six here are our stand-ins: "
        "some add a battle die, some help at the morale check, and one restores stamina.\n\n"
        f"{board.name} has {board.power}. {board.power_text}",
        task=task,
        ask=how_many(lambda a: a.facts("battle.order")[0][side], up_to(5, spare=1)),
        hints=(f"Start with the number under {board.name}'s marker. Does its power add a die here?",),
        because=told("battle.order", "powers.list"),
        point_at=(board.name,),
    )


def _delayed(cast: Cast) -> LessonStep:
    slot, winner, position = _backed_winner(cast, options={"delayed_reveal": True})
    return fired_up.step(
        "variants.delayed",
        "Option: reveal bets at the end",
        "option.delayed_reveal bet.closed",
        position,
        until=battles_are_over,
        say="For suspense, you may agree to leave all betting cards **face down until the end**, and only mark which "
        "fighter won each bet. Our ruling: a decided bet still takes no more cards.",
        task=f"{winner} is about to win the {slot} bet, and you backed it. What do you score now?",
        ask=points_of(0),
        hints=("When are the cards turned over?",),
        because="Your points come when the game ends.",
        point_at=(slot,),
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
    slot, winner, position = _backed_winner(cast, round=2)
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


VARIANTS = by_role(_four_fighters, _stronger, _supply, _powers, _delayed)
DICE = by_role(_no_effect, _doubled, _borrowed)
SCORING = by_role(_speed_tie, _moment, _round_two, _locked_left, _nobody, _tie)
