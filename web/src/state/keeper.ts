import { signal } from "@preact/signals";

import { read, type Saved, Unreadable, write } from "./format";

/** Entries in one of the browser's stores. A change is laid over what is there now, so no tab undoes another's. */
export class Keeper {
  readonly entries = signal<Saved>({});
  /** Set while the store is full or blocked, and holds less than `entries`. */
  readonly isBehind = signal(false);
  /** Set while the store holds something that cannot be read. That is never written over. */
  readonly unreadable = signal<{ text: string; why: string }>();

  readonly #store: "localStorage" | "sessionStorage";
  readonly #key: string;
  #text: string | null = null;
  #stored: Saved = {};
  #unsaved: Saved = {};

  constructor(store: "localStorage" | "sessionStorage", key: string) {
    this.#store = store;
    this.#key = key;
  }

  /** Takes up what other tabs have written. */
  refresh() {
    if (this.#load()) this.entries.value = { ...this.#stored, ...this.#unsaved };
  }

  change(changes: Saved) {
    this.#load();
    this.#unsaved = { ...this.#unsaved, ...changes };
    this.entries.value = { ...this.#stored, ...this.#unsaved };
    if (!this.unreadable.value) this.#save();
  }

  /** Gives up what could not be read, so that saving can go on. */
  overwrite() {
    this.unreadable.value = undefined;
    this.#save();
  }

  /** Whether the store has changed. */
  #load(): boolean {
    let text;
    try {
      text = window[this.#store].getItem(this.#key);
    } catch {
      // The first change will say that the store is blocked.
      return false;
    }
    if (text === this.#text) return false;
    this.#text = text;
    try {
      this.#stored = text === null ? {} : read(text);
      this.unreadable.value = undefined;
    } catch (cause) {
      if (!(cause instanceof Unreadable)) throw cause;
      this.unreadable.value = { text: text ?? "", why: cause.message };
    }
    return true;
  }

  #save() {
    const text = write(this.entries.value);
    try {
      window[this.#store].setItem(this.#key, text);
      [this.#text, this.#stored, this.#unsaved] = [text, this.entries.value, {}];
      this.isBehind.value = false;
    } catch {
      this.isBehind.value = true;
    }
  }
}
