import type { Battle } from "../../battle/terms";
import type { Step, Team } from "../../state/forms";

/** The one fight that a step is in. Past the first of a run, it has the party and the Bag that those before it left. */
export function fightAt(whole: { battle: Battle; team: Team }, leg: Step["leg"]): { battle: Battle; team: Team } {
  if (!leg) return whole;
  return { battle: { ...whole.battle, run: [leg.trainer], bag: leg.bag }, team: { ...whole.team, party: leg.player } };
}
