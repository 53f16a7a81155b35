// The shape of everything that is saved. Only shapes are checked here: values are for the engine to refuse. Where it
// can, a form has the fields of its request.
import * as v from "valibot";

import type { Situation } from "../../generated/request";
import type { Loose, Pokemon as Written } from "../engine/types";

const text = v.optional(v.string());
const number = v.optional(v.number());
const flag = v.optional(v.boolean());
const ids = v.optional(v.array(v.string()));
const Bag = v.record(v.string(), v.number());

/** As the `team` op writes one, where a field that does not apply may be null. */
const Pokemon = v.object({
  ...v.entriesFromList(["species", "nickname", "nature", "ability", "gender", "item", "status"], v.nullish(v.string())),
  ...v.entriesFromList(["level", "hp", "exp", "friendship", "sleep_turns", "gender_value"], v.nullish(v.number())),
  ...v.entriesFromList(["ivs", "evs", "stats", "pp", "pp_ups"], v.nullish(v.array(v.number()))),
  moves: v.nullish(v.array(v.string())),
  ...v.entriesFromList(["traded", "fateful_encounter"], v.nullish(v.boolean())),
  unknown: ids,
  iv_ranges: v.nullish(v.array(v.array(v.number()))),
} satisfies Record<Exclude<keyof Written, "words" | "doubt">, unknown>);

/** A `lockon-data` file. */
export const DataFile = v.object({ name: v.string(), text: v.string() });

/** One of the player's own. */
const Member = v.object({
  ...Pokemon.entries,
  /** The name of the box that a save has it in. */
  box: text,
  /** Any of `dead`, `precious` and `must`. */
  marks: ids,
});

export const Team = v.object({
  party: v.array(Member),
  boxed: v.array(Member),
  /** Only a save has them. */
  badges: ids,
  bag: Bag,
  /** What is spare to hold, and the TMs and HMs. */
  ...v.entriesFromList(["held_items", "machines"], v.optional(Bag)),
  beaten: ids,
  champion: flag,
  rival: v.nullish(v.string()),
  starter: v.nullish(v.string()),
  style: v.nullish(v.string()),
  /** Its game. Without one it is FireRed. */
  version: v.nullish(v.string()),
  /** Why a save is not of the game that it was read as. */
  misfit: v.nullish(v.string()),
  /** The name of the data file that it was read with. */
  read_with: text,
  warnings: v.array(v.string()),
});

const Fighter = v.object({
  ...Pokemon.entries,
  stages: v.optional(v.array(v.number())),
  focus_energy: flag,
  screens: ids,
  conditions: ids,
  /** `player` or a trainer's id, if it was picked from a team. */
  owner: text,
});

const Combatant = v.object({
  ...v.entriesFromList(["species", "move", "item", "nature", "ability", "status", "action", "hp", "owner"], text),
  ...v.entriesFromList(["level", "speed", "iv", "ev", "stage", "turns_on_field"], number),
  item_used: flag,
});

const Leg = v.object({ area: text, method: text, steps: number, bike: flag, flute: text });

const Occupant = v.object({
  at: v.array(v.number()),
  ...v.entriesFromList(["species", "side", "facing", "item", "tactic"], text),
  ...v.entriesFromList(["accuracy_stage", "evasion_stage", "hp", "max_hp", "belly"], number),
  ...v.entriesFromList(["statuses", "abilities", "iq_skills"], ids),
  ...v.entriesFromList(["leader", "sticky"], flag),
});

const Position = v.custom<Loose<Situation>>((situation) => v.is(v.object({}), situation));

/** A fight that was read from the game: a request to `fight`, without an aim. */
export const Captured = v.object({
  player: v.array(Pokemon),
  foe: v.nullish(v.array(Pokemon)),
  ...v.entriesFromList(["game", "kind", "trainer", "style", "weather", "terrain", "order"], v.nullish(v.string())),
  ...v.entriesFromList(["trainers", "ai", "foe_items"], v.nullish(v.array(v.string()))),
  ...v.entriesFromList(["doubles", "assume_badges"], v.nullish(v.boolean())),
  badges: v.nullish(v.array(v.union([v.string(), v.number()]))),
  owned: flag,
  situation: v.nullish(Position),
});

/** Who is fought, and on what terms. Badges and style are the team's until they are set here. */
const Battle = v.object({
  /** `trainer`, `run`, `wild`, `paste` or `state`. */
  against: v.string(),
  trainer: text,
  /** In Emerald, one who fights beside the trainer. */
  partner: text,
  run: ids,
  state: v.optional(Captured),
  wild: Pokemon,
  foe: v.optional(v.array(Pokemon)),
  ai: v.array(v.string()),
  doubles: flag,
  badges: ids,
  bag: v.optional(Bag),
  style: text,
  weather: text,
});

