"""Lessons on quests and on the end of an age, and the finer points of the basic rules."""

from rulebook.blood_rage.model.components import DEALT, DRAFTED
from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.lessons.fight import TIMING
from rulebook_widgets.blood_rage.lessons.staging import (
    WOLF,
    blood_rage,
    gained,
    quest_met,
    settled,
    spent,
)
from rulebook_widgets.blood_rage.tools.teaching import bonus_words
from rulebook_widgets.learning.staging import (
    Ask,
    happens,
    how_many,
    may,
    moved,
    needs,
    reaches,
    yes_or_no,
)

QUESTS = (
    blood_rage.step(
        "quests.lay",
        "Lay a quest",
        "quest.commit quest.region",
        table(clan("alfheim-1 manheim-1", Gimle="leader"), clan(Angerboda="leader", Andlang="warrior")),
        say="The **quest** action is free: lay a green card face down. It is judged later, in the quest phase. One "
        "left in your hand scores nothing.\n\n"
        "Most ask for the **most strength in any one province** of a region, ships included.",
        task="Lay the quest that you are already winning.",
        until=settled,
        goal=needs(
            lambda a: a.state.clans[WOLF].quests == ("alfheim-1",),
            "Alfheim, the quest that your leader was winning from Gimle, is still in your hand.",
        ),
        show_me="quest alfheim-1",
        hints=("A province's region is written under its name.",),
        well_done="Gimle is enough. Serpent's warrior elsewhere in Alfheim does not matter.",
    ),
    blood_rage.step(
        "quests.discard",
        "The discard phase",
        "discard.keep gifts.carried",
        table(clan("tyrs-smite-1 lokis-domain manheim-1", rage=0), clan("tyrs-bash troll", rage=0), phase="discard"),
        say="When the actions are over, **discard all your cards but one**. It sits out the next draft, and comes "
        f"on top of your {DRAFTED} new ones. In the last age you keep none.",
        task="Keep your battle card for the next age.",
        goal=needs(
            lambda a: a.state.clans[WOLF].hand == ("tyrs-smite-1",), "That throws away your battle card, the red one."
        ),
        show_me="keep tyrs-smite-1",
        hints=("Battle cards are red. Click the card that you want to keep.",),
        well_done="Cards of an earlier age work as well as ever.",
    ),
    blood_rage.step(
        "quests.judge",
        "The quest phase",
        "quest.reward quest.region",
        table(
            clan(quests="alfheim-1 manheim-1", Gimle="warrior", Gimle_Myrkulor="ship", rage=0),
            clan(Gimle="warrior warrior", Myrkulor="warrior warrior", rage=0),
            phase="quest",
        ),
        say="Now all quests are revealed. Each one met pays its **glory** and lets you **raise a stat**. A **tie is "
        "not enough**, but failing costs nothing.",
        task="You laid Alfheim and Manheim, worth {parts.cards[alfheim-1].glory} each. How much glory do you gain?",
        ask=how_many(gained, (0, 5, 10)).by("quest.region quest.reward"),
        show_me="continue; raise rage",
        until=settled,
        hints=("Compare strengths in Gimle, then in Myrkulor. Your ship counts in both.",),
        because="With your ship you lead in Gimle, but only tie in Myrkulor.",
        well_done="Your step went on rage, and the age ran on to its end: open **The end of age 1** on the board.",
    ),
)

AGE_END = (
    blood_rage.step(
        "end.ragnarok",
        "Ragnarok: a glorious death",
        "ragnarok.destroy ragnarok.glory",
        table(
            clan(Gimle="warrior warrior warrior", valhalla="leader", rage=1),
            clan(Muspelheim_Horgr="ship", rage=0),
            pillaged="Gimle",
        ),
        say="After the quests, **Ragnarok** destroys the doomed province for good. Every figure there or in its "
        "fjord dies, and **earns its owner glory**: {parts.ragnarok_glory[0]} in age 1, then "
        "{parts.ragnarok_glory[1]}, then {parts.ragnarok_glory[2]}.",
        task="This is the last action of the age. Gain as much glory as you can.",
        until=settled,
        goal=reaches(
            gained,
            lambda a: 3 * a.state.parts.ragnarok_glory[0],
            "You gained {actual} glory. All three warriors in the province marked DOOM would gain {wanted}.",
        ),
        show_me="march warrior Gimle Horgr; bring warrior; bring warrior",
        hints=("One march can take all three warriors.",),
        well_done=lambda a: f"{gained(a)} glory. Open **The end of age 1** on the board for the whole story.",
        point_at=("ages",),
    ),
    blood_rage.step(
        "end.valhalla",
        "Release Valhalla",
        "valhalla.release age.end",
        table(
            clan(Gimle="warrior", valhalla="leader warrior warrior", rage=0),
            clan(Andlang="leader", valhalla="ship", rage=0),
            phase="valhalla",
            pillaged="Gimle Andlang",
        ),
        say="Last, everyone in **Valhalla** returns to their **reserve**. Figures on the board stay put.\n\n"
        "Then the pillage tokens turn face up, the next clan clockwise becomes first player, and a new age begins.",
        task="How many figures will you have on the board as age 2 begins?",
        ask=how_many(lambda a: a.state.clans[WOLF].on_board, (0, 1, 4)).by("valhalla.release"),
        show_me="continue",
        hints=("The dead go to your reserve, which is not the board.",),
        because="Only the warrior that never died is on the board. The dead are yours again, but must invade afresh.",
        point_at=("valhalla",),
    ),
    blood_rage.step(
        "end.bonus",
        "The final count",
        "end.stats end.winner",
        table(
            clan(glory=60, steps={"rage": 4, "axes": 6, "horns": 3}, rage=0),
            clan(glory=75, steps={"horns": 5}, rage=0),
            age=3,
            phase="valhalla",
        ),
        say=lambda a: (
            f"After the last age, **each stat** pays {bonus_words(a.state.parts)}. Then the most glory "
            "wins, and tied clans share the victory."
        ),
        task="Who wins this game?",
        ask=Ask(("Wolf", "Serpent", "Both"), lambda a: {(0,): "Wolf", (1,): "Serpent"}.get(a.state.winners, "Both")).by(
            "end.stats end.winner"
        ),
        show_me="continue",
        hints=("The bonuses are written under the tracks on your sheet.",),
        because="It ends {state.clans[0].glory} to {state.clans[1].glory}. High stats decide many games.",
        point_at=("sheet 0",),
    ),
)

