import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/charts.css";
import "./styles/pokemon.css";

import { render } from "preact";

import { App } from "./App";
import { loadDex } from "./engine/dex";
import { followAddress } from "./state/route";
import { keep } from "./state/store";
import { restoreTheme } from "./state/theme";

restoreTheme();
keep();
addEventListener("hashchange", () => void followAddress());
render(<App loading={Promise.all([loadDex(), followAddress()])} />, document.body);
