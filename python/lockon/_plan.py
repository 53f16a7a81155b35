import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from lockon import _native
from lockon._answer import to_json
from lockon.answers import AdviseAnswer, FightAnswer


class Plan:
    """The plan for a fight. Make it once, and ask it at any situation.

    Args:
        fight: A request to ``fight``, with or without its ``op``. The same request gives the same plan.
        data: The contents of a data file, such as a ROM hack's.

    Raises:
        InputError: If the request or the data is not valid.
    """

    def __init__(self, fight: Mapping[str, Any], *, data: Mapping[str, Any] | None = None) -> None:
        self._native = _native.Plan(to_json({"fight": fight}), None if data is None else to_json(data))

    @cached_property
    def answer(self) -> FightAnswer:
        """What comes of it, as the op ``fight`` answers."""
        answer: FightAnswer = json.loads(self._native.answer())
        return answer

    def advise(
        self,
        situation: Mapping[str, Any] | None = None,
        *,
        since: Mapping[str, Any] | None = None,
        rethink: bool = False,
        alternatives: bool = False,
        effort: Literal["quick", "normal", "deep"] | None = None,
        forecast: bool = False,
    ) -> AdviseAnswer:
        """Say what to press, as the op ``advise`` does with the same fields.

        Raises:
            InputError: If a situation is not valid.
        """
        query = {"situation": situation, "since": since, "effort": effort}
        flags = {"rethink": rethink, "alternatives": alternatives, "forecast": forecast}
        answer: AdviseAnswer = json.loads(self._native.advise(to_json(query | flags)))
        return answer
