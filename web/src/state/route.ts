// The address is `#/PAGE`, or `#/PAGE/PAYLOAD` for a link to a question. With everything after the `#`, any static
// host will do, under any path.
import { signal } from "@preact/signals";

import { type Saved, Unreadable } from "./format";
import { pack, unpack } from "./link";
import { notice } from "./store";
import { visit } from "./visit";

export const route = signal("");

export async function followAddress() {
  const [, page = "", payload] = location.hash.split("/");
  notice.value = undefined;
  if (payload) {
    await openLink(payload);
    // Or a reload would throw away every change made since.
    history.replaceState(null, "", `#/${page}`);
  }
  route.value = page;
}

async function openLink(payload: string) {
  try {
    visit(await unpack(payload));
  } catch (cause) {
    if (!(cause instanceof Unreadable)) throw cause;
    notice.value = { text: `This link cannot be opened: ${cause.message}.` };
  }
}

export async function linkTo(page: string, saved: Saved): Promise<string> {
  return new URL(`#/${page}/${await pack(saved)}`, location.href).href;
}
