"""Lessons on what the battle cards, monsters and troop upgrades do."""

from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.lessons.staging import (
    LEADER,
    PAIR,
    WHO_WINS,
    WOLF,
    YOU_WIN,
    battle_for_gimle,
    blood_rage,
    gained,
    settled,
    spent,
    stands,
    strength,
    sums,
)
from rulebook_widgets.learning.staging import (
    happens,
    how_many,
    may,
    needs,
    when,
)

BATTLE_CARDS = (
    blood_rage.step(
        "cards.late",
        "After the reveal",
        "battle.late",
        battle_for_gimle(clan("tyrs-bash heimdalls-eye", Gimle=LEADER), clan("tyrs-crush-2", Gimle=PAIR), age=2),
        say="A card with a **solid white circle** may be added after the reveal. The pillager has the first chance, "
        "then the others clockwise, one card at a time, until all pass in a row.",
        task="Win this battle.",
        script="play tyrs-crush-2",
        until=settled,
        all_open=True,
        goal=YOU_WIN,
        show_me="play tyrs-bash; play heimdalls-eye",
        hints=("Only one of your cards can be played second.",),
        well_done=sums,
        not_quite=when(
            lambda a: a.moves[0].args == ("heimdalls-eye",),
            "With the Eye face down, you had nothing to add after the reveal.",
            "You could have added the Eye after the reveal.",
        ),
    ),
    blood_rage.step(
        "cards.watch",
        "Heimdall's Watch",
        "card.watch ruling.watch",
        battle_for_gimle(clan("heimdalls-watch-2", Gimle=LEADER), clan("tyrs-rage-2", Gimle=PAIR), age=2),
        say="The Watch discards every revealed card, itself too, and pays their total strength as glory. Then all "
        "play again, if they can.\n\nOur rulings: only printed strength counts, and of two Watches only the first "
        "clockwise from the pillager acts.",
        task="How much glory do you gain in all?",
        show_me="play heimdalls-watch-2",
        script="play tyrs-rage-2",
        until=settled,
        all_open=True,
        ask=how_many(gained, (0, 3, 6, 9)).by("card.watch battle.glory"),
        hints=("Add the printed strength of both cards. Then see who wins with no cards left.",),
        because="The Watch paid for Tyr's Rage. With no cards left, your leader then won, and your axes paid too.",
    ),
    blood_rage.step(
        "cards.primacy",
        "Cancel, then discard, then the rest",
        "battle.order",
        battle_for_gimle(clan("heimdalls-watch-3", Gimle=LEADER), clan("thors-primacy", Gimle=PAIR), age=3),
        say="When effects clash, those that **cancel** come first, then those that **discard**, then the rest. A "
        "cancelled card keeps its printed strength.",
        task="Who wins?",
        show_me="play heimdalls-watch-3",
        script="play thors-primacy",
        until=settled,
        all_open=True,
        ask=WHO_WINS.by("battle.order battle.strength"),
        hints=("Thor's Primacy cancels first. Then add each side's figures and printed strength.",),
        because=lambda a: f"Primacy cancels the Watch before it can discard anything. {sums(a)}",
    ),
    blood_rage.step(
        "cards.sight",
        "Heimdall's Sight",
        "card.sight ruling.late",
        battle_for_gimle(clan("heimdalls-sight", Gimle=LEADER), clan("tyrs-smite-1", Gimle=PAIR)),
        say="Sight is worth as much as the strongest card that an opponent revealed.\n\nOur rulings: it is valued "
        "when strength is compared, so it can copy a late card or a boosted quest. Thor's Primacy acts only at the "
        "reveal, and stops neither late cards nor upgrades.",
        task="Who wins?",
        show_me="play heimdalls-sight",
        script="play tyrs-smite-1",
        until=settled,
        all_open=True,
        ask=WHO_WINS.by(lambda _: ("card.sight", "battle.strength")),
        hints=("Give Sight the strength of Serpent's card, and add each side's figures.",),
        because=sums,
    ),
    blood_rage.step(
        "cards.tide",
        "Odin strikes first",
        "card.destroy",
        battle_for_gimle(
            clan("odins-smite odins-tide", Gimle=LEADER), clan("tyrs-bash", Gimle="warrior warrior warrior"), age=2
        ),
        say="Before strength is compared, Odin's Smite destroys one warrior of each opponent, and Odin's Tide "
        "leaves every clan one figure of its choice. A clan with no figure left still fights with its card.",
        task="Win this battle.",
        script="play tyrs-bash",
        until=settled,
        all_open=True,
        goal=YOU_WIN,
        show_me="play odins-tide; decline",
        hints=("Work out Serpent's strength after each of your cards has struck.",),
        well_done=sums,
    ),
    blood_rage.step(
        "cards.loki",
        "Loki pays for losing",
        "card.loki ruling.loki",
        battle_for_gimle(clan("lokis-backstab", Gimle="warrior"), clan("tyrs-crush-2", glory=1, Gimle=PAIR), age=2),
        say="If you lose, Trickery takes rage from the winner, Backstab glory, and Poison their revealed cards. As "
        "a loser, you get the card back.\n\nOur rulings: they take nothing in a tie, never more than the winner "
        "has, and before the winner's axes pay.",
        task="Serpent has {start.clans[1].glory} glory. How much do you take?",
        show_me="play lokis-backstab",
        script="play tyrs-crush-2",
        until=settled,
        all_open=True,
        ask=how_many(gained, (0, 1, 2)),
        hints=("Read what Backstab takes. Has Serpent that much?",),
        because="You take what is there, and can do it again in the next battle.",
    ),
    blood_rage.step(
        "cards.slain",
        "Glory for the slain",
        "card.slain",
        battle_for_gimle(clan("odins-judgement", Gimle=PAIR), clan("tyrs-rage-3", Gimle=LEADER), age=3),
        say="Win or lose, Odin's Judgement pays for **every** figure that dies in the battle. The Valkyrie pays for "
        "each enemy that dies in her battles, and Thor's Glory pays once if two or more enemies die.",
        task="How much glory do you gain?",
        show_me="play odins-judgement",
        script="play tyrs-rage-3",
        until=settled,
        all_open=True,
        ask=how_many(gained, (0, 2, 4, 6)),
        hints=("Work out who loses, and count the figures that die.",),
        because="Your own dead count.",
    ),
)

