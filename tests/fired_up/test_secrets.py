from tests.fired_up.staging import at, fought, play, turn


def seen(game, seat):
    return game.view(seat).to_dict(), [(event.rule, str(event), event.facts) for event in game.log(seat)]


def assert_only_seat_0_can_tell(one, other):
    assert seen(one, 0) != seen(other, 0)
    for seat in (1, None):
        assert seen(one, seat) == seen(other, seat)


def test_a_draw_is_secret():
    assert_only_seat_0_can_tell(at("draw parry", step="deal"), at("draw pumped", step="deal"))


def test_the_cards_kept_are_secret():
    game = at(step="keep", seats=[{"hand": "payback haymaker pumped bruised"}])
    assert_only_seat_0_can_tell(play(game.copy(), "keep payback pumped"), play(game, "keep bruised pumped"))


def test_a_bet_is_secret_until_it_is_settled():
    assert_only_seat_0_can_tell(turn("social", "bet mid Anvil"), turn("social", "bet mid Blitz"))
    bets = [{"seat": 0, "slot": "mid", "fighter": "Anvil"}, {"seat": 0, "slot": "late", "fighter": "Blitz"}]
    position = {"fighters": {"Cobra": {"stamina": 1}}, "bet_cards": {"mid": "lethal"}, "bets": bets}
    game = fought("head hand feet", "torso torso", **position)
    assert [bet.fighter for bet in game.view(1).state.bets] == ["Anvil", "?"]
    guesses = {game.sample(1, seed).state.bets[1].fighter for seed in range(60)}
    assert guesses == {"Blitz", "Cobra", "Dynamo", "Ember"}


def test_being_asked_and_passing_give_nothing_away():
    def passed(hand):
        seats = [{"hand": hand, "aside": "parry flurry"}, {"hand": "riposte marked", "aside": "bully grudge"}]
        game = at("resolve battle", attack_roll="head hand feet", defence_roll="torso torso", seats=seats)
        assert game.to_move == 0
        return play(game, "pass")

    assert_only_seat_0_can_tell(passed("haymaker pumped"), passed("bruised pumped"))
