import type { TargetedPointerEvent } from "preact";

import type { Name } from "../../../generated/answer";
import type { Draft, Standing } from "../../state/forms";
import { FaultAt } from "../../ui/faults";
import { NumberField } from "../../ui/fields";
import { HpBar, Status } from "../../ui/pokemon";

export type Sight = NonNullable<Draft["player"]>[number];

interface Props {
  member: Standing;
  /** What a foe can have done. The player's own has none, and shows its HP as a figure. */
  actions?: Name[];
  path: string;
  sight: Sight;
  onChange: (sight: Sight) => void;
}

/** What the player saw of one Pokémon. Its bar starts as it stood, and a tap sets it. */
export function Sighting({ member, actions, path, sight, onChange }: Props) {
  const { name, hp, max_hp, status } = member;
  const seen = sight.hp_share ?? (sight.hp === undefined ? undefined : sight.hp / max_hp);
  const share = seen ?? hp / max_hp;
  const setBar = (percent: number) => onChange({ ...sight, hp: undefined, hp_share: percent / 100 });
  // A phone's own slider ignores a tap beside its thumb.
  const tap = ({ currentTarget, clientX }: TargetedPointerEvent<HTMLInputElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setBar(Math.round(100 * Math.max(0, Math.min((clientX - left) / width, 1))));
  };
  const whose = actions ? `Foe ${name}` : name;
  return (
    <div class="sighting" role="group" aria-label={whose}>
      <div class="row">
        <b>
          <bdi>{whose}</bdi>
        </b>
        <Status id={status} />
        <small>{seen === undefined ? "Tap its bar where it is now" : `${Math.round(seen * 100)}% left`}</small>
      </div>
      <div class="bar" data-set={seen !== undefined}>
        <HpBar hp={Math.round(share * max_hp)} most={max_hp} />
        <input
          type="range"
          aria-label={`${whose}'s bar, %`}
          value={Math.round(share * 100)}
          onInput={(event) => setBar(event.currentTarget.valueAsNumber)}
          onPointerUp={tap}
        />
      </div>
      {actions ? (
        <div class="toggles" role="group" aria-label={`${whose} used`}>
          {actions.map(({ id, name }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={sight.action === id}
                onChange={() => onChange({ ...sight, action: sight.action === id ? undefined : id })}
              />
              {name}
            </label>
          ))}
        </div>
      ) : (
        <NumberField
          label="Exact HP"
          placeholder={`${hp}`}
          max={max_hp}
          path={`${path}.hp`}
          value={sight.hp}
          onChange={(hp) => onChange({ hp })}
        />
      )}
      {actions && <FaultAt path={path} label={whose} />}
    </div>
  );
}
