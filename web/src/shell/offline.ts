// The page's side of `service/service.ts`. A new version waits until the player asks for it, or closes every tab.
import { signal } from "@preact/signals";

/** Set once a new version is here whole. It switches to that one. */
export const update = signal<() => void>();

/** A browser that has not begun to install the page by then is not waited for. */
const MOST_REGISTERING_MS = 3000;

/**
 * Whether the page has just been installed, and must load again to be isolated. This waits for no more than the
 * engine's download, which the second load does not repeat.
 */
export async function needsReload(registering: Promise<ServiceWorkerRegistration | undefined>): Promise<boolean> {
  if (crossOriginIsolated || !("serviceWorker" in navigator) || navigator.serviceWorker.controller) return false;
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, MOST_REGISTERING_MS));
  const { installing, active } = (await Promise.race([registering, late])) ?? {};
  // One that is active already was passed over, as by a forced reload, and would be again.
  if (!installing || active) return false;
  return new Promise((resolve) =>
    installing.addEventListener("statechange", () => {
      if (installing.state === "activated" || installing.state === "redundant")
        resolve(installing.state === "activated");
    }),
  );
}

export async function workOffline(): Promise<ServiceWorkerRegistration | undefined> {
  // Only pages that are served over HTTPS, or from this computer, can.
  if (!("serviceWorker" in navigator)) return undefined;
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
  return registration;
}
