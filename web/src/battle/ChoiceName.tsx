import { dex } from "../engine/dex";

/** A choice as the engine words it, with its type's colour if it is a move. */
export function ChoiceName({ label }: { label: string }) {
  const type = dex.moves.find(({ name }) => label === name || label.startsWith(`${name} `))?.type;
  return (
    <bdi class={type && "move"} data-type={type}>
      {label}
    </bdi>
  );
}
