"""The Championship."""

from random import Random

import pytest

import rulebook
from rulebook import heat
from tests import kit
from tests.heat.staging import HAND, facts, legal, play, turn

OVER = {"lap": 3, "space": 0}


def racing(event, *others, season=None, road=None, components=None, **red):
    """One event on USA, with a second race to follow."""
    calendar = {"tracks": "usa italy", "events": [event, "title-sponsor"], **(season or {})}
    position = {"season": calendar, "weather": "storm", "road": road}
    options = {"championship": "custom", "garage": "advanced"}
    return turn(*others, options=options, position=position, components=components, **red)


def sponsors(car):
    return sum(card.startswith("sponsor") for card in car.cards())


@pytest.mark.rule("heat.season.calendar")
def test_the_calendars():
    years = {year: rulebook.new_game("heat", seed=1, championship=year).state.season for year in (1961, "custom")}
    assert years[1961].tracks == ("great_britain", "usa", "italy")
    assert len(set(years["custom"].tracks)) == len(set(years["custom"].events)) == 4
    with pytest.raises(rulebook.RulebookError, match="drafts before every race"):
        rulebook.new_game("heat", championship=True, garage="quick")


@pytest.mark.rule("heat.season.events", "heat.season.press_corners")
@pytest.mark.parametrize(
    ("year", "race", "laps", "engine", "stress", "hand", "dealt", "press"),
    [
        (1961, 1, 2, 6, 3, 7, 2, (0,)),
        (1961, 2, 2, 6, 3, 7, 1, (1,)),
        (1961, 3, 2, 6, 3, 7, 1, (2,)),
        (1962, 1, 3, 7, 3, 7, 2, (1,)),
        (1962, 2, 3, 6, 3, 8, 1, (2, 4)),
        (1962, 3, 2, 6, 3, 7, 1, (2,)),
        (1963, 1, 2, 6, 3, 7, 3, (0,)),
        (1963, 2, 2, 6, 3, 7, 1, (1, 3)),
        (1963, 3, 2, 4, 2, 6, 1, (3,)),
        (1963, 4, 3, 6, 4, 7, 0, (0,)),
    ],
)
def test_each_event_sets_up_its_race(year, race, laps, engine, stress, hand, dealt, press):
    options = {"championship": year, "weather": "storm"}
    game = kit.stage("heat", players=2, options=options, phase="grid", season={"race": race})
    while game.phase != "shift":
        play(game, legal(game)[-1])
    red = game.state.cars[0]
    assert (game.state.race.laps, game.state.race.press) == (laps, press)
    assert (red.engine, red.cards().count("stress"), len(red.hand)) == (engine, stress + 1, hand)
    assert sum(card.startswith("sponsor") for card in red.hand) == dealt


@pytest.mark.rule("heat.season.draft")
def test_the_rearmost_player_picks_first_and_may_swap():
    draft = {"market": "body-5 brakes-1-3 cooling-3 rpm-2 4wd-4"}
    game = kit.stage("heat", players=2, options={"championship": 1961}, phase="draft", draft=draft)
    play(game, "take rpm-2; take body-5")
    assert game.to_move == 1 and game.why_not("swap rpm-2 body-5")
    play(game, "swap rpm-2 4wd-4")
    assert [car.upgrades for car in game.state.cars] == [("body-5",), ("4wd-4",)]


@pytest.mark.rule("heat.season.press")
@pytest.mark.parametrize(
    ("script", "changes", "earned"),
    [
        ("play 4 4; done", {}, 0),
        ("play 4 4; done", {"road": "limit-down"}, 1),
        ("play 2 3 4; done", {"gear": 3}, 1),
        ("play 2 3 4; done", {"gear": 3, "engine": 1}, 0),
        ("play 1 2; done; slipstream", {}, 1),
        ("play 1 2; done; stay", {}, 0),
        ("play 3 wings-6; pay wings-6; done", {"hand": "3 wings-6"}, 1),
    ],
)
def test_the_press_rewards_daring(script, changes, earned):
    assert sponsors(play(racing("title-sponsor", 11, **{"space": 8, "gear": 2} | changes), script)) == earned


def test_speed_record_and_grandstand():
    for cards, earned in (("3 4 4 4", 1), ("3 3 4 4", 0)):
        assert sponsors(play(racing("speed-record", gear=4, hand="3 3 4 4 4"), f"play {cards}; done")) == earned
    for lapped, earned in (([1, 2], 1), ([1, 2, 3], 0), ([0], 0)):
        game = racing("grandstand", 5, 6, 7, season={"lapped": lapped}, space=67)
        assert sponsors(play(game, "play 2; done")) == earned


@pytest.mark.parametrize(
    ("red", "laps_of_others", "earned"),
    [({"lap": 2, "space": 2}, (1, 1, 1), 0), ({"space": 67}, (2, 2, 2), 0), ({"space": 67}, (2, 2, 1), 1)],
)
def test_cars_staged_on_lap_two_have_had_their_lap_one_prizes(red, laps_of_others, earned):
    others = [{"lap": lap, "space": 20 + n} for n, lap in enumerate(laps_of_others)]
    assert sponsors(play(racing("grandstand", *others, **red), "play 2; done")) == earned


