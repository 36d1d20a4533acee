"""Lessons on pillaging, on battles, and on the mistakes of first games."""

from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.lessons.staging import (
    NOBODY,
    SERPENT,
    WHO_WINS,
    WOLF,
    battle_for_gimle,
    blood_rage,
    gained,
    settled,
    stands,
    strength,
    sums,
)
from rulebook_widgets.learning.staging import Ask, all_of, any_of, happens, how_many, may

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
        goal=lambda a: "Gimle" in a.state.pillaged,
        show_me="pillage Gimle",
        hints=("Look for +Horns.",),
        well_done="Your horns are now {parts.tracks[2][1]}. Gimle cannot be pillaged again in this age.",
        not_quite="The horns token is in Gimle.",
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
        goal=stands("leader", "Gimle"),
        show_me="join leader Myrkulor",
        hints=("Horgr does not touch Gimle.",),
        well_done="Neither side had a card, so the stronger figure won. The battle's panel has the sums.",
        not_quite="Nobody came, so Serpent took the reward unopposed.",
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
        goal=stands("warrior", "Gimle", count=2),
        show_me="pillage Gimle; join warrior Andlang",
        hints=("Click Gimle's pillage token.",),
        well_done="Every village is taken, so the call is over. Serpent's ship is in the battle without moving.",
        not_quite="Start with Gimle's pillage token, then click your warrior in Andlang.",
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
        well_done=lambda a: (
            f"Serpent gains {gained(a, SERPENT)} glory. The token stays face up, for anyone to try again."
        ),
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
        goal=happens("battle.glory", by=WOLF),
        show_me="play tyrs-smite-1",
        hints=("Add Serpent's card to its warriors. You need more than that, not the same.",),
        well_done="You take the reward and the glory, and your card is spent.",
        not_quite=sums,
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
        goal=all_of(
            happens("quest.commit", by=WOLF),
            any_of(stands("leader", "Gimle", "Andlang"), stands("warrior", "Gimle", "Andlang")),
        ),
        show_me="quest alfheim-1; march leader Horgr Gimle",
        hints=("Free actions first.",),
        well_done="Free actions first, the last rage last.",
        not_quite="Lay the quest while you still have rage. Then go to Gimle or Andlang.",
    ),
    blood_rage.step(
        "mistakes.ship",
        "The ship that cannot march",
        "march.ships",
        table(clan(Utgard_Andlang="ship"), clan(Gimle="leader")),
        say="Serpent is about to pillage Gimle, and your ship is in the wrong fjord. You have plenty of rage.",
        task="May you march it to the fjord beside Gimle?",
        ask=may("march ship Utgard-Andlang Gimle-Myrkulor"),
        well_done="**Ships never move**, by marching or by answering a call. A ship stays until it is destroyed, so "
        "choose its fjord well.",
    ),
    blood_rage.step(
        "mistakes.tie",
        "The tie that everyone loses",
        "battle.tie",
        battle_for_gimle(clan("tyrs-bash", Gimle="leader"), clan("tyrs-smash-1", Gimle="warrior warrior")),
        say="You are the pillager. Each of you has one card, and must play it.",
        task="Who wins?",
        show_me="play tyrs-bash",
        script="play tyrs-smash-1",
        until=settled,
        all_open=True,
        ask=WHO_WINS,
        well_done="In a tie for the highest strength, **everyone in the battle loses**. All their figures die, all "
        "take their cards back, and nobody gains the reward or any battle glory.",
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
        ask=how_many(gained, (0, 3, 4, 5)),
        well_done="Your new axes already count.",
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
        goal=lambda a: gained(a) == a.state.parts.tracks[1][1],
        show_me="play thors-oath; raise axes",
        well_done="The Oath raised your axes just in time.",
        not_quite="Which stat pays for a victory?",
    ),
)
