import { useState } from "preact/hooks";

import type { TeamAnswer } from "../../generated/answer";
import { ask } from "../engine/ask";
import { Fault, type RequestOf } from "../engine/types";
import { toBase64 } from "../state/link";
import { FaultAt, Faults, StrayFault } from "../ui/faults";
import { Field } from "../ui/fields";
import { Icon } from "../ui/Icon";
import "./team.css";

/** Enough for the engine to name a file that is no save, while its base64 still fits in a request. */
const MOST_BYTES = 750_000;
const PLACEHOLDER = "Wartortle @ Oran Berry\nLevel: 21\n- Bite\n- Water Gun";

interface Props {
  onRead: (answer: TeamAnswer) => void;
}

export function TeamInput({ onRead }: Props) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<Fault>();
  const [isOver, setOver] = useState(false);

  const read = async (content: () => Promise<Omit<RequestOf<"team">, "op">>) => {
    setFault(undefined);
    try {
      onRead(await ask({ op: "team", ...(await content()) }));
    } catch (cause) {
      setFault(Fault.from(cause));
    }
  };
  const readFile = (file: File | undefined) =>
    file &&
    void read(async () => {
      if (file.size > MOST_BYTES)
        throw new Fault(
          "This file is far too large for a save or a paste. A ROM or a save state will not do: look for a .sav or .srm file.",
          "base64",
        );
      return { base64: toBase64(await file.arrayBuffer()) };
    });

  return (
    <Faults fault={fault}>
      <div
        class="team-input pair"
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          const file = event.dataTransfer?.files[0];
          if (file) event.preventDefault();
          setOver(false);
          readFile(file);
        }}
      >
        <div>
          <label class="drop" data-over={isOver}>
            <Icon name="upload" />
            <b>Drop a save here</b>
            <small>or choose a .sav, .srm or text file</small>
            <input
              type="file"
              onChange={({ currentTarget: input }) => {
                readFile(input.files?.[0]);
                input.value = "";
              }}
            />
          </label>
          <FaultAt path="base64" />
        </div>
        <div class="stack">
          <Field label="Or paste a team" path="text">
            {(wiring) => (
              <textarea
                {...wiring}
                spellcheck={false}
                placeholder={PLACEHOLDER}
                value={text}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            )}
          </Field>
          <button disabled={text.trim() === ""} onClick={() => void read(() => Promise.resolve({ text }))}>
            Read the paste
          </button>
        </div>
      </div>
      <StrayFault />
    </Faults>
  );
}
