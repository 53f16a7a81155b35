// Pokémon and moves are told apart by their types' colours, as the page has no art.
import { dex, find, nameIn, nameOf, typesOf } from "../engine/dex";
import type { Pokemon } from "../engine/types";

export function Types({ types }: { types: readonly string[] }) {
  return (
    <span class="types">
      {types.map((type) => (
        <span class="type" data-type={type} key={type}>
          {type}
        </span>
      ))}
    </span>
  );
}

/** A disc in the species' colours, with its initials. */
export function Emblem({ species }: { species: string | null | undefined }) {
  const [first = "normal", second = first] = typesOf(species);
  const style = { "--first": `var(--${first})`, "--second": `var(--${second})` };
  return <span class="emblem" style={style} data-initials={nameIn(dex.species, species).slice(0, 2)} aria-hidden />;
}

export function Who({ pokemon }: { pokemon: Pokemon | undefined }) {
  return (
    <span class="who">
      <Emblem species={pokemon?.species} />
      <bdi>{nameOf(pokemon)}</bdi>
    </span>
  );
}

export function MoveName({ id }: { id: string }) {
  return (
    <span class="move" data-type={find(dex.moves, id)?.type}>
      {nameIn(dex.moves, id)}
    </span>
  );
}

export function Status({ id }: { id: string | null | undefined }) {
  return id ? (
    <span class="status" data-status={id}>
      {nameIn(dex.statuses, id)}
    </span>
  ) : null;
}

export function HpBar({ hp, most }: { hp: number; most: number }) {
  const share = Math.max(0, Math.min(hp / most, 1));
  return (
    <span class="hp" role="meter" aria-label="HP" aria-valuemin={0} aria-valuemax={most} aria-valuenow={hp}>
      <span data-tone={share > 0.5 ? "good" : share > 0.2 ? "warn" : "bad"} style={{ width: `${share * 100}%` }} />
    </span>
  );
}
