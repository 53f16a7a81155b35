import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

import type { Name } from "../../generated/answer";
import { FaultAt, useFault } from "./faults";
import { Icon } from "./Icon";
import { signed } from "./words";

export interface Labelled {
  label: string;
  /** The request's field, so that a refusal appears here. */
  path?: string;
  /** Takes the whole row. */
  wide?: boolean;
}

export interface Control<T, Changed = T> extends Labelled {
  value: T | null | undefined;
  onChange: (value: Changed) => void;
}

interface Wiring {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

type FieldProps = Labelled & { problem?: string; children: (wiring: Wiring) => ComponentChildren };

export function Field({ label, path, wide, problem, children }: FieldProps) {
  const id = useId();
  const isWrong = useFault(path) !== undefined;
  return (
    <div class={wide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {children({ id, "aria-invalid": isWrong, "aria-describedby": isWrong ? `${id}-fault` : undefined })}
      <FaultAt {...{ path, label, problem }} id={`${id}-fault`} />
    </div>
  );
}

type NumberProps = Control<number, number | undefined> & { min?: number; max?: number; placeholder?: string };

/** It is for the engine to refuse a value. `min` and `max` steer the arrows, and word the refusal. */
export function NumberField({ value, onChange, min = 0, max, placeholder, ...field }: NumberProps) {
  // Kept while typing, or a field that was emptied would fill with its default under the player's fingers.
  const [typed, setTyped] = useState<string>();
  const isOff = typeof value === "number" && (value < min || value > (max ?? Infinity));
  const range = max === undefined ? `${min} or more` : `${min} to ${max.toLocaleString("en")}`;
  return (
    <Field {...field} problem={isOff ? `Use ${range}` : undefined}>
      {(wiring) => (
        <input
          {...wiring}
          {...{ min, max, placeholder }}
          type="number"
          value={typed ?? value ?? ""}
          onInput={({ currentTarget: input }) => {
            setTyped(input.value);
            onChange(input.value === "" ? undefined : input.valueAsNumber);
          }}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

export function Slider({ value, onChange, min, max, ...field }: Control<number> & { min: number; max: number }) {
  return (
    <Field {...field}>
      {(wiring) => (
        <input
          {...wiring}
          {...{ min, max }}
          type="range"
          value={value ?? max}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </Field>
  );
}

export function TextField({ value, onChange, placeholder, ...field }: Control<string> & { placeholder?: string }) {
  return (
    <Field {...field}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          placeholder={placeholder}
          autocomplete="off"
          value={value ?? ""}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

type SelectProps = Control<string, string | undefined> & { options: readonly Name[]; blank?: string };

export function Select({ value, onChange, options, blank, ...field }: SelectProps) {
  return (
    <Field {...field}>
      {(wiring) => (
        <div class="menu">
          <select
            {...wiring}
            value={value ?? ""}
            onChange={(event) => onChange(event.currentTarget.value || undefined)}
          >
            {blank !== undefined && <option value="">{blank}</option>}
            {options.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          <Icon name="down" />
        </div>
      )}
    </Field>
  );
}

/** A stat stage, from `-most` to `most`. */
export function StageField({ value, onChange, most = 6, ...field }: Control<number> & { most?: number }) {
  const stages = Array.from({ length: 2 * most + 1 }, (_, index) => most - index);
  const options = stages.map((stage) => ({ id: `${stage}`, name: signed(stage) }));
  return <Select {...field} options={options} value={`${value ?? 0}`} onChange={(id) => onChange(Number(id))} />;
}

export function Check({ label, path, wide, value, onChange }: Control<boolean>) {
  return (
    <div class={wide ? "check wide" : "check"}>
      <label>
        <input type="checkbox" checked={value ?? false} onChange={(event) => onChange(event.currentTarget.checked)} />
        {label}
      </label>
      <FaultAt {...{ path, label }} />
    </div>
  );
}

/** One of a few, all in view. */
export function Segments({ label, path, value, onChange, options }: Control<string> & { options: readonly Name[] }) {
  const name = useId();
  return (
    <fieldset class="field wide">
      <legend>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option.id}>
            <input type="radio" name={name} checked={option.id === value} onChange={() => onChange(option.id)} />
            {option.name}
          </label>
        ))}
      </div>
      <FaultAt {...{ path, label }} />
    </fieldset>
  );
}

/** Any of a few, all in view. */
export function Toggles({ label, path, value, onChange, options }: Control<string[]> & { options: readonly Name[] }) {
  const isOn = (id: string) => value?.includes(id) ?? false;
  const toggle = (changed: string) =>
    onChange(options.map(({ id }) => id).filter((id) => isOn(id) !== (id === changed)));
  return (
    <fieldset class="field wide">
      <legend>{label}</legend>
      <div class="toggles">
        {options.map(({ id, name }) => (
          <label key={id}>
            <input type="checkbox" checked={isOn(id)} onChange={() => toggle(id)} />
            {name}
          </label>
        ))}
      </div>
      <FaultAt {...{ path, label }} />
    </fieldset>
  );
}

/** Makes the props that tie a control to one field of an object, which stands at `path` in the request. */
export function binder<T extends object>(object: T, onChange: (object: T) => void, path?: string) {
  return <K extends keyof T & string>(key: K) => ({
    path: path === undefined ? key : `${path}.${key}`,
    value: object[key],
    onChange: (value: T[K]) => onChange({ ...object, [key]: value }),
  });
}
