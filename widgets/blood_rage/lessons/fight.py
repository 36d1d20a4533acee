"""Lessons on pillaging, on battles, and on the mistakes of first games."""

from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.lessons.staging import (
    IN_ALFHEIM,
    NOBODY,
    SERPENT,
    WHO_WINS,
    WOLF,
    YOU_WIN,
    battle_for_gimle,
    blood_rage,
    gained,
    settled,
    stands,
    strength,
)
from rulebook_widgets.learning.staging import (
    Ask,
    all_of,
    happens,
    how_many,
    in_order,
    may,
    needs,
    played,
    reaches,
    when,
)

PILLAGE = (
    blood_rage.step(
        "pillage.alone",
        "Take the token",
        "pillage.start pillage.uncontested",
        table(clan(Gimle="warrior", Angerboda="warrior"), clan(Utgard_Andlang="ship")),
        say="**Pillaging** costs no rage. Choose a province with a face-up token, where you have a figure or a "
        "ship in its fjord. If no enemy is there or comes, you take the reward with no battle, and no battle glory.",
        task="Click a pillage token, to raise your horns.",
        until=settled,
        goal=needs(
            lambda a: "Gimle" in a.state.pillaged,
            "Your horns did not rise: their token is in Gimle, which you did not pillage.",
        ),
        show_me="pillage Gimle",
        hints=("Look for +Horns.",),
        well_done="Your horns are now {parts.tracks[2][1]}. Gimle cannot be pillaged again in this age.",
    ),
    blood_rage.step(
        "pillage.call",
        "The call to battle",
        "pillage.call",
        table(
            clan(Myrkulor="leader", Horgr="warrior", rage=0),
            clan(Gimle="warrior"),
            pillage={"province": "Gimle", "by": "Serpent"},
        ),
        say="Serpent is pillaging Gimle. Starting on the pillager's left, each clan may move in **one** figure from "
        "a **neighbouring** province. It is free, even with no rage.\n\n"
        "Go round until the villages are full or all pass in a row. After passing, you may still join later.",
        task="Stop Serpent: answer the call.",
        until=settled,
        goal=needs(stands("leader", "Gimle"), "Nobody came, so Serpent took the reward unopposed."),
        show_me="join leader Myrkulor",
        hints=("Horgr does not touch Gimle.",),
        well_done="Neither side had a card, so the stronger figure won. The battle's panel has the sums.",
    ),
)

WOLVES = clan("thors-hammer", Gimle="leader warrior warrior")
SERPENTS = clan("tyrs-smash-1", Gimle="warrior warrior", Gimle_Myrkulor="ship")
BATTLE = (
    blood_rage.step(
        "battle.gather",
        "The armies gather",
        "pillage.start pillage.call",
        table(
            clan("thors-hammer", Gimle="leader warrior", Andlang="warrior"),
            clan("tyrs-smash-1", Gimle="warrior", Myrkulor="warrior", Gimle_Myrkulor="ship"),
        ),
        say="Here is one whole battle, the example of the rules video. The pillager may answer the call too.",
        task="Pillage Gimle. When Serpent has answered, bring in your warrior from Andlang.",
        script="join warrior Myrkulor",
        until=lambda a: a.state.step == "cards" or settled(a),
        goal=in_order(
            needs(
                lambda a: str(a.moves[0]) == "pillage Gimle", "The battle for Gimle starts only when you pillage it."
            ),
            played("join", "Your warrior stayed in Andlang, so you fight without it."),
        ),
        show_me="pillage Gimle; join warrior Andlang",
        hints=("Click Gimle's pillage token.",),
        well_done="Every village is taken, so the call is over. Serpent's ship is in the battle without moving.",
    ),
    blood_rage.step(
        "battle.cards",
        "One card each",
        "battle.card battle.strength battle.losers battle.cards",
        battle_for_gimle(WOLVES, SERPENTS),
        say="Everyone in the battle who has a card **must play one**, face down. Any card will do, but only red "
        "ones count. Then add your figures, your ships in the fjord and your card. The highest total wins.",
        task="Your figures are ahead. Click your card to play it.",
        show_me="play thors-hammer",
        script="play tyrs-smash-1",
        until=settled,
        hints=("You have one card, under the map, and must play it.",),
        well_done=lambda a: (
            f"But you lose, {strength(a)} against {strength(a, SERPENT)}. A loser's figures go to "
            "**Valhalla** until the age ends. **Losers take their cards back**; the winner's is discarded."
        ),
        point_at=("battle",),
    ),
    blood_rage.step(
        "battle.spoils",
        "Who gets what?",
        "pillage.reward battle.glory",
        battle_for_gimle(WOLVES, SERPENTS),
        say="Whoever wins a battle gains **glory equal to their axes**. The pillage token goes only to a "
        "**pillager who wins**.",
        task="The same battle again: you pillage, and Serpent wins. Who takes Gimle's reward?",
        show_me="play thors-hammer",
        script="play tyrs-smash-1",
        until=settled,
        all_open=True,
        ask=Ask(("Wolf", "Serpent", NOBODY), lambda a: "Wolf" if "Gimle" in a.state.pillaged else NOBODY),
        hints=("Serpent wins the battle. But is Serpent the pillager?",),
        because="Serpent gains glory, but was not the pillager. The token stays face up, for anyone to try again.",
    ),
    blood_rage.step(
        "battle.win",
        "Your revenge",
        "battle.card battle.strength",
        table(
            clan("tyrs-bash tyrs-smite-1 troll alfheim-1", Gimle="leader"),
            clan("tyrs-smash-1", Gimle="warrior warrior"),
            pillage={"province": "Gimle", "stage": "cards"},
        ),
        say="Another day, and this time you may peek at Serpent's only card. A quest or an upgrade played in battle "
        "adds nothing, whatever number it shows.",
        task="Win the battle.",
        all_open=True,
        until=settled,
        goal=YOU_WIN,
        show_me="play tyrs-smite-1",
        hints=("Add Serpent's card to its warriors. You need more than that, not the same.",),
        well_done="You take the reward and the glory, and your card is spent.",
        not_quite=when(
            lambda a: a.state.parts.cards[a.moves[0].args[0]].kind != "battle", "Only a red card adds strength."
        ),
    ),
)

