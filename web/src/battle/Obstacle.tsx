import { useState } from "preact/hooks";

import { nameOf } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import type { Team } from "../state/forms";
import { change, data } from "../state/store";
import { NumberField } from "../ui/fields";
import { Fields } from "../ui/layout";
import { sentence } from "../ui/words";
import { type Battle, misfitOf, withoutLevel } from "./terms";

/** What keeps a fight from having terms. */
export function Obstacle({ battle, team }: { battle: Battle; team: Team }) {
  const [misfit, unknown] = [misfitOf(battle, team), withoutLevel(battle, team)];
  if (misfit !== undefined) {
    return (
      <div class="stack misfit" role="alert">
        {/* What follows the semicolon is advice for the command line. */}
        <p>{sentence(misfit).replace(/; .*/, "")}.</p>
        <p>
          Odds against {data.value ? "these" : "the cartridge's"} trainers would be wrong. Drop your game's data file on
          this page and then the save again, or give your team as a paste.
        </p>
      </div>
    );
  }
  return unknown.length > 0 ? <Levels team={team} unknown={unknown} /> : <>Pick who to fight.</>;
}

function Levels({ team, unknown }: { team: Team; unknown: Pokemon[] }) {
  const [levels, setLevels] = useState<Record<number, number | undefined>>({});
  const party = team.party.map((pokemon, slot) => ({ ...pokemon, level: pokemon.level ?? levels[slot] }));
  const apply = (event: Event) => {
    event.preventDefault();
    change({ team: { ...team, party } });
  };
  return (
    <form class="stack levels" onSubmit={apply}>
      <p>Your paste gives no level for {unknown.map(nameOf).join(", ")}.</p>
      <Fields columns={Math.min(unknown.length, 2)}>
        {team.party.map(
          (pokemon, slot) =>
            unknown.includes(pokemon) && (
              <NumberField
                key={slot}
                label={`${nameOf(pokemon)}'s level`}
                min={1}
                max={100}
                value={levels[slot]}
                onChange={(level) => setLevels({ ...levels, [slot]: level })}
              />
            ),
        )}
      </Fields>
      <button class="primary" disabled={party.some(({ level }) => level === undefined)}>
        Go on
      </button>
    </form>
  );
}
