"""Heat's finer points."""

from rulebook_widgets.heat.lessons.staging import (
    CORNERS_CHECKED,
    HAS_MOVED,
    PLAYS_STRESS,
    SPINS,
    TURN_ENDS,
    heat,
    owed,
    shift,
    space_of,
    speed,
    turn,
)
from rulebook_widgets.learning.staging import (
    any_of,
    happens,
    how_many,
    in_order,
    near,
    needs,
    never,
    played,
    when,
    yes_or_no,
)

BRITAIN = {"options": {"track": "great_britain"}}
LAST = {"adrenaline": [0]}

TRAFFIC = (
    heat.step(
        "fine.blocked",
        "Blocked, but no slower",
        "move.blocked_speed",
        turn(35, 35, space=29, gear=2),
        say="Cards, boost, adrenaline and slipstream are separate moves, and each can be blocked. That never lowers "
        "your **speed**, though only lines that you really cross are checked.",
        task="You play 2 and 4, are blocked, and do not slipstream. What does the corner cost?",
        ask=how_many(owed, near()).by("move.blocked_speed corner.pay"),
        until=CORNERS_CHECKED,
        show_me="play 2 4; done; stay",
        point_at=("corner",),
        hints=("Use the speed of your cards, not the distance that you really move.",),
        because="You fell back a space, but your speed was still {state.turn.speed}.",
    ),
    heat.step(
        "fine.stay",
        "Standing still",
        "move.stay move.lapped",
        turn({"lap": 2, "space": 16}, hand="0 1 2 2 3 3 4"),
        say="Two rulings of ours. A car that moves 0 keeps its spot, and may still react and slipstream; nobody slides "
        "over to a free race line. And a car on **another lap** blocks and tows like any other.",
        task="Blue is a lap ahead. Play your 0, and still gain ground.",
        goal=in_order(
            needs(lambda a: a.moves[0].args == ("0",), "The task is to play your 0."),
            needs(
                lambda a: space_of()(a) > a.start.state.cars[0].distance,
                "You gained no ground, though Blue was there to tow you.",
            ),
        ),
        show_me="play 0; done; slipstream",
        hints=("After your 0, finish reacting. Blue is in the very next space.",),
        well_done=when(
            played("slipstream"),
            "Blue towed you, though it is a lap ahead.",
            "The boost moved you. From where you stood, Blue would have towed you for nothing.",
        ),
    ),
    heat.step(
        "fine.adrenaline",
        "Adrenaline in traffic",
        "adrenaline.order adrenaline.blocked",
        turn(21, 21, 17, gear=2, table=LAST),
        say="Adrenaline goes by the order at the **start** of the round, so you keep it though you have passed Green. "
        "Its speed and its cooldown are separate choices, lost if unused.\n\nOur ruling: if the extra space is "
        "blocked, it still counts as speed.",
        task="Your speed is {start.turn.speed}. You take adrenaline. What is it now?",
        before="play 2 3",
        ask=how_many(speed, near(1, 3)),
        show_me="adrenaline",
        hints=("The space ahead is full. Does that change what adrenaline adds to your speed?",),
        because="Faster, and no further.",
    ),
    heat.step(
        "fine.several",
        "Two corners in one move",
        "corner.several corner.last_heat",
        turn(space=42, gear=2, engine=5, table=BRITAIN),
        say="Check each corner that you crossed by itself, in order, at your **full speed**. Paying your very last "
        "heat is fine: you spin only if you cannot pay.",
        task="You play 2 and 4. How much heat do you pay in all?",
        ask=how_many(owed, near(3)).by("corner.several corner.pay"),
        until=CORNERS_CHECKED,
        show_me="play 2 4; done",
        point_at=("corner",),
        hints=("Take each corner's limit from your speed of 6, and add the two costs.",),
        because="Your engine is empty, but both corners are paid for.",
    ),
    heat.step(
        "fine.spin",
        "Where a spin ends",
        "corner.spin_place corner.stress_supply",
        turn(32, 32, space=29, gear=2, engine=1),
        say="A spin puts you just before the line, or **further back** if that space is full. Later corners are not "
        "checked, and you still discard and replenish. By our ruling the stress supply never runs out.",
        task="You play 4 and 4, and spin. On which space do you end?",
        ask=how_many(space_of(), near(1, 4)).by("corner.spin_place corner.spin"),
        until=CORNERS_CHECKED,
        show_me="play 4 4; done",
        hints=("Find the space just before the line. Has it a free spot?",),
        because="Blue and Yellow fill the space before the line.",
    ),
    heat.step(
        "fine.last_corner",
        "The last corner still counts",
        "finish.corners_before",
        turn(lap=2, space=56, gear=4, engine=3),
        say="Corners after the finish are ignored. One **before** it is checked as usual, even on your last move.",
        task="You play 3, 3, 4 and 4, which takes you over the line. Have you finished?",
        ask=yes_or_no(lambda a: not SPINS(a)).by("finish.corners_before corner.pay"),
        until=CORNERS_CHECKED,
        show_me="play 3 3 4 4; done",
        hints=("There is a corner between you and the finish. Can you pay for it at that speed?",),
        because="You could not pay for the corner, so you spun back behind it.",
    ),
    heat.step(
        "fine.last_tow",
        "A tow at the line",
        "slipstream.finish_blocked",
        turn({"lap": 3, "space": 0}, {"lap": 3, "space": 0}, {"lap": 2, "space": 67}, lap=2, space=62, gear=2),
        say="Our ruling: a slipstream whose **full length** would cross the final line is barred, even if blocking "
        "would stop it short. On earlier laps the line is no bar.",
        task="You play 2 and 3, ending beside Green. May you slipstream?",
        ask=yes_or_no(lambda a: a.game.why_not("slipstream") is None),
        until=played("done"),
        show_me="play 2 3; done",
        hints=("Count the slipstream's full length from where you stop, as if the road were empty.",),
        because="The space over the line is full, but the slipstream is barred all the same.",
    ),
)

