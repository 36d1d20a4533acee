"""Heat's lessons on driving well. Each step quotes the comparison behind it, and most stage its very position."""

from rulebook.heat.study import strategy as tips
from rulebook_widgets.heat.lessons.staging import (
    CORNERS_CHECKED,
    CROSSES,
    HAS_MOVED,
    SPINS,
    heat,
    space_of,
    turn,
)
from rulebook_widgets.learning.staging import (
    Attempt,
    all_of,
    equals,
    how_many,
    in_order,
    needs,
    never,
    played,
    reaches,
    stays_within,
    up_to,
    yes_or_no,
)


def _engine(attempt: Attempt) -> int:
    return int(attempt.state.cars[0].engine)


def _spent(attempt: Attempt) -> int:
    return sum(event.facts.get("paid", 0) for event in attempt.events if event.seat == 0)


def _cards(attempt: Attempt) -> set[str]:
    return {card for move in attempt.moves if move.verb == "play" for card in move.args}


NO_BOOST = never(played("boost"), "A boost is a gamble, and this needs none.")
NO_SPIN = never(SPINS, "You crossed the line too fast for your engine, and spun out.")
IN_GEAR_3 = equals(lambda a: a.state.cars[0].gear, 3, "You ended in gear {actual}, not {wanted}.")
FOR_NO_HEAT = stays_within(_spent, 0, "That cost {actual} heat.")
ON_THE_LAST_SPACE = equals(
    space_of(),
    lambda a: a.start.state.race.ahead(a.start.state.cars[0].distance)[0].line - 1,
    "You ended on space {actual}, and the last before the line is {wanted}.",
)

BUDGET = (
    heat.step(
        "budget.boost",
        "What a boost really costs",
        "react.boost corner.speed",
        turn(36, space=31, gear=2, engine=5, hand="1 2 2 3 4 4 5"),
        say="Your engine is a **budget**: spent heat comes back only after a reshuffle, a draw and a cooldown. So know "
        "the price before you spend.\n\nYou have just crossed this corner at exactly its limit.",
        task="You boost, and flip a 3. How much heat does that cost in all?",
        before="play 1 2",
        ask=how_many(_spent, up_to(5)),
        until=CORNERS_CHECKED,
        show_me="boost; done",
        script="flip 3",
        point_at=("corner", "engine"),
        hints=("The boost has its own price. Then its card counts as speed at the corner.",),
        because="You pay for the boost, and again for each point that it puts you over the limit.",
        well_done=("Boost on open road, and only with heat to spare.", tips.PICK_YOUR_BOOSTS.evidence),
    ),
    heat.step(
        "budget.save",
        "Do not overpay",
        "corner.pay",
        tips.DO_NOT_OVERPAY.position,
        say="Over the limit, each heat buys just **one space**. You could afford your 4 and 5 here, but two more slow "
        "corners are coming, and you would meet them with an empty engine.",
        task="Get round this corner for no heat.",
        until=CORNERS_CHECKED,
        goal=in_order(NO_SPIN, CROSSES, FOR_NO_HEAT),
        show_me="play 1 2; done",
        point_at=("corner", "engine"),
        hints=("Find two cards that add up to the limit. Then finish reacting, without a boost.",),
        well_done=("Your engine is still full, and so is your hand of fast cards.", tips.DO_NOT_OVERPAY.evidence),
    ),
    heat.step(
        "budget.pass",
        "The heat that is worth it",
        "corner.pay",
        tips.PAY_TO_PASS.position,
        say="At the limit you would stop just **short** of this corner, and have to crawl again next turn. One heat "
        "that gets you over the line now buys far more than a space.",
        task="Get round the corner this turn, for as little heat as you can.",
        until=CORNERS_CHECKED,
        goal=in_order(NO_SPIN, CROSSES, stays_within(_spent, 1, "That cost {actual} heat, and {wanted} is enough.")),
        show_me="play 2 2; done",
        point_at=("corner", "forecast"),
        hints=("The mat says what speed crosses the line. Play exactly that.",),
        well_done=("That is what the budget is for.", tips.PAY_TO_PASS.evidence),
    ),
    heat.step(
        "budget.flag",
        "Nothing to save it for",
        "react.boost finish.hall",
        tips.SPEND_IT_ALL.position,
        say="Heat left at the flag is **worth nothing**. You and Blue have both crossed the line this round, and Blue "
        "is a space further on.",
        task="Give yourself a chance to win.",
        before=tips.SPEND_IT_ALL.before,
        goal=played("boost", "You stopped behind Blue, with heat still in the engine."),
        show_me="boost",
        script="flip 3",
        point_at=("engine",),
        hints=("The car that ends furthest past the line wins. What can still move you?",),
        well_done=("With no corner left, a boost risks nothing.", tips.SPEND_IT_ALL.evidence),
    ),
)

