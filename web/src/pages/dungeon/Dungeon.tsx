import { useRef, useState } from "preact/hooks";

import type { DungeonNamesAnswer } from "../../../generated/answer";
import { find, nameIn } from "../../engine/dex";
import type { RequestOf } from "../../engine/types";
import { useAnswer } from "../../engine/useAnswer";
import type { Forms } from "../../state/forms";
import { form } from "../../state/store";
import { Combobox } from "../../ui/Combobox";
import { Faults } from "../../ui/faults";
import { binder, Segments, Select } from "../../ui/fields";
import { Card, Fields, Heading, More, Result } from "../../ui/layout";
import { reveal } from "../../ui/reveal";
import { named, title, toldApart } from "../../ui/words";
import { OccupantFields } from "./OccupantFields";
import { Room } from "./Room";
import { Strikes } from "./Strikes";
import { pathOf, whoIs } from "./who";
import "./dungeon.css";

const READINGS = [
  { id: "game", name: "The game" },
  { id: "guide", name: "The guide" },
];

export function Dungeon() {
  const names = useAnswer({ op: "dungeon-names" });
  return (
    <>
      <Heading title="Mystery Dungeon" about="Will this move land in Red or Blue Rescue Team, and on whom?" />
      {names.answered ? <Floor names={names.answered.answer} /> : <Result asking={names}>{() => null}</Result>}
    </>
  );
}

function requestFor(scene: Forms["dungeon"], kind: string | null | undefined): RequestOf<"dungeon-hit"> {
  const { pokemon, target, calls, turn, ...rest } = scene;
  const [attacker, ...others] = pokemon;
  return {
    op: "dungeon-hit",
    ...{ ...rest, attacker, others, explain: true },
    targets: [target === undefined ? "in-range" : target === 0 ? "self" : whoIs(target)],
    calls: kind === "calls-other" ? calls : undefined,
    turn: kind === "two-turn" ? turn : undefined,
  };
}

function Floor({ names }: { names: DungeonNamesAnswer }) {
  const [scene, setScene] = form("dungeon");
  const [picked, setPicked] = useState(0);
  const editor = useRef<HTMLDivElement>(null);
  const select = (index: number) => {
    setPicked(index);
    reveal(() => editor.current?.querySelector(".field"));
  };
  const kind = find(names.moves, scene.move)?.group;
  const asking = useAnswer(requestFor(scene, kind));
  const bind = binder(scene, setScene);
  const { pokemon, target } = scene;
  const selected = Math.min(picked, pokemon.length - 1);
  const occupant = pokemon[selected];
  const labels = toldApart(pokemon.map(({ species }) => (species ? nameIn(names.species, species) : "Pokémon")));
  const targets = labels.map((name, index) => ({ id: `${index}`, name: index === 0 ? "Itself" : name }));
  const remove = () => {
    const kept = target === undefined || target === selected ? undefined : target - Number(target > selected);
    setScene({ ...scene, pokemon: pokemon.toSpliced(selected, 1), target: kept });
    setPicked(0);
  };

  return (
    <Faults fault={asking.fault}>
      <div class="question dungeon">
        <div class="stack">
          <Card title="The move">
            <Fields>
              <Combobox label="Move" placeholder="Regular attack" options={names.moves} {...bind("move")} />
              <Select label="Weather" options={names.weathers} {...bind("weather")} />
              {kind === "calls-other" && <Combobox wide label="It calls" options={names.moves} {...bind("calls")} />}
              {kind === "two-turn" && (
                <Select wide label="Turn" blank="Strike" options={named("charge")} {...bind("turn")} />
              )}
              <Select
                wide
                label="Aimed at"
                path="targets"
                blank="Whoever is in range"
                options={targets}
                value={target?.toString()}
                onChange={(id) => setScene({ ...scene, target: id === undefined ? undefined : Number(id) })}
              />
            </Fields>
            <More
              set={[scene.floor && `${title(scene.floor)} floor`, scene.reading === "guide" && "The guide's reading"]}
            >
              <Select label="Floor" blank="Normal" options={named("fixed", "boss")} {...bind("floor")} />
              <Segments label="Where they differ, follow" options={READINGS} {...bind("reading")} />
            </More>
          </Card>
          {occupant && (
            <div class="occupant" ref={editor}>
              <Card
                title={selected === 0 ? "The attacker" : labels[selected]}
                aside={
                  selected > 0 && (
                    <button class="quiet" onClick={remove}>
                      Remove
                    </button>
                  )
                }
              >
                <OccupantFields
                  {...{ occupant, names }}
                  isAttacker={selected === 0}
                  path={pathOf(selected)}
                  onChange={(changed) => setScene({ ...scene, pokemon: pokemon.with(selected, changed) })}
                />
              </Card>
            </div>
          )}
        </div>
        <div class="stack">
          <Room {...{ scene, setScene, labels, selected, select }} answer={asking.answered?.answer} />
          <Result asking={asking}>{(answer) => <Strikes answer={answer} labels={labels} />}</Result>
        </div>
      </div>
    </Faults>
  );
}
