"""A game in progress: the one interface that lessons, bots and scripts all play through."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random
from typing import Any, Generic

from rulebook.core.engine import Engine, S, Setup
from rulebook.core.errors import (
    BadData,
    IllegalMove,
    Refusal,
    RulebookError,
    UnreadableMove,
    quoted,
)
from rulebook.core.events import Event, seen_by
from rulebook.core.files import PathLike, write_text
from rulebook.core.luck import Dealer, Luck, Run, read_seed
from rulebook.core.moves import CHANCE, Move, nearest_move, read_move
from rulebook.core.positions import View, write_position
from rulebook.core.record import Entry, Step, save_text
from rulebook.core.values import Value


class Game(Generic[S]):
    """Make one with `rulebook.new_game`, `rulebook.from_position` or `rulebook.load`."""

    __slots__ = (
        "_drawn",
        "_filed",
        "_legal",
        "_unfiled",
        "engine",
        "is_over",
        "luck",
        "manual",
        "notice",
        "setup",
        "state",
    )
    state: S
    is_over: bool
    _drawn: int
    _filed: Step
    _unfiled: list[Entry]
    """What has happened since `_filed`. A playout never looks back, so it never pays for `Step`s."""
    _legal: list[Move] | None

    def __init__(self, engine: Engine[S, Any], setup: Setup[Any], luck: Luck, step: Step, manual: bool) -> None:
        self.engine = engine
        self.setup = setup
        self.luck = luck
        self.manual = manual
        self.notice: str | None = None
        """Why a loaded game's earlier moves are read-only, if they are."""
        self.go_to(step)

    @classmethod
    def begin(
        cls,
        engine: Engine[S, Any],
        setup: Setup[Any],
        state: S,
        seed: int,
        manual: bool = False,
        earlier: Sequence[Event] = (),
    ) -> Game[S]:
        """A game from `state`, whose log starts with the `earlier` events."""
        game = cls(engine, setup, Luck(seed), Step.first(state, earlier), manual)
        if not manual and state.to_move == CHANCE:
            game.advance(None)
        return game

    @property
    def name(self) -> str:
        return self.engine.name

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def to_move(self) -> int | None:
        """A seat, `CHANCE` (only with `chance="manual"`), or None once the game is over."""
        return self.state.to_move

    @property
    def phase(self) -> str:
        return self.state.phase

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.winners

    @property
    def step(self) -> Step:
        """The latest step of the record."""
        if self._unfiled:
            self._filed, self._unfiled = self._filed.followed_by(self._unfiled), []
        return self._filed

    def legal_moves(self) -> list[Move]:
        """Every move that `play` takes now; for chance, the outcomes."""
        legal = self._legal
        if legal is None:
            seat = self.state.to_move
            if seat is None or seat == CHANCE:
                return list(self.outcomes())
            moves = self.engine.moves
            legal = self._legal = moves(self.state)
        return [*legal]

    def outcomes(self) -> dict[Move, Fraction]:
        """The exact chance of each outcome when chance is to move; otherwise empty."""
        if self.state.to_move != CHANCE:
            return {}
        verb, pile = self.engine.chance(self.state)
        return {Move(verb, (item,)): Fraction(copies, len(pile)) for item, copies in Counter(pile).items()}

    def why_not(self, move: Move | str) -> Refusal | None:
        """None if the move is legal; otherwise the rule that it breaks, and how."""
        try:
            self.allowed(move)
        except IllegalMove as error:
            return Refusal(error.rule, error.message)
        return None

    def play(self, move: Move | str) -> list[Event]:
        """Make a move, or raise `IllegalMove`. Returns what happened, as the mover saw it."""
        legal = self._legal
        if legal is None or type(move) is not Move or move not in legal:
            move = self.allowed(move)
        state = self.state
        seat = state.to_move
        if seat == CHANCE:
            return [*self.advance(move)]
        # `advance` for a player's move, written out because a playout spends its time here.
        apply = self.engine.apply
        events = apply(state, move)
        self._legal = None
        outcomes = self._draw(events) if state.to_move == CHANCE and not self.manual else ()
        self.is_over = state.to_move is None
        self._unfiled.append((seat, move, outcomes, events, self._drawn))
        for event in events:
            if event.seen_by is not None and seat not in event.seen_by:
                return seen_by(events, seat)
        return [*events]

    def roll(self) -> list[Event]:
        """With `chance="manual"`: let the seed choose the outcome of this one chance step."""
        if self.state.to_move != CHANCE:
            raise RulebookError("There is nothing to roll or draw now.")
        verb, pile = self.engine.chance(self.state)
        return [*self.advance(Dealer(self.luck, self._drawn).pick(verb, pile))]

    def undo(self) -> None:
        """Take back the last `play`, with any chance that followed it."""
        if self.step.parent is None or self.step.move is None:
            raise RulebookError("There is no move to take back.")
        self.go_to(self.step.parent)

    def copy(self) -> Game[S]:
        """An independent game with the same past and the same luck to come."""
        twin: Game[S] = object.__new__(Game)
        twin.engine, twin.setup, twin.luck, twin.manual = self.engine, self.setup, self.luck, self.manual
        twin._filed, twin._unfiled, twin._drawn = self.step, [], self._drawn
        twin.notice, twin._legal, twin.is_over = self.notice, self._legal, self.is_over
        twin.state = self.state.copy()
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game[S]:
        return self.copy()

    def view(self, seat: int | None) -> View[S]:
        """What `seat` may know. None is an onlooker, who knows only what is public."""
        seat = self._seat(seat)
        return View(self.engine, self.setup, seat, self.engine.mask(self.state, seat))

    def open_view(self) -> View[S]:
        """The table with every secret showing, for teaching."""
        return View(self.engine, self.setup, None, self.state.copy())

    def log(self, seat: int | None) -> list[Event]:
        """The events so far, as `seat` saw them. None is an onlooker."""
        return seen_by(self.open_log(), self._seat(seat))

    def open_log(self) -> list[Event]:
        """The events so far, with every secret showing. Setting up a position by hand starts a new log."""
        steps = self.step.line()
        start = max(index for index, step in enumerate(steps) if step.is_staged)
        return [event for step in steps[start:] for event in step.events]

    def sample(self, seat: int | None, seed: int | None = None) -> Game[S]:
        """A game that fits this seat's view and log, with the secrets and the luck dealt afresh."""
        seed = read_seed(seed)
        state = self.view(seat).state
        self.engine.fill(state, Random(seed))
        return Game.begin(self.engine, self.setup, state, seed, self.manual, self.log(seat))

    def position(self) -> dict[str, Any]:
        """The whole state, secrets included, as JSON-ready data that `from_position` takes."""
        return write_position(self.engine, self.setup, self.state)

    def save(self, path: PathLike) -> None:
        """Write a file that `rulebook.load` opens. A failure leaves any old file whole."""
        write_text(path, save_text(self))

    def __repr__(self) -> str:
        turn = {None: "over", CHANCE: "chance to move"}.get(self.to_move, f"seat {self.to_move} to move")
        return f"<{self.engine.title}, {self.players} players, {self.phase}: {turn}>"

    def allowed(self, move: Move | str) -> Move:
        """The legal move that `move` means, or `IllegalMove`."""
        engine, legal = self.engine, self.legal_moves()
        if self.is_over:
            raise IllegalMove(engine.end_rule, "The game is over.")
        if not isinstance(move, Move | str):
            raise UnreadableMove(engine.turn_rule, f"Expected a move or its notation, not {quoted(move)}.")
        if type(move) is Move and move in legal:
            return move
        notation = str(move)
        for candidate in legal:
            if notation.startswith(candidate.verb) and str(candidate) == notation:
                return candidate
        try:
            meant = read_move(notation, engine.grammar, engine.words(self.state))
        except BadData as error:
            cause = error.problem.partition(" Did you mean")[0].partition(" Choose from")[0]
            message = f"Cannot read {quoted(notation)}: {cause} {nearest_move(notation, legal)}"
            raise UnreadableMove(engine.turn_rule, message) from None
        if self.to_move != CHANCE:
            meant = engine.tidy(self.state, meant)
        if meant in legal:
            return meant
        refusal = None if self.to_move == CHANCE else engine.objection(self.state, meant)
        fallback = Refusal(engine.turn_rule, f"'{meant}' is not possible now. {nearest_move(notation, legal)}")
        raise IllegalMove(*(refusal or fallback))

    def advance(self, move: Move | None, forced: Iterable[Move | str] | None = None) -> list[Event]:
        """Record one step: a move known to be legal, then its chance, from the seed or as `forced`."""
        state = self.state
        seat = state.to_move
        events = [] if move is None else self.engine.apply(state, move)
        self._legal = None
        if seat == CHANCE and move is not None:
            self._drawn += 1
        outcomes: Sequence[Run] = ()
        if forced is not None:
            outcomes = self._force(forced, events)
        elif state.to_move == CHANCE and not self.manual:
            outcomes = self._draw(events)
        self.is_over = state.to_move is None
        self._unfiled.append((seat, move, outcomes, events, self._drawn))
        return events

    def _draw(self, events: list[Event]) -> list[Run]:
        """Take every pending chance step from the seed, adding to `events`."""
        state, engine, dealer = self.state, self.engine, Dealer(self.luck, self._drawn)
        chance, apply, quick = engine.chance, engine.apply, engine.quick_chance
        while state.to_move == CHANCE:
            if quick is not None and (told := quick(state, dealer)) is not None:
                events += told
            else:
                verb, pile = chance(state)
                events += apply(state, dealer.pick(verb, pile))
        self._drawn = dealer.place
        return dealer.runs

    def _force(self, forced: Iterable[Move | str], events: list[Event]) -> list[Move]:
        outcomes = []
        for notation in forced:
            if self.state.to_move != CHANCE:
                raise IllegalMove(self.engine.turn_rule, f"Chance has no {quoted(notation)} to make now.")
            outcomes.append(self.allowed(notation))
            events += self.engine.apply(self.state, outcomes[-1])
        self._drawn += len(outcomes)
        return outcomes

    def go_to(self, step: Step) -> None:
        """Put the game where it was after `step`."""
        self.state = step.state_after(self.engine.apply)
        self.is_over = self.state.to_move is None
        self._filed, self._unfiled, self._drawn = step, [], step.drawn
        self._legal = None

    def _seat(self, seat: int | None) -> int | None:
        if seat is None or (type(seat) is int and 0 <= seat < self.setup.players):
            return seat
        return Value(seat, ("seat",)).integer(0, self.setup.players - 1)