APPROACH = (
    heat.step(
        "approach.line",
        "Stop at the line",
        "corner.pay",
        tips.STOP_AT_THE_LINE.position,
        say="A limit matters only on the turn that you **cross** the line. So take a slow corner in two turns: a fast "
        "one that stops just short of it, then a slow one over it.",
        task="End on the last space before the corner, for no heat.",
        until=CORNERS_CHECKED,
        goal=in_order(NO_SPIN, all_of(ON_THE_LAST_SPACE, FOR_NO_HEAT)),
        show_me="play 1 3 4; done",
        point_at=("corner",),
        hints=("The number beside your car is how far you can go without crossing.",),
        well_done=("One space more would have cost your whole engine.", tips.STOP_AT_THE_LINE.evidence),
    ),
    heat.step(
        "approach.cards",
        "Keep your slow cards",
        "play.count",
        tips.KEEP_SLOW_CARDS.position,
        say="Several plays stop at this line. Next turn you must cross it with little heat, so think about "
        "the cards that each one **leaves you**.",
        task="Stop on the last space before the corner, and keep the best cards for it.",
        until=CORNERS_CHECKED,
        goal=in_order(
            NO_SPIN,
            all_of(ON_THE_LAST_SPACE, NO_BOOST),
            needs(lambda a: not _cards(a) & {"1", "2"}, "Right space, but you spent one of your two slow cards."),
        ),
        show_me="play 3 3 4; done",
        point_at=("hand", "corner"),
        hints=("Which two of your cards add up to the limit? Play three of the others.",),
        well_done=("Next turn, your 1 and 2 take the corner for free.", tips.KEEP_SLOW_CARDS.evidence),
    ),
    heat.step(
        "approach.gear",
        "Shift down a turn early",
        "shift.one shift.two",
        tips.SHIFT_DOWN_EARLY.position,
        say="A slow corner is best taken in gear 1 or 2, and only a shift of **one** gear is free. So start down "
        "on the turn before it.",
        task="For no heat, stop at the line in a gear that is one shift from gear 2.",
        until=CORNERS_CHECKED,
        goal=in_order(NO_SPIN, all_of(IN_GEAR_3, ON_THE_LAST_SPACE, FOR_NO_HEAT)),
        show_me="gear 3; play 3 3 4; done",
        point_at=("gear", "corner"),
        hints=("Three of your cards go as far as you need.",),
        well_done=("Gear 2 is now a free shift away.", tips.SHIFT_DOWN_EARLY.evidence),
    ),
)

CLEAN_HAND = (
    heat.step(
        "clean.straight",
        "Play stress on the straight",
        "move.stress discard.stuck",
        turn(26, space=13, gear=3, engine=4, hand="1 2 3 4 4 stress stress"),
        say="Stress cannot be discarded, so it takes up room until you play it. The time to do that is when **no "
        "flip can reach a corner**.",
        task="The next corner is far off. Play so that no stress is left in your hand.",
        until=HAS_MOVED,
        goal=stays_within(lambda a: a.state.cars[0].hand.count("stress"), 0, "You still hold {actual} stress."),
        show_me="play 4 stress stress",
        script="flip 3; flip 2",
        point_at=("hand",),
        hints=("Gear 3 plays three cards, and two of them can be stress.",),
        well_done=("That frees two places in your hand before the corner.", tips.PLAY_YOUR_STRESS.evidence),
    ),
    heat.step(
        "clean.corner",
        "But not at a corner",
        "move.stress corner.spin",
        tips.NO_STRESS_AT_CORNERS.position,
        say="A stress card can become **any** speed card. Before you play one at a corner, add up the worst case.",
        task="You play your 2 and the stress, and flip a 3. Do you spin out?",
        ask=yes_or_no(SPINS),
        until=CORNERS_CHECKED,
        show_me="play 2 stress; done",
        script="flip 3",
        point_at=("corner", "engine"),
        hints=("Take the limit from your speed, and compare that with your engine.",),
        because="Your 1 and 2 would have taken this corner for free.",
        well_done=tips.NO_STRESS_AT_CORNERS.evidence,
    ),
    heat.step(
        "clean.cool",
        "Cool while you are slow",
        "react.cooldown",
        turn(53, space=47, gear=1, engine=0, hand="2 3 4 4 heat heat heat"),
        say="Heat in your hand is a dead card, and missing from your budget. Low gears cool it, so a slow corner "
        "is also your **pit stop**.",
        task="Get round the corner, and end with all three heat back in your engine.",
        until=CORNERS_CHECKED,
        goal=in_order(NO_SPIN, CROSSES, reaches(_engine, 3, "Your engine ended with {actual} heat, not {wanted}.")),
        show_me="play 3; cool; cool; cool; done",
        point_at=("hand", "engine"),
        hints=("Stay within the limit. Then cool once for each heat card, before you finish reacting.",),
        well_done=("That is heat for the next corner, and room for new cards.", tips.ALWAYS_COOL.evidence),
    ),
)
