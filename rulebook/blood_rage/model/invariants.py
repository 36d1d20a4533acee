"""What holds in every position that the rules can reach."""

from __future__ import annotations

from collections import Counter

from rulebook.blood_rage.model.cards import SLOTS
from rulebook.blood_rage.model.components import AGES, ALL_STATS, DEALT, DRAFTED, HORNS
from rulebook.blood_rage.model.events import CLANS, figure_name
from rulebook.blood_rage.model.figures import room
from rulebook.blood_rage.model.secrets import in_play, located
from rulebook.blood_rage.model.state import PHASES, STAGES, State
from rulebook.blood_rage.phases.choices import KINDS
from rulebook.blood_rage.phases.gifts import picks_at_once, round_size
from rulebook.blood_rage.phases.pillage import is_in
from rulebook.blood_rage.phases.setting_up import RUINS, bare_provinces
from rulebook.core.errors import require


def _need(holds: object, rule: str, message: str) -> None:
    require(holds, f"blood_rage.{rule}", message)


def dooms_left(state: State) -> int:
    return AGES - state.age + (state.phase not in ("valhalla", "over"))


def check(state: State) -> None:
    check_table(state)
    _check_cards(state)


def check_table(state: State) -> None:
    """All that can be checked while cards are still hidden."""
    _check_map(state)
    for seat in range(state.players):
        _check_clan(state, seat)
    _check_draft(state)
    _check_pillage(state)
    _check_pending(state)
    _need(state.phase != "over" or state.age == AGES, "age.phases", f"The game only ends after age {AGES}.")


def _check_map(state: State) -> None:
    parts = state.parts
    extra = Counter(state.tokens.values()) - Counter([*parts.tokens, ALL_STATS])
    _need(not extra, "setup.tokens", f"There are not that many {', '.join(extra)} pillage tokens.")
    _need(set(state.pillaged) <= set(state.tokens), "setup.ruins", "A destroyed province has no token to pillage.")
    fated = state.doom + state.destroyed
    _need(len(set(fated)) == len(fated), "setup.doom", "Ragnarok takes a province only once.")
    if state.phase == "setup":
        ruins = RUINS[state.players]
        in_order = len(state.destroyed) == ruins if state.doom else len(state.destroyed) <= ruins
        untouched = state.age == 1 and not located(state) and not any(clan.figures for clan in state.clans)
        _need(
            in_order and untouched and len(state.doom) <= AGES and not (fated and bare_provinces(state)),
            "setup.ruins",
            f"Set-up lays the tokens, destroys {ruins} provinces and dooms {AGES}, before anything else.",
        )
    else:
        left = dooms_left(state)
        _need(len(state.doom) == left, "setup.doom", f"Ragnarok has {left} more to take, not {len(state.doom)}.")
    for name in parts.outer:
        _need(room(state, name) >= 0, "invade.villages", f"{name} holds only {parts.villages[name]} figures.")


def _check_clan(state: State, seat: int) -> None:
    clan, parts, name = state.clans[seat], state.parts, CLANS[seat]
    for place, figures in clan.figures.items():
        _need(place not in state.destroyed, "setup.ruins", f"Nobody can stand in {place}, which is destroyed.")
        afloat = place in parts.fjords
        _need(
            all((figure in parts.ships) == afloat for figure in figures),
            "invade.fjord",
            f"{name} in {place}: ships stay in fjords, and other figures on land.",
        )
    horns = state.stat(seat, HORNS)
    _need(clan.on_board <= horns, "invade.horns", f"{name} has {clan.on_board} figures out, but horns {horns}.")
    out = Counter(figure for figures in (clan.valhalla, *clan.figures.values()) for figure in figures)
    for figure, count in out.items():
        owned = {"warrior": parts.warriors, "leader": 1, "ship": 1}.get(figure, int(figure in clan.upgrades))
        _need(count <= owned, "setup.clans", f"{name} owns {owned} of the figure {figure_name(figure)}, not {count}.")
    for slot, count in Counter(parts.cards[card].slot for card in clan.upgrades).items():
        _need(count <= SLOTS[slot], "upgrade.slots", f"{name} has {count} {slot} upgrades; {SLOTS[slot]} fit.")
    _need(clan.rage >= 0 and clan.glory >= 0, "action.rage", f"{name}'s rage and glory cannot be negative.")
    _need(
        not clan.quests or state.phase in ("action", "discard", "quest"),
        "quest.commit",
        "Quests are laid in the action phase, and are gone after the quest phase.",
    )
    if PHASES.index(state.phase) > PHASES.index("discard") or state.dealing:
        most = 0 if state.age == (1 if state.dealing else AGES) else 1
        _need(len(clan.hand) <= most, "discard.keep", f"{name} can have kept {most} here, not {len(clan.hand)} cards.")


