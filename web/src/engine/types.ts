import type { Answer, Pokemon as Written } from "../../generated/answer";
import type { Request } from "../../generated/request";

export type { Answer, Request };
export type Op = Request["op"];
export type RequestOf<O extends Op> = Extract<Request, { op: O }>;
export type AnswerOf<O extends Op> = Extract<Answer, { op: O }>;

/** The type of a list's entries. The schema numbers types that share a name, so those are reached by their path. */
export type EntryOf<List extends readonly unknown[] | null | undefined> = NonNullable<List>[number];

/** Answers write a Pokémon in full, never in words. */
export type Pokemon = Partial<Exclude<Written, string>>;

export interface Progress {
  stage: string;
  done: number;
  total: number;
}

export interface Job {
  engine: WebAssembly.Module;
  request: string;
}

export type Report = { progress: Progress } | { reply: string } | { crash: string };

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

  /** The message without the field's path, for showing beside the field. */
  get problem(): string {
    const prefix = `${this.field ?? ""}: `;
    const text = this.message.startsWith(prefix) ? this.message.slice(prefix.length) : this.message;
    return text.charAt(0).toUpperCase() + text.slice(1);
  }
}
