// What the fight, the matchup and the advisor have in common: who fights whom, and on what terms.
import type { Trainer } from "../../generated/answer";
import { dex, find, nameIn, nameOf, written } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import type { Forms, Team } from "../state/forms";
import { data } from "../state/store";

export type Battle = Forms["battle"];

/** What a set with no level means between players. */
const TOP_LEVEL = 100;

export function trainerOf(battle: Battle): Trainer | undefined {
  return battle.against === "trainer" ? find(dex.trainers, battle.trainer) : undefined;
}

export function foesOf(battle: Battle): Pokemon[] {
  if (battle.against === "wild") return [battle.wild];
  return battle.against === "paste" ? (battle.foe ?? []) : written(trainerOf(battle)?.party ?? []);
}

export function foeName(battle: Battle): string {
  if (battle.against === "wild") return `a wild ${nameOf(battle.wild)}`;
  return battle.against === "paste" ? "a pasted team" : nameIn(dex.trainers, battle.trainer);
}

/** Those set by hand, or else the save's, or else those that a player holds on meeting this trainer. */
export function badgesOf(battle: Battle, team: Team): string[] {
  return battle.badges ?? team.badges ?? trainerOf(battle)?.badges.map(String) ?? [];
}

export function styleOf(battle: Battle, team: Team): string {
  return battle.style ?? team.style ?? "set";
}

/** Why the game's trainers are not those of the save, if they are not. */
export function misfitOf(battle: Battle, { misfit, badges, read_with }: Team): string | undefined {
  if (battle.against !== "trainer") return undefined;
  const hasLostItsData = badges && read_with !== undefined && !data.value;
  return misfit ?? (hasLostItsData ? `this save was read with the game data in ${read_with}` : undefined);
}

/** Those whose level has to be asked for. */
export function withoutLevel(battle: Battle, team: Team): Pokemon[] {
  return battle.against === "paste" ? [] : team.party.filter(({ level }) => !level);
}

/** The fields of a request that set the battle up, or nothing while there is no foe or something stands in the way. */
export function termsOf(battle: Battle, team: Team) {
  if (misfitOf(battle, team) !== undefined || withoutLevel(battle, team).length > 0) return undefined;
  const { against, trainer, wild, foe, ai, doubles, weather } = battle;
  const player = team.party.map((pokemon) => ({ ...pokemon, level: pokemon.level ?? TOP_LEVEL }));
  const common = { game: team.version, player, badges: badgesOf(battle, team), style: styleOf(battle, team), weather };
  if (against === "wild") return { ...common, kind: "wild", foe: [wild] };
  if (against === "paste") return foe && { ...common, foe, ai, doubles };
  if (trainer === undefined) return undefined;
  return { ...common, trainer };
}

export type Terms = NonNullable<ReturnType<typeof termsOf>>;
