// The game that every page answers for.
import { DEFAULTS, HOENN } from "./defaults";
import type { Saved } from "./format";
import { form, game, state, team } from "./store";

export const GAMES = [
  { id: "firered", name: "FireRed" },
  { id: "leafgreen", name: "LeafGreen" },
  { id: "emerald", name: "Emerald" },
];

export function isHoenn(game: string | null | undefined): boolean {
  return game === "emerald";
}

export function gameName(game: string | null | undefined): string {
  return GAMES.find(({ id }) => id === (game ?? DEFAULTS.game))?.name ?? "another game";
}

/** The changes that make this the game. Another region has other trainers, badges and areas, so those start afresh. */
export function inGame(next: string): Saved {
  const [last, { damage, order }, [battle], [trip]] = [team.value, state.value, form("battle"), form("encounters")];
  // A paste is of any game, and a save may not show which of its region's.
  const follows = last && (!last.badges || isHoenn(last.version) === isHoenn(next));
  const changes = { game: next, ...(follows && { team: { ...last, version: next } }) };
  if (isHoenn(next) === isHoenn(game.value)) {
    const isOff = isHoenn(trip.game) === isHoenn(next) && trip.game !== next;
    return { ...changes, ...(isOff && { encounters: { ...trip, game: next } }) };
  }
  const { encounters, safari } = isHoenn(next) ? HOENN : DEFAULTS;
  const [turn, [target]] = [order ?? DEFAULTS.order, form("catch")];
  const trainers = { trainer: undefined, partner: undefined, run: undefined, badges: undefined };
  return {
    ...changes,
    battle: { ...battle, ...trainers, ai: DEFAULTS.battle.ai },
    ...(damage && { damage: { ...damage, badges: undefined } }),
    order: { ...turn, badges: undefined, rules: turn.rules === "modern" ? "modern" : isHoenn(next) ? next : "firered" },
    catch: { ...target, kind: undefined },
    flee: { ...form("flee")[0], kind: undefined },
    encounters: { ...encounters, game: next },
    safari,
  };
}
