"""What is true of every position that the rules can reach."""

from __future__ import annotations

from rulebook.core.errors import require
from rulebook.fired_up.model.components import HAND_SIZE, MORALES, ROUNDS, SLOTS
from rulebook.fired_up.model.events import COLOURS
from rulebook.fired_up.model.state import KEPT, MOST_STORED, State, Turn, dice_pool, fighter_count
from rulebook.fired_up.model.strength import dice_counts
from rulebook.fired_up.phases.turns import held_moves


def check(state: State) -> None:
    _check_setup(state)
    _check_fighters(state)
    _check_cards(state)
    _check_bets(state)
    _check_dice(state)
    _check_turn(state)
    _check_battle(state)


def _check_setup(state: State) -> None:
    wanted, present = fighter_count(len(state.seats)), len(state.fighters)
    message = f"{len(state.seats)} players use {wanted} fighters; this step cannot have {present}."
    require(present < wanted if state.step == "fighters" else present == wanted, "fired_up.setup.arena", message)
    if state.phase == "set-up":
        dealt = tuple(state.bet_cards)
        in_order = dealt == SLOTS[: len(dealt)] and len(dealt) < (len(SLOTS) if state.step == "bets" else 1)
        require(in_order, "fired_up.setup.bets", "The bets are dealt after the fighters: early, mid, then late.")
        unplayed = state.round == 1 and not (state.bets or state.bet_winners or state.discard)
        unhurt = not any(fighter.fallen for fighter in state.fighters.values())
        require(unplayed and unhurt, "fired_up.round.order", "Nothing is played during set-up.")
    if state.step == "over":
        message = f"The game ends only after round {ROUNDS}, or with at most one fighter standing."
        require(state.round == ROUNDS or len(state.speed_order) < 2, "fired_up.end.game", message)
    elif state.phase == "influence":
        require(len(state.speed_order) > 1, "fired_up.end.game", "A round needs two standing fighters.")


def _check_fighters(state: State) -> None:
    for name, fighter in state.fighters.items():
        if state.step != "fighters":
            require(fighter.facing != name, "fired_up.die.rotate", f"{name} cannot face itself.")
        if fighter.fallen:
            continue
        if state.phase == "influence":
            message = f"{name} faces {fighter.facing}, who is eliminated: clean-up would have turned it."
            require(fighter.facing in state.speed_order, "fired_up.cleanup.rotate", message)
            continue
        message = f"{name} has thumbs beside it, which are there only until the morale check."
        require(not (fighter.cheers or fighter.boos), "fired_up.morale.check", message)
        for stat, track in fighter.board.tracks.items():
            cap = track.caps[fighter.morale]
            message = f"With {MORALES[fighter.morale]} morale, {name}'s {stat} is at most {cap} in battle."
            require(fighter.stat(stat) <= cap, "fired_up.morale.cap", message)


def _check_cards(state: State) -> None:
    cards = [*state.discard, *(card for seat in state.seats for card in seat.hand + seat.aside)]
    twice = sorted({card for card in cards if cards.count(card) > 1})
    require(not twice, "fired_up.setup.players", f"There is only one of each highlight: {', '.join(twice)}.")
    for number, seat in enumerate(state.seats):
        hand, aside = len(seat.hand), len(seat.aside)
        if state.phase == "set-up":
            fits = hand == aside == 0
        elif state.step == "deal":
            fits = aside == 0 and (number > state.seat or (hand == HAND_SIZE) == (number < state.seat))
        elif state.step == "keep" and number >= state.seat:
            fits = (hand, aside) == (HAND_SIZE, 0)
        else:
            fits = aside == HAND_SIZE - KEPT and (hand == KEPT if state.phase == "influence" else hand <= KEPT)
        message = f"{COLOURS[number]} cannot have {hand} highlights in hand and {aside} aside at this step."
        require(fits, "fired_up.highlight.keep", message)
    if state.step == "deal":
        require(state.deck, "fired_up.cleanup.reshuffle", "There is no highlight left to draw.")


def _check_bets(state: State) -> None:
    cards = {(bet.seat, bet.fighter) for bet in state.bets}
    require(len(cards) == len(state.bets), "fired_up.bet.once", "A player has bet twice on one fighter.")
    rounds = [*(bet.round for bet in state.bets), state.round]
    message = "List the bets in the order placed, and none from a round still to come."
    require(rounds == sorted(rounds), "fired_up.bet.place", message)
    message = "The late bet is decided only at the end of the game."
    require(state.step == "over" or "late" not in state.bet_winners, "fired_up.bet.late", message)


