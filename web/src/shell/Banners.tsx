import { useEffect, useState } from "preact/hooks";

import { write } from "../state/format";
import { change, data, linked, notice, own, state, undoably } from "../state/store";
import { keepLinked, leave, visited } from "../state/visit";
import { update } from "./offline";
import { UncopiedLink } from "./Share";

export function Banners() {
  return (
    <>
      <div class="urgent">
        <Notice />
        <Unsaved />
        <UncopiedLink />
      </div>
      <Unreadable />
      <Visit />
      {data.value && (
        <div class="banner" role="status">
          <p>
            Answers follow the game data in <bdi>{data.value.name}</bdi>.
          </p>
          <button onClick={() => undoably("The cartridge's data is back.", () => change({ data: null }))}>
            Use the cartridge's
          </button>
        </div>
      )}
      {/* A reload would lose what is not saved. */}
      {update.value && !isUnsaved() && !own.unreadable.value && (
        <div class="banner" role="status">
          <p>A new version of lockon is ready. Your work is kept.</p>
          <button onClick={update.value}>Update</button>
        </div>
      )}
    </>
  );
}

function Notice() {
  if (!notice.value) return null;
  const { text, undo } = notice.value;
  const dismiss = () => (notice.value = undefined);
  const takeBack = () => {
    undo?.();
    dismiss();
  };
  return (
    <div class="banner" role={undo ? "status" : "alert"}>
      <p>{text}</p>
      {undo && <button onClick={takeBack}>Take it back</button>}
      <button onClick={dismiss}>Dismiss</button>
    </div>
  );
}

function isUnsaved(): boolean {
  return own.isBehind.value || (linked.isBehind.value && visited.value.length > 0);
}

function download(text: string) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "lockon-page.json" }).click();
}

function Unsaved() {
  const isBehind = isUnsaved();
  const [isDismissed, setDismissed] = useState(false);
  useEffect(() => setDismissed(false), [isBehind]);
  return isBehind && !isDismissed ? (
    <div class="banner" role="alert" data-tone="warn">
      <p>
        This browser's storage is full or blocked, so your changes will be gone after a reload. To keep them, download
        them, and later drop that file on this page.
      </p>
      <button onClick={() => download(write(state.value))}>Download my work</button>
      <button onClick={() => setDismissed(true)}>Dismiss</button>
    </div>
  ) : null;
}

function Unreadable() {
  const kept = own.unreadable.value;
  return kept ? (
    <div class="banner" role="alert" data-tone="warn">
      <p>What this browser kept cannot be opened: {kept.why}. It is left as it is, and nothing new is being saved.</p>
      <button onClick={() => download(kept.text)}>Download it</button>
      <button onClick={() => own.overwrite()}>Discard it</button>
    </div>
  ) : null;
}

function Visit() {
  if (visited.value.length === 0) return null;
  return (
    <div class="banner" role="status">
      <p>
        This {visited.value.includes("team") ? "team" : "question"} came with a link, and lasts until you close the tab.
        Your own is still saved.
      </p>
      <button onClick={leave}>Back to mine</button>
      <button onClick={keepLinked}>Keep this one instead</button>
    </div>
  );
}
