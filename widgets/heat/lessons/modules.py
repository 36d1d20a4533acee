"""Weather, the Championship and the Tournament."""

from typing import Any

from rulebook_widgets.heat.board.wording import event_rule, weather_setup
from rulebook_widgets.heat.lessons.staging import (
    AT_THE_CORNER,
    CORNERS_CHECKED,
    CROSSES,
    FASTEST_CARDS,
    HAS_MOVED,
    SPINS,
    colour,
    cooled,
    gear,
    heat,
    owed,
    turn,
)
from rulebook_widgets.learning.staging import (
    Attempt,
    all_of,
    equals,
    happens,
    how_many,
    in_order,
    moved,
    near,
    needs,
    never,
    played,
    when,
    yes_or_no,
)

ROAD = ["weather", "overheat", "free-boost", "limit-up"]


def _under(tile: str, *rivals: int, **red: Any) -> dict[str, Any]:
    return turn(*rivals, table={"options": {"weather": tile}, "weather": tile, "road": ROAD}, **{"gear": 2} | red)


def _tiles(attempt: Attempt) -> str:
    return " ".join(f"**{name.capitalize()}**: {weather_setup(t)}." for name, t in attempt.state.parts.weather.items())


WEATHER = (
    heat.step(
        "weather.tile",
        "The weather",
        "weather.tile",
        {"options": {"weather": "rain"}, "weather": "rain", "road": ROAD, "phase": "shift"},
        say=lambda a: (
            f"Draw one **weather tile** for the race. It changes everyone's set-up.\n\n{_tiles(a)}\n\n"
            f"Today it rains, so your engine starts with {a.start.state.cars[0].engine}."
        ),
        point_at=("race", "engine"),
    ),
    heat.step(
        "weather.road",
        "Road tokens",
        "weather.road",
        _under("snow", space=29),
        say="Each corner also draws a **road token**. A limit token raises or lowers its limit; our signs show the "
        "result, but at the table you add it to the printed limit. "
        "**Overheat** costs 1 more heat whenever you go over the limit there.",
        task="You play 2 and 3. What does this corner cost?",
        ask=how_many(owed, near(3)).by("weather.road corner.pay"),
        until=CORNERS_CHECKED,
        show_me="play 2 3; done",
        point_at=("corner",),
        hints=("Take the limit from your speed. Then look at this corner's token.",),
        because="The usual difference, and one more for overheating.",
    ),
    heat.step(
        "weather.sector",
        "Sectors",
        "weather.sector",
        _under("snow", space=49, engine=0, hand="1 1 2 3 3 4 4"),
        say="The other tokens act on a **sector**: from their corner's line to the next. We tint it; your board will "
        "have only the token. Where you **stand** is what counts. **Slip** lengthens slipstreams, and **free boost** "
        "makes your one boost cost nothing.",
        task="Your engine is empty. Boost anyway.",
        before="play 1 1",
        goal=played("boost", "You did not boost, though in this sector it is free."),
        show_me="boost",
        script="flip 2",
        hints=("Look at this sector's token, then use the Boost button.",),
        well_done="It cost no heat, but it still counts as speed.",
    ),
    heat.step(
        "weather.rain",
        "Weather sectors",
        "weather.sector weather.once",
        _under("rain", engine=2, hand="1 2 3 4 heat heat heat"),
        say="In a **weather** sector the tile applies. Sun and storm lengthen slipstreams; fog lets none start. Clouds "
        "forbid all cooldown. Rain and snow give one more cooldown, by our ruling once a turn.",
        task="You are in gear 2, in the rain. How much heat can you cool?",
        before="play 3 4",
        ask=how_many(cooled, near(2, 4)),
        hints=("Start with what gear 2 gives.",),
        because="Your gear's cooldown, and the rain's.",
    ),
)


def _season(year: int | str, race: int, points: tuple[int, ...] = (0, 0), **table: Any) -> dict[str, Any]:
    season = {"race": race, "points": list(points)}
    return {"players": len(points), "options": {"championship": year}, "season": season, **table}


