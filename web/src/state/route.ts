// The address is `#/PAGE`, or `#/PAGE/PAYLOAD` for a link to a question. With everything after the `#`, any static
// host will do, under any path.
import { signal } from "@preact/signals";

import { pack } from "./link";
import type { Saved } from "./format";
import { openLink } from "./store";

export const route = signal("");

export async function followAddress() {
  const [, page = "", payload] = location.hash.split("/");
  if (payload) {
    await openLink(payload);
    // Or a reload would throw away every change made since.
    history.replaceState(null, "", `#/${page}`);
  }
  route.value = page;
}

export async function linkTo(page: string, saved: Saved): Promise<string> {
  return new URL(`#/${page}/${await pack(saved)}`, location.href).href;
}