@pytest.mark.parametrize(
    ("name", "rule"), [("lap-prize", "heat.season.sponsors"), ("open-sponsors", "heat.season.carry")]
)
def test_a_released_save_opens_whole_where_a_rule_has_been_corrected(tmp_path, name, rule):
    game = rulebook.load(kit.TESTS / "saves" / "more" / f"heat-{name}.json")
    assert game.notice is None and any("sponsor-" in str(e) for e in game.open_log() if e.rule == rule)
    list(zip(range(60), kit.random_play(game, Random(1), check=True), strict=False))
    game.save(tmp_path / "later.json")
    game = rulebook.load(tmp_path / "later.json")
    assert game.notice is None
    while game.entry.move is not None:
        game.undo()
    assert game.state.season.race == 0 and game.play(game.legal_moves()[0])


@pytest.mark.rule("heat.season.passing")
@pytest.mark.parametrize(("others", "earned"), [((16, 17, 18), 1), ((15, 17, 18), 0), ((16, 17, 19), 0)])
def test_live_tv_counts_cars_strictly_between(others, earned):
    game = racing("live-tv", *others)
    assert sponsors(play(game, "play 4; done" + "; stay" * (19 in others))) == earned


def test_a_spin_out_can_end_a_race_with_no_points():
    game = racing("sponsor-withdraws", OVER, space=32, engine=0)
    play(game, "play 4")
    assert (game.state.season.points, game.state.grid) == ((0, 9), (1, 0))


@pytest.mark.rule("heat.season.sponsors")
def test_a_played_sponsor_leaves_and_a_discarded_one_stays():
    game = racing("strike", hand="sponsor-6 sponsor-any 1 2 3 3 4")
    red = play(game, "play sponsor-6; done; discard sponsor-any; end")
    assert (red.distance, red.discard, game.state.season.spent) == (21, ["sponsor-any"], ("sponsor-6",))


@pytest.mark.parametrize(("spent", "earned"), [("sponsor-6", 1), ("", 0)])
def test_an_empty_sponsor_pile_is_remade_if_it_can_be(spent, earned):
    copies = {f"sponsor-{kind}": {"copies": 0} for kind in ("any", "cool", "slip", "grip")}
    few = {"sponsors": copies | {"sponsor-6": {"copies": earned}}}
    game = racing("title-sponsor", components=few, season={"spent": spent}, space=8, gear=3)
    assert sponsors(play(game, "play 2 3 4; done")) == earned


@pytest.mark.rule("heat.season.full_hand")
def test_a_hand_over_the_limit_is_kept():
    game = racing("strike", hand=HAND + " sponsor-6 sponsor-any")
    assert len(play(game, "play 1; done; end").hand) == 8


@pytest.mark.rule("heat.season.points", "heat.season.grid", "heat.season.carry")
@pytest.mark.parametrize(
    ("event", "before", "after", "grid"),
    [
        ("title-sponsor", [0, 3], (9, 9), (0, 1)),
        ("title-sponsor", [0, 4], (9, 10), (1, 0)),
        ("strike", [0, 0], (11, 6), (0, 1)),
        ("corruption", [0, 0], (10, 7), (0, 1)),
    ],
)
def test_points_set_the_next_grid_and_cards_carry_over(event, before, after, grid):
    lap = 1 if event == "strike" else 2
    red = {"lap": lap, "space": 67, "hand": "sponsor-6 sponsor-any rpm-2"}
    game = racing(event, {"lap": lap + 1, "space": 0}, season={"points": before}, **red)
    red = play(game, "play sponsor-6; done")
    assert (game.state.season.points, game.state.grid, game.phase) == (after, grid, "draft")
    assert (red.upgrades, red.cards()) == (("rpm-2",), ["sponsor-any"])


def test_the_last_race_breaks_a_tie_for_the_title():
    game = racing("strike", {"lap": 4, "space": 0}, season={"race": 2, "points": [6, 9]}, lap=3, space=52)
    play(game, "play 4; done")
    assert (game.state.season.points, game.winners) == ((15, 15), (0,))


@pytest.mark.rule("heat.season.next_season", "heat.season.career", "heat.season.legends")
def test_three_seasons_keep_one_upgrade_and_add_up_the_points():
    game = rulebook.new_game("heat", 1, seed=3, legends=1, championship="all", laps=1)
    bot = rulebook.make_bot("heuristic", 1)
    owned = {}
    while not game.is_over:
        if game.phase == "shift":
            owned[game.state.season.race] = len(game.state.cars[0].upgrades)
        game.play(bot(game.view(0), game.legal_moves()))
    assert list(owned.values()) == [1, 2, 3, 2, 3, 4, 2, 3, 4, 5]
    awards = [fact["award"] for fact in facts(game, "heat.season.points") if "award" in fact]
    assert sum(game.state.season.points) == sum(awards) and game.state.season.points[1] >= 60


def test_the_1961_season_survives_a_reload_in_every_race(tmp_path):
    whole = rulebook.new_game("heat", 2, seed=5, championship=1961, laps=1)
    game, rng, reloaded = whole.copy(), Random(1), set()
    while not game.is_over:
        moment = (game.state.season.race, game.phase)
        if game.phase in ("draft", "react") and moment not in reloaded:
            reloaded.add(moment)
            game.save(tmp_path / "season.json")
            game = rulebook.load(tmp_path / "season.json")
            assert game.notice is None
        move = rng.choice(game.legal_moves())
        assert game.play(move) == whole.play(move)
    assert len(reloaded) == 6 and game.position() == whole.position()
    last = heat.season_history(game.log(None))[-2:]
    assert (last[0]["seat"], sum(row["points"] for row in last)) == (game.winners[0], 3 * 15 + 2)
