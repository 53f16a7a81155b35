// What the browser keeps and what a link holds. Both are one format, and old ones must open for good: add fields as
// optional, and raise the version, with a migration, for anything else.
import * as v from "valibot";

import { Forms, Team } from "./forms";

const FORMAT = "lockon-page";
const VERSION = 1;

const Envelope = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Saved = v.object({ team: v.optional(Team), forms: v.partial(Forms) });

export type Saved = v.InferOutput<typeof Saved>;

/** Its message is a clause about a link or a saved state. */
export class Unreadable extends Error {
  constructor(why = "it is damaged or cut short") {
    super(why);
  }
}

export function write(saved: Saved): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...saved });
}

/** @throws {Unreadable} */
export function read(text: string): Saved {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Unreadable();
  }
  if (!v.is(Envelope, json)) throw new Unreadable();
  if (json.version > VERSION) throw new Unreadable(`it is from a later version of lockon (format ${json.version})`);
  const saved = v.safeParse(Saved, json);
  if (!saved.success) throw new Unreadable();
  return saved.output;
}
