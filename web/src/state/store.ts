import { effect, signal } from "@preact/signals";

import { DEFAULTS } from "./defaults";
import { read, type Saved, Unreadable, write } from "./format";
import type { Forms, Team } from "./forms";
import { unpack } from "./link";

const KEY = "lockon";

const state = signal<Saved>({ forms: {} });
/** Set while a link's team stands in for the player's own, which must not be overwritten unasked. */
export const isVisiting = signal(false);
/** Something to tell the player about a link or the browser's storage. */
export const notice = signal<string>();

export const team = {
  get value(): Team | undefined {
    return state.value.team;
  },
  set value(team) {
    state.value = { ...state.value, team };
  },
};

/** A page's form, and the means to replace it. Components that call this follow its changes. */
export function form<K extends keyof Forms>(name: K): [Forms[K], (next: Forms[K]) => void] {
  const stored: Partial<Forms> = state.value.forms;
  const set = (next: Forms[K]) => {
    state.value = { ...state.value, forms: { ...state.value.forms, [name]: next } };
  };
  return [stored[name] ?? DEFAULTS[name], set];
}

/** What a link to these forms must hold. */
export function shared(names: readonly (keyof Forms)[]): Saved {
  const forms = Object.fromEntries(names.map((name) => [name, form(name)[0]]));
  const withTeam = names.includes("battle") && team.value;
  return { forms, team: withTeam ? { ...withTeam, boxed: [], warnings: [] } : undefined };
}

export async function openLink(payload: string) {
  try {
    const linked = await unpack(payload);
    if (linked.team && team.value) isVisiting.value = true;
    state.value = { team: linked.team ?? team.value, forms: { ...state.value.forms, ...linked.forms } };
  } catch (cause) {
    if (!(cause instanceof Unreadable)) throw cause;
    notice.value = `This link cannot be opened: ${cause.message}.`;
  }
}

/** Goes back to what this browser has kept. */
export function restore() {
  try {
    const text = localStorage.getItem(KEY);
    state.value = text === null ? { forms: {} } : read(text);
  } catch (cause) {
    if (cause instanceof Unreadable) notice.value = `What this browser kept cannot be opened: ${cause.message}.`;
  }
  isVisiting.value = false;
}

export function resetForms() {
  state.value = { ...state.value, forms: {} };
}

/** Restores the state, and from then on keeps each change. */
export function keep() {
  restore();
  const untouched = state.value;
  effect(() => {
    if (isVisiting.value || state.value === untouched) return;
    try {
      localStorage.setItem(KEY, write(state.value));
    } catch {
      notice.value = "This browser will not keep your team, so it will be gone after a reload.";
    }
  });
}
