"""One check for each case of each kind of claim. `m` is the moment, and `f` the claim's facts."""

from types import SimpleNamespace

from rulebook.blood_rage.engine import MACHINE
from rulebook.blood_rage.model.components import STATS
from rulebook.blood_rage.model.events import figure_name
from rulebook.blood_rage.model.figures import present, reserve, room, strength_of, strength_there
from rulebook.core.moves import Move
from tests.blood_rage import playing_out as out


def moment(state, move):
    """The true state, secrets and all, before and after a move."""
    seat, after = state.to_move, out.played(state, move)
    was, now = state.clans[seat], after.clans[seat]
    return SimpleNamespace(before=state, after=after, move=move, seat=seat, was=was, now=now, cards=state.parts.cards)


def shows(numbers, m, f):
    numbers = dict(enumerate(numbers)) if isinstance(numbers, list) else dict(numbers)
    mine = numbers.pop(m.seat, 0)
    return (f.mine, f.theirs) == (mine, max(numbers.values())) and numbers.get(f.rival, 0) == f.theirs


def stands(m, f):
    return shows(out.strengths(m.after, f.province), m, f)


def pillaging(state, seat, province):
    state = state.copy()
    state.phase, state.pillage, state.pending, state.turn = "action", None, (), seat
    state.clans[seat].rage = state.clans[seat].rage or 1
    state.pillaged = ()
    return out.played(state, Move("pillage", (province,)))


def pays(state, seat, f, province=None):
    """The reward named is what an unopposed pillage gives a lone warrior."""
    state = state.copy()
    for clan in state.clans:
        clan.figures, clan.valhalla = {}, ()
        clan.set_upgrades((), state.parts)
    province = province or f.province
    state.clans[seat].figures = {province: ("warrior",)}
    taken = pillaging(state, seat, province)
    while taken.pillage:
        out.step(taken)
    was, now = state.clans[seat], taken.clans[seat]
    raised = [stat for stat, old, new in zip(STATS, was.steps, now.steps, strict=True) if new > old]
    named = list(STATS) if "every stat" in f.reward else [stat for stat in STATS if stat in f.reward]
    return raised == named and (now.glory == was.glory or f.reward == f"{now.glory - was.glory} glory")


def open_reward(m, f):
    return f.province not in m.after.pillaged and pays(m.after, m.seat, f)


def everyone(m, state):
    return out.through_the_call(state, range(m.before.players))


def unopposed(m, province):
    return everyone(m, pillaging(m.before, m.seat, province)).pillage.fighters == (m.seat,)


def gathers(m, f):
    cards = getattr(f, "best", None) in (None, max((m.cards[card].bonus for card in m.was.hand), default=0))
    called = out.strengths(everyone(m, m.after), f.province)
    return shows(called, m, f) and cards and f.held == len(m.before.clans[f.rival].hand)


def avoids(m, f):
    return shows(out.strengths(everyone(m, m.before), f.province), m, f)


def wins_against(m, state, card, rival, other, adding=()):
    end = out.fought(state, {m.seat: card and card.id, rival: other}, adding)
    return end is not None and end.pillage.winner == m.seat


def true_hand(m, rival):
    return m.before.clans[rival].hand + m.before.clans[rival].face_down


def unstoppable(m, f, state):
    return all(wins_against(m, state, f.card, f.rival, other, [f.rival]) for other in true_hand(m, f.rival) or [None])


def alone(m, f):
    """The totals with my card and no other."""
    cards = dict.fromkeys(m.before.pillage.fighters) | {m.seat: f.card.id}
    end = out.fought(m.before, cards, until="late")
    while end.pending:
        out.step(end, out.answer(end))
    return shows(out.totals(end), m, f)


def stopped(m, f):
    """Each card named does stop it, and no other that the rival really holds does."""
    stoppers = {card.id for card in f.stoppers}
    tried = stoppers | set(true_hand(m, f.rival))
    return alone(m, f) and stoppers == {one for one in tried if not wins_against(m, m.before, f.card, f.rival, one)}


def saves(m, f):
    beats = [{o for o in true_hand(m, f.rival) if wins_against(m, m.before, c, f.rival, o)} for c in (f.card, f.best)]
    return beats[0] >= beats[1] and f.best.id in m.now.hand and f.bonus == f.best.bonus


