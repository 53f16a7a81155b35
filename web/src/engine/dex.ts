// The lists that menus are made of. `loadDex` fills them before any page is shown.
import type { Name, Trainer } from "../../generated/answer";
import { title } from "../ui/words";
import { ask } from "./ask";
import type { AnswerOf, Pokemon } from "./types";

export let dex: AnswerOf<"names"> & { trainers: Trainer[] };

export async function loadDex(game: string, signal: AbortSignal) {
  const [names, { trainers }] = await Promise.all([
    ask({ op: "names", game }, { signal }),
    ask({ op: "trainers", game }, { signal }),
  ]);
  dex = { ...names, trainers };
}

type Id = string | null | undefined;

export function find<T extends Name>(list: readonly T[], id: Id): T | undefined {
  return list.find((entry) => entry.id === id);
}

export function nameIn(list: readonly Name[], id: Id): string {
  return find(list, id)?.name ?? title(id ?? "");
}

export function nameOf(pokemon: Pokemon | undefined): string {
  return pokemon?.nickname ?? nameIn(dex.species, pokemon?.species);
}

export function typesOf(species: Id): string[] {
  return find(dex.species, species)?.types ?? [];
}

/** An answer's party, whose Pokémon are never in words. */
export function written(party: readonly (Pokemon | string)[]): Pokemon[] {
  return party.map((pokemon) => (typeof pokemon === "string" ? { words: pokemon } : pokemon));
}
