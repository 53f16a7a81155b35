// What the fight and the advisor ask of the solver, and how they word its chances.
import type { Forms } from "../state/forms";
import { estimate, percent } from "../ui/words";
import type { Battle, Terms } from "./terms";

export const GOALS = [
  { id: "safest", name: "Fewest lost" },
  { id: "flawless", name: "Nobody faints" },
  { id: "win", name: "Win" },
  { id: "protect", name: "Win, protecting some" },
  { id: "fastest", name: "Win in the fewest turns" },
  { id: "catch", name: "Catch it" },
];

/** The question about a whole fight. The advisor names the very same at every turn, and so follows the same plan. */
export function fightRequest(terms: Terms, { goal, protect, risk, effort, best_lead }: Forms["plan"], { bag }: Battle) {
  const aim = { goal, protect: goal === "protect" ? protect : undefined, risk };
  return { op: "fight" as const, ...terms, ...aim, effort, bag, best_lead };
}

/** What `success` is the chance of. */
export function goalLabel(goal: string): string {
  const labels: Record<string, string> = { flawless: "Flawless win", protect: "Protected survive", catch: "Catch" };
  return labels[goal] ?? "Win";
}

/** What some odds rest on: so many sampled battles, or else every outcome. */
export interface Basis {
  battles?: number | null;
}

/** Samples cannot show that a chance is 0 or 1. */
export function odds({ battles }: Basis, chance: number): string {
  return estimate(chance, Boolean(battles) && (chance <= 0 || chance >= 1));
}

/** A share from a few hundred samples. */
export function rough(share: number): string {
  return `${Math.round(Math.max(1, Math.min(share * 100, 99)))}%`;
}

export function certainty({ battles, margin = 0, exact }: Basis & { margin?: number; exact?: boolean }): string {
  if (battles) return `±${percent(margin)}, from ${battles.toLocaleString("en")} sampled battles`;
  const within = margin < 1e-5 ? "" : ` within ±${percent(margin)}`;
  return exact ? `Exact${within}` : `Exact${within} for this plan, which is not proved best`;
}
