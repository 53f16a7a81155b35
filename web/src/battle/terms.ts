// What the fight, the matchup and the advisor have in common: who fights whom, and on what terms.
import type { Trainer } from "../../generated/answer";
import { dex, find, nameIn, nameOf, written } from "../engine/dex";
import type { Pokemon, RequestOf } from "../engine/types";
import type { Forms, Team } from "../state/forms";
import { isHoenn } from "../state/games";
import { data, game } from "../state/store";
import { bare } from "../team/marks";

export type Battle = Forms["battle"];
/** The fields that `fight`, `turn` and `matchup` share. */
export type Terms = Pick<RequestOf<"fight">, SharedField>;
type SharedField = Exclude<
  keyof RequestOf<"fight"> & keyof RequestOf<"matchup"> & keyof RequestOf<"turn">,
  "op" | "id" | "situation"
>;

/** What a set with no level means between players. */
const TOP_LEVEL = 100;
/** Of two trainers who fight together, each brings this many. */
const EACH_BRINGS = 3;

/** The ids of those who are fought at once. In a run, that is its first. */
function trainerIds({ against, trainer, partner, run = [], state }: Battle): string[] {
  if (against === "state") return state?.trainers ?? (state?.trainer ? [state.trainer] : []);
  if (against === "run") return run.slice(0, 1);
  return against === "trainer" && trainer !== undefined ? [trainer, ...(partner === undefined ? [] : [partner])] : [];
}

export function trainerOf(battle: Battle): Trainer | undefined {
  return find(dex.trainers, trainerIds(battle)[0]);
}

/** What is not stated of a wild Pokémon is unknown, until the player says otherwise. */
export function wildOf({ wild }: Battle): Pokemon {
  return { ...wild, unknown: wild.unknown ?? (["ivs", "nature", "ability"] as const).filter((key) => !wild[key]) };
}

export function foesOf(battle: Battle): Pokemon[] {
  const { against, wild, foe = [], state } = battle;
  if (against === "wild") return [wild];
  if (against === "paste") return foe;
  if (against === "state" && state?.foe) return state.foe;
  const parties = trainerIds(battle).map((id) => written(find(dex.trainers, id)?.party ?? []));
  return parties.flatMap((party) => (parties.length > 1 ? party.slice(0, EACH_BRINGS) : party));
}

export function foeName(battle: Battle): string {
  const names = trainerIds(battle).map((id) => nameIn(dex.trainers, id));
  if (names.length > 0) return names.join(" and ");
  return battle.against === "paste" ? "a pasted team" : `a wild ${nameOf(foesOf(battle)[0])}`;
}

/** Those set by hand, or else the save's, or else those that a player holds on meeting this trainer. */
export function badgesOf(battle: Battle, team: Team): string[] {
  return battle.badges ?? team.badges ?? trainerOf(battle)?.badges.map(String) ?? [];
}

export function styleOf(battle: Battle, team: Team): string {
  return battle.style ?? team.style ?? "set";
}

/** Whether the team is of another region than the one whose trainers are listed. */
export function isAbroad({ version }: Team): boolean {
  return isHoenn(version) !== isHoenn(game.value);
}

/** Why the game's trainers are not those of the save, if they are not. */
export function misfitOf({ against }: Battle, { misfit, badges, read_with }: Team): string | undefined {
  if (against === "wild" || against === "paste") return undefined;
  const hasLostItsData = badges && read_with !== undefined && !data.value;
  return misfit ?? (hasLostItsData ? `this save was read with the game data in ${read_with}` : undefined);
}

/** Those whose level has to be asked for. */
export function withoutLevel({ against }: Battle, members: Pokemon[]): Pokemon[] {
  return against === "paste" ? [] : members.filter(({ level }) => !level);
}

export function levelled(pokemon: Pokemon): Pokemon {
  return { ...bare(pokemon), level: pokemon.level ?? TOP_LEVEL };
}

/** Where the fight starts, if a save state has it under way. */
export function situationOf({ against, state }: Battle) {
  return (against === "state" ? state?.situation : undefined) ?? undefined;
}

/** The fields of a request that set the battle up, or nothing while there is no foe or something stands in the way. */
export function termsOf(battle: Battle, team: Team): Terms | undefined {
  if (isAbroad(team) || misfitOf(battle, team) !== undefined || withoutLevel(battle, team.party).length > 0) {
    return undefined;
  }
  const { against, foe, ai, doubles, weather, state } = battle;
  if (against === "state") return state && { ...state, ...{ situation: undefined, owned: undefined } };
  // Along a run, those that are usual can change.
  const badges = against === "run" ? (battle.badges ?? team.badges) : badgesOf(battle, team);
  const common = {
    game: team.version,
    player: team.party.map(levelled),
    badges,
    style: styleOf(battle, team),
    weather,
  };
  if (against === "wild") return { ...common, kind: "wild", foe: [wildOf(battle)] };
  if (against === "paste") return foe && { ...common, foe, ai, doubles };
  const trainers = trainerIds(battle);
  if (trainers.length === 0) return undefined;
  return trainers.length > 1 ? { ...common, trainers } : { ...common, trainer: trainers[0] };
}
