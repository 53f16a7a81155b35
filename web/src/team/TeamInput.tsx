import { useState } from "preact/hooks";

import type { TeamAnswer } from "../../generated/answer";
import { ask } from "../engine/ask";
import { Fault } from "../engine/types";
import { game } from "../state/store";
import { FaultAt, Faults, StrayFault } from "../ui/faults";
import { Field } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { takeIn } from "./files";
import "./team.css";

const PLACEHOLDER = "Wartortle @ Oran Berry\nLevel: 21\n- Bite\n- Water Gun";

interface Props {
  onRead: (answer: TeamAnswer) => Promise<void> | void;
}

export function TeamInput({ onRead }: Props) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<Fault>();
  const [isOver, setOver] = useState(false);

  const read = async (answer: Promise<TeamAnswer | undefined>) => {
    setFault(undefined);
    try {
      const team = await answer;
      if (team) await onRead(team);
    } catch (cause) {
      setFault(Fault.from(cause));
    }
  };
  const readFiles = (files: FileList | null | undefined) => void read(takeIn([...(files ?? [])]));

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
          setOver(false);
          if (!event.dataTransfer?.files.length) return;
          event.preventDefault();
          readFiles(event.dataTransfer.files);
        }}
      >
        <div>
          <label class="drop" data-over={isOver}>
            <Icon name="upload" />
            <b>Drop a save here</b>
            <small>or choose a save, a save state, a paste, a ROM or a data file</small>
            <input
              type="file"
              multiple
              onChange={({ currentTarget: input }) => {
                readFiles(input.files);
                input.value = "";
              }}
            />
          </label>
          <FaultAt path="base64" label="The file" />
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
          <button disabled={text.trim() === ""} onClick={() => void read(ask({ op: "team", text, game: game.value }))}>
            Read the paste
          </button>
        </div>
      </div>
      <StrayFault />
    </Faults>
  );
}
