"""The Garage: the draft, and every symbol."""

from typing import Any

from rulebook_widgets.heat.lessons.staging import (
    CORNERS_CHECKED,
    HAS_MOVED,
    TURN_ENDS,
    heat,
    in_phase,
    landing,
    owed,
    speed,
    turn,
)
from rulebook_widgets.learning.staging import (
    Goal,
    all_of,
    any_of,
    happens,
    how_many,
    near,
    needs,
    played,
    stays_within,
)

MARKET = "4wd-4 body-3 brakes-1-5 cooling-3 rpm-2"


def _with(cards: str, *rivals: int, **red: Any) -> dict[str, Any]:
    """Red holds these cards, made up to a hand with speed cards."""
    hand = [*cards.split(), "4", "3", "2", "1", "3", "2"][:7]
    return turn(*rivals, table={"options": {"garage": "advanced"}}, hand=hand, **{"gear": 2} | red)


def _rid_of(card: str) -> Goal:
    return needs(lambda a: card not in a.state.cars[0].hand, f"The {card} is still in your hand.")


DRAFT = (
    heat.step(
        "garage.draft",
        "Draft your car",
        "garage.draft",
        {"players": 2, "options": {"garage": "basic"}, "phase": "draft", "grid": [1, 0], "draft": {"market": MARKET}},
        say="In the **Garage**, {parts.draft_rounds} drafted upgrades replace your starting three. Use the basic "
        "cards, or add the advanced ones.\n\nOnce the grid and weather are known, each round lays out "
        "{parts.draft_spare} more cards than there are players. Take one each and discard the rest: rounds 1 and 3 "
        "from the back of the grid, round 2 from the front. Legends take none.",
        task="Draft a car. Rest the pointer on a card to read it.",
        until=lambda a: len(a.moves) == a.state.parts.draft_rounds,
        seed=1,
        show_me="take brakes-1-5; take cooling-1; take rpm-3",
        script="take body-3; upgrade cooling-1; upgrade body-5; upgrade 4wd-triple; upgrade brakes-2-4; upgrade rpm-1; "
        "take body-5; upgrade rpm-3; upgrade cooling-6; upgrade brakes-any; upgrade 4wd-cool; upgrade body-1",
        point_at=("market",),
        hints=("Any card will do. Click one in each of the rounds.",),
        well_done="They are shuffled into your deck. The next steps explain their symbols.",
    ),
    heat.step(
        "garage.values",
        "Flip first, then choose",
        "garage.values garage.quick",
        _with("brakes-1-5 stress", space=27),
        say="To skip the draft, deal each player three basic upgrades. Play them like speed cards. In step 3, first "
        "flip once for each **+**. Then choose a speed for any card that offers several, and move.",
        task="You played Brakes and a stress. Choose a speed that stops short of the corner.",
        before="play brakes-1-5 stress; flip 4",
        until=HAS_MOVED,
        goal=stays_within(
            landing,
            lambda a: a.state.race.track.corners[1].line - 1,
            "That takes you to space {actual}, and the last one before the corner is {wanted}.",
        ),
        show_me="choose 1",
        hints=("The flip gave you 4 already. Count the spaces to the corner line.",),
        well_done="Brakes let you decide after the luck.",
    ),
    heat.step(
        "garage.heat",
        "Symbols that you must obey",
        "garage.heat garage.scrap",
        _with("turbo-8"),
        say="Other symbols are used in step 5, in any order. Our cards spell each one out where yours have a picture, "
        "and we mark the compulsory ones **!**.\n\n**Heat**: pay that much from your engine. "
        "**Scrap**: discard that many cards from the top of your deck.",
        task="Settle both of the Turbocharger's symbols, then finish reacting.",
        before="play 4 turbo-8",
        until=CORNERS_CHECKED,
        show_me="pay turbo-8; scrap turbo-8; done",
        point_at=("play area",),
        hints=("You cannot finish reacting until you have both paid the heat and scrapped.",),
        well_done="The heat and the scrapped cards are in your discards.",
    ),
    heat.step(
        "garage.unpaid",
        "If you cannot pay",
        "garage.heat garage.unpaid",
        _with("cooling-6", engine=0),
        say="If you cannot pay a card's heat, discard it and flip for a replacement. By our ruling you may cool first; "
        "failing that, its unused symbols are lost and you make the whole move again.",
        task="Your engine is empty, and the flip will be a 1. What is your speed then?",
        before="play 4 cooling-6",
        ask=how_many(speed, near(1, 7)),
        show_me="pay cooling-6",
        script="flip 1",
        hints=("The upgrade is discarded. Add the flip to the card that is left.",),
        because="The 4 and the flip. The upgrade's own speed is gone.",
    ),
    heat.step(
        "garage.limit",
        "Grip",
        "garage.limit",
        _with("tires-2-cool", space=30),
        say="**Limit** changes every corner that you cross this turn, for your car only. Several add up, and you "
        "cannot decline one that is bad for you.",
        task="You play the Tires and a 1. What does the corner cost?",
        ask=how_many(owed, near(1, 4)).by("garage.limit corner.pay"),
        until=CORNERS_CHECKED,
        show_me="play 1 tires-2-cool; done",
        point_at=("tires-2-cool",),
        hints=("Read what the Tires do to the limit, then compare your speed with the new one.",),
        because="Your speed equals the printed limit, but the Tires lower it.",
    ),
)

