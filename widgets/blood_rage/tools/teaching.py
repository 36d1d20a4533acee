"""Teaching Blood Rage to a group."""

from __future__ import annotations

from rulebook.blood_rage.model.cards import SLOTS
from rulebook.blood_rage.model.components import AGES, DEALT, DRAFTED, PLAYERS, Parts
from rulebook.blood_rage.phases.actions import MARCH_COST
from rulebook.blood_rage.phases.setting_up import RUINS
from rulebook.core.engine import Setup
from rulebook.core.events import counted, listed
from rulebook_widgets.kit import Point, Teaching


def _point(words: str, rules: str = "") -> Point:
    return Point(words, tuple(f"blood_rage.{rule}" for rule in rules.split()))


def bonus_words(parts: Parts) -> str:
    """Such as "10 glory on step 4 or 5 and 20 glory on step 6"."""
    steps = {
        glory: [str(n) for n, paid in enumerate(parts.bonus, 1) if paid == glory] for glory in parts.bonus if glory
    }
    return listed([f"{glory} glory on step {listed(where, 'or')}" for glory, where in steps.items()])


STATS = _point(
    "Rage pays for actions, axes is your glory for a victory, horns limits your figures on the board.",
    "stats.raise invade.horns",
)
TURN = _point(
    "Refill rage, then one action each, clockwise. No rage, no actions, even free ones. Passing drops your rage "
    "to zero. Stop when nobody has rage, or every province is pillaged.",
    "action.rage action.turn action.no_rage action.pass action.end",
)
ACTIONS = (
    _point(
        "Invade: pay a figure's strength (leader free) to put it in an empty village, or a ship in a fjord. "
        "Never Yggdrasil.",
        "invade.cost invade.villages invade.fjord invade.yggdrasil",
    ),
    _point(
        f"March: {MARCH_COST} rage moves any of your figures from one province to any one other. Ships never move.",
        "march.move march.ships",
    ),
    _point(
        "Upgrade: pay the card's cost. A leader, warrior, ship or monster may then invade free.",
        "upgrade.play upgrade.invade",
    ),
    _point("Quest: free. Lay a quest face down.", "quest.commit"),
    _point(
        "Pillage: free. Pick an unpillaged province with your figure in it or your ship beside it.", "pillage.start"
    ),
)
BATTLE = (
    _point(
        "From the pillager's left, each may move in one neighbouring figure, free. Go round until all pass or "
        "the villages are full.",
        "pillage.call",
    ),
    _point("No enemy there? Take the reward, but no battle glory.", "pillage.uncontested"),
    _point(
        "Otherwise each fighter must play a card face down. Reveal; add figures, ships and battle cards. "
        "Highest wins; in a tie all lose.",
        "battle.card battle.strength battle.tie",
    ),
    _point(
        "Losers send their figures to Valhalla and keep their cards. The winner discards.", "battle.losers battle.cards"
    ),
    _point(
        "Only a winning pillager takes the reward. Then any winner gains glory equal to their axes.",
        "pillage.reward battle.glory pillage.timing",
    ),
)


def _checklist(setup: Setup[Parts]) -> list[Point]:
    parts, players = setup.parts, setup.players
    rage, axes, horns = (track[0] for track in parts.tracks)
    unused = listed([str(count) for count in PLAYERS if count > players], "or")
    sorting = f"Remove the cards marked for {unused} players. " if players < PLAYERS[-1] else "Use every card. "
    return [
        _point("Lay out the board, Valhalla, the age track and the monsters.", "setup.map"),
        _point(
            "Put the green-edged pillage token on Yggdrasil, and one at random, face up, in each other province.",
            "setup.tokens",
        ),
        _point(
            f"Draw {counted(RUINS[players], 'Ragnarok token')}. Each destroys its province: lay it there face down, "
            "and remove the pillage token.",
            "setup.ruins",
        ),
        _point(
            f"Deal {AGES} more face up on the age track. Put the doom marker on the first one's province.", "setup.doom"
        ),
        _point(f"{sorting}Shuffle each age's deck, and put it on the age track.", "setup.decks"),
        _point(f"Each player takes a clan sheet, a leader, a ship and {parts.warriors} warriors.", "setup.clans"),
        _point(
            f"Mark rage {rage}, axes {axes} and horns {horns}, with {rage} rage to spend and no glory.", "setup.clans"
        ),
        _point("Put the saga token on the first deck. Whoever was born furthest north starts.", "ruling.first"),
    ]


def teaching(setup: Setup[Parts]) -> Teaching:
    parts = setup.parts
    skip = "" if setup.options["first_draft"] else f" In age 1, skip the draft and keep all {DEALT}."
    draft = _point(
        f"Gods' gifts: deal {DEALT} each. Keep {'two' if setup.players == 2 else 'one'} and pass left, until you "
        f"have {DRAFTED} new cards.{skip}",
        "gifts.deal gifts.draft" + " gifts.two" * (setup.players == 2) + " gifts.skip ruling.skip" * bool(skip),
    )
    closing = [
        _point("Discard: keep one card (none in the last age).", "discard.keep"),
        _point(
            "Quest: each one met pays glory and a stat step. A region needs the most strength in one of its "
            "provinces; a tie fails.",
            "quest.reward quest.region",
        ),
        _point(
            "Ragnarok: the doomed province is destroyed. Each figure there or in its fjord dies, for "
            f"{listed([str(glory) for glory in parts.ragnarok_glory], 'or')} glory by age.",
            "ragnarok.destroy ragnarok.glory",
        ),
        _point(
            "Release Valhalla: the dead return to reserve. Turn pillage tokens face up; pass the first player "
            "token left.",
            "valhalla.release age.end",
        ),
    ]
    goal = _point(
        f"Most glory after {AGES} ages wins. At the end, each stat pays {bonus_words(parts)}.", "end.winner end.stats"
    )
    slots = _point(
        f"Your sheet holds one upgrade each for leader, warriors and ship, {SLOTS['monster']} monsters and "
        f"{SLOTS['clan']} clan upgrades. A new one may replace an old one.",
        "upgrade.slots",
    )
    missed = "action.no_rage march.ships battle.tie battle.cards pillage.reward invade.horns pillage.uncontested"
    return Teaching(
        checklist=_checklist(setup),
        script={
            "Theme": [
                _point("The world is ending. We are Viking clans, out to win or to die so well that it is sung of.")
            ],
            "Goal": [
                goal,
                _point("Glory comes from battles, quests, cards and dying in Ragnarok.", "age.phases"),
                STATS,
            ],
            "A turn": [draft, TURN, *ACTIONS],
            "Details": [*BATTLE, slots, *closing],
            "One tip": [
                _point("Lay your quests and start your pillages before you spend your last rage.", "action.no_rage")
            ],
        },
        often_missed=[f"blood_rage.{rule}" for rule in missed.split()],
        aid={
            "Winning": [goal, STATS],
            "An age begins": [draft, TURN],
            "Actions": ACTIONS,
            "A pillage": BATTLE,
            "An age ends": closing,
        },
    )
