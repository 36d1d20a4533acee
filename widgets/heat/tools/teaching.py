"""Teaching Heat to a group."""

from __future__ import annotations

from collections.abc import Iterable

from rulebook.core.engine import Setup
from rulebook.core.events import counted
from rulebook.heat.model.components import Parts
from rulebook.heat.model.options import Modes, read_modes
from rulebook.heat.phases.rounds import BIG_FIELD
from rulebook_widgets.heat.board.wording import weather_effect, weather_setup
from rulebook_widgets.heat.lessons.staging import heat
from rulebook_widgets.kit import Point, Teaching


def _point(words: str, names: str = "") -> Point:
    return Point(words, heat.rules(names))


def _steps(parts: Parts, modes: Modes) -> list[Point]:
    last = "last two cars" if modes.players + modes.legends >= BIG_FIELD else "last car"
    shift = _point("1. Shift one gear free, or two for 1 heat.", "shift.one shift.two")
    if modes.tournament:
        shift = _point("1. No shift: your number of cards is your gear. Two gears cost 1 heat.", "tournament.shift")
    low, high = parts.spin_stress[0], parts.spin_stress[-1]
    return [
        shift,
        _point("2. Play as many cards as your gear, face down. Never heat.", "play.count play.no_heat"),
        _point("3. Reveal, flip for stress, and move the total. From a full space, fall back.",
               "move.speed move.stress move.blocked"),
        _point(f"4. Adrenaline for the {last}: +1 speed and +1 cooldown, if wanted.", "adrenaline.who"),
        _point(
            f"5. Boost once: pay 1 heat and flip. Cool heat from hand to engine: {parts.cooldown[0]} in gear 1, "
            f"{parts.cooldown[1]} in gear 2.",
            "react.boost react.cooldown",
        ),
        _point(f"6. Beside or right behind a car, you may slipstream {parts.slipstream}. It is not speed.",
               "slipstream.move corner.speed"),
        _point(
            "7. At each thick white corner line crossed, pay 1 heat a point over its limit. If you cannot, pay all "
            f"and spin: back before the line, {low} stress ({high} in gear 3 or 4), gear 1.",
            "corner.pay corner.spin",
        ),
        _point("8. Discard any cards but heat and stress.", "discard.cards discard.stuck"),
        _point(f"9. Discard your play area, and draw up to {parts.hand}.", "replenish.draw"),
    ]  # fmt: skip


ORDER = _point(
    "Do steps 1 and 2 together, then 3 to 9 one car at a time, leader first. The race line is ahead.",
    "round.steps round.order",
)
FLIP = _point("A flip turns up cards until a plain speed card shows; discard the others.", "move.flip")
HEAT = _point("Paid heat goes to your discards, and later clogs your hand until you cool it.", "cards.heat")
CLUTTER = _point("Too few playable cards: fill up with heat, do not move, drop to gear 1.", "play.cluttered")
FINISH = (
    _point("Of the cars that finish in one round, the furthest wins.", "finish.hall finish.winner"),
    _point(
        "No slipstream over or past the final line. Ignore corners after it.", "slipstream.finish finish.corners_after"
    ),
)


def _modules(parts: Parts, modes: Modes) -> dict[str, list[Point]]:
    found: dict[str, list[Point]] = {}
    if modes.legends:
        found["Legends"] = [
            _point(
                "Before the yellow legend line: top speed, or stop on the diamond's number if that would cross "
                "the corner.",
                "legends.approach",
            ),
            _point("Past it: limit + diamond.", "legends.corner"),
        ]
    if modes.garage:
        found["Garage"] = [
            _point(
                "Must: + (flip), heat (pay), scrap (discard from deck), limit (changes corners).",
                "garage.values garage.heat garage.scrap garage.limit",
            ),
            _point("May: cool, slip (further), reduce (discard stress).", "garage.reduce garage.slip"),
        ]
    if modes.garage.startswith("advanced"):
        words = (
            "May: refresh (onto deck), salvage (discards into deck), direct (play in step 5), accelerate (+1 a flip)."
        )
        found["Garage"].append(_point(words, "garage.refresh garage.salvage garage.direct garage.accelerate"))
    if modes.weather:
        tiles = [modes.tile] if modes.tile else list(parts.weather)
        effects = "; ".join(f"{tile} {weather_effect(parts.weather[tile])}" for tile in tiles)
        found["Weather"] = [
            _point(
                "Overheat: 1 more heat when over the limit. Sector tokens last until the next corner.",
                "weather.road weather.sector",
            ),
            _point(f"Weather sectors: {effects}.", "weather.sector"),
        ]
    if modes.championship:
        found["Championship"] = [
            _point(
                f"Press corner: slipstream over it, or beat its limit by {parts.press_margin}, for a one-use sponsor.",
                "season.press season.sponsors",
            ),
            _point(
                f"Points: {', '.join(map(str, parts.points))}. Events can change any number here.",
                "season.points season.events",
            ),
        ]
    if modes.tournament:
        words = "No heat for two gears: shift one. Up, lose a random card; down, add a flip."
        found["Tournament"] = [_point(words, "tournament.unpaid")]
    return found


