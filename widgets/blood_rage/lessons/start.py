"""Lessons on the map, the draft, and the actions that need no battle."""

from rulebook.blood_rage.model.cards import SLOTS
from rulebook.blood_rage.model.components import AGES, DEALT, DRAFTED
from rulebook.blood_rage.phases.actions import MARCH_COST
from rulebook.blood_rage.phases.setting_up import RUINS
from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.lessons.staging import (
    IN_ALFHEIM,
    WOLF,
    blood_rage,
    invades_with,
    settled,
    spent,
    stands,
)
from rulebook_widgets.learning.staging import (
    Ask,
    Goal,
    all_of,
    any_of,
    how_many,
    may,
    moved,
    needs,
    played,
    when,
)

PACK = "troll tyrs-bash alfheim-1 lokis-domain thors-hammer manheim-1 tyrs-smite-1 dwarf-chieftain"
RAVENS_PACK = "tyrs-smash-1 thors-glory jotunheim-1 yggdrasil-1 odins-smite lokis-dragons sea-serpent friggas-charm"
OUT = clan(Gimle="leader warrior", Horgr="warrior")
RIVAL = clan(Angerboda="leader warrior", Utgard_Andlang="ship")


def _keeps(kind: str, colour: str) -> Goal:
    return needs(
        lambda a: any(a.state.parts.cards[card].kind == kind for card in a.state.clans[WOLF].hand),
        f"You have no {kind} card: those are {colour}.",
    )


def _has_upgrade(card: str, otherwise: str) -> Goal:
    return needs(lambda attempt: card in attempt.state.clans[WOLF].upgrades, otherwise)


MAP = (
    blood_rage.step(
        "map.goal",
        "Glory before the world ends",
        "age.phases setup.clans ruling.first",
        table(clan(), clan()),
        say=f"You lead the **Wolf** clan. The most **glory** after {AGES} ages wins. Each age runs through the six "
        "phases named above the board.\n\n"
        "Your leader (the banner), ship and {parts.warriors} warriors start in your **reserve**. The red number on "
        "each is its **strength**.\n\n"
        "Wolf starts here. At a table, whoever was born furthest north does.",
        point_at=("reserve",),
    ),
    blood_rage.step(
        "map.provinces",
        "The map",
        "setup.map setup.tokens",
        table(clan(), clan(), players=4),
        say="Eight **provinces**, in three coloured **regions**, ring **Yggdrasil**. Each touches its two "
        "neighbours and Yggdrasil. The small circles are **villages**; the bays of water, **fjords**.\n\n"
        "Each province has a random **pillage token**, the prize for plundering it. Yggdrasil always has the best.\n\n"
        "The map's shape, the symbols, and the colours of regions, clans and tokens are ours. At a table, go by names.",
        task="Which of these touches Gimle?",
        ask=Ask(
            ("Horgr", "Utgard", "Yggdrasil"),
            lambda a: {"Horgr", "Utgard", "Yggdrasil"} & set(a.state.parts.neighbours["Gimle"]),
        ),
        hints=("Look at Gimle's borders. One province touches all the others.",),
        because="Yggdrasil touches every province. Touching only matters when a battle calls for help.",
        point_at=("Gimle",),
    ),
    blood_rage.step(
        "map.doom",
        "The world is falling",
        "setup.ruins setup.doom",
        table(clan(), clan()),
        say=f"Some provinces are **destroyed** before play, and nobody may enter them: {RUINS[2]} with two players, "
        f"{RUINS[3]} with three, {RUINS[4]} with four.\n\n"
        "**Ragnarok** destroys one more in each age. The age track names all three, and the **doom** marker stands "
        "on the next.",
        task="Which province falls in age 2?",
        ask=Ask(lambda a: sorted(a.state.doom), lambda a: a.state.doom[1]).by("setup.doom"),
        hints=("Read the age track: it names a province for each age.",),
        because="The age track names it, so everyone knows from the start. As you will see, it is a good place to die.",
        point_at=("ages",),
    ),
)

