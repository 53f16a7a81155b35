from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lockon import _native
from lockon._battle import Battle, checked_seed
from lockon._error import InputError


class Step(NamedTuple):
    """How a `Batch` stands, with a row for each battle. The arrays are the caller's to keep."""

    observations: NDArray[np.float32]
    """`Battle.features`, for the side that must choose."""
    masks: NDArray[np.bool_]
    """Which actions are allowed."""
    rewards: NDArray[np.float32]
    """1 if the player has just won, -1 if the foe has, and otherwise 0."""
    terminated: NDArray[np.bool_]
    """Whether the battle has just ended. It has then started over, and the other arrays show that start."""
    truncated: NDArray[np.bool_]
    """Whether it has just been started over for running too long."""
    foe_chooses: NDArray[np.bool_]
    """Whether the next action is the foe's, in a link battle."""


class Batch:
    """Many battles, stepped in one call without the GIL. Each starts over when it ends.

    Args:
        battles: Where each starts, such as ``[battle] * 1024``. They may be different fights, if they have the same
            `Battle.all_choices`: all single or all double battles, with the same kinds of item.
        seed: The same seed and actions give the same battles. By default it comes from the `random` module.
        max_turns: A battle starts over after this many.

    Raises:
        InputError: If there are no battles, one is over, or their choices differ.
    """

    def __init__(self, battles: Sequence[Battle], *, seed: int | None = None, max_turns: int = 500) -> None:
        self._starts = list(battles)
        distinct = {id(battle): battle for battle in self._starts}.values()
        if not distinct or any(battle.outcome for battle in distinct):
            raise InputError("battles: give one or more, none of which is over", "battles")
        self.all_choices = self._starts[0].all_choices
        """What each action's number means."""
        self.feature_names = self._starts[0].feature_names
        """What each column of the observations is."""
        if any(battle.all_choices != self.all_choices for battle in distinct):
            raise InputError("battles: their choices differ; give all the same format and kinds of item", "battles")
        if not 0 < max_turns < 1 << 32:
            raise InputError(f"max_turns: {max_turns} is out of range; use 1 to 2**32 - 1", "max_turns")
        self._native = _native.Batch([battle._native for battle in self._starts], max_turns)
        self._native.reset(checked_seed(seed))

    def observe(self) -> Step:
        """Tell how the battles stand, as the last `step` or `reset` did."""
        features, masks, rewards, *flags = self._native.report()
        return Step(
            np.frombuffer(features, np.float32).reshape(len(self), -1),
            np.frombuffer(masks, np.bool_).reshape(len(self), -1),
            np.frombuffer(rewards, np.float32),
            *(np.frombuffer(flag, np.bool_) for flag in flags),
        )

    def reset(self, seed: int | None = None) -> Step:
        """Start every battle over, with new luck."""
        self._native.reset(checked_seed(seed))
        return self.observe()

    def step(self, actions: ArrayLike) -> Step:
        """Take one action in each battle.

        Raises:
            InputError: If an action is not allowed. No battle has then moved.
        """
        numbers = np.asarray(actions)
        if numbers.shape != (len(self),) or numbers.dtype.kind not in "iu":
            found = f"{numbers.dtype} of shape {numbers.shape}"
            raise InputError(f"actions: give {len(self)} whole numbers, not {found}", "actions")
        self._native.step(numbers.astype(np.int64, copy=False).tobytes())
        return self.observe()

    @property
    def turns(self) -> int:
        """How many turns have been played in all. A replacement is a step but no turn."""
        return self._native.turns

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, index: int) -> Battle:
        """Copy one of the battles as it stands."""
        lane = range(len(self))[index]
        return self._starts[lane]._with(self._native.battle(lane))
