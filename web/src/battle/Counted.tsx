import { dex, nameIn } from "../engine/dex";
import { Combobox, type Option } from "../ui/Combobox";
import { FaultAt, useFault } from "../ui/faults";
import { type Control, NumberField } from "../ui/fields";
import { Fields } from "../ui/layout";

type Counts = Record<string, number>;
type Props = Control<Counts> & {
  path: string;
  options: Option[];
  /** How many an item that is added comes with, if not one. */
  usual?: Counts;
};

/** Some items, and how many of each. */
export function Counted({ label, path, options, usual, value, onChange }: Props) {
  const [counts, fault] = [value ?? {}, useFault(path)];
  const isAboutAnItem = Object.keys(counts).some((id) => fault?.field === `${path}.${id}`);
  return (
    <>
      <Combobox
        label={label}
        placeholder="Add…"
        options={options.filter(({ id }) => !(id in counts))}
        value={undefined}
        onChange={(id) => id && onChange({ ...counts, [id]: usual?.[id] ?? 1 })}
      />
      {Object.keys(counts).length > 0 && (
        <Fields columns={3}>
          {Object.entries(counts).map(([id, count]) => (
            <NumberField
              key={id}
              label={nameIn(dex.items, id)}
              path={`${path}.${id}`}
              max={999}
              value={count}
              onChange={(count = 0) => onChange({ ...counts, [id]: count })}
            />
          ))}
        </Fields>
      )}
      <FaultAt path={isAboutAnItem ? undefined : path} label={label} />
    </>
  );
}
