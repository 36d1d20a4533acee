"""Fired Up's lessons on fewer players, and on its options."""

from typing import Any

from rulebook.fired_up.model.state import SUPPLY_DICE_A_ROUND
from rulebook.fired_up.study.casting import Cast, need
from rulebook_widgets.fired_up.lessons import scenes
from rulebook_widgets.fired_up.lessons.staging import (
    battles_are_over,
    by_role,
    cheered,
    chose_another,
    fired_up,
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
    told,
    up_to,
)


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
    slot, winner, position = scenes.backed_winner(cast, options={"delayed_reveal": True})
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


VARIANTS = by_role(_four_fighters, _stronger, _supply, _powers, _delayed)
