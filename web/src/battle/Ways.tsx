import type { ComponentChildren } from "preact";

import type { FightOdds } from "../../generated/answer";
import { Table } from "../ui/layout";
import { fixed } from "../ui/words";
import { type Basis, goalLabel, odds } from "./plan";
import "./ways.css";

/** How a battle can end. Their chances sum to 1. */
export const TOLLS = [
  { id: "no_faint", name: "Nobody faints" },
  { id: "one_faint", name: "One faints" },
  { id: "more_faints", name: "More faint" },
  { id: "loss", name: "Defeat" },
] as const;

/** One way to play: a choice, a lead, a card or a plan. */
interface Way extends Basis {
  label: ComponentChildren;
  odds: FightOdds;
}

/** The figure by which a goal ranks ways to play, and its heading. */
export function rankOf(goal: string): [string, (way: Way) => string] {
  if (goal === "safest") return ["Average loss", (way) => fixed(way.odds.cost, 3)];
  if (goal === "fastest") return ["Turns", (way) => fixed(way.odds.turns, 1)];
  return [goalLabel(goal), (way) => odds(way, way.odds.success)];
}

export function Ways({ label, goal, ways }: { label: string; goal: string; ways: Way[] }) {
  const [heading, rank] = rankOf(goal);
  return (
    <div class="ways" role="group" aria-label={label}>
      <Table
        head={[`${label}, of all battles`, `#${heading}`, ...TOLLS.map(({ name }) => `#${name}`)]}
        rows={ways.map((way) => [way.label, rank(way), ...TOLLS.map(({ id }) => odds(way, way.odds[id]))])}
      />
    </div>
  );
}
