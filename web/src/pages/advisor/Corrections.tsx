import { useState } from "preact/hooks";

import type { MemberSituation } from "../../../generated/request";
import { ask } from "../../engine/ask";
import { dex } from "../../engine/dex";
import { Fault, type RequestOf } from "../../engine/types";
import type { Step } from "../../state/forms";
import { Faults, StrayFault } from "../../ui/faults";
import { NumberField, Select } from "../../ui/fields";
import { Fields, More } from "../../ui/layout";
import { SIDES } from "./Board";

const STATUS_RESET = { status_turns: undefined, sleep_left: undefined };

interface Props {
  request: RequestOf<"turn">;
  now: Step;
  onNext: (step: Step) => void;
}

/** For when the page and the game have drifted apart. A correction is a step like any other, and can be undone. */
export function Corrections({ request, now, onNext }: Props) {
  const [situation, setSituation] = useState(now.situation);
  const [fault, setFault] = useState<Fault>();

  const apply = async () => {
    try {
      const [next] = (await ask({ ...request, situation })).outcomes;
      if (next) onNext({ ...next, log: ["Corrected by hand"] });
    } catch (cause) {
      setFault(Fault.from(cause));
    }
  };

  const fields = SIDES.map((side) => {
    const party = now[side].map((_, index) => situation[side]?.party?.[index] ?? {});
    const change = (index: number, changes: MemberSituation) =>
      setSituation({
        ...situation,
        [side]: { ...situation[side], party: party.with(index, { ...party[index], ...changes }) },
      });
    return (
      <div key={side}>
        <Fields>
          {now[side].map(({ name, hp, max_hp, status }, index) => {
            const path = `situation.${side}.party[${index + 1}]`;
            return [
              <NumberField
                key="hp"
                label={`${name}'s HP`}
                path={`${path}.hp`}
                max={max_hp}
                value={party[index]?.hp ?? hp}
                onChange={(typed = hp) => change(index, { hp: typed })}
              />,
              <Select
                key="status"
                label={`${name}'s status`}
                path={`${path}.status`}
                options={[{ id: "none", name: "None" }, ...dex.statuses]}
                value={party[index]?.status ?? status ?? "none"}
                onChange={(status) => change(index, { status, ...STATUS_RESET })}
              />,
            ];
          })}
        </Fields>
      </div>
    );
  });
  return (
    <More label="Correct HP or status">
      <Faults fault={fault}>
        <div class="pair">{fields}</div>
        <StrayFault />
      </Faults>
      <button disabled={situation === now.situation} onClick={() => void apply()}>
        Apply
      </button>
    </More>
  );
}
