"""A game in progress, and a seat's view of it: the interface that lessons, bots and scripts all play through."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from fractions import Fraction
from random import Random
from typing import Any, Generic

from rulebook.core import pickling, tables
from rulebook.core.boards import text_board
from rulebook.core.components import without_labels
from rulebook.core.disk import PathLike, write_text
from rulebook.core.editions import edition
from rulebook.core.engine import Engine, Setup
from rulebook.core.errors import IllegalMove, Refusal, RulebookError, quoted
from rulebook.core.events import Event, Log, seen_by
from rulebook.core.luck import Dealer, Luck, read_seed
from rulebook.core.machine import S
from rulebook.core.moves import CHANCE, Move
from rulebook.core.notation import meant_move
from rulebook.core.positions import write_position
from rulebook.core.record import Entry, Played, decisions
from rulebook.core.saving import save_text
from rulebook.core.showing import Bundle, History, Moves, Odds, Rows, Types, shown
from rulebook.core.values import Value


class Game(Generic[S]):
    """A game in progress, with every secret and all of its past.

    Make one with `rulebook.new_game`, `rulebook.from_position` or `rulebook.load`. Seats count from 0.
    """

    def __init__(
        self, engine: Engine[S, Any], setup: Setup[Any], luck: Luck, entry: Entry, manual: bool, state: S | None = None
    ) -> None:
        self.engine = engine
        self.setup = setup
        self.luck = luck
        self.manual = manual
        self.notice: str | None = None
        """Why a loaded game's earlier moves are read-only, if they are."""
        self.entry = entry
        """The latest entry of the record."""
        self.state: S = entry.state_after(engine.machine) if state is None else state
        self._legal: list[Move] | None = None
        engine.lend_log(self.state, self._public_log)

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
        game = cls(engine, setup, Luck(seed), Entry.first(state, earlier), manual)
        if not manual and state.to_move == CHANCE:
            game.advance(None)
        return game

    @property
    def name(self) -> str:
        """Which game this is: one of `rulebook.GAMES`."""
        return self.engine.name

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self.setup.players

    @property
    def options(self) -> dict[str, Any]:
        """The value of each of the game's options, as `new_game` takes them."""
        return dict(self.setup.options)

    @property
    def components(self) -> dict[str, dict[str, Any]]:
        """A copy of the values on the cards, boards and dice, by section, as `components=` takes them."""
        return deepcopy(without_labels(self.setup.box.sections))

    @property
    def stand_ins(self) -> list[str]:
        """The sections of `components` in play whose values are ours, not the printed game's."""
        return list(self.setup.box.stand_ins(self.setup.options))

    @property
    def to_move(self) -> int | None:
        """A seat, `CHANCE` (only with `chance="manual"`, or at a pause), or None once the game is over."""
        return self.state.to_move

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.state.to_move is None

    @property
    def is_paused(self) -> bool:
        """Whether the game stands before an automatic step, which `resume` takes."""
        return self.engine.machine.is_paused(self.state)

    @property
    def phase(self) -> str:
        """The part of the round that the game is in."""
        return self.state.phase

    @property
    def round(self) -> int | None:
        """The round (in Blood Rage, the age) under way, or the last one. None in a game that has no rounds."""
        return self.engine.round(self.state)

    @property
    def next_step(self) -> str:
        """The name of the step that comes next: a node of `rulebook.phase_graph`."""
        return self.state.step

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won: none until the end, or if one of Heat's Legends won."""
        return self.state.winners

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score so far. Higher is better, and partners share one."""
        if self.engine.scores is None:
            return tuple(int(seat in self.winners) for seat in range(self.players))
        return tuple(self.engine.scores(self.state))

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand, from 1. Partners share a place, and so do seats that tie."""
        if self.engine.places is not None:
            return tuple(self.engine.places(self.state))
        merits = [(seat in self.winners, score) for seat, score in enumerate(self.scores)]
        sides = [merits[side[0]] for side in self.engine.sides(self.players)]
        return tuple(1 + sum(side > merit for side in sides) for merit in merits)

    @property
    def history(self) -> list[Played]:
        """Each player's decision so far, with its `seat`, `move` and `events`."""
        return History(played for _, played in decisions(self.entry)).of(self.copy())

    def decision_rows(self) -> list[dict[str, Any]]:
        """`history` as rows for pandas.

        The keys are `decision` (its index), `seat`, `round`, `phase`, `step`, `move`, `verb` and `choices`, which is
        how many moves were legal.
        """
        return Rows(tables.decision_rows(self.engine, self.entry))

    def event_rows(self, rule: str = "") -> list[dict[str, Any]]:
        """The events as rows for pandas, secrets too: all, or those of a rule or a family such as `"heat.corner"`.

        The keys are `decision` (the one that it followed, or -1), `seat`, `rule`, `text` and each of its facts.
        """
        return Rows(tables.event_rows(self.entry, rule))

    def legal_moves(self) -> list[Move]:
        """Every move that `play` takes now; for chance, the outcomes."""
        return Moves(self._listed_moves())

    def outcomes(self) -> dict[Move, Fraction]:
        """The exact chance of each outcome when chance is to move; otherwise empty."""
        if self.state.to_move != CHANCE:
            return Odds()
        verb, pile = self.engine.machine.chance(self.state)
        return Odds({Move(verb, (item,)): Fraction(copies, len(pile)) for item, copies in Counter(pile).items()})

    def why_not(self, move: Move | str) -> Refusal | None:
        """None if the move is legal; otherwise the rule that it breaks, and how."""
        try:
            self.allowed(move)
        except IllegalMove as error:
            return Refusal(error.rule, error.message)
        return None

    def play(self, move: Move | str, *, pause: bool = False) -> list[Event]:
        """Make a move, or raise `IllegalMove`. Returns what happened, as the mover saw it.

        With `pause`, the game stops before the first automatic step that follows, until `resume`.
        """
        seat = self.state.to_move
        events = self.advance(self.allowed(move), pause=pause)
        return Rows(events if seat == CHANCE else seen_by(events, seat))

    def resume(self, *, pause: bool = False) -> list[Event]:
        """Take the automatic step at which the game is paused, and go on as `play` does."""
        if not self.is_paused:
            raise RulebookError("The game is not paused.")
        return self.play(self._listed_moves()[0], pause=pause)

    def roll(self, *, pause: bool = False) -> list[Event]:
        """With `chance="manual"`: let the seed choose the outcome of this one chance step."""
        if self.state.to_move != CHANCE:
            raise RulebookError("There is nothing to roll or draw now.")
        verb, pile = self.engine.machine.chance(self.state)
        return Rows(self.advance(Move(verb, (Dealer(self.luck, self.entry.drawn).pick(verb, pile),)), pause=pause))

    def undo(self) -> None:
        """Take back the last `play`, with any chance that followed it."""
        if self.entry.parent is None or self.entry.move is None:
            raise RulebookError("There is no move to take back.")
        self.go_to(self.entry.parent)

    def copy(self) -> Game[S]:
        """An independent game with the same past and the same luck to come."""
        twin = Game(self.engine, self.setup, self.luck, self.entry, self.manual, self.state.copy())
        twin.notice = self.notice
        return twin

    def __copy__(self) -> Game[S]:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game[S]:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        setup, line = pickling.packed_setup(self.engine, self.setup), pickling.packed_line(self.engine, self.entry)
        return _unpickled_game, (self.engine, setup, line, self.luck.seed, self.manual, self.notice)

    def view(self, seat: int | None) -> View[S]:
        """What `seat` may know. None is an onlooker, who knows only what is public."""
        viewer, entry = self._seat(seat), self.entry
        masked = self.engine.mask(self.state, viewer)
        return View(self.engine, self.setup, viewer, masked, lambda: seen_by(entry.log(), viewer), self.manual)

    def open_view(self) -> View[S]:
        """The table with every secret showing, for teaching."""
        return View(self.engine, self.setup, None, self.state.copy(), self.entry.log, self.manual)

    def log(self, seat: int | None) -> list[Event]:
        """The events so far, as `seat` saw them. None is an onlooker."""
        return Rows(seen_by(self.entry.log(), self._seat(seat)))

    def open_log(self) -> list[Event]:
        """The events so far, with every secret showing. Setting up a position by hand starts a new log."""
        return Rows(self.entry.log())

    def sample(self, seat: int | None, seed: int | None = None) -> Game[S]:
        """A game that fits this seat's view and log, with the secrets and the luck dealt afresh."""
        return self.view(seat).sample(seed)

    def position(self) -> dict[str, Any]:
        """The whole state, secrets included, as JSON-ready data that `from_position` takes."""
        return write_position(self.engine, self.setup, self.state)

    def save(self, path: PathLike) -> None:
        """Write a file that `rulebook.load` opens. A failure leaves any old file whole."""
        write_text(path, save_text(self))

    def __str__(self) -> str:
        """A text board, with every hand showing."""
        return text_board(self.engine, self.setup, self.state)

    def __repr__(self) -> str:
        turn = {None: "over", CHANCE: "chance to move"}.get(self.to_move, f"seat {self.to_move} to move")
        return f"<{self.engine.title}, {self.players} players, {self.phase}: {'paused' if self.is_paused else turn}>"

    def allowed(self, move: Move | str) -> Move:
        """The legal move that `move` means, or `IllegalMove`."""
        legal = self._listed_moves()
        if isinstance(move, Move) and move in legal:
            return legal[legal.index(move)]  # an equal move may hold 2.0, or NumPy's 2
        return meant_move(self.engine, self.state, legal, move)

    def advance(self, move: Move | None, forced: Iterable[Move | str] | None = None, pause: bool = False) -> Log:
        """Record one entry: a move known to be legal, then its chance, from the seed or as `forced`."""
        last, seat = self.entry, self.state.to_move
        drawn = last.drawn + (seat == CHANCE and move is not None)
        dealer = None if self.manual or forced is not None else Dealer(self.luck, drawn)
        events = self._apply(move, dealer, pause)
        outcomes = [] if dealer is None else dealer.outcomes
        for notation in forced or ():
            if self.state.to_move != CHANCE:
                raise IllegalMove(self.engine.turn_rule, f"Chance has no {quoted(notation)} to make now.")
            outcomes.append(self.allowed(notation))
            events += self._apply(outcomes[-1], None, pause)
        drawn += len(outcomes)
        self.entry = Entry(last, seat, move, outcomes, events, drawn, last.depth + 1, None, edition(), pause)
        return events

    def go_to(self, entry: Entry) -> None:
        """Put the game where it was after `entry`."""
        self.entry, self.state, self._legal = entry, entry.state_after(self.engine.machine), None
        self.engine.lend_log(self.state, self._public_log)

    def _apply(self, move: Move | None, dealer: Dealer | None, pause: bool) -> Log:
        self._legal = None
        return self.engine.machine.apply(self.state, move, dealer, pause)

    def _listed_moves(self) -> list[Move]:
        """Kept until the next move, as `play` checks against the list that its caller has just chosen from."""
        if self._legal is None:
            seat = self.state.to_move
            is_player = seat is not None and seat != CHANCE
            self._legal = self.engine.machine.moves(self.state) if is_player else list(self.outcomes())
        return self._legal

    def _public_log(self) -> list[Event]:
        return self.log(None)

    def _seat(self, seat: object) -> int | None:
        if seat is None or (type(seat) is int and 0 <= seat < self.setup.players):
            return seat
        return Value(seat, ("seat",)).integer(0, self.setup.players - 1)

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


