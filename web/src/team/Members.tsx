import type { ComponentChildren } from "preact";

import { dex, nameIn, nameOf, typesOf } from "../engine/dex";
import type { Member } from "../state/forms";
import { Emblem, HpBar, Status, Types } from "../ui/pokemon";
import { has } from "./marks";

interface Props {
  party: readonly Member[];
  /** What stands at the end of each row, in place of its types. */
  tools?: (pokemon: Member, index: number) => ComponentChildren;
}

export function Members({ party, tools }: Props) {
  return (
    <ol class="party">
      {party.map((pokemon, index) => {
        const { species, level, moves, item, status } = pokemon;
        const most = pokemon.stats?.[0] ?? 1;
        const hp = pokemon.hp ?? most;
        return (
          <li key={index}>
            <Emblem species={species} />
            <div>
              <div class="row">
                <b>
                  <bdi>{nameOf(pokemon)}</bdi>
                </b>
                <small>Lv {level ?? "?"}</small>
                <Status id={status} />
                {has(pokemon, "dead") && <span class="status">Dead</span>}
                {!tools && <Types types={typesOf(species)} />}
              </div>
              <small>{moves?.map((id) => nameIn(dex.moves, id)).join(", ")}</small>
              {item && <small>Holds {nameIn(dex.items, item)}</small>}
              {hp < most && <HpBar hp={hp} most={most} />}
            </div>
            {tools?.(pokemon, index)}
          </li>
        );
      })}
    </ol>
  );
}
