import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/charts.css";
import "./styles/pokemon.css";

import { render } from "preact";

import { App } from "./App";
import { workOffline } from "./shell/offline";
import { followAddress } from "./state/route";
import { restore } from "./state/store";
import { restoreTheme } from "./state/theme";

restoreTheme();
restore();
addEventListener("hashchange", () => void followAddress());
void followAddress().finally(() => render(<App />, document.body));
// Where the browser refuses, the page still works online.
if (import.meta.env.PROD) workOffline().catch(() => undefined);
