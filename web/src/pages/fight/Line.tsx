import { useState } from "preact/hooks";

import type { Branch, Moment } from "../../../generated/answer";
import { ChoiceName } from "../../battle/ChoiceName";
import { rough } from "../../battle/plan";
import type { Pokemon } from "../../engine/types";
import { Card } from "../../ui/layout";
import { Status, Who } from "../../ui/pokemon";
import { span } from "../../ui/words";

const FIRST_MOMENTS = 6;

export function Line({ line, player, foes }: { line: Moment[]; player: Pokemon[]; foes: Pokemon[] }) {
  const [isWhole, setWhole] = useState(false);
  return (
    <Card title="The likeliest line" aside={<small>HP ranges cover nine battles in ten</small>}>
      <ol class="line-of-play">
        {(isWhole ? line : line.slice(0, FIRST_MOMENTS)).flatMap(({ turn, branches }, index) =>
          branches.map((branch, rank) => (
            <li key={`${index} ${rank}`} data-aside={rank > 0}>
              <small>{rank > 0 ? "or" : branch.outcome ? "End" : `Turn ${turn}`}</small>
              <Out out={branch.player} party={player} />
              <Out out={branch.foe} party={foes} />
              <b>
                <ChoiceName label={branch.label} />
              </b>
              <small>{branch.chance < 1 && rough(branch.chance)}</small>
            </li>
          )),
        )}
      </ol>
      {!isWhole && line.length > FIRST_MOMENTS && <button onClick={() => setWhole(true)}>Show the rest</button>}
    </Card>
  );
}

function Out({ out, party }: { out: Branch["player"]; party: Pokemon[] }) {
  return (
    <div>
      {out.map(({ slot, name, hp: [least = 0, most = 0], status, confused }) => (
        <div class="row" key={slot}>
          <Who pokemon={{ species: party[slot - 1]?.species, nickname: name }} />
          <small>{most === 0 ? "fainted" : `${span(least, most)} HP`}</small>
          <Status id={status} />
          {confused && <Status id="confused" />}
        </div>
      ))}
    </div>
  );
}
