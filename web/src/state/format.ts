// What the browser keeps and what a link holds. Both are one format, and old ones must open for good: add fields as
// optional, and raise the version, with a migration, for anything else.
import * as v from "valibot";

import { DataFile, type Fight, Forms, Team } from "./forms";

export const FORMAT = "lockon-page";
const VERSION = 1;

const Envelope = v.object({ format: v.literal(FORMAT), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Written = v.object({ team: v.optional(Team), data: v.nullish(DataFile), forms: v.partial(Forms) });

/** Entries that are each replaced whole. A `data` of null stands for the cartridge's. */
export type Saved = Partial<Forms & { team: Team; data: DataFile | null }>;

/** Its message is a clause about a link or a saved state. */
export class Unreadable extends Error {
  constructor(why = "it is damaged or cut short") {
    super(why);
  }
}

export function write({ team, data, ...forms }: Saved): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, team, data, forms });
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
  const written = v.safeParse(Written, json);
  if (!written.success) throw new Unreadable();
  const { forms, ...rest } = written.output;
  // A fight that was stored without an aim of its own has the form's, or else the default of its day.
  if (forms.advisor?.begun) forms.advisor.begun.plan ??= forms.plan ?? { goal: "flawless", effort: "quick" };
  // A fight that began before a wild Pokémon's IVs could be unknown goes on as it began.
  for (const { begun } of [forms.advisor ?? {}, ...(forms.shelf ?? [])] as Partial<Fight>[]) {
    if (begun) begun.battle.wild.unknown ??= [];
  }
  return { ...rest, ...forms };
}

/** Whether two values would be stored alike, in whatever order their fields were set. */
export function isSame(one: unknown, other: unknown): boolean {
  const sorted = (_: string, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => one.localeCompare(other)))
      : value;
  return JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
}
