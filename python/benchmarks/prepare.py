"""Set `lockon prepare` against every team of a box of nine, and against simple picks from larger boxes.

Each party is judged by a `fight` of its own, with the best lead unless `prepare` chose one. The boxes are generated
from the species of the game's trainers, and are the same on every run.
"""

import argparse
import csv
import itertools
import json
import random
import resource
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]

DATA = Path(__file__).parents[2] / "crates/dex/data"
NATURES = ["hardy", "brave", "adamant", "bold", "impish", "timid", "jolly", "modest", "calm", "careful"]
# Of all teams at `quick`, how many of the best are planned for again at `normal`.
FINALISTS = 3
# How many others a box has in place of the rest of the nine, and how many levels lower they are.
BOXES = {"nine": (0, 0), "hidden": (50, 5), "60": (60, 0), "420": (420, 0)}


class Case(NamedTuple):
    """A fight, and the levels of the box that is brought to it."""

    trainer: str
    goal: str
    levels: range


CASES = {
    "misty": Case("leader-misty", "flawless", range(16, 21)),
    "koga": Case("leader-koga", "win", range(25, 31)),
    "erika": Case("leader-erika", "flawless", range(22, 28)),
    "lorelei": Case("elite-four-lorelei", "win", range(50, 57)),
}


def table(name: str) -> list[dict[str, str]]:
    """The rows of one of lockon's own tables."""
    with (DATA / f"{name}.csv").open() as file:
        return list(csv.DictReader(file))


def ask(program: str, request: Json) -> tuple[Json, float]:
    """Return the answer, and the CPU seconds that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([program, "batch"], input=json.dumps(request), capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    answer: Json = json.loads(done.stdout)
    if "error" in answer:
        raise SystemExit(answer["error"]["message"])
    return answer, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def generated(case: Case, seed: str, count: int) -> list[Json]:
    """Pokémon that trainers have at about those levels, with the moves of their level and random IVs."""
    rng, rows = random.Random(f"{case.trainer} {seed}"), table("firered-trainer-parties")
    species = sorted({row["species"] for row in rows if abs(int(row["level"]) - case.levels[0]) < 6})
    return [
        {
            "species": rng.choice(species),
            "level": rng.choice(case.levels),
            "nature": rng.choice(NATURES),
            "ivs": [rng.randrange(32) for _ in range(6)],
        }
        for _ in range(count)
    ]


def highest_levels(box: Sequence[Json]) -> list[Json]:
    """The six of the highest levels."""
    return sorted(box, key=lambda one: -one["level"])[:6]


def by_type(case: Case, box: Sequence[Json]) -> list[Json]:
    """The six whose own types hit the foe's best and are hit by them least; of equals, the higher levels."""
    types = {row["id"]: {row["type1"], row["type2"] or row["type1"]} for row in table("species")}
    chart = {(row["attack"], row["defend"]): int(row["tenths"]) / 10 for row in table("type-chart")}
    foes = [row["species"] for row in table("firered-trainer-parties") if row["trainer"] == case.trainer]

    def factor(attack: str, defender: str) -> float:
        first, *second = (chart.get((attack, own), 1.0) for own in types[defender])
        return first * (second[0] if second else 1.0)

    def edge(own: str, foe: str) -> float:
        return max(factor(kind, foe) for kind in types[own]) - max(factor(kind, own) for kind in types[foe])

    return sorted(box, key=lambda one: (-sum(edge(one["species"], foe) for foe in foes), -one["level"]))[:6]


class Bench:
    """The comparisons for one fight. Judged odds are kept on disk, so that a long run can be taken up again."""

    def __init__(self, options: argparse.Namespace, case: Case) -> None:
        self.options, self.case = options, case
        self.fight = {"trainer": case.trainer, "goal": case.goal}
        self.kept: dict[str, float] = json.loads(options.keep.read_text()) if options.keep.exists() else {}

    def judge(self, party: Sequence[Json], effort: str = "normal", *, best_lead: bool = True) -> float:
        """The percentage of battles in which a plan for the party meets the goal."""
        request = {"op": "fight", **self.fight, "player": list(party), "effort": effort, "best_lead": best_lead}
        key = json.dumps(request)
        if key not in self.kept:
            self.kept[key] = ask(self.options.judge or self.options.program, request)[0]["success"]
            self.options.keep.write_text(json.dumps(self.kept))
        return 100 * self.kept[key]

    def best_of_nine(self) -> tuple[list[Json], float]:
        """The best of the 84 teams in the box of nine, and its odds."""
        teams = [list(team) for team in itertools.combinations(generated(self.case, "nine", 9), 6)]
        finalists = sorted(teams, key=lambda team: -self.judge(team, "quick"))[:FINALISTS]
        best = max(finalists, key=self.judge)
        return best, self.judge(best)

    def row(self, kind: str) -> str:
        """A larger box has the best team of the nine hidden in it."""
        size, levels_below = BOXES[kind]
        best, odds = self.best_of_nine()
        box = generated(self.case, "nine", 9)
        if size > 0:
            rng, box = random.Random(size), generated(self.case, "others", size)
            box = [{**other, "level": other["level"] - levels_below} for other in box]
            for member in best:
                box.insert(rng.randrange(6, len(box)), member)
        request = {"op": "prepare", **self.fight, "player": box[:6], "boxed": box[6:], "effort": self.options.effort}
        answer, seconds = ask(self.options.program, request)
        figures = [
            100 * answer["success"],
            self.judge(answer["player"], best_lead=False),
            odds,
            *(self.judge(sorted(pick, key=box.index)) for pick in (highest_levels(box), by_type(self.case, box))),
            100 * answer["present"]["success"],
        ]
        cells = [f"`{self.case.trainer}`", self.case.goal, str(len(box)), *(f"{figure:.1f}" for figure in figures)]
        return f"| {' | '.join(cells)} | {seconds:.0f} |"


def main() -> None:
    """Print a row for each fight and box."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a build of lockon")
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument("--boxes", nargs="+", choices=BOXES, default=list(BOXES))
    parser.add_argument("--effort", default="normal", help="that of prepare")
    parser.add_argument("--judge", help="another build, to judge the parties")
    parser.add_argument("--keep", type=Path, default=Path("target/judged.json"), help="the judge's odds so far")
    options = parser.parse_args()
    print("| Trainer | Goal | Owned | Printed | Judged | Best of nine | Highest levels | By type | Present | CPU s |")
    for name, kind in itertools.product(options.cases, options.boxes):
        print(Bench(options, CASES[name]).row(kind), flush=True)


if __name__ == "__main__":
    main()