const Standing = v.object({
  ...v.entriesFromList(["name", "species"], v.string()),
  ...v.entriesFromList(["level", "hp", "max_hp"], v.number()),
  ...v.entriesFromList(["status", "spot"], v.nullable(v.string())),
  hp_range: v.array(v.number()),
  moves: v.array(v.string()),
});

/** One fight of a run, as it began. */
const Stretch = v.object({
  number: v.number(),
  trainer: v.string(),
  player: v.array(Pokemon),
  bag: v.optional(Bag),
  fainted: v.optional(v.array(v.number())),
});

/** An outcome of the `turn` op, and how it stands with the plan. */
const Step = v.object({
  log: v.array(v.string()),
  outcome: v.string(),
  situation: Position,
  player: v.array(Standing),
  foe: v.array(Standing),
  asking: v.nullable(v.string()),
  choices: v.array(v.object({ choice: v.string(), label: v.string() })),
  /** Where the plan that led here took over, if it is not the first. */
  since: v.optional(Position),
  /** Whether the player has left the plan, or corrected what it went by, since it was last asked. */
  strayed: flag,
  /** In a run, past its first fight. */
  leg: v.optional(Stretch),
});

/** `protect` and `risk` name party slots, from 1. */
const Plan = v.object({
  goal: v.string(),
  protect: ids,
  risk: v.optional(v.record(v.string(), v.number())),
  effort: v.string(),
  best_lead: flag,
});

/** A fight keeps the team and the terms that it began with. With `lead`, its steps have those party slots first. */
const Begun = v.object({ team: Team, battle: Battle, plan: v.optional(Plan), lead: v.optional(v.array(v.number())) });

const Sights = v.optional(v.array(v.object({ action: text, hp: number, hp_share: number })));

/** What has been entered of a turn so far. `about` tells the question that it belongs to from any other. */
const Draft = v.object({
  about: v.string(),
  pressed: text,
  /** An item that was used, though the plan did not have it. */
  item: text,
  player: Sights,
  foe: Sights,
  correction: v.optional(Position),
});

const Fight = v.object({ begun: v.optional(Begun), steps: v.array(Step), draft: v.optional(Draft) });

export const Forms = v.object({
  game: v.string(),
  battle: Battle,
  plan: Plan,
  prepare: v.object({ teach: flag, no_reminder: flag, is_capped: flag, level_cap: number }),
  /** The text of the player's own cards, by foe. */
  cards: v.record(v.string(), v.string()),
  advisor: Fight,
  /** Fights that were set aside, the latest first. */
  shelf: v.array(Fight),
  damage: v.object({
    attacker: Fighter,
    defender: Fighter,
    move: text,
    then: ids,
    /** The attacker's. */
    side: v.string(),
    badges: ids,
    weather: text,
    doubles: flag,
  }),
  order: v.object({
    rules: v.string(),
    /** The last two wait for a double battle. */
    combatants: v.pipe(v.array(Combatant), v.length(4)),
    double: flag,
    compare: flag,
    turns: number,
    badges: ids,
    field: v.object({ weather: text, trick_room: flag, tailwind: ids, swamp: ids }),
  }),
  catch: v.object({
    ...v.entriesFromList(["species", "status", "ball", "kind"], text),
    ...v.entriesFromList(["level", "hp_percent", "hp", "max_hp", "turns_passed"], number),
    ...v.entriesFromList(["owned", "underwater"], flag),
  }),
  safari: v.object({ species: text, balls: number, pokeblocks: number, reaction: text }),
  flee: v.object({ runner: Pokemon, wild: Pokemon, failed_attempts: number, trapped: flag, kind: text }),
  encounters: v.object({
    game: v.string(),
    route: v.pipe(v.array(Leg), v.nonEmpty()),
    repel: number,
    lead: v.object({ level: number, ability: text, item: text }),
    skip: ids,
    ...v.entriesFromList(["sweet_scent", "sandstorm"], flag),
  }),
  dungeon: v.object({
    /** The attacker first. */
    pokemon: v.pipe(v.array(Occupant), v.nonEmpty()),
    walls: v.array(v.array(v.number())),
    /** An index into `pokemon`. Without it, the move picks. */
    target: number,
    ...v.entriesFromList(["move", "calls", "turn", "weather", "floor", "reading"], text),
  }),
});

export type Team = v.InferOutput<typeof Team>;
export type Member = v.InferOutput<typeof Member>;
export type Forms = v.InferOutput<typeof Forms>;
export type Fighter = v.InferOutput<typeof Fighter>;
export type Combatant = v.InferOutput<typeof Combatant>;
export type Leg = v.InferOutput<typeof Leg>;
export type Occupant = v.InferOutput<typeof Occupant>;
export type Step = v.InferOutput<typeof Step>;
export type Standing = v.InferOutput<typeof Standing>;
export type DataFile = v.InferOutput<typeof DataFile>;
export type Begun = v.InferOutput<typeof Begun>;
export type Draft = v.InferOutput<typeof Draft>;
export type Fight = v.InferOutput<typeof Fight>;
