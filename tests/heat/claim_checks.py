"""A check for each kind of claim, against what the rules then do. A kind with no check fails the tests."""

import re
from functools import cached_property

from rulebook.core.moves import Move
from rulebook.heat.engine import MACHINE
from tests.heat.playing_out import after, chance_of, draws, endings, until_reveal

CHECKS = {}


def checks(*kinds):
    return lambda check: CHECKS.update(dict.fromkeys(kinds, check))


def span(numbers):
    numbers = set(numbers)
    return " to ".join(map(str, sorted({min(numbers), max(numbers)})))


class Case:
    """One claim about one move, in the true state."""

    def __init__(self, state, move, claim, text, played):
        self.state, self.move, self.claim, self.text, self.played = state, move, claim, text, played
        self.car, self.race, self.cards = state.cars[state.to_move], state.race, state.parts.cards

    def __getitem__(self, fact):
        return self.claim.facts[fact]

    def has(self, fact):
        return fact in self.claim.facts

    def play(self, move, cards=None, values=(), cools=True):
        """A claim that does not mention traffic has to hold with the other cars really driving."""
        clear = "unless traffic" in self.text or "road is clear" in self.text
        if (key := (move, cards, values, clear, cools)) not in self.played:
            secret = move.verb in ("gear", "play")
            state, log = (until_reveal(self.state, move, cards, clear), []) if secret else after(self.state, move)
            self.played[key] = endings(state, values, log, cools=cools)
        return self.played[key]

    @cached_property
    def turns(self):
        facts = self.claim.facts
        cards = self.move.args if self.move.verb == "play" else facts.get("cards")
        return self.play(self.move, cards, facts.get("values", ()))

    @cached_property
    def standing(self):
        """The end of the turn without the move."""
        return endings(self.state)[0] if self.state.asking in ("react", "slipstream") else None

    @cached_property
    def next(self):
        return after(self.state, self.move)[0]

    def corner_after(self, distance):
        return next((crossing for crossing in self.race.crossings if crossing.line > distance), None)

    def named_corners(self):
        return [int(n) for n in re.findall(r"\d+", re.search(r"corners? ((\d+(, | and )?)+)", self.text)[1])]


def numbers(turn):
    return [crossing.corner + 1 for crossing in turn.corners]


def limit_met(turn):
    return (turn.facts("corner.safe") + turn.facts("corner.pay"))[-1]["limit"]


@checks("speed", "spaces")
def progress(c):
    turns, old = c.turns, c.standing
    if "for now" in c.text:
        assert c.next.turn.spaces + c.next.turn.speed + sum(c["values"]) == int(c["speed"])
        return
    if c.claim.kind == "speed":
        assert c["speed"] == span(turn.speed for turn in turns)
    else:
        assert c["spaces"] == span(turn.car.distance - c.car.distance for turn in turns)
    if "without adding speed" in c.text:
        assert turns[0].speed == old.speed
    assert chance_of(turns, lambda turn: turn.spun) == c.claim.facts.get("spin", 0)
    had = len(old.corners) if old else 0
    if c.has("short_of"):
        assert all(len(turn.corners) == had for turn in turns)
        assert {c.corner_after(turn.car.distance).corner + 1 for turn in turns} == {c["short_of"]}
    if "short of corner" in c.text:
        assert c.claim.points_at == (f"corner {c['short_of']}",)
    if c.has("extra"):
        assert c["extra"] == span(turn.owed - old.owed for turn in turns)
    if c.has("passes"):
        passing = [turn for turn in turns if set(c.named_corners()) <= set(numbers(turn)[had:])]
        assert chance_of(passing, bool) == c["passes"]
        assert c["owed"] == span(turn.owed for turn in passing)
        assert not c.has("limit") or c["limit"] == limit_met(min(passing, key=lambda turn: turn.speed))


def no_play_is_safer(c):
    state = after(c.state, c.move)[0]
    state.cars[c.car.seat].gear, state.step, state.to_move = c.move.args[0], "play", c.car.seat
    state.cars[c.car.seat].chosen = ()
    risk = chance_of(c.turns, lambda turn: turn.spun), sum(turn.chance * turn.owed for turn in c.turns)
    for play in MACHINE.steps["play"].moves(state, c.car.seat):
        turns = endings(until_reveal(c.state, c.move, play.args, True))
        assert (chance_of(turns, lambda turn: turn.spun), sum(turn.chance * turn.owed for turn in turns)) >= risk