def comes_back(m, f, winning):
    """Whether the card is in hand after a battle that is made to go one way."""
    state = m.before.copy()
    state.pillage.stage, state.pillage.winner = "cleanup", m.seat if winning else None
    state.clans[m.seat].hand, state.clans[m.seat].revealed = (), (f.card.id,)
    out.step(state)
    return f.card.id in state.clans[m.seat].hand


def showing(m, f):
    return shows(out.totals(m.after), m, f)


def was_ahead(m):
    totals = out.totals(m.before)
    return totals.pop(m.seat) > max(totals.values())


def dead(m):
    """The table once the figures in question have died."""
    if m.move.verb == "sacrifice" or m.before.step == "fate":
        return m.after
    state = m.after.copy()
    for figure, place in present(state, m.seat, state.pillage.province):
        state.ask("fate", m.seat, place, figure)
    while state.pending:
        out.step(state)
    return state


def released(state, seat):
    state = state.copy()
    state.age = 1
    return state.clans[seat].glory + out.glory_from(state, seat, "valhalla", "gifts")


def with_card(m, card):
    state = m.before.copy()
    state.clans[m.seat].set_upgrades((*m.was.upgrades, card.id), state.parts)
    return state


def payout(m, f):
    def to_the_end(state):
        state = state.copy()
        state.clans[m.seat].quests += tuple(card for card in m.was.hand if m.cards[card].kind == "quest")
        if f.card.effect == "board_glory":
            state.age = 3
        return out.glory_from(state, m.seat, "quest", "over" if state.age == 3 else "gifts")

    return to_the_end(with_card(m, f.card)) - to_the_end(m.before) == f.glory


def price(state, seat, card):
    state = state.copy()
    state.phase, state.turn, state.clans[seat].rage = "action", seat, 9
    return 9 - out.played(state, Move("upgrade", (card.id,))).clans[seat].rage


def quest_now(m, f, state=None):
    return out.quest_glory(state or m.before, m.seat, f.quest)


def quest_stands(m, f):
    return shows(out.strengths(m.before, f.province), m, f) and f.quest.region in (
        f.province,
        m.before.parts.regions.get(f.province),
    )


def quest_pays(m, f):
    state = m.before.copy()
    for clan in state.clans:
        clan.figures = {}
    if f.quest.region:
        state.clans[m.seat].figures = {f.province: ("warrior",)}
    else:
        state.clans[m.seat].valhalla = ("warrior",) * f.needed
    return quest_now(m, f, state) == f.glory


def lasting(m):
    """The table on which a card taken now would be used."""
    state = m.before.copy()
    if state.phase == "discard":
        del state.tokens[state.doom[0]]
    return state


def doom_change(m):
    return out.ragnarok_glory(m.after, m.seat) - out.ragnarok_glory(m.before, m.seat)


def toll(m, state):
    """Rivals only: a monster that the mover replaces may leave Valhalla."""
    dead = {seat: len(c.valhalla) - len(m.before.clans[seat].valhalla) for seat, c in enumerate(state.clans)}
    return {seat: n for seat, n in dead.items() if n and seat != m.seat}


def best_landing(m, f):
    figure = m.move.args[0]
    return sum(toll(m, out.played(m.after, Move("invade", (figure, f.province)))).values()) == f.dead


def raised(m, f):
    stat = STATS.index(f.stat)
    return (f.was, f.value, f.step) == (m.before.stat(m.seat, stat), m.after.stat(m.seat, stat), m.now.steps[stat] + 1)


def bonus_gain(m, state, since=None):
    return out.final_bonus(state, m.seat) - out.final_bonus(since or m.before, m.seat)


def one_more_step(m, f):
    state = m.after.copy()
    state.pending = ()
    state.ask("quest_step", m.seat)
    return bonus_gain(m, out.played(state, m.move), m.after) == f.glory


def won_bare(m, until):
    """The pillage is won, with no card or upgrade to add to it."""
    state = m.after.copy()
    state.pending, state.pillage.stage, state.pillage.winner = (), "reward", m.seat
    state.pillage.fighters = tuple(range(state.players))
    state.clans[m.seat].set_upgrades((), state.parts)
    while state.pillage and state.pillage.stage != until:
        out.step(state)
    return state


def battle_glory(m, f):
    gains = won_bare(m, "cleanup").clans[m.seat].gains
    return gains[-1].source == "battles" and gains[-1].glory == f.glory and pays(m.before, m.seat, f)


