// The advisor follows one fight. One that gives way to another goes on a shelf, from where it can be taken up again.
import { isSame } from "./format";
import type { Begun, Fight, Step } from "./forms";
import { change, form } from "./store";

const MOST_SHELVED = 10;

/** Whether a step has won one fight of a run, and another is to come. */
export function isBetweenFights({ against, run = [] }: Begun["battle"], { outcome, leg }: Step): boolean {
  return against === "run" && outcome === "won" && (leg?.number ?? 1) < run.length;
}

export function isUnderWay({ begun, steps }: Fight): boolean {
  const now = steps.at(-1);
  if (!now || steps.length === 1) return false;
  return now.outcome === "unfinished" || (begun !== undefined && isBetweenFights(begun.battle, now));
}

/** The shelf with this fight on top, if there is anything of it to go back to. */
export function shelved(fight: Fight, shelf = form("shelf")[0]): Fight[] {
  return isUnderWay(fight) ? [fight, ...shelf.filter((each) => !isSame(each, fight))].slice(0, MOST_SHELVED) : shelf;
}

export function setAside() {
  change({ shelf: shelved(form("advisor")[0]), advisor: { steps: [] } });
}

export function takeUp(fight: Fight) {
  const others = form("shelf")[0].filter((each) => each !== fight);
  change({ shelf: shelved(form("advisor")[0], others), advisor: fight });
}