@checks("spin")
def spin(c):
    spun = [turn for turn in c.turns if turn.spun]
    first = min(spun, key=lambda turn: turn.speed)
    assert chance_of(spun, bool) == c["spin"]
    assert (first.speed, first.owed, first.car.engine) == (c["speed"], c["owed"], c["heat"])
    assert c.named_corners() == numbers(first)
    assert all(turn.spun for turn in c.turns if turn.speed >= first.speed)
    assert "does not save" not in c.text or c.standing.spun
    assert not c.claim.is_disaster or c["spin"] >= 0.5
    assert "of the race" not in c.text or not first.after.cars[c.car.seat].on_track
    if c.has("is_safest"):
        no_play_is_safer(c)


@checks("corner cost")
def corner_cost(c):
    last = max(c.turns, key=lambda turn: turn.speed)
    assert not any(turn.spun for turn in c.turns)
    assert c["owed"] == span(sum(facts["paid"] for facts in turn.facts("corner.pay")) for turn in c.turns)
    assert (c["speed"], c.named_corners()) == (last.speed, numbers(last))
    assert not c.has("heat") or {turn.car.engine for turn in c.turns} == {c["heat"]}
    assert not c.has("over") or c["over"] == last.speed - limit_met(last)
    if c.has("is_safest"):
        no_play_is_safer(c)


@checks("free corner")
def free_corner(c):
    (turn,) = c.turns
    assert [(f["corner"], f["speed"]) for f in turn.facts("corner.safe")] == [(n, c["speed"]) for n in numbers(turn)]
    assert c.named_corners() == numbers(turn)


@checks("finish")
def finish(c):
    assert c["chance"] == chance_of(c.turns, lambda turn: turn.after.cars[c.car.seat].distance >= c.race.finish)


@checks("run-up")
def run_up(c):
    (end,) = {turn.car.distance for turn in c.turns}
    corner = c.corner_after(end)
    assert (c["count"], c["limit"]) == (c.race.track.to_corner(end), corner.limit)
    assert end + c["limit"] >= corner.line


@checks("press")
def press(c):
    deeds = [facts["deed"] for facts in c.turns[0].facts("season.press")]
    assert f"impressing the press at corner {c['corner']}" in deeds


def tows_for_nothing(turn):
    if not turn.tow:
        return False
    state = turn.checked.copy()
    state.step = "slipstream"
    MACHINE.settle(state)
    state.mover.distance += state.parts.slipstream  # as if it were not blocked
    return endings(state)[0].owed == turn.owed


@checks("tow")
def tow(c):
    assert c["chance"] == chance_of(c.turns, tows_for_nothing)
    assert not (c.standing and c.standing.tow)


@checks("tow lost")
def tow_lost(c):
    assert c.standing.tow and c.state.cars[c["rival"]].distance % c.race.track.spaces in {
        (c.car.distance + gap) % c.race.track.spaces for gap in (0, 1)
    }
    assert c["chance"] == chance_of(c.turns, lambda turn: not turn.tow and turn.car.distance < c.race.finish)


@checks("keeps tow")
def keeps_tow(c):
    assert c.turns[0].tow and (c.state.cars[c["rival"]].distance - c.car.distance) % c.race.track.spaces < 2


@checks("double shift")
def double_shift(c):
    state = until_reveal(c.state, c.move, tuple(c.car.hand[:1]), True)
    state = after(state, Move("continue"))[0] if c.move.verb == "play" else state
    assert (c["heat"], state.cars[c.car.seat].engine) == (c.car.engine, c.car.engine - 1)


@checks("cluttered")
def cluttered(c):
    cards = tuple(sorted(c.car.hand, key="heat".__eq__)[: c["gear"]])
    (turn,) = c.play(c.move, cards)
    assert turn.facts("play.cluttered") and turn.car.distance == c.car.distance
    assert c["playable"] == c["gear"] - cards.count("heat")


@checks("overshift")
def overshift(c):
    for turn in c.turns:
        first, *lost = turn.facts("tournament.unpaid")
        assert first["gear"] == c["gear"] and bool(lost) == ("at random" in c.text)


@checks("unpaid")
def unpaid(c):
    assert c["chance"] == chance_of(c.turns, lambda turn: turn.facts("garage.unpaid"))


