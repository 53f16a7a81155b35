import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/charts.css";
import "./styles/pokemon.css";

import { render } from "preact";

import { App } from "./App";
import { needsReload, workOffline } from "./shell/offline";
import { followAddress } from "./state/route";
import { restore } from "./state/store";
import { restoreTheme } from "./state/theme";

async function start() {
  // Where the browser refuses, the page still works online, on one core.
  const registering = import.meta.env.PROD ? workOffline().catch(() => undefined) : Promise.resolve(undefined);
  // Before anything can be entered, and while the address still holds a link whole.
  if (await needsReload(registering)) {
    location.reload();
    return;
  }
  restore();
  addEventListener("hashchange", () => void followAddress());
  await followAddress().finally(() => {
    document.body.replaceChildren();
    render(<App />, document.body);
  });
}

restoreTheme();
void start();