def _race(year: int | str, race: int, points: tuple[int, ...] = (0, 0)) -> dict[str, Any]:
    return _season(year, race, points, weather="snow")


SPONSORED = happens("season.press")
CHAMPIONSHIP = (
    heat.step(
        "season.calendar",
        "A season of races",
        "season.calendar season.events",
        _season(1961, 1, phase="shift", weather="fog", road=[*ROAD, "slip"]),
        say=lambda a: (
            "A **Championship** is a row of races: 1961, 1962, 1963, or four tracks with random events, "
            "turned up race by race. Each has weather, and you begin with no upgrades.\n\n"
            "Its **event** gives everyone sponsors, places the "
            f"press (we draw a camera), and adds a rule. This one is {a.state.race.event.name}: "
            f"{event_rule(a.state.race.event)}."
        ),
        point_at=("race",),
    ),
    heat.step(
        "season.draft",
        "One upgrade a race",
        "season.draft season.grid",
        _season(
            1961,
            2,
            (6, 9),
            phase="draft",
            grid=[1, 0],
            cars=[{"upgrades": "body-1"}, {"upgrades": "rpm-1"}],
            draft={"market": "4wd-4 body-5 brakes-1-5 cooling-3 rpm-2"},
        ),
        say="The first grid is random; after that the points leader is on pole, with ties going by the last race. "
        "Before each race there is **one draft round**, from the back. The rearmost player may then swap an upgrade "
        "for a leftover, and the leftovers are shuffled back.",
        task="You are at the back. Take an upgrade, then swap one or keep them.",
        until=moved(2),
        show_me="take brakes-1-5; swap body-1 cooling-3",
        script="take body-5; take 4wd-4",
        hints=("Any card will do. After Blue's pick, you may swap or keep what you have.",),
        well_done="Your upgrades go with you into the race.",
    ),
    heat.step(
        "season.sponsors",
        "Sponsors",
        "season.sponsors season.face_up season.full_hand",
        turn(0, gear=2, hand="1 2 2 3 3 4 sponsor-6", table=_race(1961, 2)),
        say="A **sponsor** is drawn **face down** into your hand, and plays like an upgrade, but only **once**. One "
        "that you discard stays in your deck. An empty pile is remade from those played this race.\n\nOur ruling: with "
        "an overfull hand you keep all and draw nothing.",
        task="Use your sponsor to go as far as you can.",
        until=HAS_MOVED,
        goal=FASTEST_CARDS,
        show_me="play 4 sponsor-6",
        point_at=("sponsor-6",),
        hints=("Play the sponsor with your highest number.",),
        well_done="It will leave your cards in step 9.",
    ),
    heat.step(
        "season.press",
        "Show off for the press",
        "season.press season.press_corners",
        turn(0, space=29, gear=2, table=_race(1961, 2)),
        say="At a **press corner** you gain one sponsor for slipstreaming over the line, or for beating the limit by "
        "{parts.press_margin} or more. Road tokens change that limit, upgrades do not, and a spin earns nothing.\n\n"
        "**Which corner has the press is our stand-in**: we take letter A as the first after the finish line, and so "
        "on. Check your own track cards.",
        task="Earn a sponsor.",
        until=CORNERS_CHECKED,
        goal=in_order(CROSSES, needs(SPONSORED, (AT_THE_CORNER, "That earns no sponsor."))),
        show_me="play 2 3; done",
        point_at=("corner",),
        hints=("Add the press's margin to the limit, and play at least that speed. Check that you can pay.",),
        well_done="You paid the heat as usual, and got a sponsor for it.",
        not_quite=(
            when(SPINS, "The press gives nothing for a spin."),
            when(all_of(CROSSES, never(SPINS)), "The press wants the limit beaten by {parts.press_margin} or more."),
        ),
    ),
    heat.step(
        "season.passing",
        "Live on television",
        "season.passing",
        turn(17, 18, 20, space=16, gear=2, table=_race(1963, 2, (0, 0, 0, 0))),
        say="This event gives a sponsor for passing {start.race.event.passes} cars in a round. Our ruling: you pass "
        "those in the spaces **strictly between** where your turn starts and ends.",
        task="You play 2 and 2, and do not slipstream. Do you earn it?",
        ask=yes_or_no(happens("season.events")),
        until=CORNERS_CHECKED,
        show_me="play 2 2; done; stay",
        hints=("Count only the cars that end up behind your space.",),
        because="You pass Blue and Yellow, but are only level with Green.",
    ),
    heat.step(
        "season.points",
        "Points",
        "season.points season.legends",
        turn(
            {"lap": 3, "space": 1}, {"lap": 3, "space": 0}, lap=2, space=50, gear=2, table=_race(1961, 3, (10, 15, 13))
        ),
        say=lambda a: (
            f"Places score {', '.join(map(str, a.state.parts.points))}. Most points wins the season, and the "
            f"**last race breaks a tie**. This last race has a rule: {event_rule(a.state.race.event)}.\n\nBy our "
            "ruling Legends score too, take grid places by their points, obey limit tokens and use up prizes for lap 1."
        ),
        task="You have {start.season.points[0]} points to Blue's {start.season.points[1]}, and are about to win this "
        "race with Blue second. Who is champion?",
        ask=colour(lambda a: a.state.winners[0]),
        until=lambda _: False,
        show_me="play 4 4; done",
        hints=("Add each place's points, with this race's own rule. If you tie, who did better here?",),
        because="You both have {state.season.points[0]}, and you won the last race.",
    ),
    heat.step(
        "season.carry",
        "What you keep",
        "season.carry season.next_season season.career",
        _season("all", 4, (21, 21), phase="keep", grid=[], cars=[{"upgrades": "body-5 brakes-1-5 cooling-3"}]),
        say="From race to race you keep your upgrades and unplayed sponsors, shuffled into your deck; heat and stress "
        "are dealt afresh.\n\nPlaying all three seasons, you keep just **one upgrade** between them. By our ruling "
        "points add up to one title, and each season starts with a random grid and no sponsors.",
        task="The 1961 season is over. Keep one upgrade.",
        show_me="keep brakes-1-5",
        point_at=("upgrades",),
        hints=("Any will do. Rest the pointer on a card to read it.",),
        well_done="The other two are gone, and the new season begins.",
    ),
)