GIFTS = (
    blood_rage.step(
        "gifts.draft",
        "Keep one, pass the rest",
        "setup.decks gifts.deal gifts.draft",
        table(clan(pack=PACK), clan(pack=DEALT), players=3, phase="gifts", raven=clan(pack=RAVENS_PACK)),
        say=f"Each age has its own deck, less the cards marked for more players. Everyone is dealt {DEALT} in "
        f"secret. **Keep one and pass the rest left**, until you have {DRAFTED}; the others go back to the box.\n\n"
        "Red cards help in **battle**, green are **quests** for glory, and black are lasting **upgrades**.",
        task="The cards are under the map. Keep one, then one from the pack that you are passed.",
        until=moved(2),
        show_me="pick troll; pick tyrs-smash-1",
        script="pick thors-glory",
        hints=("Any cards will do. Click one to keep it.",),
        well_done="What you pass, your neighbour may use against you.",
    ),
    blood_rage.step(
        "gifts.two",
        "With two players",
        "gifts.two",
        table(clan(pack=PACK), clan(pack=DEALT), phase="gifts"),
        say=f"With two players, keep **two at a time** before you swap packs. You still stop at {DRAFTED}.",
        task="Keep one quest and one battle card.",
        goal=all_of(_keeps("quest", "green"), _keeps("battle", "red")),
        show_me="pick alfheim-1; pick tyrs-smite-1",
        hints=("One green card and one red.",),
        well_done="A mix serves you well: quests to score, and battle cards to defend them.",
    ),
)

ACTION = (
    blood_rage.step(
        "action.rage",
        "Rage pays for actions",
        "action.rage action.turn stats.raise",
        table(clan(), clan()),
        say="Your sheet has three **stats**, which rewards raise step by step. **Rage** is what you get to spend in "
        "each age, **axes** is your glory for winning a battle, and **horns** limits your figures on the board.\n\n"
        "Take **one action** a turn, clockwise: invade, march, upgrade, quest or pillage.",
        task="Invade: click the warrior in your reserve, then any lit province.",
        until=settled,
        goal=needs(invades_with("warrior"), "The task is to invade with a warrior."),
        show_me="invade warrior Gimle",
        hints=("The warrior wears a horned helmet.",),
        well_done="Your rage fell from {start.clans[0].rage} to {state.clans[0].rage}, and it is Serpent's turn.",
        not_quite=when(played("invade"), "The warrior is the figure in the horned helmet."),
        point_at=("sheet 0",),
    ),
    blood_rage.step(
        "action.pass",
        "Passing is for the whole age",
        "action.pass action.no_rage action.end",
        table({**OUT, "rage": 3}, RIVAL),
        say="**No rage, no actions**, not even free ones. You may pass, but that throws away all your rage.\n\n"
        "The phase ends when nobody has rage, or as soon as every province has been pillaged.",
        task="You have {start.clans[0].rage} rage, and pass. How much is left for your next turn?",
        ask=how_many(lambda a: a.state.clans[WOLF].rage, (0, 2, 3)),
        show_me="pass",
        hints=("Passing is not waiting. Read what it does to your rage.",),
        because="You cannot pass to wait and see. Serpent plays on alone.",
    ),
)

INVADE = (
    blood_rage.step(
        "invade.cost",
        "Pay its strength",
        "invade.cost invade.villages invade.yggdrasil",
        table(clan(rage=1), clan(Andlang="leader warrior warrior")),
        say="To **invade**, pay a figure's strength in rage and put it in an **empty village**. Your **leader "
        "invades free**. Yggdrasil has no villages, so it cannot be invaded.\n\n"
        "A wrong click is safe: try Andlang or Yggdrasil, and you are told why not.",
        task="Get a figure into the Alfheim region without spending your last rage.",
        until=settled,
        goal=all_of(IN_ALFHEIM, needs(lambda a: a.state.clans[WOLF].rage > 0, "Your last rage is gone.")),
        show_me="invade leader Gimle",
        hints=("Alfheim is Gimle and Andlang.", "Only the leader is free."),
        well_done="Your strongest figure, for nothing.",
        not_quite=when(invades_with("warrior"), "Only the leader invades free."),
    ),
    blood_rage.step(
        "invade.ship",
        "Ships go in fjords",
        "invade.fjord",
        table(clan(), RIVAL),
        say="A ship invades a **fjord**, which holds any number of ships and nothing else. It counts as being in "
        "**both** provinces that the fjord touches.",
        task="Put one figure where it counts in both Gimle and Myrkulor.",
        until=settled,
        goal=stands("ship", "Gimle-Myrkulor"),
        show_me="invade ship Gimle-Myrkulor",
        hints=("Click the ship, then the water between the two.",),
        well_done="For {parts.strength[ship]} rage, it adds {parts.strength[ship]} strength to each.",
        not_quite=when(
            any_of(invades_with("warrior"), invades_with("leader")),
            "A figure in a village counts in that province alone.",
        ),
    ),
    blood_rage.step(
        "invade.horns",
        "Horns are your limit",
        "invade.horns",
        table(clan(Gimle="warrior warrior", Horgr="warrior", Gimle_Myrkulor="ship"), RIVAL),
        say="You may never have more figures on the board than your **horns**, now {parts.tracks[2][0]}. "
        "Every figure counts as one.",
        task="May you invade Gimle with your leader?",
        ask=may("invade leader Gimle"),
        hints=("Count your figures on the board, in the fjords too.",),
        because="Your ship counts too, so you are at your limit. Free does not mean extra.",
    ),
)

