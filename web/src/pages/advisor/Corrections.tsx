import { useState } from "preact/hooks";

import { ask } from "../../engine/ask";
import { dex } from "../../engine/dex";
import { type EntryOf, Fault, type RequestOf } from "../../engine/types";
import type { Step } from "../../state/forms";
import { Stages } from "../../team/PokemonFields";
import { Faults, StrayFault } from "../../ui/faults";
import { NumberField, Select } from "../../ui/fields";
import { Fields, More } from "../../ui/layout";
import { toldApart } from "../../ui/words";
import { SIDES } from "./Board";
import { draftOf } from "./draft";

type Situation = Step["situation"];
type Side = NonNullable<Situation["player"]>;

const STATUS_RESET = { status_turns: undefined, sleep_left: undefined };

interface Props {
  request: RequestOf<"turn">;
  now: Step;
  onNext: (step: Step) => void;
}

/** For when the page and the game have drifted apart. A correction is a step like any other, and can be undone. */
export function Corrections({ request, now, onNext }: Props) {
  const [{ correction }, edit] = draftOf(now);
  const [fault, setFault] = useState<Fault>();
  const situation = correction ?? now.situation;

  const apply = async () => {
    try {
      const [next] = (await ask({ ...request, situation: resumable(situation, now.situation) })).outcomes;
      // An estimate that was left alone is still one.
      const foe = next?.foe.map((member, slot) =>
        member.hp === now.foe[slot]?.hp ? { ...member, hp_range: now.foe[slot].hp_range } : member,
      );
      if (next && foe) onNext({ ...next, foe, log: ["Corrected by hand"] });
    } catch (cause) {
      setFault(Fault.from(cause));
    }
  };
  return (
    <More label="Correct something" set={[correction ? "Not yet applied" : "HP, status, stages, who is out"]}>
      <Faults fault={fault}>
        <div class="pair">
          {SIDES.map((side) => (
            <SideFields
              key={side}
              {...{ now, side }}
              value={situation[side] ?? {}}
              onChange={(changed) => edit({ correction: { ...situation, [side]: changed } })}
            />
          ))}
        </div>
        <StrayFault />
      </Faults>
      <button disabled={!correction} onClick={() => void apply()}>
        Apply
      </button>
    </More>
  );
}

/** Once others are out or have fainted, the question that stood is void: the engine then works out the next. */
function resumable(situation: Situation, was: Situation): Situation {
  const standing = (each: Situation) =>
    SIDES.map((side) => each[side]?.active?.map(({ slot }) => [slot, hasFainted(each[side], slot)])).join();
  if (standing(situation) === standing(was)) return situation;
  const { player, foe, weather, weather_turns, turns } = situation;
  const active = player?.active?.map((each) => ({ ...each, choice: undefined }));
  return { player: { ...player, active }, foe: foe && replaced(foe), weather, weather_turns, turns };
}

function hasFainted(side: Side | undefined, slot: number | null | undefined): boolean {
  return side?.party?.[(slot ?? 0) - 1]?.hp === 0;
}

/** The foe with its next able Pokémon in place of each that has fainted. */
function replaced(foe: Side): Side {
  const slots = foe.party?.map((_, index) => index + 1) ?? [];
  const bench = slots.filter((slot) => !hasFainted(foe, slot) && !foe.active?.some((out) => out.slot === slot));
  const active = foe.active?.map((out) =>
    hasFainted(foe, out.slot) && bench.length > 0 ? { slot: bench.shift() } : { ...out, choice: undefined },
  );
  return { ...foe, active };
}

interface SideProps {
  now: Step;
  side: (typeof SIDES)[number];
  value: Side;
  onChange: (side: Side) => void;
}

function SideFields({ now, side, value, onChange }: SideProps) {
  const names = toldApart(now[side].map(({ name }) => (side === "foe" ? `Foe ${name}` : name)));
  const party = now[side].map((_, index) => value.party?.[index] ?? {});
  const active = value.active ?? [];
  const change = (index: number, changes: EntryOf<Side["party"]>) =>
    onChange({ ...value, party: party.with(index, { ...party[index], ...changes }) });
  return (
    <div class="stack">
      {active.map((out, index) => {
        const path = `situation.${side}.active[${index + 1}]`;
        const place = active.length > 1 ? (index === 0 ? ", left" : ", right") : "";
        const setOut = (changed: typeof out) => onChange({ ...value, active: active.with(index, changed) });
        return (
          <div class="stack" key={index} role="group" aria-label={`${side === "foe" ? "Theirs" : "Yours"}${place}`}>
            <Select
              label={`${side === "foe" ? "The foe has" : "You have"} out${place}`}
              path={`${path}.slot`}
              options={names.map((name, slot) => ({ id: `${slot + 1}`, name }))}
              value={`${out.slot ?? 1}`}
              onChange={(slot) => setOut({ slot: Number(slot) })}
            />
            <Stages path={`${path}.stages`} value={out.stages} onChange={(stages) => setOut({ ...out, stages })} />
          </div>
        );
      })}
      <Fields>
        {now[side].map(({ hp, max_hp, status }, index) => {
          const path = `situation.${side}.party[${index + 1}]`;
          const left = party[index]?.hp ?? hp;
          const setStatus = (id: string | undefined) => {
            if (id === "fainted") change(index, { hp: 0, status: undefined, ...STATUS_RESET });
            else change(index, { hp: left || hp || 1, status: id, ...STATUS_RESET });
          };
          return [
            <NumberField
              key="hp"
              label={`${names[index] ?? ""}'s HP`}
              path={`${path}.hp`}
              max={max_hp}
              value={left}
              onChange={(typed = hp) => change(index, { hp: typed })}
            />,
            <Select
              key="status"
              label={`${names[index] ?? ""}'s status`}
              path={`${path}.status`}
              options={[{ id: "none", name: "None" }, ...dex.statuses, { id: "fainted", name: "Fainted" }]}
              value={left === 0 ? "fainted" : (party[index]?.status ?? status ?? "none")}
              onChange={setStatus}
            />,
          ];
        })}
      </Fields>
    </div>
  );
}
