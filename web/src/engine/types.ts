import type { Answer, Pokemon as Written } from "../../generated/answer";
import type { Request as Strict } from "../../generated/request";

/** Any text may stand for a name from a closed set: it is for the engine to refuse one. */
export type Loose<T> = T extends string ? string : { [K in keyof T]: Loose<T[K]> };

export type { Answer };
export type Op = Strict["op"];
type Requests = { [O in Op]: { op: O } & Loose<Omit<Extract<Strict, { op: O }>, "op">> };
export type RequestOf<O extends Op> = Requests[O];
export type Request = RequestOf<Op>;
export type AnswerOf<O extends Op> = Extract<Answer, { op: O }>;

/** The type of a list's entries. The schema numbers types that share a name, so those are reached by their path. */
export type EntryOf<List extends readonly unknown[] | null | undefined> = NonNullable<List>[number];

/** Answers write a Pokémon in full, never in words. */
export type Pokemon = Loose<Partial<Exclude<Written, string>>>;

/** The engine speaks of requests and their fields, which a player on the page never sees. */
const PLAYERS_WORDS: [RegExp, string][] = [
  [/^catch needs a wild battle.*/, "only a wild Pokémon can be caught; pick another aim, or a wild foe"],
  [/^this field is required.*/, "fill this in"],
  [/^missing; /, ""],
  [/give its (ROM or )?data with --(rom or --)?data/, "drop its ROM or data file on this page first"],
  [/ \(--rom takes one\)/, ""],
  [/ is out of range; nothing above \d+ fits here/, " is far too high"],
  [/; leave (this|it) out$/, ""],
  [/\bplayer-(left|right)\b/g, "your Pokémon"],
  [/\bfoe-(left|right)\b/g, "the foe's Pokémon"],
  [/\bhp\b/g, "HP"],
];

/** Why there is no answer. `field` is the path of the field at fault, with list entries counted from 1. */
export class Fault extends Error {
  readonly field: string | undefined;

  constructor(message: string, field?: string | null) {
    super(message);
    this.field = field ?? undefined;
  }

  static from(cause: unknown): Fault {
    return cause instanceof Fault ? cause : new Fault(cause instanceof Error ? cause.message : String(cause));
  }

  /** The message for a player: without the field's path, and in the page's words. */
  get problem(): string {
    const prefix = `${this.field ?? ""}: `;
    const bare = this.message.startsWith(prefix) ? this.message.slice(prefix.length) : undefined;
    const text = bare ? PLAYERS_WORDS.reduce((text, [from, to]) => text.replace(from, to), bare) : this.message;
    return text.charAt(0).toUpperCase() + text.slice(1);
  }
}
