"""Lessons on what the clan upgrades do."""

from rulebook.blood_rage.study.scenes import clan, table
from rulebook_widgets.blood_rage.lessons.staging import (
    LEADER,
    PAIR,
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
    all_of,
    happens,
    how_many,
    needs,
    never,
    played,
    reaches,
    stays_within,
    when,
)

CLAN_UPGRADES = (
    blood_rage.step(
        "clan.succor",
        "Free warriors",
        "card.extra_warrior ruling.triggers",
        table(clan(upgrades="friggas-succor"), players=3),
        say="With Frigga's Succor, a free warrior may follow when you invade a province. With Loki's Blessing, one "
        "may invade where you just lost. Villages and horns still apply.\n\nOur rulings: a ship sets off neither "
        "Succor nor Thor's Domain. Free invasions set off both, but Succor's warrior sets off nothing, and Thor's "
        "Domain cannot follow the Blessing.",
        task="You have Succor. Land two figures without spending any rage.",
        until=settled,
        goal=all_of(
            reaches(lambda a: a.state.clans[WOLF].on_board, 2, "You landed {actual} of the {wanted} figures."),
            stays_within(spent, 0, "That cost {actual} rage, and it can be done for none."),
        ),
        show_me="invade leader Gimle; invade warrior Gimle",
        hints=("Start with the free leader, then click its province again for the warrior.",),
        well_done="One action, two figures, no rage.",
    ),
    blood_rage.step(
        "clan.boost",
        "Quests as weapons",
        "card.boost",
        battle_for_gimle(clan("alfheim-1", "tyrs-domain", Gimle=LEADER), clan("tyrs-bash", Gimle=PAIR), players=3),
        say="With Tyr's Domain, a quest that you reveal in battle may count as +{parts.cards[tyrs-domain].amount}; "
        "with Tyr's Wrath, +{parts.cards[tyrs-wrath].amount}.",
        task="You have Tyr's Domain. Win this battle.",
        script="play tyrs-bash",
        until=settled,
        all_open=True,
        goal=YOU_WIN,
        show_me="play alfheim-1; boost",
        hints=("Play the quest. After the reveal, choose to count it as strength.",),
        well_done=sums,
        not_quite=when(never(played("boost")), "Unless you count it as strength, a quest adds nothing."),
    ),
    blood_rage.step(
        "clan.both-boosts",
        "Domain and Wrath together",
        "ruling.boost",
        battle_for_gimle(
            clan("alfheim-1", "tyrs-domain tyrs-wrath", Gimle=LEADER), clan("tyrs-bash", Gimle=PAIR), players=3, age=3
        ),
        say="Our ruling: each of the two counts a quest as a card of its own value, so only the better one applies.",
        task="You have both, and count your quest as strength. What is your total?",
        script="play tyrs-bash",
        until=settled,
        all_open=True,
        ask=how_many(strength, (3, 6, 11)).by("ruling.boost card.boost battle.strength"),
        show_me="play alfheim-1; boost",
        hints=("Add only the better of the two to your leader.",),
        because=sums,
    ),
    blood_rage.step(
        "clan.prowess",
        "Tyr's Prowess",
        "card.prowess",
        battle_for_gimle(
            clan("tyrs-rage-2", "tyrs-prowess", Gimle=LEADER), clan("tyrs-bash", Gimle=PAIR), players=3, age=2
        ),
        say="With Prowess, a winner may keep revealed cards, for {parts.cards[tyrs-prowess].amount} rage each. "
        "Loki acts first: Trickery may take the rage, and Poison the cards.",
        task="Win, and keep your card.",
        script="play tyrs-bash",
        until=settled,
        all_open=True,
        goal=needs(
            lambda a: bool(a.state.clans[WOLF].hand), "You did not pay to keep your card, so it was discarded as usual."
        ),
        show_me="play tyrs-rage-2; keep tyrs-rage-2",
        hints=("Play your card. Once you have won, pay to keep it.",),
        well_done="It is ready for the next battle.",
    ),
    blood_rage.step(
        "clan.protection",
        "Escaping death",
        "card.escape",
        battle_for_gimle(
            clan("tyrs-bash", "friggas-protection", Gimle="leader warrior", rage=1),
            clan("tyrs-rage-2", Gimle=PAIR),
            age=2,
        ),
        say="With Frigga's Protection you may pay {parts.cards[friggas-protection].amount} rage to save a figure "
        "from being destroyed. The Volur Witch may flee to Yggdrasil instead, unless she is already there.",
        task="You will lose this battle. Keep your leader alive.",
        script="play tyrs-rage-2",
        until=settled,
        all_open=True,
        goal=needs(stands("leader", "Gimle"), "You did not pay to save your leader, so it is in Valhalla."),
        show_me="play tyrs-bash; save",
        hints=("You have rage to save one figure. Pay when you are asked about the leader.",),
        well_done="You still lost, and had no rage left for the warrior.",
    ),
    blood_rage.step(
        "clan.actions",
        "New moves",
        "card.actions",
        table(clan(upgrades="tyrs-challenge", Gimle="leader"), age=2, pillaged="Gimle"),
        say="For a little rage, Tyr's Challenge pillages a pillaged province again, Thor's Domain pillages straight "
        "after you invade, and Frigga's Domain invades from Valhalla. Frigga's Sacrifice is an action that destroys "
        "two of your figures to raise a stat.",
        task="You have Tyr's Challenge. Take Gimle's reward again.",
        until=settled,
        goal=happens("pillage.reward", by=WOLF, otherwise="You did not use the Challenge on Gimle, so took no reward."),
        show_me="challenge Gimle",
        hints=("Click Gimle's face-down token.",),
        well_done=lambda a: f"Another step of horns, for {spent(a)} rage.",
    ),
    blood_rage.step(
        "clan.bonus",
        "Upgrades that pay",
        "card.bonus",
        table(
            clan(upgrades="lokis-domain lokis-eminence", valhalla="leader warrior", rage=0),
            players=3,
            age=2,
            phase="valhalla",
        ),
        say="For each figure released from Valhalla, Loki's Domain pays {parts.cards[lokis-domain].amount}, "
        "Eminence {parts.cards[lokis-eminence].amount} and Wrath {parts.cards[lokis-wrath].amount}. Similar "
        "upgrades **add together**.\n\nOdin's Inspiration doubles Ragnarok glory, and his Throne quest glory. Thor's "
        "Conquest pays at the end for figures on the board. Frigga's Charm makes upgrades cheaper.",
        task="You have Domain and Eminence. What does this release pay?",
        ask=how_many(gained, (2, 3, 4, 6)),
        show_me="continue",
        hints=("Count your figures in Valhalla. Each card pays for every one.",),
        because="Both cards pay for both figures.",
        point_at=("valhalla",),
    ),
)
