// The Pokémon that come with everything: the player's and the trainers'. An owner is `player` or a trainer's id.
import type { Trainer } from "../../generated/answer";
import { dex, find, nameOf, typesOf, written } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import { isHoenn } from "../state/games";
import { form, game, team } from "../state/store";
import type { Option } from "../ui/Combobox";
import { bare } from "./marks";

export const PLAYER = "player";

export function partyOf(owner: string | undefined): Pokemon[] {
  return owner === PLAYER ? (team.value?.party.map(bare) ?? []) : written(find(dex.trainers, owner)?.party ?? []);
}

/** The player's team, the chosen trainer's, these species, and for those who type a name, every other trainer's. */
export function pokemonMenu(species: readonly Option[]): Option[] {
  const members = (owner: string, heading: string, isTucked = false) =>
    partyOf(owner).map((pokemon, index) => ({
      id: `${owner}#${index}`,
      name: `${nameOf(pokemon)} Lv ${pokemon.level ?? "?"}`,
      types: typesOf(pokemon.species),
      ...{ heading, isTucked },
    }));
  const chosen = find(dex.trainers, form("battle")[0].trainer);
  const first = [...members(PLAYER, "Your team"), ...(chosen ? members(chosen.id, chosen.name) : [])];
  const others = dex.trainers.filter((trainer) => trainer !== chosen && canBeMet(trainer));
  return [
    ...first,
    ...species.map((each) => ({ ...each, heading: first.length > 0 ? "Any species" : undefined })),
    ...others.flatMap(({ id, name, place_name, rematch }) =>
      members(id, `${name} · ${rematch ? "Rematch" : place_name}`, true),
    ),
  ];
}

/** The rival has a team for each starter, and in Emerald is one of two. */
export function canBeMet({ for_starter, rival }: Trainer): boolean {
  const fits = (theirs: string | null | undefined, mine: string | null | undefined) =>
    !theirs || !mine || theirs === mine;
  const { starter, rival: own } = team.value ?? {};
  // A team may have come from another region.
  const isStarterHere = for_starter && dex.trainers.some((trainer) => trainer.for_starter === starter);
  return fits(for_starter, isStarterHere ? starter : undefined) && fits(rival, own);
}

/** What an option of that menu stands for, unless it is a bare species. */
export function owned(id: string | undefined): { pokemon: Pokemon; owner: string } | undefined {
  const [owner = "", index] = id?.split("#") ?? [];
  const pokemon = partyOf(owner)[Number(index)];
  return pokemon && { pokemon, owner };
}

/** `Leader Misty's Starmie`, for as long as one of the owner's still `fits` what the form holds. */
export function ownedName(owner: string | undefined, fits: (member: Pokemon) => boolean): string | undefined {
  const member = partyOf(owner).find(fits);
  return member && `${owner === PLAYER ? "Your" : `${find(dex.trainers, owner)?.name ?? ""}'s`} ${nameOf(member)}`;
}

/** The player's save's, if it is of this game. */
export function savedBadges(): string[] | undefined {
  return isHoenn(team.value?.version) === isHoenn(game.value) ? team.value?.badges : undefined;
}

/** The save's badges, or else those that a player holds on meeting the first trainer among these owners. */
export function usualBadges(owners: (string | undefined)[]): string[] {
  const [trainer] = owners.flatMap((owner) => find(dex.trainers, owner) ?? []);
  return savedBadges() ?? trainer?.badges.map(String) ?? [];
}