SYMBOLS = (
    heat.step(
        "garage.reduce",
        "Cool and reduce",
        "garage.reduce",
        _with("body-3 cooling-3 heat stress", gear=3, engine=4),
        say="**Cool** gives that many more cooldowns, in any gear. **Reduce** lets you discard that much stress.",
        task="Click the heat and the stress to be rid of both.",
        before="play 4 body-3 cooling-3",
        goal=all_of(_rid_of("heat"), _rid_of("stress")),
        show_me="cool; reduce",
        hints=("Click each of the two in your hand before you finish reacting.",),
        well_done="The heat is back in your engine, and the stress is in your discards.",
    ),
    heat.step(
        "garage.slip",
        "A longer slipstream",
        "garage.slip garage.whole",
        _with("rpm-2", 21),
        say="**Slip** lets a slipstream go that much further. Our ruling: each bonus is taken in full or not at all, "
        "and several add up.",
        task="Slipstream as far as you can.",
        before="play 3 rpm-2; done",
        goal=happens("garage.slip", otherwise="The R.P.M. card's longer slipstream went unused."),
        show_me="slipstream 4",
        hints=("There are two slipstream buttons. Take the longer.",),
        well_done="The usual {parts.slipstream} spaces, and the card's on top.",
    ),
    heat.step(
        "garage.direct",
        "Direct play",
        "garage.direct",
        _with("gas-2"),
        say="A **direct** card may be played from your hand in step 5, beyond your gear's count. Its speed and all its "
        "symbols apply.",
        task="Click the Gas pedal in your hand.",
        before="play 3 4",
        goal=played("direct", "The Gas pedal is still in your hand, and step 5 is over."),
        show_me="direct gas-2",
        point_at=("gas-2",),
        hints=("It is the upgrade in your hand. Play it before you finish reacting.",),
        well_done="Your speed is now {state.turn.speed}. Its scrap must be settled next.",
    ),
    heat.step(
        "garage.accelerate",
        "Accelerate",
        "garage.accelerate garage.whole",
        _with("4wd-accelerate stress"),
        say="**Accelerate** may add 1 speed, and a space, for each flip this turn, stress and boost included: all or "
        "none. By our ruling only flips made before you use it count.",
        task="Your speed is {start.turn.speed}, from two flips. You accelerate. What is it now?",
        before="play 4wd-accelerate stress; flip 2; flip 4",
        ask=how_many(speed, near()),
        show_me="accelerate",
        hints=("Add 1 for each flip.",),
    ),
    heat.step(
        "garage.salvage",
        "Salvage",
        "garage.salvage",
        _with("fuel-2", engine=5, discard="4 1 heat"),
        say="**Salvage** is the one time that you may look through your discards. Shuffle up to that many into your "
        "deck.",
        task="Get the 4 back.",
        before="play 3 fuel-2",
        goal=needs(
            lambda a: any(facts["card"] == "4" for facts in a.facts("garage.salvage")), "You did not salvage the 4."
        ),
        show_me="salvage 4",
        hints=("Use the button that salvages the 4.",),
        well_done="It is in your deck again, without waiting for a reshuffle.",
    ),
    heat.step(
        "garage.refresh",
        "Refresh",
        "garage.refresh",
        _with("suspension-4"),
        say="In step 9, a card with **refresh** may go on top of your deck instead of your discards.",
        task="Click the Suspension in your play area.",
        before="play 4 suspension-4; done; end",
        until=any_of(TURN_ENDS, in_phase("shift")),
        goal=played("refresh", "The Suspension went to your discards with the rest of your play area."),
        show_me="refresh suspension-4",
        hints=("Refresh it before you end your turn.",),
        well_done="You drew it straight back.",
    ),
)
