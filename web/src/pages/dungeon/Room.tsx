import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";

import type { DungeonHitAnswer } from "../../../generated/answer";
import type { Forms } from "../../state/forms";
import { Segments } from "../../ui/fields";
import { Card } from "../../ui/layout";
import { percent, ratio } from "../../ui/words";
import { FACINGS, whoIs } from "./who";

const WIDTH = 9;
const HEIGHT = 5;
const TILES = Array.from({ length: WIDTH * HEIGHT }, (_, index) => [index % WIDTH, Math.floor(index / WIDTH)]);
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WIDTH, ArrowDown: WIDTH };
const TOOLS = [
  { id: "move", name: "Move" },
  { id: "wild", name: "Add foe" },
  { id: "team", name: "Add ally" },
  { id: "wall", name: "Wall" },
];

interface Props {
  scene: Forms["dungeon"];
  setScene: (scene: Forms["dungeon"]) => void;
  labels: string[];
  selected: number;
  select: (index: number) => void;
  answer: DungeonHitAnswer | undefined;
}

export function Room({ scene, setScene, labels, selected, select, answer }: Props) {
  const [tool, setTool] = useState("move");
  const [focused, setFocused] = useState(0);
  const { pokemon, walls } = scene;
  const strikes = answer ? [answer, ...answer.next_strikes] : [];
  const isAt = (tile: number[]) => (other: number[]) => tile.join() === other.join();

  const press = (at: number[], standing: number) => {
    const occupant = pokemon[selected];
    if (standing >= 0) {
      const facing = FACINGS[(FACINGS.indexOf(occupant?.facing ?? "") + 1) % FACINGS.length];
      if (standing !== selected || !occupant) select(standing);
      else setScene({ ...scene, pokemon: pokemon.with(selected, { ...occupant, facing }) });
    } else if (tool === "wall") {
      setScene({ ...scene, walls: walls.some(isAt(at)) ? walls.filter((wall) => !isAt(at)(wall)) : [...walls, at] });
    } else if (tool === "move") {
      setScene({ ...scene, pokemon: pokemon.with(selected, { ...occupant, at }) });
    } else {
      setScene({ ...scene, pokemon: [...pokemon, { at, side: tool, facing: tool === "wild" ? "west" : "east" }] });
      select(pokemon.length);
    }
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLDivElement>) => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[focused + step]?.focus();
  };

  return (
    <Card title="The room" aside={<small>Press a Pokémon to edit it, and again to turn it</small>}>
      <div class="room" role="toolbar" aria-label="Tiles" style={{ "--width": WIDTH }} onKeyDown={onKeyDown}>
        {TILES.map((at, index) => {
          const standing = pokemon.findIndex((occupant) => isAt(at)(occupant.at));
          const occupant = pokemon[standing];
          const isWall = walls.some(isAt(at));
          const strike = occupant && strikes.find(({ defender }) => defender === whoIs(standing));
          return (
            <button
              key={index}
              class={isWall ? "wall" : undefined}
              tabIndex={index === focused ? 0 : -1}
              aria-label={`${labels[standing] ?? (isWall ? "Wall" : "Floor")} at ${at.join(", ")}`}
              aria-current={standing === selected}
              onFocus={() => setFocused(index)}
              onClick={() => press(at, standing)}
            >
              {occupant && (
                <span class="piece" data-side={occupant.side} data-attacker={standing === 0}>
                  <i style={{ rotate: `${FACINGS.indexOf(occupant.facing ?? "west") / FACINGS.length}turn` }} />
                  {occupant.species ? labels[standing]?.slice(0, 3) : "?"}
                  <sub>{/ (\d+)$/.exec(labels[standing] ?? "")?.[1]}</sub>
                </span>
              )}
              {strike && <b>{percent(ratio(strike.lands))}</b>}
            </button>
          );
        })}
      </div>
      <Segments label="On an empty tile" options={TOOLS} value={tool} onChange={setTool} />
    </Card>
  );
}
