// What the fight, the matchup and the advisor have in common: who fights whom, and on what terms.
import type { Trainer } from "../../generated/answer";
import { dex, find, written } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import type { Forms, Team } from "../state/forms";

export type Battle = Forms["battle"];

export function trainerOf(battle: Battle): Trainer | undefined {
  return battle.against === "trainer" ? find(dex.trainers, battle.trainer) : undefined;
}

export function foesOf(battle: Battle): Pokemon[] {
  if (battle.against === "wild") return [battle.wild];
  return battle.against === "paste" ? (battle.foe ?? []) : written(trainerOf(battle)?.party ?? []);
}

/** Those set by hand, or else the save's, or else those that a player holds on meeting this trainer. */
export function badgesOf(battle: Battle, team: Team): string[] {
  return battle.badges ?? team.badges ?? trainerOf(battle)?.badges.map(String) ?? [];
}

/** The fields of a request that set the battle up, or nothing until there is a foe. */
export function termsOf(battle: Battle, team: Team) {
  const { against, trainer, wild, foe, ai, doubles, style, weather } = battle;
  const common = { player: team.party, badges: badgesOf(battle, team) as [], style, weather };
  if (against === "wild") return { ...common, kind: "wild", foe: [wild] };
  if (against === "paste") return foe && { ...common, foe, ai, doubles };
  if (trainer === undefined) return undefined;
  return { ...common, trainer, kind: trainer.startsWith("rival-oaks-lab") ? "first-battle" : undefined };
}

export type Terms = NonNullable<ReturnType<typeof termsOf>>;
