"""What mypy must make of requests and answers. It is checked, and not run."""

from typing import Any, Literal

from typing_extensions import assert_type

import lockon

fight = lockon.answer({"op": "fight", "player": ["wartortle 25", {"words": "onix 14", "hp": 3}], "trainer": "misty"})
assert_type(fight["win"], float)
assert_type(fight["style"], Literal["set", "shift"])
fight["wins"]  # type: ignore[typeddict-item]
slip: lockon.requests.FightRequest = {"op": "fight", "player": [], "style": "shifty"}  # type: ignore[typeddict-item]

loose: dict[str, Any] = {"op": "trainers"}
assert_type(lockon.answer(loose), dict[str, Any])
