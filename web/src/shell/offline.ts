// The page's side of `service/service.ts`. A new version waits until the player asks for it, or closes every tab.
import { signal } from "@preact/signals";

/** Set once a new version is here whole. It switches to that one. */
export const update = signal<() => void>();

export async function workOffline() {
  // Only pages that are served over HTTPS, or from this computer, can.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service.js");
  const offer = () => {
    if (!registration.waiting || !serviceWorker.controller) return;
    update.value = () => {
      serviceWorker.addEventListener("controllerchange", () => location.reload());
      // Another tab may have switched already.
      if (registration.waiting) registration.waiting.postMessage("take over");
      else location.reload();
    };
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}
