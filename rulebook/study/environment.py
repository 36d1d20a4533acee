"""Any game that has an `Encoding`, as a PettingZoo environment."""

from __future__ import annotations

from random import Random
from typing import Any

import numpy
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from rulebook.core.encoding import Features, NamedFeatures, round_the_table
from rulebook.core.engine import Engine, Setup
from rulebook.core.errors import IllegalMove, RulebookError
from rulebook.core.game import Game
from rulebook.core.luck import read_seed
from rulebook.core.moves import Move
from rulebook.core.steps import OVER, Decision
from rulebook.core.values import Value

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ("ansi", "human")
WIN, LOSS = 1.0, -1.0


class Environment(AECEnv):  # type: ignore[misc]
    """Make one with `rulebook.env`. The agent `player_N` has seat N, and chance is resolved from the seed."""

    def __init__(self, engine: Engine[Any, Any], setup: Setup[Any], seed: int | None, render_mode: str | None) -> None:
        super().__init__()
        if engine.encoding is None:
            raise RulebookError(f"{engine.title} has no environment: its Engine gives no `encoding`.")
        self._engine, self._setup, self._encoding = engine, setup, engine.encoding
        self._decisions = (*[name for name, step in engine.machine.steps.items() if isinstance(step, Decision)], OVER)
        name = f"{engine.name.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.render_mode = None if render_mode is None else Value(render_mode, ("render_mode",)).choice(RENDER_MODES)
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.actions = tuple(dict.fromkeys(self._encoding.actions(engine.opening(setup))))
        """What each action number stands for."""
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self._next_seed = read_seed(seed)
        self._begin(self._next_seed)
        named = NamedFeatures()
        self._describe(0, named)
        self.features = tuple(named.names)
        """The name of each number of an observation."""
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start the game that `new_game` gives for this seed. With none, the seed follows from the last."""
        chosen = self._next_seed if seed is None else read_seed(seed)
        self._next_seed = Random(f"after {chosen}").getrandbits(48)
        self._begin(chosen)

    def observe(self, agent: str) -> Observation:
        """The seat's `observation`, and an `action_mask` that is all 0 unless it is to move."""
        seat, features = self._seat(agent), Features()
        self._describe(seat, features)
        mask = numpy.zeros(len(self.actions), numpy.int8)
        if seat == self.game.to_move:
            mask[list(self._legal)] = 1
        return {"observation": numpy.array(features.values, numpy.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Play an action. A masked one raises `IllegalMove` and changes nothing. Once it is over, step with None."""
        if self.game.is_over:
            if action is not None or not self.agents:
                raise RulebookError("The game is over. Step with None once for each agent, then reset.")
            self._was_dead_step(None)
            return
        self.game.play(self.move_of(action))
        self._follow_game()
        if self.render_mode == "human":
            self.render()

    def move_of(self, action: int | None) -> Move:
        """The move that an action makes now, or `IllegalMove`."""
        typed = action.item() if isinstance(action, numpy.generic | numpy.ndarray) and action.size == 1 else action
        number = Value(typed, ("action",)).integer(0, len(self.actions) - 1)
        if number not in self._legal:
            rule = self._engine.end_rule if self.game.is_over else self._engine.turn_rule
            raise IllegalMove(rule, f"Action {number}, '{self.actions[number]}', is masked now.")
        return self._legal[number]

    def action_of(self, move: Move | str) -> int:
        """The action that makes a move now, or `IllegalMove`."""
        return self._numbers[self._encoding.action_of(self.game.state, self.game.allowed(move))]

    def render(self) -> str | None:
        """The text board, as the agent to act sees it. It is printed if `render_mode` is "human"."""
        board = str(self.game.view(self.game.to_move))
        if self.render_mode != "human":
            return board
        print(board, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _new_observation_space(self) -> spaces.Dict:
        observation = spaces.Box(0, 1, (len(self.features),), numpy.float32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (len(self.actions),), numpy.int8))

    def _begin(self, seed: int) -> None:
        self.game: Game[Any] = Game.begin(self._engine, self._setup, self._engine.opening(self._setup), seed)
        """The game being played, secrets and all. Move it only through `step`."""
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_game()

    def _follow_game(self) -> None:
        game, action_of = self.game, self._encoding.action_of
        self._legal = {self._numbers[action_of(game.state, move)]: move for move in game.legal_moves()}
        self.agent_selection = self.possible_agents[game.to_move or 0]
        if game.is_over:
            self.rewards = {agent: WIN if seat in game.winners else LOSS for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def _describe(self, seat: int, features: Features) -> None:
        state, table = self._engine.mask(self.game.state, seat), round_the_table(seat, self._setup.players)
        features.one_of("seat", seat, range(self._setup.players))
        features.one_of("step", state.step, self._decisions)
        for other, who in table.items():
            features.number(f"{who} to move", state.to_move == other)
        self._encoding.observe(state, seat, features)

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            agent = Value(agent, ("agent",)).choice(self.possible_agents, "agent")
        return self.possible_agents.index(agent)
