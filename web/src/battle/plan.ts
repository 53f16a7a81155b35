// What the fight and the advisor ask of the solver, and how they word its chances.
import type { FightAnswer } from "../../generated/answer";
import type { Forms } from "../state/forms";
import { estimate, percent } from "../ui/words";
import type { Battle, Terms } from "./terms";

export const GOALS = [
  { id: "flawless", name: "Nobody faints" },
  { id: "win", name: "Win" },
  { id: "protect", name: "Win, protecting some" },
  { id: "fastest", name: "Win in the fewest turns" },
  { id: "catch", name: "Catch it" },
];

/** The fields of a `fight` request that say what to play for. */
export function aimOf({ goal, protect, effort }: Forms["plan"], { bag }: Battle) {
  return { goal, effort, bag, protect: goal === "protect" ? protect : undefined };
}

/** The question about a whole fight. The advisor asks the very same, to learn the lead. */
export function fightRequest(terms: Terms, plan: Forms["plan"], battle: Battle) {
  return { op: "fight" as const, ...terms, ...aimOf(plan, battle), best_lead: plan.best_lead };
}

/** What the goal's chance is the chance of. Those who have fainted already are past saving, and do not count. */
export function goalLabel({ goal }: FightAnswer, hasLostOne = false): string {
  const labels: Record<string, string> = {
    flawless: hasLostOne ? "Nobody else faints" : "Nobody faints",
    protect: "Protected survive",
    catch: "Catch",
  };
  return labels[goal] ?? "Win";
}

/** Samples cannot show that a chance is 0 or 1. */
export function odds({ exact }: FightAnswer, chance: number): string {
  return estimate(chance, !exact && (chance <= 0 || chance >= 1));
}

/** A share from a few hundred samples. */
export function rough(share: number): string {
  return `${Math.round(Math.max(1, Math.min(share * 100, 99)))}%`;
}

export function certainty({ battles, margin }: FightAnswer): string {
  if (battles) return `±${percent(margin)}, from ${battles.toLocaleString("en")} sampled battles`;
  return margin < 1e-5 ? "Exact" : `Exact within ±${percent(margin)}`;
}