FINER_POINTS = (
    blood_rage.step(
        "finer.skip",
        "A first game without the first draft",
        "gifts.skip ruling.skip",
        table(clan(), clan(), phase="gifts", options={"first_draft": False}),
        say="When nobody knows the cards yet, you may agree to **skip the draft of age 1**. Our ruling: everyone "
        f"then keeps all {DEALT} cards dealt, like this. **New game** at the play table has the option.",
    ),
    blood_rage.step(
        "finer.upgraded",
        "Stronger figures cost more",
        "invade.upgraded",
        table(clan(upgrades="experts-in-arms", valhalla="warrior warrior warrior warrior"), age=2),
        say="You pay a figure's **upgraded** strength to invade. A leader is always free, as is a monster whose "
        "card says so. Horns always apply, but the dead do not count against them.",
        task="You have Experts in Arms. What does a warrior's invasion cost?",
        ask=how_many(spent, (0, 1, 2, 3)),
        show_me="invade warrior Gimle",
        hints=("Read the red number on the warrior in your reserve.",),
        because="Its strength is on the figure.",
        point_at=("reserve",),
    ),
    blood_rage.step(
        "finer.replace",
        "Replacing a discount",
        "ruling.replace",
        table(clan("thors-glory", "friggas-charm")),
        say="Frigga's Charm takes {parts.cards[friggas-charm].amount} off your upgrades. Our ruling: you pay for a "
        "new card before you discard the old one.",
        task="You play Thor's Glory in place of the Charm. What do you pay?",
        ask=how_many(spent, (0, 1, 2)).by(lambda _: ("ruling.replace", "upgrade.play", "card.bonus")),
        show_me="upgrade thors-glory friggas-charm",
        hints=("The Charm is still on your sheet when you pay.",),
        because="The Charm works one last time.",
    ),
    blood_rage.step(
        "finer.fjord",
        "A fjord between two ruins",
        "ruling.dead_fjord",
        table(clan(), age=2),
        say="A fjord stays open while either of its provinces stands. Our ruling: once both are destroyed, no ship "
        "may enter.",
        task="Utgard is destroyed. May your ship invade the fjord between it and Andlang?",
        ask=may("invade ship Utgard-Andlang"),
        hints=("Are both of this fjord's provinces destroyed?",),
        because="Andlang still stands. The darkened fjord, between Muspelheim and Horgr, is the closed one.",
        point_at=("Utgard-Andlang",),
    ),
    blood_rage.step(
        "finer.regain",
        "Back from a pass",
        "ruling.regain",
        table(clan("lokis-trickery", Gimle="warrior"), clan(Gimle="leader")),
        before="pass; pillage Gimle",
        say="A clan with no rage acts again if a card gives it some, and such rage has no upper limit.\n\n"
        "Our ruling: this holds **even after a pass**. The rules video can also be read as making a pass final, so "
        "agree on it before you play.",
        task="You have passed, and Serpent attacks. Play Loki's Trickery.",
        until=settled,
        goal=happens("card.loki", by=WOLF, otherwise="You took no rage from Serpent."),
        show_me="play lokis-trickery",
        hints=("It is your only card. You will lose, and that is when it works.",),
        well_done="You lost, took {state.clans[0].rage} rage, and it is your turn again.",
    ),
    *TIMING,
    blood_rage.step(
        "finer.death",
        "Glorious Death",
        "quest.valhalla",
        table(clan(quests="glorious-death-1", valhalla="warrior warrior ship", Horgr="leader", rage=0), phase="quest"),
        say="This quest needs {parts.cards[glorious-death-1].amount} of your figures in Valhalla in the quest "
        "phase. Your leader is about to join the dead, in Ragnarok.",
        task="Do you complete it?",
        ask=yes_or_no(quest_met),
        show_me="continue",
        hints=("Count your dead now. Which comes first, the quests or Ragnarok?",),
        because="Quests come before Ragnarok, so its victims are too late.",
    ),
    blood_rage.step(
        "finer.twice",
        "The same quest twice",
        "quest.each",
        table(clan(quests="alfheim-1 alfheim-1", Gimle="leader", rage=0), players=4, phase="quest"),
        say="Each quest is judged by itself, even two copies resting on one province. You may turn down a quest's "
        "stat step.",
        task="Each copy is worth {parts.cards[alfheim-1].glory}. How much glory do you gain?",
        ask=how_many(gained, (0, 5, 10)).by(lambda _: ("quest.each", "quest.reward")),
        show_me="continue; raise axes",
        until=moved(2),
        hints=("Judge one copy. Then judge the other as if the first were not there.",),
        because="Both pay, and each offers a stat step.",
    ),
)
