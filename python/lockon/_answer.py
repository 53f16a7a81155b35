import json
from collections.abc import Mapping
from typing import Any, cast

import numpy as np

from lockon import _native
from lockon._error import InputError
from lockon.answers import Answerer


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a value of type {type(value).__name__} has no JSON form")


def to_json(value: Mapping[str, Any]) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{error}; use dicts, lists, text, finite numbers and booleans") from None


def _answer(request: Mapping[str, Any], *, data: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """Answer a request as ``lockon batch`` does. Other threads run meanwhile, and Ctrl-C stops it.

    Args:
        request: Such as ``{"op": "fight", "player": ["wartortle 25"], "trainer": "misty"}``.
        data: The contents of a data file, such as a ROM hack's.

    Raises:
        InputError: If the request or the data is not valid.
    """
    result: dict[str, Any] = json.loads(_native.answer(to_json(request), None if data is None else to_json(data)))
    return {"id": request["id"], **result} if "id" in request else result


answer = cast(Answerer, _answer)