MISTAKES = (
    blood_rage.step(
        "mistakes.last-rage",
        "The last rage, spent too soon",
        "action.no_rage",
        table(clan("alfheim-1", Horgr="leader", rage=1), clan(Angerboda="leader", rage=2)),
        say="You have {start.clans[0].rage} rage, a quest for Alfheim, and nobody there. A quest is free, but with "
        "no rage you cannot take even a free action.",
        task="In two turns, lay the quest and get a figure into Alfheim.",
        script="invade warrior Angerboda",
        until=lambda a: settled(a) and (len(a.moves) > 1 or not a.state.clans[WOLF].rage),
        goal=all_of(happens("quest.commit", by=WOLF, otherwise="The quest is still in your hand."), IN_ALFHEIM),
        show_me="quest alfheim-1; march leader Horgr Gimle",
        hints=("Free actions first.",),
        well_done="Free actions first, the last rage last.",
        not_quite=when(
            lambda a: not a.state.clans[WOLF].rage and bool(a.state.clans[WOLF].hand),
            "With no rage left, you cannot lay it, free as it is.",
        ),
    ),
    blood_rage.step(
        "mistakes.ship",
        "The ship that cannot march",
        "march.ships",
        table(clan(Utgard_Andlang="ship"), clan(Gimle="leader")),
        say="**Ships never move**, by marching or by answering a call, and that is easy to forget.\n\nSerpent is "
        "about to pillage Gimle, and your ship is in the wrong fjord. You have plenty of rage.",
        task="May you march it to the fjord beside Gimle?",
        ask=may("march ship Utgard-Andlang Gimle-Myrkulor"),
        hints=("Think what a ship may do once it is in its fjord.",),
        because="It is there until it is destroyed, so choose its fjord well.",
    ),
    blood_rage.step(
        "mistakes.tie",
        "The tie that everyone loses",
        "battle.tie",
        battle_for_gimle(clan("tyrs-bash", Gimle="leader"), clan("tyrs-smash-1", Gimle="warrior warrior")),
        say="In a tie for the highest strength, **everyone in the battle loses**, the pillager too.\n\nYou are the "
        "pillager. Each of you has one card, and must play it.",
        task="Who wins?",
        show_me="play tyrs-bash",
        script="play tyrs-smash-1",
        until=settled,
        all_open=True,
        ask=WHO_WINS,
        hints=("Add up each side's figures and card, and compare them.",),
        because="All the figures die, all take their cards back, and nobody gains the reward or any battle glory.",
    ),
)

TIMING = (
    blood_rage.step(
        "timing.axes",
        "The reward comes first",
        "pillage.timing",
        battle_for_gimle(
            clan("tyrs-smite-1", Gimle="leader"), clan("tyrs-bash", Gimle="warrior"), tokens={"Gimle": "axes"}
        ),
        say="You take the reward **before** the battle's glory. (A rage reward raises the stat, but gives you "
        "nothing more to spend in this age.)",
        task="You win this battle for an axes token. How much glory do you gain?",
        show_me="play tyrs-smite-1",
        script="play tyrs-bash",
        until=settled,
        all_open=True,
        ask=how_many(gained, (0, 3, 4, 5)).by(lambda _: ("pillage.timing", "battle.glory")),
        hints=("Raise your axes one step first. What are they worth then?",),
        because="Your new axes already count.",
    ),
    blood_rage.step(
        "timing.sequence",
        "The order after a battle",
        "ruling.sequence card.win",
        battle_for_gimle(clan("thors-oath", Gimle="leader"), clan("alfheim-2", Gimle="warrior"), age=2),
        say="Thor's cards reward a win: the Hammer with glory, the Oath with a stat step, Ascension with rage and "
        "glory.\n\nOur ruling on the order: the losers die, the reward is taken, cards take effect clockwise from "
        "the pillager, and then axes pay. Last, cards are discarded or taken back, and free moves follow.",
        task="Win, and gain as much glory from this battle as you can.",
        script="play alfheim-2",
        until=settled,
        all_open=True,
        goal=reaches(
            gained,
            lambda a: a.state.parts.tracks[1][1],
            "You gained {actual} glory. Raising your axes with the Oath would have made it {wanted}.",
        ),
        show_me="play thors-oath; raise axes",
        hints=("The Oath raises a stat before the victory is paid. Which stat pays for a victory?",),
        well_done="The Oath raised your axes just in time.",
    ),
)