def ends_actions(m, f):
    return won_bare(m, "").step == "end-actions"


def no_turn(m):
    state = m.after.copy()
    state.pillage, state.pending, state.turn = None, (), m.seat
    return state.step != "action"


def nobody_else_fights(m, state):
    return out.through_the_call(state, ()).pillage.fighters == (state.pillage.by,)


def survivor(m, f):
    kept = [strength_there(m.before, m.seat, one.args[0], m.before.pillage.province) for one in MACHINE.moves(m.before)]
    state = m.after.copy()
    while state.pending and state.pending[0].kind == "fate":
        out.step(state)
    return f.most == max(kept) and out.strengths(state, state.pillage.province)[m.seat] == f.kept


def named(figures, f):
    return f.figure in map(figure_name, figures)


def in_play(m, f):
    return f.card.id == m.move.args[0] and f"{f.text}." == m.cards[f.card.id].text


def best_held(m):
    return max((m.cards[card].bonus for card in m.was.hand), default=0)


def rage_elsewhere(m):
    return sum(clan.rage for clan in m.before.clans) - m.was.rage


def upgrade_costs(m):
    return sum(m.cards[card].cost for card in m.now.hand)


def strength_everywhere(state, seat):
    return sum(out.strengths(state, province)[seat] for province in state.tokens)


def followers(m, f):
    state, count = m.after.copy(), 0
    while state.step == "march":
        out.step(state, MACHINE.moves(state)[0])
        count += 1
    return count == f.followers


def doom_kept(m, f):
    return f.province == m.before.doom[0] and out.ragnarok_glory(m.after, m.seat) == f.glory


def shut_out(m, f):
    return everyone(m, m.after).pillage.fighters == (m.seat,)


