"""What a game gives the core: its table of steps, and functions over its plain state."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from rulebook.core.catalogue import Catalogue, read_catalogue
from rulebook.core.components import Box, pack_box
from rulebook.core.encoding import Encoding
from rulebook.core.evaluation import Evaluation
from rulebook.core.events import Event
from rulebook.core.machine import Machine, S
from rulebook.core.moves import Move, Words
from rulebook.core.reasons import Claim
from rulebook.core.values import Value, check_nesting

if TYPE_CHECKING:
    import networkx

P = TypeVar("P")


class Option(NamedTuple):
    """A keyword of `new_game`. `choices` lists every value, given the game's parts."""

    name: str
    label: str
    default: Any
    choices: Callable[[Any], Sequence[Any]] = lambda parts: (False, True)


@dataclass(frozen=True)
class Setup(Generic[P]):
    """What is fixed before a game starts."""

    players: int
    options: Mapping[str, Any]
    box: Box[P]

    @property
    def parts(self) -> P:
        return self.box.parts


def _as_typed(state: Any, move: Move) -> Move:
    return move


def _needs_no_log(state: Any, log: Callable[[], Sequence[Event]]) -> None:
    return None


def _no_parts(values: Value) -> Any:
    values.table()


def _no_words(state: Any) -> Words:
    return {}


def _nothing_to_mask(state: S, seat: int | None) -> S:
    return state.copy()


def _nothing_to_fill(state: Any, rng: Random) -> None:
    return None


def _no_invariants(state: Any) -> None:
    return None


def _any_move(state: Any, moves: Sequence[Move], rng: Random) -> Move:
    return rng.choice(moves)


def _no_prospects(state: Any) -> Sequence[float]:
    return ()


def _no_claims(view: object, move: Move) -> Sequence[Claim]:
    return ()


def _to_the_end(start: Any) -> Callable[[Any], bool]:
    return lambda state: False


def _each_alone(players: int) -> Sequence[tuple[int, ...]]:
    return [(seat,) for seat in range(players)]


def _has_no_rounds(state: Any) -> None:
    return None


