// The goals of a plan, and how its chances are worded.
import { estimate, percent } from "../ui/words";

export const GOALS = [
  { id: "safest", name: "Fewest lost" },
  { id: "flawless", name: "Nobody faints" },
  { id: "win", name: "Win" },
  { id: "protect", name: "Win, protecting some" },
  { id: "fastest", name: "Win in the fewest turns" },
  { id: "catch", name: "Catch it" },
];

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
