import re
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import lockon
from lockon.gym import BattleEnv

TEAM = ["wartortle 21", "pikachu 20"]
MISTY = lockon.Battle(player=TEAM, trainer="misty")


def play(batch: lockon.Batch, steps: int) -> list[lockon.Step]:
    rng, history = np.random.default_rng(0), [batch.observe()]
    for _ in range(steps):
        masks = history[-1].masks
        history.append(batch.step((masks * (1 + rng.random(masks.shape))).argmax(axis=1)))
    return history


def test_rows_are_those_of_their_battles() -> None:
    batch = lockon.Batch([MISTY, lockon.Battle(player=TEAM, trainer="brock")] * 4, seed=1)
    last = play(batch, 3)[-1]
    assert last.observations.shape == (8, len(batch.feature_names))
    for row in range(len(batch)):
        np.testing.assert_array_equal(last.observations[row], batch[row].features())
        np.testing.assert_array_equal(last.masks[row], batch[row].mask())


def test_a_battle_that_ends_pays_and_starts_over() -> None:
    history = play(lockon.Batch([MISTY] * 32, seed=1), 60)
    assert {float(reward) for step in history for reward in step.rewards[step.terminated]} == {1, -1}
    for step in history:
        assert not step.rewards[~step.terminated].any()
        assert (step.observations[step.terminated] == MISTY.features()).all()


def test_a_seed_settles_the_luck() -> None:
    one, same, other = (play(lockon.Batch([MISTY] * 8, seed=seed), 5)[-1].observations for seed in (1, 1, 2))
    assert (one == same).all()
    assert (one != other).any()


def test_a_long_battle_is_truncated() -> None:
    idle = lockon.Battle(player=["magikarp 5 splash"], foe=["magikarp 5 splash"])
    batch = lockon.Batch([idle], max_turns=3)
    assert [bool(step.truncated[0]) for step in play(batch, 4)] == [False, False, False, True, False]
    assert batch.turns == 4


def test_both_sides_act_in_a_link_battle() -> None:
    batch = lockon.Batch([lockon.Battle(kind="link", player=TEAM, foe=TEAM)], seed=1)
    assert [bool(step.foe_chooses[0]) for step in play(batch, 2)] == [False, True, False]


@pytest.mark.parametrize("actions", [[0, 12], [0, -1], [0, 99], [0], [0.0, 1.0]])
def test_bad_actions_move_no_battle(actions: list[float]) -> None:
    batch = lockon.Batch([MISTY] * 2)
    with pytest.raises(lockon.InputError, match="actions"):
        batch.step(actions)
    assert batch[0] == MISTY


def test_a_batch_needs_like_battles() -> None:
    for battles in [], [MISTY, lockon.Battle(player=TEAM, trainer="twins-eli-anne")]:
        with pytest.raises(lockon.InputError, match="battles"):
            lockon.Batch(battles)


@pytest.mark.parametrize("trainer", ["misty", "twins-eli-anne", "elite-four-lorelei"])
def test_gymnasium_accepts_the_environment(trainer: str) -> None:
    check_env(gymnasium.make("lockon/Battle-v0", player=TEAM, trainer=trainer, bag={"potion": 1}).unwrapped)


def test_an_episode_pays_once_and_shrugs_off_illegal_actions() -> None:
    env = BattleEnv(player=["blastoise 60 surf"], trainer="brock")
    start, _ = env.reset(seed=1)
    observation, _, _, _, info = env.step(12)
    assert info["illegal"]
    assert (observation == start).all()
    assert [env.step(0)[1:3] for _ in range(3)] == [(0, False), (1, True), (0, True)]


def test_the_manuals_examples_run() -> None:
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert examples
    exec("\n".join(examples), {})


@pytest.mark.parametrize(
    ("limits", "length"),
    [({}, 500), ({"max_episode_steps": 700}, 700), ({"max_episode_steps": 3}, 3), ({"max_steps": 600}, 600)],
)
def test_a_made_environment_keeps_its_limit_and_gives_masks(limits: dict[str, Any], length: int) -> None:
    env: Any = gymnasium.make("lockon/Battle-v0", player=["wartortle 21"], trainer="misty", **limits)
    _, info = env.reset(seed=1)
    assert (env.action_masks() == info["action_mask"]).all()
    idle = env.action_masks().argmin()
    assert [env.step(idle)[3] for _ in range(length)] == [False] * (length - 1) + [True]
