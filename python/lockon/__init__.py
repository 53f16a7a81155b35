"""The real odds and the best play in Pokémon FireRed and LeafGreen, by the game's own rules."""

from lockon import answers, requests
from lockon._answer import answer
from lockon._batch import Batch, Step
from lockon._battle import Battle, Outcomes, Side
from lockon._error import InputError
from lockon._native import __version__
from lockon._plan import Plan

__all__ = [
    "Batch",
    "Battle",
    "InputError",
    "Outcomes",
    "Plan",
    "Side",
    "Step",
    "__version__",
    "answer",
    "answers",
    "requests",
]