def _checklist(parts: Parts, modes: Modes) -> Iterable[Point]:
    track, season = parts.tracks[modes.track], bool(modes.championship)
    if season:
        yield _point(
            "Lay out this race's track, turn up its event, and place the press.",
            "season.calendar season.events season.press_corners",
        )
    else:
        yield _point(f"Lay out {track.name}, for {counted(modes.laps or track.laps, 'lap')}.", "setup.track")
    yield _point(
        f"Each player takes a car, a mat, a gear pawn and that colour's {len(parts.speed_cards)} speed cards.",
        "setup.cards",
    )
    if modes.legends:
        yield _point(
            f"Add {counted(modes.legends, 'Legend')} in spare colours, and shuffle the legend cards.",
            "legends.cars legends.card",
        )
    later = " In later races, go by points." * season
    yield _point(f"Put the cars on the grid at random.{later}", "setup.grid" + " season.grid" * season)
    tile = (
        f"Use {modes.tile}: {weather_setup(parts.weather[modes.tile])}."
        if modes.tile
        else "Draw a weather tile and do its set-up."
    )
    weather = [_point(f"{tile} Draw a road token for each corner.", "weather.tile weather.road")] * modes.weather
    offer = modes.players + parts.draft_spare
    if season:
        yield _point(
            f"Draft one upgrade each from {offer}, from the back. The rearmost may then swap one.", "season.draft"
        )
        yield _point("Deal the event's sponsors face down, into each opening hand.", "season.events season.sponsors")
    yield from weather
    if modes.garage == "quick":
        yield _point(f"Deal each player {parts.draft_rounds} basic upgrades.", "garage.quick")
    elif modes.garage and not season:
        words = f"Draft {parts.draft_rounds} rounds of {offer} upgrades, in turn from the grid's back and its front."
        yield _point(words, "garage.draft")
    heat, stress = ("the track's", "the track's") if season else (track.heat, track.stress)
    changes = ", as the weather or event changes it" * modes.weather
    yield _point(f"Put {heat} heat in each engine{changes}.", "setup.cards")
    if modes.handicap:
        yield _point(f"The expert takes {modes.handicap} heat fewer.", "setup.handicap")
    upgrades = "your upgrades" if modes.garage else f"{len(parts.starting_upgrades)} starting upgrades"
    yield _point(f"Shuffle your speed cards, {upgrades} and {stress} stress into a deck.", "setup.cards")
    yield _point(f"Start in gear 1, and draw up to {parts.hand} cards.", "setup.hand")


def teaching(setup: Setup[Parts]) -> Teaching:
    parts, modes = setup.parts, read_modes(setup)
    steps, modules = _steps(parts, modes), _modules(parts, modes)
    laps = counted(modes.laps or parts.tracks[modes.track].laps, "lap")
    goal = "Score the most points over the season's races." if modes.championship else f"Be first to finish {laps}."
    extras = [point._replace(words=f"{name}. {point.words}") for name, points in modules.items() for point in points]
    tip = "Heat is for spending, but count it before each corner, and cool down while the corner keeps you slow."
    return Teaching(
        checklist=list(_checklist(parts, modes)),
        script={
            "Theme": [_point("We are racing drivers of the 1960s, pushing our engines as hard as we dare.")],
            "Goal": [_point(goal, "season.points" if modes.championship else "finish.line"), FINISH[0]],
            "A turn": [
                _point("Cards are your speed, and your gear is how many you play.", "play.count"),
                ORDER,
                *steps,
            ],
            "Details": [HEAT, FLIP, CLUTTER, FINISH[1], *extras],
            "One tip": [_point(tip, "cards.heat")],
        },
        often_missed=heat.rules("corner.speed move.flip discard.stuck adrenaline.who slipstream.finish finish.hall"),
        aid={"A round": [ORDER, *steps], "Cards": [HEAT, FLIP, CLUTTER], "The finish": FINISH, **modules},
    )
