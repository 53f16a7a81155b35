import type { ComponentChildren } from "preact";

import { ChoiceName } from "./ChoiceName";
import "./verdict.css";

interface Props {
  /** The choice, as the engine words it. */
  label: string;
  /** Who has to be put first. */
  lead?: string;
  children?: ComponentChildren;
}

/** What to press. `children` stand beside it. */
export function Press({ label, lead, children }: Props) {
  return (
    <div class="press">
      <div role="group" aria-label="Press now">
        <h3>Press now{lead && `, leading with ${lead}`}</h3>
        <strong>
          <ChoiceName label={label} />
        </strong>
      </div>
      {children}
    </div>
  );
}
