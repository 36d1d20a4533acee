"""Teaching Fired Up to a group."""

from __future__ import annotations

from rulebook.core.engine import Setup
from rulebook.fired_up.model.components import HAND_SIZE, ROUNDS, Parts
from rulebook.fired_up.model.state import (
    FEWEST_DICE,
    FULL_INFLUENCE,
    KEPT,
    MOST_STORED,
    SUPPLY_DICE_A_ROUND,
    dice_pool,
    fighter_count,
)
from rulebook_widgets.kit import Point, Teaching


def _point(words: str, rules: str = "") -> Point:
    return Point(words, tuple(f"fired_up.{rule}" for rule in rules.split()))


KEEP = _point(f"Each round, keep {KEPT} of your {HAND_SIZE} highlights; set the rest aside.", "highlight.keep")
TURN = (
    _point(
        "Roll your remaining dice; re-roll any, once. Spend at least one, or discard one.",
        "turn.roll turn.reroll turn.discard",
    ),
    _point(
        "Influence one fighter, then lower its influence by 1. At 0 it is closed.",
        "turn.one_fighter turn.influence turn.closed",
    ),
    _point("Take turns until nobody has dice.", "turn.skip"),
)
FACES = (
    _point("Buff: attack or defence up a step.", "die.buff"),
    _point("Morale: a thumb up or down.", "die.morale"),
    _point(
        "Sprint: hasten, and overtake one fighter if you like. Passing a hastened one costs two.",
        "die.sprint die.hasten die.overtake",
    ),
    _point("Target: rotate or lock. Two unlock and rotate.", "die.rotate die.lock die.unlock"),
    _point(
        f"Social: bet, or store it for a later turn ({MOST_STORED} at most). Two become any face but x2, for any "
        "fighter.",
        "bet.place die.store die.multitask",
    ),
    _point("x2: doubles one other icon.", "die.double"),
)
BATTLE = (
    _point(
        "First move morale by the thumbs' difference. Attack and defence above that row drop to it.",
        "morale.check morale.cap",
    ),
    _point("Fastest first, each attacks whoever it faces. Match the dice by body part.", "battle.order battle.dice"),
    _point("Each unblocked die, and each special, is 1 damage.", "battle.hit battle.special"),
    _point("Two or more on a part, not all blocked, also wound.", "battle.wound"),
    _point("Spare defence dice on an attacked part each deal 1 damage back.", "battle.counter"),
    _point("Wilds stop wounds, then damage, then hit back. They never stop specials.", "battle.wild"),
    _point("No stamina or open wound slot: eliminated. Attacks on it are skipped.", "battle.eliminated battle.skip"),
)
HIGHLIGHTS = _point(
    "Score one level of a highlight: start cards after the morale check, fight cards in a battle, end cards after the "
    "last.",
    "highlight.timing highlight.levels",
)
ENDING = _point(f"After round {ROUNDS}, or a round that leaves one fighter, most points wins.", "end.game end.winner")
CLEAN_UP = (
    _point(
        f"Anyone facing a gap turns left. Clear the dice; influence returns to {FULL_INFLUENCE}.",
        "cleanup.rotate cleanup.reset",
    ),
    _point(f"Discard your hand, pick up the cards set aside, and draw to {HAND_SIZE}.", "cleanup.highlights"),
    _point(
        f"One die fewer per eliminated fighter ({FEWEST_DICE} at least). Lowest score starts.",
        "cleanup.dice cleanup.first_player",
    ),
)
SUPPLY = _point(
    f"Once a turn, and {SUPPLY_DICE_A_ROUND} times a round, you may use a supply die. Refill it each round.",
    "two_players.supply",
)


def _bets(setup: Setup[Parts]) -> list[Point]:
    by_round, by_order = ("/".join(map(str, points)) for points in (setup.parts.round_points, setup.parts.order_points))
    guessed = " (rounds 2 and 4 are our guess)" * ("round_points" in setup.box.stand_ins())
    when = _point("Early and mid bets pay when met, the late bet at the end.", "bet.decide bet.late")
    if setup.options["delayed_reveal"]:
        when = _point("Mark who wins each bet; reveal and pay all at the end.", "option.delayed_reveal")
    pay = f"A correct bet pays {by_round} by round{guessed}, plus {by_order} by order. Each card serves once."
    return [_point(pay, "bet.score bet.other_rounds bet.once"), when]


def teaching(setup: Setup[Parts]) -> Teaching:
    players, two = setup.players, setup.players == 2
    row = "the lowest value of the middle row" if two else "their lowest values"
    powers = [_point("Each fighter uses the power on its board.", "option.powers")] * setup.options["powers"]
    turn = [KEEP, *TURN, *[SUPPLY] * two]
    return Teaching(
        checklist=[
            _point(
                f"Put {fighter_count(players)} random fighters round the arena, each facing the one on its left.",
                "setup.arena",
            ),
            _point(f"Set attack and defence to {row}.", "two_players.setup" if two else "setup.boards"),
            _point(f"Set stamina to full, morale to neutral and influence to {FULL_INFLUENCE}.", "setup.boards"),
            _point("Hand out the speed tokens by starting speed.", "setup.arena"),
            _point(
                f"Give each player {HAND_SIZE} highlights, {dice_pool(players, 0)} influence dice, {MOST_STORED} "
                "social tokens grey side up, and their betting cards for these fighters.",
                "setup.players",
            ),
            _point("Deal one early, one mid and one late bet face up.", "setup.bets"),
            *[_point("Lay out a supply of influence dice, one of each face.", "two_players.supply")] * two,
            *powers,
            _point("Start everyone on no points, and choose a first player.", "setup.players round.order"),
        ],
        script={
            "Theme": [
                _point(
                    "We are the crowd at an arena of the future. No fighter is ours, but we can sway them all.",
                    "round.order",
                )
            ],
            "Goal": [
                _point(
                    "We score by betting on fighters, and by making our secret highlights come true.", "round.order"
                ),
                ENDING,
            ],
            "A turn": [*turn, *FACES],
            "Details": [*BATTLE, *powers, HIGHLIGHTS, *_bets(setup), *CLEAN_UP],
            "One tip": [
                _point("Buffs above the morale row are lost, so cheer the fighter that you build up.", "morale.cap")
            ],
        },
        often_missed=[
            f"fired_up.{rule}"
            for rule in (
                "morale.cap",
                "battle.wound",
                "battle.counter",
                "turn.discard",
                "bet.once",
                "cleanup.highlights",
            )
        ],
        aid={
            "Influence": turn,
            "Die faces": FACES,
            "Battle": [*BATTLE, *powers],
            "Scoring": [HIGHLIGHTS, *_bets(setup), ENDING],
            "Clean-up": CLEAN_UP,
        },
    )
