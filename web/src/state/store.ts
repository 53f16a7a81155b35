// What the pages show: the player's own entries, and over them those of a link that is being looked at.
import { batch, computed, signal } from "@preact/signals";

import { DEFAULTS } from "./defaults";
import type { Saved } from "./format";
import type { Forms } from "./forms";
import { Keeper } from "./keeper";

export const own = new Keeper("localStorage", "lockon");
export const linked = new Keeper("sessionStorage", "lockon-link");

export const state = computed<Saved>(() => ({ ...own.entries.value, ...only(linked.entries.value, isLinked) }));
export const team = computed(() => state.value.team);
export const data = computed(() => state.value.data ?? undefined);

/** What was stored before there was a choice of game has only its team's. */
export const game = computed(() => state.value.game ?? team.value?.version ?? DEFAULTS.game);

/** Something to tell the player: what went wrong, or what was done and can be undone. */
export const notice = signal<{ text: string; undo?: () => void }>();

export type Entry = keyof Saved;

export function namesIn(saved: Saved): Entry[] {
  return Object.keys(saved) as Entry[];
}

/** These entries, with those that are absent set to undefined, so that as a change it removes them. */
export function take(saved: Saved, names: readonly Entry[]): Saved {
  return Object.fromEntries(names.map((name) => [name, saved[name]]));
}

function only(saved: Saved, isWanted: (name: Entry) => boolean): Saved {
  return take(saved, namesIn(saved).filter(isWanted));
}

export function isLinked(name: Entry): boolean {
  return linked.entries.value[name] !== undefined;
}

/** Changes each entry where it lives: with the link, or with the player's own. */
export function change(changes: Saved) {
  const [theirs, mine] = [only(changes, isLinked), only(changes, (name) => !isLinked(name))];
  batch(() => {
    if (namesIn(theirs).length > 0) linked.change(theirs);
    if (namesIn(mine).length > 0) own.change(mine);
  });
}

/** Makes these the player's own, in place of any link's. */
export function changeOwn(changes: Saved) {
  batch(() => {
    own.change(changes);
    linked.change(take({}, namesIn(changes)));
  });
}

/** A page's form, and the means to replace it. Components that call this follow its changes. */
export function form<K extends keyof Forms>(name: K): [Forms[K], (next: Forms[K]) => void] {
  const stored: Partial<Forms> = state.value;
  return [stored[name] ?? DEFAULTS[name], (next) => change({ [name]: next })];
}

/** Does something that replaces the player's work, says so, and offers the way back. */
export function undoably(text: string, act: () => void) {
  const keepers = [own, linked].map((keeper) => ({ keeper, before: keeper.entries.value }));
  batch(act);
  const steps = keepers.map(({ keeper, before }) => {
    const after = keeper.entries.value;
    const changed = namesIn(after).filter((name) => after[name] !== before[name]);
    return () => keeper.change(take(before, changed));
  });
  notice.value = { text, undo: () => batch(() => steps.forEach((step) => step())) };
}

/** Restores the state, and from then on follows other tabs. */
export function restore() {
  own.refresh();
  linked.refresh();
  // A page that comes back from the browser's history has missed the events of that time.
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => own.refresh());
}
