"""Heat's finer points, and Legends."""

from typing import Any

from rulebook_widgets.heat.lessons.staging import (
    CORNERS_CHECKED,
    HAND,
    HAS_MOVED,
    SPINS,
    TURN_ENDS,
    number,
    owed,
    played,
    shift,
    space_of,
    speed,
    step,
    turn,
)
from rulebook_widgets.learning.steps import (
    any_of,
    happens,
    yes_or_no,  # fmt: skip
)

BRITAIN = {"options": {"track": "great_britain"}}
LAST = {"adrenaline": [0]}

TRAFFIC = (
    step(
        "fine.blocked", "Blocked, but no slower", "move.blocked_speed", turn(35, 35, space=29, gear=2),
        "Cards, boost, adrenaline and slipstream are separate moves, and each can be blocked. That never lowers your "
        "**speed**, though only lines that you really cross are checked.",
        "You play 2 and 4, are blocked, and do not slipstream. What does the corner cost?",
        ask=number(owed), until=CORNERS_CHECKED, show_me="play 2 4; done; stay", point_at=("corner",),
        well_done="You fell back a space, but your speed was still {state.turn.speed}.",
    ),
    step(
        "fine.stay", "Standing still", "move.stay move.lapped", turn({"lap": 2, "space": 16}, hand="0 1 2 2 3 3 4"),
        "Two rulings of ours. A car that moves 0 keeps its spot, and may still react and slipstream; nobody slides "
        "over to a free race line. And a car on **another lap** blocks and tows like any other.",
        "Blue is a lap ahead. Play your 0, and still gain ground.",
        until=CORNERS_CHECKED, goal=lambda a: a.moves[0].args == ("0",) and played("slipstream")(a),
        show_me="play 0; done; slipstream", not_quite="Play the 0, finish reacting, and slipstream.",
    ),
    step(
        "fine.adrenaline", "Adrenaline in traffic", "adrenaline.order adrenaline.blocked",
        turn(21, 21, 17, gear=2, table=LAST),
        "Adrenaline goes by the order at the **start** of the round, so you keep it though you have passed Green. Its "
        "speed and its cooldown are separate choices, lost if unused.\n\nOur ruling: if the extra space is blocked, it "
        "still counts as speed.",
        "Your speed is {start.turn.speed}. You take adrenaline. What is it now?",
        before="play 2 3", ask=number(speed, 1, 3), show_me="adrenaline", well_done="Faster, and no further.",
    ),
    step(
        "fine.several", "Two corners in one move", "corner.several corner.last_heat",
        turn(space=42, gear=2, engine=5, table=BRITAIN),
        "Check each corner that you crossed by itself, in order, at your **full speed**. Paying your very last heat is "
        "fine: you spin only if you cannot pay.",
        "You play 2 and 4. How much heat do you pay in all?",
        ask=number(owed, 3), until=CORNERS_CHECKED, show_me="play 2 4; done", point_at=("corner",),
        well_done="Your engine is empty, but both corners are paid for.",
    ),
    step(
        "fine.spin", "Where a spin ends", "corner.spin_place corner.stress_supply",
        turn(32, 32, space=29, gear=2, engine=1),
        "A spin puts you just before the line, or **further back** if that space is full. Later corners are not "
        "checked, and you still discard and replenish. By our ruling the stress supply never runs out.",
        "You play 4 and 4, and spin. On which space do you end?",
        ask=number(space_of(), 1, 4), until=CORNERS_CHECKED, show_me="play 4 4; done",
        well_done="Blue and Yellow fill the space before the line.",
    ),
    step(
        "fine.last_corner", "The last corner still counts", "finish.corners_before",
        turn(lap=2, space=56, gear=4, engine=3),
        "Corners after the finish are ignored. One **before** it is checked as usual, even on your last move.",
        "You play 3, 3, 4 and 4, which takes you over the line. Have you finished?",
        ask=yes_or_no(lambda a: not SPINS(a)), until=CORNERS_CHECKED, show_me="play 3 3 4 4; done",
        well_done="You could not pay for the corner, so you spun back behind it.",
    ),
    step(
        "fine.last_tow", "A tow at the line", "slipstream.finish_blocked",
        turn({"lap": 3, "space": 0}, {"lap": 3, "space": 0}, {"lap": 2, "space": 67}, lap=2, space=62, gear=2),
        "Our ruling: a slipstream whose **full length** would cross the final line is barred, even if blocking would "
        "stop it short. On earlier laps the line is no bar.",
        "You play 2 and 3, ending beside Green. May you slipstream?",
        ask=yes_or_no(lambda a: a.game.why_not("slipstream") is None), until=played("done"), show_me="play 2 3; done",
        well_done="The space over the line is full, but the slipstream is barred all the same.",
    ),
)  # fmt: skip