CARDS = (
    heat.step(
        "fine.cool_boost",
        "Cool, then boost",
        "react.boost_heat",
        turn(gear=2, engine=0, hand="1 2 3 3 4 4 heat"),
        say="A boost needs a heat in your engine. One that you have **just cooled** will do.",
        task="Your engine is empty. Boost all the same.",
        before="play 4 4",
        goal=played("boost", "You did not boost."),
        show_me="cool; boost",
        hints=("Your gear gives a cooldown.",),
        not_quite=when(never(played("cool")), "Cooling first would have given you the heat for it."),
        well_done="The heat that you cooled paid for the boost.",
    ),
    heat.step(
        "fine.cluttered",
        "Clutter, in full",
        "shift.unfillable play.cluttered_limits",
        shift(gear=2, engine=1, hand="3 4 heat heat heat heat heat"),
        say="By our ruling you may pick a gear that your hand cannot fill. You must then play **every** playable card. "
        "You get no adrenaline, cooldown, boost, slipstream or discard, and the heat played goes to your discards.",
        task="Try it: shift to gear 3, and play.",
        until=any_of(TURN_ENDS, HAS_MOVED),
        goal=happens(
            "play.cluttered",
            otherwise="You had enough playable cards for that gear, so your hand was not cluttered. "
            "That is better driving, but try gear 3 to see the rule.",
        ),
        show_me="gear 3; play 3 4 heat",
        hints=("Click gear 3. Then play both numbers, and a heat to make up the three.",),
        well_done="No move, and no heat back in the engine. Gear 1 would have cooled {parts.cooldown[0]}.",
    ),
    heat.step(
        "fine.reshuffle",
        "A reshuffle in mid-flip",
        "cards.play_area move.no_speed_card",
        turn(gear=2, hand="1 2 3 3 4 4 stress", deck="0"),
        say="If your deck runs out during a flip, reshuffle and flip on. Your **play area stays out**; it joins the "
        "discards only in step 9, before you draw. If no speed card is left to find, our ruling is that the flip "
        "adds 0.",
        task="Your deck is one card, the 0. Play your stress and any other card.",
        until=HAS_MOVED,
        goal=in_order(PLAYS_STRESS, happens("cards.reshuffle")),
        show_me="play 4 stress",
        point_at=("deck",),
        hints=("Only the stress makes you flip, and the 0 will not end the flip.",),
        well_done="The 0 did not end the flip, so your discards became a new deck.",
    ),
    heat.step(
        "fine.handicap",
        "A handicap",
        "setup.handicap",
        {"players": 2, "options": {"handicap": 2}, "phase": "shift"},
        say="To even out a race, an experienced driver may start with one or two **fewer heat**. Here Red has "
        "{start.cars[0].engine} to Blue's {start.cars[1].engine}. Set it under **New game** at the play table.",
        point_at=("engine",),
    ),
)
