import type { Draft, Step } from "../../state/forms";
import { form } from "../../state/store";

/** What has been entered of this turn, and the means to add to it. It is stored, so it outlasts a reload. */
export function draftOf(now: Step): [Draft, (changes: Partial<Draft>) => void] {
  const [fight, setFight] = form("advisor");
  const about = JSON.stringify([now.situation, [...now.player, ...now.foe].map(({ name }) => name)]);
  const draft = fight.draft?.about === about ? fight.draft : { about };
  return [draft, (changes) => setFight({ ...fight, draft: { ...draft, ...changes } })];
}