@checks("cooling", "no cooling")
def cooling(c):
    for turn in c.turns:
        assert c.car.hand.count("heat") - turn.car.hand.count("heat") == c["cooled"]


@checks("high gear")
def high_gear(c):
    for turn in c.turns:
        corner = c.corner_after(turn.car.distance)
        assert (turn.car.gear, turn.car.gear - 1) == (c["gear"], c["fewest"])
        assert (corner.corner + 1, corner.limit) == (c["corner"], c["limit"])


@checks("heat cost")
def card_heat(c):
    assert {sum(facts["paid"] for facts in turn.facts("garage.heat")) for turn in c.turns} == {c["due"]}


@checks("sponsor spent")
def sponsor_spent(c):
    assert c["count"] == sum(card.startswith("sponsor") for card in c.turns[0].car.played)


@checks("stress")
def stress(c):
    for turn in c.turns:
        assert turn.car.hand.count("stress") == c.car.hand.count("stress") - c["count"]
        assert not (c["is_safe"] and turn.owed)


def holds(hand, kept):
    return all(hand.count(card) >= kept.count(card) for card in kept)


@checks("keeps fast", "keeps slow", "no slow card")
def keeps(c):
    for turn in c.turns:
        corner, hand = c.corner_after(turn.car.distance), turn.car.hand
        if c.claim.kind == "keeps fast":
            assert holds(hand, c["kept"]) and (corner is None or corner.line - turn.car.distance > 8)
            continue
        assert ([corner.corner + 1], corner.limit) == (c.named_corners(), c["limit"])
        if c.claim.kind == "keeps slow":
            assert holds(hand, c["kept"])
        else:
            sure = [c.cards[card] for card in hand if not c.cards[card].flips]
            assert all(speed > c["slow"] for card in sure for speed in card.speeds)


@checks("price")
def price(c):
    paid = [sum(f["paid"] for f in turn.facts("react.boost") if "paid" in f) for turn in c.turns]
    assert c["price"] == (paid[0] if c.move.verb == "boost" else c.cards[c.move.args[0]].heat)
    assert (c["heat"], c["corners"]) == (c.car.engine, sum(line > c.car.distance for line in c.race.lines))


@checks("seen boost")
def seen_boost(c):
    assert (c["price"], c["speed"]) == (c.car.engine - c.next.mover.engine, c.state.turn.speed)
    assert not c["is_safe"] or not any(turn.owed for turn in c.turns if not turn.facts("garage.unpaid"))


@checks("adds speed")
def adds_speed(c):
    assert c["speed"] == c.state.turn.speed
    assert c.next.turn.speed + c.next.turn.spaces + c.next.turn.flips > c["speed"]


@checks("blocked")
def blocked(c):
    assert all(turn.facts("move.blocked") and turn.car.distance == c.car.distance for turn in c.turns)


@checks("cool")
def cool(c):
    assert (c.next.mover.engine, c.next.mover.hand.count("heat")) == (c["heat"], c.car.hand.count("heat") - 1)
    assert "cannot save" not in c.text or c.standing.spun


@checks("cool to pay")
def cool_to_pay(c):
    fails = [
        chance_of(endings(c.state, cools=cools), lambda turn: turn.spun or turn.facts("garage.unpaid"))
        for cools in (True, False)
    ]
    assert fails == [0, 1]
    assert c["owed"] == sum(event.facts.get("paid", 0) for event in c.standing.events)


def stands_as_said(c):
    corner = c.corner_after(c.car.distance)
    assert c["count"] == (c.race.track.to_corner(c.car.distance) if corner else None)
    assert corner is None or c.named_corners() == [corner.corner + 1]
    assert "limit is" not in c.text or f"limit is {corner.limit}" in c.text


@checks("stands")
def stands(c):
    stands_as_said(c)
    assert c.turns[0].car.distance + c["to_go"] == c.race.finish


@checks("cooling unused", "reduce unused")
def unused(c):
    state, move, count = c.state, Move("cool" if "cool" in c.claim.kind else "reduce"), 0
    while state.step == "react" and move in MACHINE.moves(state):
        state, count = after(state, move)[0], count + 1
    assert count == c["count"]


@checks("adrenaline unused")
def adrenaline_unused(c):
    (turn,) = c.play(Move("adrenaline"))
    assert (turn.car.distance, turn.owed) == (c.car.distance + 1, c.standing.owed)


