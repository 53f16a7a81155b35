import type { ComponentChildren } from "preact";

import { dex, nameIn } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import { isSame } from "../state/format";
import { Combobox } from "../ui/Combobox";
import { FaultAt } from "../ui/faults";
import { binder, NumberField, Select, StageField, Toggles } from "../ui/fields";
import { Fields, More } from "../ui/layout";
import { named, signed } from "../ui/words";
import { owned, ownedName, pokemonMenu } from "./owners";

export const STATS = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];
export const STAGES = [...STATS.slice(1), "Acc", "Eva"];

const UNKNOWNS = [{ id: "ivs", name: "IVs" }, ...named("nature", "ability")];

export function stageWords(stages: readonly number[] | undefined): string[] {
  return STAGES.flatMap((name, index) => (stages?.[index] ? [`${signed(stages[index])} ${name}`] : []));
}

interface Props<P> {
  value: P;
  path: string;
  onChange: (pokemon: P) => void;
}

type SpeciesProps<P> = Props<P> & { owner?: string; onPick?: (pokemon: Pokemon, owner: string | undefined) => void };

/** A species and a level. One that is picked from a team comes with everything. */
export function SpeciesFields<P extends Pokemon>({ value, path, owner, onChange, onPick }: SpeciesProps<P>) {
  const pick = (id: string | undefined) => {
    const whole = owned(id);
    const pokemon = whole?.pokemon ?? { species: id, level: value.level };
    if (onPick) onPick(pokemon, whole?.owner);
    else onChange(pokemon as P);
  };
  const build = ({ species, level, nature, ivs, evs }: Pokemon) => [species, level, nature, ivs, evs];
  const name = ownedName(owner, (member) => isSame(build(member), build(value)));
  const bind = binder(value, (changed) => onChange(retrained(changed)), path);
  return (
    <div class="lead-field">
      <Combobox
        label="Pokémon"
        options={pokemonMenu(dex.species)}
        shown={name ?? value.nickname ?? undefined}
        {...bind("species")}
        onChange={pick}
      />
      <NumberField label="Level" min={1} max={100} {...bind("level")} />
    </div>
  );
}

/** Drops the figures that no longer follow once a level, a nature or a spread has changed. */
function retrained<P extends Pokemon>(pokemon: P): P {
  const isFull = pokemon.hp === pokemon.stats?.[0];
  return { ...pokemon, stats: undefined, exp: undefined, hp: isFull ? undefined : pokemon.hp };
}

type DetailProps<P> = Props<P> & { set?: unknown[]; mayHaveEither?: boolean; children?: ComponentChildren };

/** Everything else about a Pokémon, folded away. */
export function DetailFields<P extends Pokemon>({
  value,
  path,
  onChange,
  set = [],
  mayHaveEither,
  children,
}: DetailProps<P>) {
  const bind = binder<Pokemon>(value, (changed) => onChange(changed as P), path);
  const train = binder<Pokemon>(value, (changed) => onChange(retrained(changed) as P), path);
  const { nature, ability, item, status, hp, stats, ivs, evs, unknown = [] } = value;
  /** Beside `unknown`, a value would only be a typical one's. So to state one is to know it. */
  const stating = <K extends "ivs" | "nature" | "ability">(key: K) => ({
    ...train(key),
    onChange: (stated: Pokemon[K]) => {
      const known = { ...value, [key]: stated, unknown: unknown.filter((each) => each !== key) };
      onChange(key === "ability" ? known : retrained({ ...known, ...(key === "ivs" && { iv_ranges: undefined }) }));
    },
  });
  const summary = [
    ...unknown.map((id) => `${nameIn(UNKNOWNS, id)} unknown`),
    nature && !unknown.includes("nature") && nameIn(dex.natures, nature),
    ability && !unknown.includes("ability") && nameIn(dex.abilities, ability),
    item && nameIn(dex.items, item),
    status && nameIn(dex.statuses, status),
    hp && hp !== stats?.[0] && `${hp} HP`,
    ivs && !unknown.includes("ivs") && (new Set(ivs).size === 1 ? `IVs ${ivs[0] ?? ""}` : "IVs"),
    evs?.some(Boolean) && "EVs",
  ];
  return (
    <More set={[...summary, ...set]}>
      <Fields>
        <Select label="Nature" blank="Neutral" options={dex.natures} {...stating("nature")} />
        <Combobox
          label="Ability"
          placeholder={mayHaveEither ? "Not known" : "Its first"}
          options={dex.abilities}
          {...stating("ability")}
        />
        <Combobox
          wide
          label="Held item"
          placeholder="None"
          options={dex.items.filter(({ held }) => held)}
          {...bind("item")}
        />
        <NumberField label="HP left" min={1} max={stats?.[0]} placeholder="Full" {...bind("hp")} />
        <Select
          label="Status"
          blank="None"
          options={dex.statuses}
          {...bind("status")}
          onChange={(status) => onChange({ ...value, status, sleep_turns: undefined })}
        />
      </Fields>
      <Spread label="IVs" usual={31} max={31} {...stating("ivs")} />
      <Spread label="EVs" usual={0} max={255} {...train("evs")} />
      <Toggles
        label="Not known"
        options={UNKNOWNS}
        {...train("unknown")}
        onChange={(unknown) => onChange(retrained({ ...value, unknown, iv_ranges: undefined }))}
      />
      {children}
    </More>
  );
}

interface ListProps {
  path: string;
  value: number[] | null | undefined;
  onChange: (list: number[]) => void;
}

function Spread({
  label,
  usual,
  max,
  path,
  value,
  onChange,
}: ListProps & { label: string; usual: number; max: number }) {
  const list = value ?? STATS.map(() => usual);
  const stray = STATS[list.findIndex((number) => number < 0 || number > max)];
  return (
    <fieldset class="field spread">
      <legend>{label}</legend>
      <Fields columns={STATS.length}>
        {STATS.map((stat, index) => (
          <NumberField
            key={stat}
            label={stat}
            placeholder={`${usual}`}
            max={max}
            value={list[index]}
            onChange={(number = usual) => onChange(list.with(index, number))}
          />
        ))}
      </Fields>
      <FaultAt {...{ path, label }} problem={stray && `Use 0 to ${max} for ${stray}`} />
    </fieldset>
  );
}

export function Stages({ path, value, onChange }: ListProps) {
  const list = STAGES.map((_, index) => value?.[index] ?? 0);
  return (
    <fieldset class="field spread">
      <legend>Stages</legend>
      <Fields columns={STAGES.length}>
        {STAGES.map((stat, index) => (
          <StageField
            key={stat}
            label={stat}
            value={list[index]}
            onChange={(stage) => onChange(list.with(index, stage))}
          />
        ))}
      </Fields>
      <FaultAt path={path} label="Stages" />
    </fieldset>
  );
}
