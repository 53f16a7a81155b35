import type { Forms } from "./forms";

const STARMIE = { species: "starmie", level: 21, nature: "naughty", owner: "leader-misty" };

/** The forms that name what only one region has, as they open in Emerald. */
export const HOENN: Pick<Forms, "encounters" | "safari"> = {
  encounters: { game: "emerald", route: [{ area: "route-102", method: "land", steps: 30 }], lead: {} },
  safari: { species: "heracross", balls: 30 },
};

/** Each page opens on a question worth asking. */
export const DEFAULTS: Forms = {
  game: "firered",
  battle: {
    against: "trainer",
    wild: { species: "snorlax", level: 30 },
    ai: ["bad-move", "viability", "try-to-faint"],
  },
  plan: { goal: "safest", effort: "normal" },
  prepare: {},
  cards: {},
  advisor: { steps: [] },
  shelf: [],
  damage: {
    attacker: { species: "wartortle", level: 25 },
    defender: {
      ...STARMIE,
      ivs: [0, 0, 0, 0, 0, 0],
      evs: [0, 0, 0, 0, 0, 0],
      moves: ["swift", "recover", "rapid-spin", "water-pulse"],
    },
    move: "mega-kick",
    side: "player",
  },
  order: {
    rules: "firered",
    combatants: [
      { species: "pikachu", level: 20, item: "quick-claw" },
      { ...STARMIE, iv: 0, ev: 0 },
      { species: "pidgeotto", level: 20 },
      { species: "staryu", level: 18, nature: "hasty", iv: 0, ev: 0, owner: "leader-misty" },
    ],
    field: {},
  },
  catch: { species: "snorlax", level: 30, hp_percent: 20, status: "sleep", ball: "great-ball" },
  safari: { species: "chansey", balls: 30 },
  flee: { runner: { species: "geodude", level: 12 }, wild: { species: "zubat", level: 12 } },
  encounters: { game: "firered", route: [{ area: "mt-moon-1f", method: "land", steps: 60 }], lead: {} },
  dungeon: {
    pokemon: [
      { species: "charizard", side: "team", at: [3, 2], facing: "east" },
      { species: "oddish", side: "wild", at: [4, 2], facing: "west" },
      { species: "zubat", side: "wild", at: [6, 1], facing: "south-west", evasion_stage: 12 },
      { species: "sandshrew", side: "wild", at: [5, 4], facing: "north", item: "detect-band" },
    ],
    walls: [
      [0, 0],
      [1, 0],
      [0, 1],
      [8, 3],
      [8, 4],
      [7, 4],
    ],
    move: "heat-wave",
    weather: "clear",
    reading: "game",
  },
};
