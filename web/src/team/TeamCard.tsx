import { useState } from "preact/hooks";

import { dex, nameIn, nameOf, typesOf } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import type { Team } from "../state/forms";
import { team as stored } from "../state/store";
import { Combobox } from "../ui/Combobox";
import { FaultAt } from "../ui/faults";
import { Icon } from "../ui/Icon";
import { Card, Notes } from "../ui/layout";
import { Party } from "./Party";
import { TeamInput } from "./TeamInput";
import { adopt } from "./Welcome";

const PARTY_SIZE = 6;

export function healed(pokemon: Pokemon): Pokemon {
  return { ...pokemon, hp: undefined, pp: undefined, status: undefined, sleep_turns: undefined };
}

export function TeamCard({ team }: { team: Team }) {
  const [isEditing, setEditing] = useState(false);
  const { party, boxed } = team;
  const change = (changes: Partial<Team>) => (stored.value = { ...team, ...changes });
  const isHurt = party.some(({ hp, stats, status }) => status ?? (hp ?? Infinity) < (stats?.[0] ?? 0));

  const tools = (pokemon: Pokemon, index: number) => (
    <>
      <button
        class="quiet"
        aria-label={`Move ${nameOf(pokemon)} up`}
        disabled={index === 0}
        onClick={() => change({ party: party.toSpliced(index, 1).toSpliced(index - 1, 0, pokemon) })}
      >
        <Icon name="up" />
      </button>
      <button
        class="quiet"
        aria-label={`Leave ${nameOf(pokemon)} out`}
        disabled={party.length === 1}
        onClick={() => change({ party: party.toSpliced(index, 1), boxed: [pokemon, ...boxed] })}
      >
        <Icon name="close" />
      </button>
    </>
  );
  const withdraw = (id: string | undefined) => {
    const pokemon = boxed[Number(id)];
    if (pokemon) change({ party: [...party, pokemon], boxed: boxed.toSpliced(Number(id), 1) });
  };
  const reserves = boxed.map((pokemon, index) => ({
    id: `${index}`,
    name: nameOf(pokemon),
    detail: `Lv ${pokemon.level ?? ""} ${nameIn(dex.species, pokemon.species)}`,
    types: typesOf(pokemon.species),
  }));
  const buttons = (
    <div class="row">
      {isHurt && (
        <button class="quiet" onClick={() => change({ party: party.map(healed) })}>
          Heal
        </button>
      )}
      <button class="quiet" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
        {isEditing ? "Done" : "Change"}
      </button>
    </div>
  );

  return (
    <Card title="Your team" aside={buttons}>
      <Party party={party} tools={isEditing ? tools : undefined} />
      <FaultAt path="player" />
      <Notes notes={team.warnings} />
      {isEditing && (
        <>
          {boxed.length > 0 && party.length < PARTY_SIZE && (
            <Combobox label="Add from the boxes" options={reserves} value={undefined} onChange={withdraw} />
          )}
          <TeamInput
            onRead={(answer) => {
              adopt(answer);
              setEditing(false);
            }}
          />
          <button class="quiet" onClick={() => (stored.value = undefined)}>
            Forget this team
          </button>
        </>
      )}
    </Card>
  );
}
