"""Measure batched stepping on one core: random play, with observations, masks and the choosing of actions counted."""

import time

import numpy as np

import lockon

BATTLES = 512
STEPS = 2000
TEAM = ["blastoise 55", "raichu 54", "vileplume 54", "pidgeot 55", "snorlax 53", "alakazam 54"]
FIGHTS = {
    "Misty, two on two": lockon.Battle(player=["wartortle 21", "pikachu 20"], trainer="leader-misty"),
    "Lorelei, six on five": lockon.Battle(player=TEAM, trainer="elite-four-lorelei"),
}


def measure(battle: lockon.Battle) -> tuple[float, float]:
    """Return the turns played in a second of CPU time, and in a second on the clock."""
    batch, rng = lockon.Batch([battle] * BATTLES, seed=1), np.random.default_rng(1)
    masks = batch.observe().masks
    cpu, clock = time.process_time(), time.perf_counter()
    for _ in range(STEPS):
        masks = batch.step((masks * (1 + rng.random(masks.shape, np.float32))).argmax(axis=1)).masks
    return batch.turns / (time.process_time() - cpu), batch.turns / (time.perf_counter() - clock)


if __name__ == "__main__":
    for name, fight in FIGHTS.items():
        by_cpu, by_clock = measure(fight)
        print(f"{name}: {by_cpu:,.0f} turns a second of CPU time, {by_clock:,.0f} on the clock")
