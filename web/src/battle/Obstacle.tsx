import { useState } from "preact/hooks";

import { nameOf } from "../engine/dex";
import type { Pokemon } from "../engine/types";
import type { Team } from "../state/forms";
import { gameName, inGame } from "../state/games";
import { change, data, game } from "../state/store";
import { NumberField } from "../ui/fields";
import { Fields } from "../ui/layout";
import { sentence } from "../ui/words";
import { type Battle, isAbroad, misfitOf, withoutLevel } from "./terms";

/** What keeps a fight from having terms. */
export function Obstacle({ battle, team, withBoxes }: { battle: Battle; team: Team; withBoxes?: boolean }) {
  const [misfit, unknown] = [
    misfitOf(battle, team),
    withoutLevel(battle, [...team.party, ...(withBoxes ? team.boxed : [])]),
  ];
  if (isAbroad(team)) {
    return (
      <div class="stack misfit" role="alert">
        <p>
          This team is of {gameName(team.version)}, and the game chosen above is {gameName(game.value)}.
        </p>
        <button onClick={() => change(inGame(team.version ?? "firered"))}>Go back to {gameName(team.version)}</button>
      </div>
    );
  }
  if (misfit !== undefined) {
    return (
      <div class="stack misfit" role="alert">
        {/* What follows the semicolon is advice for the command line. */}
        <p>{sentence(misfit).replace(/; .*/, "")}.</p>
        <p>
          Odds against {data.value ? "these" : "the cartridge's"} trainers would be wrong. Drop your game's ROM or data
          file on this page with the save, or give your team as a paste.
        </p>
      </div>
    );
  }
  return unknown.length > 0 ? <Levels team={team} unknown={unknown} /> : <>Pick who to fight.</>;
}

function Levels({ team, unknown }: { team: Team; unknown: Pokemon[] }) {
  const [levels, setLevels] = useState<Record<number, number | undefined>>({});
  const given = (pokemon: Pokemon) => ({ ...pokemon, level: pokemon.level ?? levels[unknown.indexOf(pokemon)] });
  const apply = (event: Event) => {
    event.preventDefault();
    change({ team: { ...team, party: team.party.map(given), boxed: team.boxed.map(given) } });
  };
  return (
    <form class="stack levels" onSubmit={apply}>
      <p>Your paste gives no level for {unknown.map(nameOf).join(", ")}.</p>
      <Fields columns={Math.min(unknown.length, 2)}>
        {unknown.map((pokemon, slot) => (
          <NumberField
            key={slot}
            label={`${nameOf(pokemon)}'s level`}
            min={1}
            max={100}
            value={levels[slot]}
            onChange={(level) => setLevels({ ...levels, [slot]: level })}
          />
        ))}
      </Fields>
      <button class="primary" disabled={unknown.some((pokemon) => given(pokemon).level === undefined)}>
        Go on
      </button>
    </form>
  );
}