def _check_draft(state: State) -> None:
    sizes = [len(clan.pack) for clan in state.clans]
    if state.phase != "gifts":
        _need(
            not any(sizes) and not state.dealing, "gifts.draft", "Cards are only dealt and drafted in the gifts phase."
        )
    elif state.dealing:
        dealt = sum(sizes)
        in_order = [min(DEALT, max(0, dealt - DEALT * seat)) for seat in range(state.players)]
        _need(sizes == in_order and sizes[-1] < DEALT, "gifts.deal", f"Each clan in turn is dealt {DEALT} cards.")
    else:
        take = picks_at_once(state)
        start = round_size(state)
        picked = start * state.players - sum(sizes)
        in_order = [start - min(take, max(0, picked - take * seat)) for seat in range(state.players)]
        _need(
            sizes == in_order and DEALT - DRAFTED < start <= DEALT,
            "gifts.draft",
            f"Packs of {sizes} cards do not fit a draft in which each clan in turn picks {take}.",
        )


def _check_pillage(state: State) -> None:
    battle = state.pillage
    stage = battle.stage if battle else ""
    for seat, clan in enumerate(state.clans):
        fighting = battle is not None and seat in battle.fighters
        _need(
            len(clan.face_down) <= (fighting and stage == "cards")
            and (not clan.revealed or (fighting and stage in STAGES[STAGES.index("late") : STAGES.index("aftermath")])),
            "battle.card",
            f"{CLANS[seat]}'s played cards do not fit this stage of a battle.",
        )
    if battle is None:
        return
    _need(state.phase == "action", "pillage.start", "A pillage only happens in the action phase.")
    _need(battle.province in state.tokens, "setup.ruins", f"{battle.province} is destroyed.")
    _need(
        is_in(state, battle.by, battle.province) if stage == "call" else battle.by in battle.fighters,
        "pillage.start",
        f"{CLANS[battle.by]} needs a figure in {battle.province}, or a ship beside it, to pillage it.",
    )
    _need(
        len(set(battle.fighters)) == len(battle.fighters) >= 2 * (stage in ("cards", "late")),
        "pillage.uncontested",
        "A battle needs two or more different clans.",
    )
    _need(
        battle.winner is None or (battle.winner in battle.fighters and stage not in ("cards", "late")),
        "battle.strength",
        "The winner is one of the clans that fight, and is known only once strength is compared.",
    )


def _check_pending(state: State) -> None:
    for choice in state.pending:
        kind = KINDS[choice.kind]
        _need(
            state.phase == ("quest" if choice.kind == "quest_step" else "action")
            and (state.pillage is not None or "battle" not in kind.needs)
            and not (state.pillage and state.pillage.stage == "call")
            and (choice.kind != "strike" or choice is state.pending[-1])
            and choice.to not in {*state.destroyed, choice.place or None},
            kind.rule,
            f"The choice '{choice.kind}' cannot arise here.",
        )


def _check_cards(state: State) -> None:
    cards = state.parts.cards
    for word in located(state) - in_play(state):
        card = cards[word]
        _need(card.age <= state.age, "gifts.deal", f"{card} belongs to age {card.age}, and this is age {state.age}.")
        copies = in_play(state)[word]
        _need(False, "setup.decks", f"With {state.players} players, the number of {card} ({word}) cards is {copies}.")
    for clan in state.clans:
        _need(
            all(cards[card].kind == "quest" for card in clan.quests), "quest.commit", "Only a quest can be laid as one."
        )
        _need(
            all(cards[card].age == state.age for card in clan.pack), "gifts.deal", "A pack holds only this age's cards."
        )
    if state.dealing:
        wanted = sum(DEALT - len(clan.pack) for clan in state.clans)
        _need(len(state.deck) >= wanted, "gifts.deal", "There are not enough cards left to finish the deal.")
