"""A Gymnasium environment. Importing this module registers it as ``lockon/Battle-v0``."""

import random
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from lockon._battle import Battle
from lockon._error import InputError

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("lockon.gym needs Gymnasium; install it with: pip install gymnasium") from error

__all__ = ["BattleEnv"]

Observation = NDArray[np.float32]

EPISODE_STEPS = 500


class BattleEnv(gymnasium.Env[Observation, np.int64]):
    """The player's side of a fight against the game's own AI.

    An observation is `Battle.features`, and an action is a place in `Battle.all_choices`. The reward is 1 for a win or
    a catch, -1 for a loss, and otherwise 0. An action that is not allowed changes nothing but the count of steps, and
    sets ``info["illegal"]``; ``info["action_mask"]`` has those that are allowed.

    Args:
        max_steps: An episode is truncated after this many. Under `gymnasium.make` it replaces the usual
            ``max_episode_steps`` of 500.
        render_mode: None, or ``ansi`` for a line of text.
        setup: The arguments of `Battle`, such as ``player=["wartortle 25"], trainer="misty"``.

    Attributes:
        battle: The battle as it stands.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(self, *, max_steps: int | None = None, render_mode: str | None = None, **setup: Any) -> None:
        if render_mode not in (None, "ansi"):
            raise InputError(f'render_mode: {render_mode!r} is unknown; use "ansi" or None', "render_mode")
        self._start = Battle(**setup)
        if str(setup.get("kind")).lower() in ("link", "pokedude"):
            raise InputError("kind: the foe has no AI there; use trainer or wild, or else lockon.Batch", "kind")
        self.battle, self.render_mode = self._start.copy(), render_mode
        self._choices, self.max_steps, self._steps, self._rng = self._start.all_choices, max_steps, 0, random.Random()
        self.action_space = gymnasium.spaces.Discrete(len(self._choices))
        self.observation_space = gymnasium.spaces.Box(-1, 1, self._start.features().shape, np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start the fight over."""
        super().reset(seed=seed)
        self.battle, self._steps = self._start.copy(), 0
        self._rng.seed(int(self.np_random.integers(1 << 63)))
        return self.battle.features(), self._info(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Make one choice."""
        if not 0 <= action < len(self._choices):
            raise InputError(f"action: {action} is out of range; use 0 to {len(self._choices) - 1}", "action")
        allowed, reward = bool(self.battle.mask()[action]), 0.0
        if allowed:
            self.battle.step(self._choices[action], self._rng)
            reward = {"player": 1.0, "foe": -1.0, None: 0.0}[self.battle.winner]
        self._steps += 1
        terminated = self.battle.outcome is not None
        truncated = not terminated and self.max_steps is not None and self._steps >= self.max_steps
        return self.battle.features(), reward, terminated, truncated, self._info(illegal=not allowed)

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell which actions are allowed, under the name that maskable learners look for."""
        return self.battle.mask()

    def render(self) -> Any:
        """Describe the battle in a line, in the mode ``ansi``."""
        return repr(self.battle) if self.render_mode == "ansi" else None

    def _info(self, *, illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.battle.mask().astype(np.int8), "illegal": illegal}


class Maskable(gymnasium.Wrapper[Observation, np.int64, Observation, np.int64], gymnasium.utils.RecordConstructorArgs):
    """What `gymnasium.make` returns. Gymnasium's own wrappers pass on none of an environment's methods."""

    def __init__(self, env: gymnasium.Env[Observation, np.int64]) -> None:
        has_own_limit = cast(BattleEnv, env.unwrapped).max_steps is not None
        has_usual_limit = env.spec is not None and env.spec.max_episode_steps == EPISODE_STEPS
        if has_own_limit and has_usual_limit and isinstance(env, gymnasium.wrappers.TimeLimit):
            env = env.env
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell which actions are allowed."""
        return cast(BattleEnv, self.unwrapped).action_masks()


gymnasium.register(
    "lockon/Battle-v0",
    entry_point="lockon.gym:BattleEnv",
    max_episode_steps=EPISODE_STEPS,
    additional_wrappers=(Maskable.wrapper_spec(),),
)