MARCH = (
    blood_rage.step(
        "march.far",
        "Any number, any distance",
        "march.move",
        table(clan(Gimle="leader warrior"), RIVAL),
        say=f"A **march** costs {MARCH_COST} rage. Move any number of your figures from **one** province to **one** "
        "other, however far. Each needs an empty village.",
        task="March both figures to Horgr: click one, then Horgr, then bring the other.",
        until=settled,
        goal=all_of(stands("leader", "Horgr"), stands("warrior", "Horgr")),
        show_me="march leader Gimle Horgr; bring warrior",
        hints=("After the first figure has moved, bring the other before you end the march.",),
        well_done=lambda a: f"Right across the map, for {spent(a)} rage in all.",
    ),
    blood_rage.step(
        "march.tree",
        "Into Yggdrasil",
        "invade.yggdrasil",
        table(clan(Andlang="warrior"), clan(Yggdrasil="leader warrior warrior warrior")),
        say="You cannot invade Yggdrasil, but you can march there. It holds **any number** of figures.",
        task="Get a figure into Yggdrasil.",
        until=settled,
        goal=stands("warrior", "Yggdrasil"),
        show_me="march warrior Andlang Yggdrasil",
        hints=("Use the warrior that is already on the map.",),
        well_done="Sharing a province starts no fight. Only a pillage does.",
    ),
)

UPGRADE = (
    blood_rage.step(
        "upgrade.monster",
        "Recruit a monster",
        "upgrade.play upgrade.invade",
        table(clan("troll"), clan(Gimle="warrior warrior", Horgr="leader")),
        say="To **upgrade**, pay the rage on a black card. It stays on your sheet from age to age.\n\n"
        "A leader, warrior, ship or monster upgrade lets you **invade with that figure at once, free**. A monster "
        "is then a figure like any other.",
        task="Click the Troll's card, and land it where it does most harm.",
        until=settled,
        goal=stands("troll", "Gimle"),
        show_me="upgrade troll; invade troll Gimle",
        hints=("Read the card: it destroys enemy warriors where it invades.",),
        well_done=lambda a: f"You paid {spent(a)} rage for the card, and nothing to invade.",
        not_quite=when(invades_with("troll"), "That is where Serpent's warriors are."),
    ),
    blood_rage.step(
        "upgrade.slots",
        "Room on your sheet",
        "upgrade.slots upgrade.monster",
        table(clan("valkyrie", Gimle="troll", Andlang="dwarf-chieftain"), clan(Myrkulor="leader"), age=2),
        say=f"Your sheet holds one upgrade each for leader, warriors and ship, {SLOTS['monster']} monsters and "
        f"{SLOTS['clan']} clan upgrades. A new one may always **replace** an old one of its sort; when those slots "
        "are full, it must. A replaced monster leaves the board.",
        task="Recruit the Valkyrie, but keep your Troll.",
        until=settled,
        goal=all_of(
            _has_upgrade("valkyrie", "The Valkyrie is still in your hand."),
            _has_upgrade("troll", "Your Troll is gone: the Dwarf Chieftain was the one to replace."),
        ),
        show_me="upgrade valkyrie dwarf-chieftain; invade valkyrie Gimle",
        hints=("Click the Valkyrie's card, and choose the Dwarf Chieftain as the one to replace.",),
        well_done="The Dwarf Chieftain left with his card.",
    ),
)