class View(Generic[S]):
    """All that one seat may know, and no more. Bots and boards get this, never the game.

    Make one with `game.view(seat)`. It stays as it is when the game moves on.
    """

    def __init__(
        self,
        engine: Engine[S, Any],
        setup: Setup[Any],
        seat: int | None,
        state: S,
        log: Callable[[], list[Event]] = list,
        manual: bool = False,
    ) -> None:
        self.engine = engine
        self.setup = setup
        self.seat = seat
        """Whose view it is. None is an onlooker's."""
        self.state = state
        self._log = log
        self._manual = manual
        engine.lend_log(state, log)

    @property
    def name(self) -> str:
        """Which game this is: one of `rulebook.GAMES`."""
        return self.engine.name

    @property
    def players(self) -> int:
        """How many seats there are."""
        return self.setup.players

    @property
    def to_move(self) -> int | None:
        """A seat, `CHANCE`, or None once the game is over."""
        return self.state.to_move

    @property
    def phase(self) -> str:
        """The part of the round that the game is in."""
        return self.state.phase

    @property
    def components(self) -> dict[str, dict[str, Any]]:
        """A copy of the values on the cards, boards and dice, by section. A bot should read it once, not each move."""
        return deepcopy(without_labels(self.setup.box.sections))

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none unless it is to move."""
        is_to_move = self.seat is not None and self.seat == self.to_move
        return Moves(self.engine.machine.moves(self.state) if is_to_move else ())

    def log(self) -> list[Event]:
        """The events so far, as this seat saw them."""
        return Rows(self._log())

    def sample(self, seed: int | None = None) -> Game[S]:
        """A game that fits this view and its log, with the secrets and the luck dealt afresh."""
        checked, state = read_seed(seed), self.state.copy()
        self.engine.fill(state, Random(checked))
        return Game.begin(self.engine, self.setup, state, checked, self._manual, self.log())

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready. It is a position with `"?"` for each secret, so `from_position` takes it."""
        return write_position(self.engine, self.setup, self.state) | {"seen_by": self.seat}

    def __reduce__(self) -> tuple[Any, ...]:
        setup, written = pickling.packed_setup(self.engine, self.setup), self.engine.write(self.state)
        return _unpickled_view, (self.engine, setup, self.seat, written, self.log(), self._manual)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __str__(self) -> str:
        return text_board(self.engine, self.setup, self.state, self.seat)

    def __repr__(self) -> str:
        return f"<{self.engine.title} as seen by {'all' if self.seat is None else f'seat {self.seat}'}>"

    def _repr_mimebundle_(self, include: Types = None, exclude: Types = None) -> Bundle:
        return shown(self, include, exclude)


def _unpickled_game(
    engine: Engine[S, Any],
    packed: pickling.PackedSetup,
    line: pickling.PackedLine,
    seed: int,
    manual: bool,
    notice: str | None,
) -> Game[S]:
    setup = pickling.unpacked_setup(engine, packed)
    entry, state = pickling.unpacked_line(engine, setup, line)
    game = Game(engine, setup, Luck(seed), entry, manual, state)
    game.notice = notice
    return game


def _unpickled_view(
    engine: Engine[S, Any],
    packed: pickling.PackedSetup,
    seat: int | None,
    written: dict[str, Any],
    log: list[Event],
    manual: bool,
) -> View[S]:
    setup = pickling.unpacked_setup(engine, packed)
    state = pickling.unpacked_state(engine, setup, written)
    is_open = seat is None and engine.write(state) == written
    return View(engine, setup, seat, state if is_open else engine.mask(state, seat), log.copy, manual)
