import type { DungeonNamesAnswer } from "../../../generated/answer";
import type { Occupant } from "../../state/forms";
import { Combobox, ManyOf } from "../../ui/Combobox";
import { binder, Check, NumberField, Select, StageField } from "../../ui/fields";
import { Fields, More } from "../../ui/layout";
import { named, title } from "../../ui/words";
import { FACINGS } from "./who";

/** Requests count stages from 0 to 20, and players from neutral. */
const NEUTRAL = 10;

interface Props {
  occupant: Occupant;
  isAttacker: boolean;
  names: DungeonNamesAnswer;
  path: string;
  onChange: (occupant: Occupant) => void;
}

export function OccupantFields({ occupant, isAttacker, names, path, onChange }: Props) {
  const bind = binder(occupant, onChange, path);
  const stage = bind(isAttacker ? "accuracy_stage" : "evasion_stage");
  const { abilities = [], iq_skills = [], tactic, hp, belly, leader, sticky } = occupant;
  const set = [
    ...[...abilities, ...iq_skills, tactic].map((id) => id && title(id)),
    hp !== undefined && `${hp} HP`,
    belly !== undefined && `Belly ${belly}`,
    leader && "Leader",
    sticky && "Sticky",
  ];
  return (
    <>
      <Fields>
        <Combobox label="Species" placeholder="Any" options={names.species} {...bind("species")} />
        <Select label="Side" options={named("team", "wild", "neutral")} {...bind("side")} />
        <Select label="Facing" options={named(...FACINGS)} {...bind("facing")} />
        <StageField
          label={isAttacker ? "Accuracy stage" : "Evasion stage"}
          path={stage.path}
          most={NEUTRAL}
          value={(stage.value ?? NEUTRAL) - NEUTRAL}
          onChange={(value) => stage.onChange(value + NEUTRAL)}
        />
        <Combobox wide label="Held item" placeholder="None" options={names.items} {...bind("item")} />
        <ManyOf label="Statuses" options={names.statuses} {...bind("statuses")} />
      </Fields>
      <More set={set}>
        <Fields columns={3}>
          <ManyOf label="IQ skills" options={names.iq_skills} {...bind("iq_skills")} />
          <ManyOf
            label="Abilities, in place of its own"
            options={names.abilities}
            {...bind("abilities")}
            onChange={(abilities) => onChange({ ...occupant, abilities: abilities.length > 0 ? abilities : undefined })}
          />
          <Select wide label="Tactic" blank="The usual" options={names.tactics} {...bind("tactic")} />
          <NumberField label="HP" min={1} max={occupant.max_hp ?? 100} placeholder="Full" {...bind("hp")} />
          <NumberField label="Max HP" min={1} max={999} placeholder="100" {...bind("max_hp")} />
          <NumberField label="Belly" max={200} placeholder="100" {...bind("belly")} />
          <Check wide label="It leads the team" {...bind("leader")} />
          <Check wide label="Its item is sticky" {...bind("sticky")} />
        </Fields>
      </More>
    </>
  );
}