def _check_dice(state: State) -> None:
    pool = dice_pool(len(state.seats), len(state.fighters) - len(state.speed_order))
    for number, seat in enumerate(state.seats):
        if state.step == "morale" or state.phase in ("battle", "clean-up", "over"):
            require(not seat.dice, "fired_up.turn.skip", "The influence phase lasts until all dice are spent.")
        elif state.phase == "influence":
            message = f"{COLOURS[number]} has {seat.dice} dice, but players get {pool} this round."
            require(seat.dice <= pool, "fired_up.cleanup.dice", message)
    rule, supply = "fired_up.two_players.supply", (*state.supply, state.turn.taken)
    require(len(set(supply)) == len(supply), rule, "The supply has one die of each face.")
    used = state.supply or state.turn.used_supply or any(seat.supply_used for seat in state.seats)
    require(len(state.seats) == 2 or not used, rule, "Only a two-player game has a supply of dice.")


def _check_turn(state: State) -> None:
    turn, seat, rule = state.turn, state.seats[state.seat], "fired_up.turn.spend"
    if state.step not in ("roll", "spend"):
        require(turn == Turn(), rule, "Only the steps 'roll' and 'spend' have a turn under way.")
        return
    message = f"A player has only {MOST_STORED} social tokens."
    require(turn.just_stored <= seat.stored <= MOST_STORED - turn.recalled, "fired_up.die.store", message)
    counted = turn.used_supply <= bool(seat.supply_used) and bool(turn.taken) <= turn.used_supply
    require(counted, "fired_up.two_players.supply", "A supply die that was taken counts as used.")
    acted = turn.influenced or turn.held or turn.just_stored
    require(turn.spent or not acted, rule, "This turn has already spent a die, so `spent` must be true.")
    listed = {turn.fighter, turn.held_for} <= {None, *turn.influenced}
    once = len(set(turn.influenced)) == len(turn.influenced)
    require(listed and once, "fired_up.turn.one_fighter", "`influenced` lists each fighter of this turn once.")
    for name in turn.influenced:
        fighter = state.fighters[name]
        message = f"{name} cannot be influenced this turn."
        require(fighter.influence and not fighter.fallen, "fired_up.turn.influence", message)
    if turn.held:
        fits = (turn.doubled or turn.multitasked) and 1 <= turn.held_icons <= 1 + turn.doubled
    else:
        fits = not (turn.held_icons or turn.doubled or turn.multitasked or turn.held_for)
    require(fits, "fired_up.die.double_uses", "A held die has one icon if multitasked, up to two if doubled.")
    if state.step == "roll":
        message = "A roll needs a die still to be rolled, and comes before any spending."
        require(len(turn.dice) < seat.dice and not turn.spent, "fired_up.turn.roll", message)
    else:
        require(turn.dice or turn.spent, "fired_up.turn.skip", "A turn needs dice: state them in `turn.dice`.")
        require(not turn.held or held_moves(state, turn.held), "fired_up.turn.no_effect", "The held die has no use.")


def _check_battle(state: State) -> None:
    rule = "fired_up.battle.order"
    require(len(set(state.attacked)) == len(state.attacked), rule, "A fighter attacks once a round.")
    fighting = state.phase in ("battle", "clean-up") and state.step != "start"
    require(fighting or not state.attacked, rule, "No fighter has attacked yet at this step.")
    rolled = len(state.attack_roll), len(state.defence_roll)
    if state.position_step not in ("dice", "fight", "injuries"):
        require(rolled == (0, 0), "fired_up.battle.dice", "Battle dice are on the table only in a battle.")
        return
    require(state.attacker, rule, "Every fighter has attacked, so no battle is under way.")
    attacker, defender = state.duel
    require(not defender.fallen, "fired_up.battle.skip", f"{attacker.name} faces an empty space.")
    attack, defence = dice_counts(state, attacker, defender)
    unfinished = state.position_step == "dice" and rolled[0] <= attack and rolled[1] <= defence
    message = f"{attacker.name} rolls {attack} dice and {defender.name} {defence}, not {rolled[0]} and {rolled[1]}."
    require(unfinished or rolled == (attack, defence), "fired_up.battle.dice", message)