@dataclass(frozen=True, eq=False, kw_only=True)
class Engine(Generic[S, P]):
    """One game. Each field's comment is its contract, to which `rulebook.testing` holds every game.

    The defaults suit a game with no options, no components, no secrets and no bot of its own.
    """

    name: str
    title: str
    credit: str = ""
    """Designers and publisher, as a sentence."""
    package: str
    """Its `data/` folder holds `rules*.toml` and any `components*.toml` and `questions.toml`."""
    players: range
    default_players: int = 0
    """The fewest, unless given."""
    options: tuple[Option, ...] = ()
    sides: Callable[[int], Sequence[tuple[int, ...]]] = _each_alone
    """The seats that win or lose together, at a player count."""
    event: type[Event] = Event
    """The game's subclass, which names the seats."""
    turn_rule: str
    """Cited when a move is unreadable, or not of a kind that can be made now."""
    end_rule: str
    """Cited when a move is tried after the end."""

    build_parts: Callable[[Value], P] = _no_parts
    """Check component values, refusing any unknown key and any value that the rules cannot run on."""
    start: Callable[[Setup[P]], S]
    """The state at its first decision or chance step. Raises `RulebookError` for options that do not go together."""

    machine: Machine[S]
    """The table of steps."""
    words: Callable[[S], Words] = _no_words
    """All the words of each kind, legal now or not. They reveal no secret."""
    tidy: Callable[[S, Move], Move] = _as_typed
    """The form in which a decision lists a typed move, where several forms mean the same."""

    mask: Callable[[S, int | None], S] = _nothing_to_mask
    """A copy with all that the seat may not know replaced by `HIDDEN`. None is an onlooker."""
    fill: Callable[[S, Random], None] = _nothing_to_fill
    """Deal every `HIDDEN` in place, to fit all that the state records as known. Masking undoes it."""
    guess: Callable[[S, Random], None] | None = None
    """Like `fill`, but favouring what sensible players would have kept or chosen. Advice and search deal with it."""
    write: Callable[[S], dict[str, Any]]
    """A state, masked or not, as fresh JSON-ready data. The core adds the keys of `SETUP_KEYS`."""
    read: Callable[[Setup[P], Value], S]
    """The reverse of `write`. What is unstated gets a sensible default, or `HIDDEN` for `fill` to deal."""
    check: Callable[[S], None] = _no_invariants
    """Raise `ImpossiblePosition` unless this filled state keeps every invariant and can be played on."""
    lend_log: Callable[[S, Callable[[], Sequence[Event]]], None] = _needs_no_log
    """Hand a state the means to read its game's log, if it shows any of the past. No rule may read that."""

    scores: Callable[[S], Sequence[int]] | None = None
    """Each seat's score so far; higher is better. Without it, a winner scores 1 and the rest 0."""
    places: Callable[[S], Sequence[int]] | None = None
    """Each seat's place, from 1. Without it, the winners lead and the other sides follow by score."""
    round: Callable[[S], int | None] = _has_no_rounds
    """The round under way; once the game is over, the last one."""

    graph: Callable[[S], networkx.Graph[Any]] | None = None
    """The board of a state, masked or not, as a fresh graph of plain data. `core.boards.node` makes its nodes."""
    text: Callable[[S], list[str]] | None = None
    """The lines that `print` shows of a state, masked or not. By default, its position."""
    encoding: Encoding[S] | None = None
    """Its actions and observations, for `rulebook.env`."""

    heuristic: Callable[[S, Sequence[Move], Random], Move] = _any_move
    """A sensible move, quickly. Search calls it on unmasked states, so it must read no secret."""
    evaluation: Evaluation[S] | None = None
    """Named features with fitted weights. They give `prospects`, and reasons where no claim sets two moves apart."""
    prospects: Callable[[S], Sequence[float]] = _no_prospects
    """A rough chance of winning for each seat, in a game that is not over. It may read everything."""
    claims: Callable[[Any, Move], Sequence[Claim]] = _no_claims
    """What is true of a legal move, from the `View` before it alone, with no playouts.

    The view may be another seat's or an onlooker's. Then a move that is made in secret has no claims.
    """
    horizon: Callable[[S], Callable[[S], bool]] = _to_the_end
    """Given where a search starts, a test of when a playout may stop and ask `prospects`. By default it never stops."""
    search_iterations: int = 200
    """Playouts that the `search` bot spends on one decision."""
    review_effort: float = 1
    """Multiplies a review's playouts. A game whose bot decides quickly can afford more."""

    def __post_init__(self) -> None:
        if not self.default_players:
            object.__setattr__(self, "default_players", self.players[0])
        if self.evaluation is not None and self.prospects is _no_prospects:
            object.__setattr__(self, "prospects", self.evaluation.prospects)
        if self.words is _no_words and any(self.machine.grammar.values()):
            raise TypeError("an engine whose verbs take arguments needs `words`")
        if self.has_secrets and self.fill is _nothing_to_fill:
            raise TypeError("an engine with a `mask` needs a `fill`")
        if self.horizon is not _to_the_end and self.prospects is _no_prospects:
            raise TypeError("an engine with a `horizon` needs `prospects`, or an `evaluation`")

    @property
    def has_secrets(self) -> bool:
        return self.mask is not _nothing_to_mask

    @property
    def has_prospects(self) -> bool:
        return self.prospects is not _no_prospects

    @property
    def has_claims(self) -> bool:
        return self.claims is not _no_claims

    @cached_property
    def catalogue(self) -> Catalogue:
        """Read once: Heat's takes 30 ms."""
        return read_catalogue(self.name, self.data_files("rules"), lambda: self._merged("questions"))

    @cached_property
    def shipped(self) -> Box[P]:
        """Read once: Heat's takes 20 ms, and every new game needs it."""
        return pack_box(self._merged("components"), Value({}), self.build_parts)

    def opening(self, setup: Setup[P]) -> S:
        state = self.start(setup)
        self.machine.settle(state)
        return state

    def data_files(self, stem: str) -> list[dict[str, Any]]:
        """The game's `data/<stem>*.toml` files, parsed, in the order of their names."""
        folder = files(self.package) / "data"
        names = (file.name.removesuffix(".toml") for file in folder.iterdir() if file.name.endswith(".toml"))
        wanted = sorted(name for name in names if name.startswith(stem))
        return [tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8")) for name in wanted]

    def _merged(self, stem: str) -> dict[str, Any]:
        return {key: value for file in self.data_files(stem) for key, value in file.items()}

    def box(self, overrides: Mapping[str, Any] | None = None) -> Box[P]:
        """The shipped components, under an owner's values. `files.boxes.read_box` also takes a file."""
        if overrides is None:
            return self.shipped
        check_nesting(overrides, "components")
        return pack_box(self.shipped.sections, Value(overrides, ("components",)), self.build_parts)

    def setup(self, players: Value, options: Value, box: Box[P]) -> Setup[P]:
        """Check a player count and options, and give every option a value."""
        count = self.default_players if players.is_none else players.integer(self.players[0], self.players[-1])
        known = {option.name: option for option in self.options}
        chosen = {option.name: option.default for option in self.options}
        for key, value in options.entries().items():
            option = known[Value(key).choice(known, f"{self.title} option")]
            choices = option.choices(box.parts)
            if value.is_none:
                continue
            if all(isinstance(choice, bool) for choice in choices):
                chosen[option.name] = value.flag()
            else:
                chosen[option.name] = value.choice(choices, "value")
        return Setup(count, chosen, box)
