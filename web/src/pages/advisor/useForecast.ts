import type { Pair } from "../../../generated/answer";
import type { Terms } from "../../battle/terms";
import { written } from "../../engine/dex";
import type { Pokemon } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Step } from "../../state/forms";

/** The coming turn between the two who are out. The engine gives none in a double battle, or in mid-turn. */
export function useForecast(terms: Terms | undefined, now: Step): { pair: Pair; foes: Pokemon[] } | undefined {
  const [slot, against] = [now.player, now.foe].map((party) => party.findIndex(({ spot }) => spot) + 1);
  const { status, answered } = useAnswer(
    terms && now.outcome === "unfinished" ? { op: "matchup", ...terms, situation: now.situation, against } : undefined,
  );
  if (status !== "answered" || !answered) return undefined;
  const pair = answered.answer.pairs.find((pair) => pair.slot === slot);
  return pair && { pair, foes: written(answered.answer.foe) };
}