FIGURES = (
    blood_rage.step(
        "figures.pairs",
        "Warriors in pairs",
        "card.warriors ruling.odd_warrior",
        battle_for_gimle(
            clan("alfheim-3", "masters-in-arms", Gimle="warrior warrior warrior"),
            clan("tyrs-crush-3", Gimle=LEADER),
            age=3,
        ),
        say="A **pair** of warriors in one province has strength {parts.cards[brothers-in-arms].amount} with "
        "Brothers in Arms, and {parts.cards[masters-in-arms].amount} with Masters in Arms.\n\nOur ruling: a Master "
        "left over has strength {parts.cards[masters-in-arms].strength}, which is also its cost to invade.",
        task="You have Masters in Arms, and only a quest to play. What is your strength?",
        show_me="play alfheim-3",
        script="play tyrs-crush-3",
        until=settled,
        all_open=True,
        ask=how_many(strength, (3, 6, 8, 9)).by(lambda _: ("card.warriors", "ruling.odd_warrior", "battle.strength")),
        hints=("Three warriors are one pair and one left over. A quest adds nothing.",),
        because=sums,
    ),
    blood_rage.step(
        "figures.dragons",
        "Ships that are worth sinking",
        "card.dragons",
        table(clan("lokis-dragons", valhalla="leader", rage=2), clan(rage=0)),
        say="The three Dragons upgrades pay glory whenever a ship of yours is destroyed, in battle or in Ragnarok. "
        "The Sea Serpent counts as a ship.",
        task="Spend the last rage of the age on as much glory as you can.",
        until=lambda a: settled(a) and not (a.state.phase == "action" and a.state.clans[WOLF].rage),
        goal=happens(
            "card.dragons",
            by=WOLF,
            otherwise=lambda a: (
                f"You gained {gained(a)} glory, and none from the Dragons. They pay only from your sheet, when your "
                f"ship sinks."
            ),
        ),
        show_me="upgrade lokis-dragons; invade ship Muspelheim-Horgr",
        hints=("The upgrade brings a free invasion, and Ragnarok reaches the fjord.",),
        well_done=lambda a: f"{gained(a)} glory: Ragnarok paid, and so did the card.",
    ),
    blood_rage.step(
        "figures.arrival",
        "The Troll and the Fire Giant",
        "card.arrival ruling.arrival",
        table(clan(upgrades="troll"), clan(Andlang="warrior warrior warrior")),
        say="As it invades, the Troll destroys the enemy warriors there. The Fire Giant destroys every enemy but "
        "monsters, ships too. Marching in does nothing.\n\nOur ruling: like any invader, they need an empty village "
        "first.",
        task="May your Troll invade Andlang?",
        ask=may("invade troll Andlang"),
        hints=("Count Andlang's empty villages.",),
        because="A full province is safe from them.",
    ),
    blood_rage.step(
        "figures.elf",
        "The Dark Elf",
        "card.elf ruling.elf",
        table(clan(upgrades="dark-elf"), age=2),
        say="Only the Dark Elf may invade Yggdrasil, and it is stronger there.\n\nOur rulings: it pays its ordinary "
        "strength, and no free warrior may come with it.",
        task="Invade Yggdrasil.",
        until=settled,
        goal=stands("dark-elf", "Yggdrasil"),
        show_me="invade dark-elf Yggdrasil",
        hints=("The Dark Elf is the figure marked DE in your reserve.",),
        well_done=lambda a: f"Strength {a.state.parts.cards['dark-elf'].amount}, for {spent(a)} rage.",
    ),
    blood_rage.step(
        "figures.plunder",
        "More from a pillage",
        "card.plunder",
        table(clan(upgrades="lord-of-spears", Gimle="leader", Utgard_Andlang="ship"), age=3),
        say="When you pillage with your leader, Lord of Hammers may move it to a neighbouring province, Lord of "
        "Axes raises one stat and Lord of Spears all three.\n\nThe Frost Giant takes a reward twice. Frigga's Grace "
        "raises a stat other than the token's.",
        task="You have Lord of Spears. Raise every stat with one action.",
        until=settled,
        goal=needs(
            lambda a: all(a.state.clans[WOLF].steps),
            "Lord of Spears did not act: that takes a pillage of the province that your leader is in.",
        ),
        show_me="pillage Gimle",
        hints=("Pillage the province that your leader is in.",),
        well_done="You took the token's reward, and the Lord raised every stat as well.",
    ),
    blood_rage.step(
        "figures.witch",
        "The Witch and Ragnarok",
        "ruling.witch ruling.protection",
        table(clan(upgrades="friggas-protection", Andlang="volur-witch", rage=2), players=3, age=3, phase="ragnarok"),
        say="The Volur Witch may flee to Yggdrasil instead of dying.\n\nOur rulings: she may flee Ragnarok, but for "
        "no glory. Frigga's Protection does not stop Ragnarok, and nothing rescues a figure that you sacrifice.",
        task="It is the last age. Take the glory.",
        goal=happens("ragnarok.glory", by=WOLF, otherwise="She lives, but earns nothing."),
        show_me="decline",
        hints=("Only a figure that dies in Ragnarok earns glory.",),
        well_done=lambda a: f"Her death pays {gained(a)}.",
    ),
)