HIDDEN_SHIFT = {"options": {"tournament": True}}
TOURNAMENT = (
    heat.step(
        "tournament.shift",
        "The hidden shift",
        "tournament.shift",
        turn(table=HIDDEN_SHIFT),
        say="In a **Tournament** nobody shifts in step 1. The **number of cards** you play is your new gear, and it "
        "shows only when you reveal them. A shift of two gears is paid for then.",
        task="You are in gear 1. Get into gear 3.",
        until=HAS_MOVED,
        goal=equals(gear, 3, "The number of cards that you played puts you in gear {actual}, not {wanted}."),
        show_me="play 3 4 4",
        hints=("Play as many cards as the gear that you want.",),
        well_done="Your rivals could not see it coming.",
    ),
    heat.step(
        "tournament.unpaid",
        "No heat for it",
        "tournament.unpaid",
        turn(engine=0, table=HIDDEN_SHIFT),
        say="With no heat for two gears you shift **only one**. Going up, you discard one played card at random. Going "
        "down, you add a flip.",
        task="From gear 1, with an empty engine, you play three cards. Which gear are you in?",
        ask=how_many(lambda a: a.state.cars[0].gear, near(1, 3)),
        until=HAS_MOVED,
        show_me="play 2 3 4",
        hints=("Two gears cost a heat, and you have none.",),
        because="One gear up, and one of your cards is lost.",
    ),
)