@checks("boost unused", "boost wasted")
def boost_unused(c):
    turns, paid = c.play(Move("boost")), c.car.engine - after(c.state, Move("boost"))[0].mover.engine
    assert chance_of(turns, lambda turn: turn.spun) == c.claim.facts.get("spin", 0)
    if c.has("cost"):
        assert c["cost"] == span(paid + turn.owed - c.standing.owed for turn in turns)
    if "free here" in c.text:
        assert not paid and all(turn.owed == c.standing.owed for turn in turns)
    assert not c.has("corners") or c["corners"] == sum(line > c.car.distance for line in c.race.lines)


@checks("holds back", "tow unused")
def staying(c):
    (turn,) = c.play(Move("slipstream"))
    if c.claim.kind == "tow unused":
        assert (turn.car.distance - c.car.distance, turn.owed) == (c["gain"], c.standing.owed)
    else:
        assert (turn.spun, turn.owed - c.standing.owed, turn.speed) == (c["spins"], c["extra"], c["speed"])
        assert c.named_corners() == numbers(turn)[len(c.standing.corners) :]


@checks("discard", "ends", "holds")
def discarding(c):
    stands_as_said(c)
    assert not c.has("kept") or holds(c.car.hand, c["kept"])
    assert not c.has("gear") or (c["gear"], c["heat"]) == (c.car.gear, c.car.engine)
    assert not c.has("name") or c.next.mover.discard[-1] == c.move.args[0]


@checks("draw", "bad draw")
def draw(c):
    if "draws" not in c.played:
        c.played["draws"] = draws(c.next, c.car.seat)
    old, total = c.cards[c.move.args[0]], 0
    for name, chance in c.played["draws"].items():
        speeds = () if c.cards[name].flips else c.cards[name].speeds
        if c.claim.kind == "bad draw":
            total += chance * (name in ("heat", "stress"))
        else:
            total += chance * any(n > old.speeds[0] if c["way"] == "faster" else n < old.speeds[0] for n in speeds)
    assert total == c["chance"]


@checks("refresh", "no refresh")
def refresh(c):
    if c.move.verb == "end":
        state = after(c.next, Move("continue"))[0]
        assert not state.cars[c.car.seat].top[len(c.car.top) :]
    else:
        assert c.next.mover.top[0] == c.move.args[0]
        assert not c["draws_it"] or len(c.car.hand) < c.race.hand


@checks("reduce")
def reduce(c):
    assert c.next.mover.hand.count("stress") == c.car.hand.count("stress") - 1


@checks("salvage")
def salvage(c):
    assert len(c.next.mover.deck) == c["size"] and c.move.args[0] in c.next.mover.deck


@checks("scrap", "pay", "cannot pay")
def compulsory(c):
    (event, *_) = after(c.state, c.move)[1]
    assert MACHINE.objection(c.state, Move("done")) is not None and c["heat"] == c.car.engine
    fact, said = {"scrap": ("count", "count"), "pay": ("paid", "due"), "cannot pay": ("owed", "due")}[c.claim.kind]
    assert event.facts[fact] == c[said]
    if c.claim.facts.get("can_cool"):
        assert sum(e.facts.get("engine", 0) >= c["due"] for e in endings(c.state)[0].events)


SYMBOLS = ("cool", "reduce", "slip", "salvage", "direct", "refresh", "accelerate", "heat", "scrap")


@checks("card speed", "card limit", "extra heat", "gives up", "keeps upgrades", *(f"card {s}" for s in SYMBOLS))
def upgrade(c):
    owned, card = c.next.cars[c.car.seat].upgrades, c.cards[c["card"]]
    change = owned.count(card.id) - c.car.upgrades.count(card.id)
    assert change == {"take": 1, "swap": -1 if c.claim.kind == "gives up" else 1}.get(c.move.verb, change)
    assert card.id in owned or change < 0
    assert all(c[symbol] == getattr(card, symbol) for symbol in SYMBOLS)
    lowest, highest = min(card.speeds, default=0) + card.flips, max(card.speeds, default=0) + 4 * card.flips
    assert c["range"] == span((lowest, highest))
    if (symbol := c.claim.kind.removeprefix("card ")) in (*SYMBOLS, "limit"):
        assert getattr(card, symbol)
    assert ("raises" in c.text) <= (card.limit > 0) and ("lowers" in c.text) <= (card.limit < 0)
    assert ("adds a heat card" in c.text) == card.is_heat
