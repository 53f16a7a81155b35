import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Page } from "../pages";
import { linkTo } from "../state/route";
import { shared } from "../state/visit";
import { Icon } from "../ui/Icon";

const COPIED_MS = 2000;

/** A link that the clipboard would not take. */
const uncopied = signal<string>();

export function Share({ page }: { page: Page }) {
  const [isCopied, setCopied] = useState(false);
  const share = async () => {
    const link = linkTo(page.id, { ...shared(page.forms), ...page.settled?.() });
    try {
      // Safari takes a write only during the click, so the text follows as a promise.
      const text = link.then((link) => new Blob([link], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
      setCopied(true);
      setTimeout(() => setCopied(false), COPIED_MS);
    } catch {
      // Pages that are not served over HTTPS have no clipboard.
      uncopied.value = await link;
    }
  };
  return (
    <button onClick={() => void share()} aria-live="polite">
      <Icon name={isCopied ? "tick" : "link"} /> <span class="roomy">{isCopied ? "Copied" : "Copy link"}</span>
    </button>
  );
}

export function UncopiedLink() {
  const input = useRef<HTMLInputElement>(null);
  const link = uncopied.value;
  useLayoutEffect(() => input.current?.focus(), [link]);
  return link === undefined ? null : (
    <div class="banner">
      <label for="uncopied">Copy this link</label>
      <input id="uncopied" type="text" readOnly ref={input} value={link} onFocus={() => input.current?.select()} />
      <button onClick={() => (uncopied.value = undefined)}>Done</button>
    </div>
  );
}