CARDS = (
    step(
        "fine.cool_boost", "Cool, then boost", "react.boost_heat", turn(gear=2, engine=0, hand="1 2 3 3 4 4 heat"),
        "A boost needs a heat in your engine. One that you have **just cooled** will do.",
        "Your engine is empty. Boost all the same.",
        before="play 4 4", until=any_of(played("boost"), played("done")), goal=played("boost"), show_me="cool; boost",
        hint="Your gear gives a cooldown.", not_quite="Cool first, and then boost.",
    ),
    step(
        "fine.cluttered", "Clutter, in full", "shift.unfillable play.cluttered_limits",
        shift(gear=2, engine=1, hand="3 4 heat heat heat heat heat"),
        "By our ruling you may pick a gear that your hand cannot fill. You must then play **every** playable card. You "
        "get no adrenaline, cooldown, boost, slipstream or discard, and the heat played goes to your discards.",
        "Try it: shift to gear 3, and play.",
        until=any_of(TURN_ENDS, HAS_MOVED), goal=happens("heat.play.cluttered"), show_me="gear 3; play 3 4 heat",
        well_done="No move, and no heat back in the engine. Gear 1 would have cooled {parts.cooldown[0]}.",
        not_quite="That is the better move! But try gear 3 to see the rule.",
    ),
    step(
        "fine.reshuffle", "A reshuffle in mid-flip", "cards.play_area move.no_speed_card",
        turn(gear=2, hand="1 2 3 3 4 4 stress", deck="0"),
        "If your deck runs out during a flip, reshuffle and flip on. Your **play area stays out**; it joins the "
        "discards only in step 9, before you draw. If no speed card is left to find, our ruling is that the flip "
        "adds 0.",
        "Your deck is one card, the 0. Play your stress and any other card.",
        until=HAS_MOVED, goal=happens("heat.cards.reshuffle"), show_me="play 4 stress", point_at=("deck",),
        not_quite="Play the stress, so that there is a flip.",
    ),
    step(
        "fine.handicap", "A handicap", "setup.handicap", {"players": 2, "options": {"handicap": 2}, "phase": "shift"},
        "To even out a race, an experienced driver may start with one or two **fewer heat**. Here Red has "
        "{start.cars[0].engine} to Blue's {start.cars[1].engine}. Set it under **New game** at the play table.",
        point_at=("engine",),
    ),
)  # fmt: skip


def _legend(space: int, lap: int = 1, bonus: int = 0) -> dict[str, Any]:
    """Blue, a Legend, is about to move by card 4. Red is just behind it, with no cards chosen yet."""
    table = {"options": {"legends": 1, "legend_bonus": bonus}, "waiting": [1, 0], "legend_card": "4"}
    return turn({"space": space, "lap": lap}, space=space - 1, lap=lap, table=table, hand="0 1 2 2 3 3 4")


LEGEND_MOVES: dict[str, Any] = {"ask": number(space_of(1)), "until": HAS_MOVED, "show_me": "play 0"}
LEGENDS = (
    step(
        "legends.cars", "Racing alone", "legends.cars legends.card legends.win",
        {"players": 1, "options": {"legends": 3}, "grid": [1, 2, 3, 0], "phase": "play", "cars": [{"hand": HAND}]},
        "**Legends** are automatic cars. They move in turn order, block and give slipstreams, and count for who has "
        "adrenaline, but never use it, pay heat, slipstream or spin. If one wins, we count no player as the winner.\n\n"
        "**One card a round** gives each a top speed and a diamond, ◆. Reshuffle when all have been used.",
        "Play any card, and watch them go.",
        until=HAS_MOVED, show_me="play 1", point_at=("standings",),
        well_done="Their numbers are in the list beside the map.",
    ),
    step(
        "legends.straight", "On a straight", "legends.approach", _legend(14),
        "Before the next corner's solid **yellow legend line**, a Legend moves its **top speed**. Blue's numbers are "
        "in the list beside the map.",
        "On which space does Blue end?", point_at=("standings",), **LEGEND_MOVES,
    ),
    step(
        "legends.brake", "It brakes for the corner", "legends.approach", _legend(24),
        "If top speed would cross the white corner line, it stops instead on the space whose **to corner** number is "
        "its **diamond**.",
        "On which space does Blue end?", point_at=("standings",), **LEGEND_MOVES,
    ),
    step(
        "legends.corner", "Through the corner", "legends.corner", _legend(31),
        "Past the legend line, it moves the corner's **limit plus its diamond**. That may fall short of the corner, "
        "and it always stops before a second corner line.",
        "On which space does Blue end?", point_at=("corner",), **LEGEND_MOVES,
    ),
    step(
        "legends.finish", "Faster Legends", "legends.finish legends.bonus", _legend(60, lap=2, bonus=2),
        "For a harder race, add 1 or 2 to every top speed, but not to the diamonds. The list already includes it.\n\n"
        "Our ruling: when the finish comes before the next corner, a Legend moves its top speed.",
        "On which space does Blue end?", point_at=("standings",), **LEGEND_MOVES,
    ),
)  # fmt: skip
