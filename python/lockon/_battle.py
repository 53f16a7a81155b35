from __future__ import annotations

import json
import random
from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from lockon import _native
from lockon._answer import to_json
from lockon._error import InputError
from lockon.answers import Outcome

Side = Literal["player", "foe"]


def _is_foe(side: Side) -> bool:
    if side not in ("player", "foe"):
        raise InputError(f'side: {side!r} is no side; use "player" or "foe"', "side")
    return side == "foe"


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return random.getrandbits(64)
    if not 0 <= seed < 1 << 64:
        raise InputError(f"seed: {seed} is out of range; use 0 to 2**64 - 1", "seed")
    return seed


class Outcomes(list[tuple["Battle", float]]):
    """Distinct battles, each with its chance. The chances sum to 1."""

    margin: float = 0.0
    """The most by which a sum of the chances is off at 95% confidence; 0 if they are exact."""

    @property
    def exact(self) -> bool:
        """Whether these are all of the outcomes, and not a sample."""
        return self.margin == 0


class Battle:
    """A battle that waits for a choice, or is over.

    Battles are equal, and hash alike, when their states are, whichever turn they are in. `step` changes both, so
    keep a `copy` in a set or a dict.

    Args:
        data: The contents of a data file, such as a ROM hack's.
        setup: The fields that describe a fight in a request: ``player``, ``trainer`` or ``foe``, ``kind``, ``badges``,
            ``style``, ``bag``, ``situation`` and so on.

    Raises:
        InputError: If they are not valid.
    """

    __slots__ = ("_data", "_native")

    def __init__(self, *, data: Mapping[str, Any] | None = None, **setup: Any) -> None:
        self._data = None if data is None else to_json(data)
        self._native = _native.Battle(to_json(setup), self._data)

    def _with(self, native: _native.Battle) -> Battle:
        battle = object.__new__(type(self))
        battle._data, battle._native = self._data, native
        return battle

    def choices(self) -> list[str]:
        """List what may be chosen now, such as ``move 2``; ``wait`` if the turn asks nothing; none at the end."""
        return self._native.choices()

    def label(self, choice: str) -> str:
        """Name one of `choices` as a menu would, such as ``Switch to Pikachu``."""
        return self._native.label(choice)

    def step(self, choice: str, rng: random.Random | None = None) -> None:
        """Make a choice, and play on to the next question or the next turn.

        Args:
            choice: One of `choices`.
            rng: Where the luck comes from; the `random` module's own generator by default.

        Raises:
            InputError: If the choice is not allowed. The battle is then unchanged.
        """
        self._native.step(choice, (rng or random).getrandbits(64))

    def outcomes(self, choice: str) -> Outcomes:
        """List every distinct battle that `step` can lead to, each with its chance; a sample, if there are too many."""
        battles, margin = self._native.outcomes(choice)
        outcomes = Outcomes((self._with(native), chance) for native, chance in battles)
        outcomes.margin = margin
        return outcomes

    def copy(self) -> Battle:
        """Make a battle that goes its own way from here."""
        return self._with(self._native.copy())

    def seen_by(self, side: Side = "player") -> dict[str, Any]:
        """Tell what a side can see, as the ``situation`` of a request: everything but the other side's picks."""
        situation: dict[str, Any] = json.loads(self._native.seen_by(_is_foe(side)))
        return situation

    def features(self, side: Side = "player") -> NDArray[np.float32]:
        """Tell what a side can see as numbers from -1 to 1, in the order of `feature_names`."""
        return np.frombuffer(self._native.features(_is_foe(side)), np.float32)

    def mask(self) -> NDArray[np.bool_]:
        """Tell which of `all_choices` are allowed now."""
        return np.frombuffer(self._native.mask(), np.bool_)

    @property
    def all_choices(self) -> list[str]:
        """Every choice that could ever be allowed in this fight. An action's number is its place here."""
        return self._native.all_choices()

    @property
    def feature_names(self) -> list[str]:
        """What each of `features` is, such as ``own.party.1.hp``."""
        return self._native.feature_names()

    @property
    def side_to_choose(self) -> Side | None:
        """Who must choose; None at the end. The foe is asked only in kinds ``link`` and ``pokedude``."""
        return self._native.side_to_choose()

    @property
    def outcome(self) -> Outcome | None:
        """How it ended: ``won``, ``lost``, ``draw``, ``ran``, ``caught``, ``foe-fled`` or ``player-left``."""
        return self._native.outcome()

    @property
    def winner(self) -> Side | None:
        """Who has won, if either side has. A catch counts for the player."""
        return self._native.winner()

    @property
    def turns(self) -> int:
        """How many turns have been played, counting one under way."""
        return self._native.turns()

    def __copy__(self) -> Battle:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Battle:
        return self.copy()

    def __eq__(self, other: object) -> bool:
        return self._native.equals(other._native) if isinstance(other, Battle) else NotImplemented

    def __hash__(self) -> int:
        return self._native.digest()

    def __getstate__(self) -> tuple[bytes, str | None]:
        return self._native.to_bytes(), self._data

    def __setstate__(self, state: tuple[bytes, str | None]) -> None:
        self._native, self._data = _native.Battle.from_bytes(*state), state[1]

    def __repr__(self) -> str:
        seen = self.seen_by()
        player, foe = ([member["hp"] for member in seen[side]["party"]] for side in ("player", "foe"))
        return f"<lockon.Battle {self.outcome or 'unfinished'}, turns {self.turns}, HP {player} against {foe}>"