CHECKS = {
    "army.grows": lambda m, f: (f.count, f.horns) == (m.was.on_board + 1, m.after.stat(m.seat, 2)),
    "army.refused": lambda m, f: named(reserve(m.after, m.seat), f),
    "army.stays": lambda m, f: len(m.now.figures[f.place]) == f.count,
    "army.stronger": lambda m, f: (
        strength_everywhere(m.after, m.seat) - strength_everywhere(m.before, m.seat) == f.gain
    ),
    "bonus.near": lambda m, f: raised(m, f) and one_more_step(m, f),
    "bonus.none": lambda m, f: raised(m, f) and bonus_gain(m, m.after) == 0,
    "bonus.reached": lambda m, f: raised(m, f) and bonus_gain(m, m.after) == f.glory,
    "bonus.refused": lambda m, f: m.now.steps == m.was.steps,
    "bonus.reward": lambda m, f: bonus_gain(m, won_bare(m, "effects")) == f.glory,
    "card.carried": lambda m, f: m.now.hand == (f.card.id,) and (f.bonus, f.best) == (f.card.bonus, best_held(m)),
    "card.fallen": lambda m, f: quest_now(m, f) == f.glory and f.dead == len(m.was.valhalla),
    "card.impossible": lambda m, f: f.region not in map(m.before.parts.regions.get, lasting(m).tokens),
    "card.leading": lambda m, f: quest_stands(m, f) and quest_now(m, f, lasting(m)) == f.glory,
    "card.power": lambda m, f: in_play(m, f) and f.strength == f.card.strength,
    "card.spare": lambda m, f: f.card.bonus == f.bonus <= f.best == best_held(m),
    "card.strongest": lambda m, f: f.card.bonus == f.bonus > f.best == best_held(m),
    "card.trailing": lambda m, f: quest_stands(m, f) and not quest_now(m, f, lasting(m)),
    "card.unfallen": lambda m, f: quest_pays(m, f) and f.dead < f.needed,
    "card.vacant": lambda m, f: quest_pays(m, f) and not any(out.strengths(m.before, f.province)),
    "death.pays": lambda m, f: released(dead(m), m.seat) - released(m.before, m.seat) == f.glory,
    "doom.dies": lambda m, f: m.now.glory - m.was.glory == f.glory,
    "doom.enters": lambda m, f: doom_change(m) == f.glory and f.province == m.before.doom[0],
    "doom.flees": lambda m, f: doom_change(m) == -f.glory,
    "doom.leaves": lambda m, f: doom_change(m) == -f.glory and f.province == m.before.doom[0],
    "doom.stays": doom_kept,
    "ending.cuts": lambda m, f: ends_actions(m, f) and (f.mine, f.theirs) == (m.now.rage, rage_elsewhere(m)),
    "ending.strands": lambda m, f: ends_actions(m, f) and f.quest.id in m.now.hand and quest_now(m, f),
    "foothold.leads": lambda m, f: stands(m, f) and f.mine > f.theirs and open_reward(m, f),
    "foothold.plain": stands,
    "foothold.starts": lambda m, f: stands(m, f) and followers(m, f),
    "foothold.trails": lambda m, f: stands(m, f) and f.mine <= f.theirs and open_reward(m, f),
    "force.alone": shut_out,
    "force.avoids": avoids,
    "foothold.exposed": lambda m, f: (
        open_reward(m, f)
        and out.lead(m.after, m.seat, f.province) > 0
        and shows(out.strengths(everyone(m, pillaging(m.after, m.seat, f.province)), f.province), m, f)
    ),
    "force.gathers": gathers,
    "force.sure": lambda m, f: unstoppable(m, f, out.through_the_call(m.after, [f.rival])),
    "landing.free": lambda m, f: out.played(m.after, MACHINE.moves(m.after)[0]).clans[m.seat].on_board > m.now.on_board,
    "landing.none": lambda m, f: all(move.verb != "invade" for move in MACHINE.moves(m.after)),
    "odds.ahead": lambda m, f: showing(m, f) and f.mine > f.theirs,
    "odds.behind": lambda m, f: showing(m, f) and f.mine <= f.theirs,
    "odds.few": lambda m, f: stopped(m, f) and all(card.name in f.names for card in f.stoppers),
    "odds.figures": lambda m, f: shows(out.strengths(m.before, m.before.pillage.province), m, f),
    "odds.hopeless": lambda m, f: stopped(m, f) and set(true_hand(m, f.rival)) <= {card.id for card in f.stoppers},
    "odds.known": lambda m, f: stopped(m, f) and f.known in f.stoppers and f.known.id in true_hand(m, f.rival),
    "odds.late": lambda m, f: stopped(m, f) and not f.stoppers,
    "odds.many": lambda m, f: stopped(m, f) and f.stop == len(f.stoppers) < f.all,
    "odds.open": lambda m, f: alone(m, f) and not true_hand(m, f.rival),
    "odds.pads": lambda m, f: showing(m, f) and was_ahead(m),
    "odds.rough": alone,
    "odds.short": lambda m, f: showing(m, f) and f.mine <= f.theirs,
    "odds.sure": lambda m, f: alone(m, f) and unstoppable(m, f, m.before),
    "odds.turns": lambda m, f: showing(m, f) and f.mine > f.theirs and not was_ahead(m),
    "payout.counted": payout,
    "payout.discount": lambda m, f: all(
        price(m.before, m.seat, card) - price(with_card(m, m.cards[m.move.args[0]]), m.seat, card) == f.amount
        for card in f.cards
    ),
    "plunder.both": lambda m, f: all(
        name not in m.after.pillaged and out.strengths(m.after, name)[m.seat] for name in f.provinces
    ),
    "plunder.keeps": lambda m, f: out.lead(m.after, m.seat, f.province) > 0 and open_reward(m, f),
    "plunder.leaves": lambda m, f: (
        out.lead(m.before, m.seat, f.province) > 0 >= out.lead(m.after, m.seat, f.province) and open_reward(m, f)
    ),
    "plunder.spent": lambda m, f: set(f.provinces) <= set(m.after.pillaged),
    "prize.concedes": lambda m, f: (
        nobody_else_fights(m, m.after) and pays(m.before, f.pillager, f, m.before.pillage.province)
    ),
    "prize.contests": lambda m, f: (
        nobody_else_fights(m, m.before) and not nobody_else_fights(m, m.after) and pays(m.before, f.pillager, f)
    ),
    "prize.fought": battle_glory,
    "prize.free": lambda m, f: shut_out(m, f) and pays(m.before, m.seat, f),
    "prize.missed": lambda m, f: unopposed(m, f.province) and open_reward(m, f),
    "quest.dies": lambda m, f: not quest_now(m, f) and quest_now(m, f, dead(m)),
    "quest.gains": lambda m, f: not quest_now(m, f) and quest_now(m, f, m.after) == f.glory and stands(m, f),
    "quest.guards": lambda m, f: quest_now(m, f) and quest_now(m, f, m.after) and stands(m, f),
    "quest.keeps": lambda m, f: quest_now(m, f, m.after) == f.glory and out.lead(m.after, m.seat, f.province) > 0,
    "quest.loses": lambda m, f: quest_now(m, f) == f.glory and not quest_now(m, f, m.after),
    "quest.nears": lambda m, f: not quest_now(m, f, m.after) and stands(m, f),
    "quest.unlaid": lambda m, f: f.quest.id in m.now.hand and quest_now(m, f) == f.glory,
    "rage.costs": lambda m, f: (f.rage, f.rage - f.cost) == (m.was.rage, m.now.rage),
    "rage.ends": lambda m, f: no_turn(m),
    "rage.free": lambda m, f: m.now.rage == m.was.rage and f.strength == strength_there(m.after, m.seat, *m.move.args),
    "rage.idles": lambda m, f: no_turn(m) and f.province not in m.after.pillaged,
    "rage.keeps": lambda m, f: f.rage == m.now.rage == m.was.rage,
    "rage.none": lambda m, f: m.now.rage == m.was.rage,
    "rage.owed": lambda m, f: (f.owed, f.rage) == (upgrade_costs(m), m.before.stat(m.seat, 0)),
    "rage.passes": lambda m, f: f.rage == m.was.rage and no_turn(m),
    "rage.strands": lambda m, f: no_turn(m) and f.quest.id in m.now.hand and quest_now(m, f, m.after),
    "rage.timely": lambda m, f: m.now.rage == 1,
    "reach.centre": lambda m, f: (
        named(m.now.figures["Yggdrasil"], f)
        and any(name != "Yggdrasil" and name not in m.after.pillaged for name in m.after.tokens)
    ),
    "risk.figures": lambda m, f: len(dead(m).clans[m.seat].valhalla) - len(m.was.valhalla) == f.figures,
    "risk.trails": lambda m, f: stands(m, f) and f.mine <= f.theirs,
    "sacrifice.buys": lambda m, f: named(m.now.valhalla, f) and "raise" in [one.kind for one in m.after.pending],
    "slaughter.lands": lambda m, f: (sum(toll(m, m.after).values()), set(toll(m, m.after))) == (f.dead, set(f.victims)),
    "slaughter.offers": best_landing,
    "slot.replaces": lambda m, f: f.old.id in m.was.upgrades and f.old.id in m.after.discards,
    "stat.axes": raised,
    "stat.horns": lambda m, f: raised(m, f) and f.count == m.now.on_board,
    "stat.rage": lambda m, f: raised(m, f) and m.now.rage == m.was.rage and m.before.age < 3,
    "strength.lifts": lambda m, f: stands(m, f) and f.was == out.strengths(m.before, f.province)[m.seat],
    "strength.stands": stands,
    "strength.unopposed": lambda m, f: stands(m, f) and not f.theirs,
    "survivor.fled": lambda m, f: named(m.now.figures["Yggdrasil"], f) and m.now.rage == m.was.rage,
    "survivor.kept": survivor,
    "survivor.lost": lambda m, f: (
        named(m.now.valhalla, f) and f.strength == strength_of(m.before, m.seat, m.before.pending[0].figure)
    ),
    "survivor.saved": lambda m, f: named(m.now.figures[f.place], f) and m.now.valhalla == m.was.valhalla,
    "text.battle": in_play,
    "thrift.drops": lambda m, f: m.now.revealed == tuple(card.id for card in f.cards),
    "thrift.early": lambda m, f: f.card in m.before.parts.late_cards,
    "thrift.retains": lambda m, f: len(m.now.hand) > len(m.was.hand) and f.card.id in m.now.hand,
    "thrift.returns": lambda m, f: comes_back(m, f, winning=False),
    "thrift.saves": saves,
    "thrift.spends": lambda m, f: not comes_back(m, f, winning=True) and f.bonus == f.card.bonus,
    "thrift.wastes": lambda m, f: not comes_back(m, f, winning=True) and f.card.kind in f.use,
    "twin.quest": lambda m, f: [m.cards[card].region for card in m.now.hand].count(f.region) > 1,
    "village.last": lambda m, f: stands(m, f) and room(m.after, f.province) == 0 and m.after.step == "end-call",
}
