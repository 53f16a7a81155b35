import { useEffect, useState } from "preact/hooks";

import { Fault } from "../engine/types";
import { notice } from "../state/store";
import { takeIn } from "../team/files";
import { adopt } from "../team/intake";

function announce() {
  notice.value ??= { text: "Your team is loaded." };
}

async function receive(transfer: DataTransfer, showsTeam: boolean) {
  const files = [...transfer.files];
  const text = transfer.getData("text/plain");
  if (files.length === 0 && text.trim() === "") return;
  notice.value = undefined;
  try {
    const team = await takeIn(files.length > 0 ? files : [new File([text], "what you pasted")]);
    if (team) await adopt(team);
    if (team && !showsTeam) announce();
  } catch (cause) {
    notice.value = { text: Fault.from(cause).problem };
  }
}

/** Takes files that are dropped on any page, and what is pasted outside a field. */
export function DropAnywhere({ showsTeam }: { showsTeam: boolean }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const control = new AbortController();
    const on = <K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => void) =>
      addEventListener(name, listener, { signal: control.signal });
    const isForField = ({ target }: Event, transfer: DataTransfer) =>
      !transfer.types.includes("Files") &&
      target instanceof Element &&
      target.matches("textarea, [type=text], [type=number]");
    let isFromHere = false;
    const take = (event: Event, transfer: DataTransfer | null) => {
      if (!transfer || event.defaultPrevented || isFromHere || isForField(event, transfer)) return;
      event.preventDefault();
      void receive(transfer, showsTeam);
    };

    on("dragstart", () => (isFromHere = true));
    on("dragend", () => (isFromHere = false));
    on("dragover", (event) => {
      if (!event.dataTransfer || isFromHere || isForField(event, event.dataTransfer)) return;
      setOver(!event.defaultPrevented);
      event.preventDefault();
    });
    on("dragleave", () => setOver(false));
    on("drop", (event) => {
      setOver(false);
      take(event, event.dataTransfer);
    });
    on("paste", (event) => take(event, event.clipboardData));
    return () => control.abort();
  }, [showsTeam]);
  return isOver ? (
    <div class="drop-anywhere">
      <b>Drop a save, a save state, a paste, a ROM or a data file</b>
    </div>
  ) : null;
}
