const KEY = "lockon-theme";
const root = document.documentElement;

export function restoreTheme() {
  try {
    root.dataset.theme = localStorage.getItem(KEY) ?? "";
  } catch {
    // Without storage the system's choice stands.
  }
}

/** Swaps light and dark. Coming back to the system's choice follows the system again. */
export function switchTheme() {
  const [system, other] = matchMedia("(prefers-color-scheme: dark)").matches ? ["dark", "light"] : ["light", "dark"];
  root.dataset.theme = (root.dataset.theme || system) === system ? other : "";
  try {
    localStorage.setItem(KEY, root.dataset.theme);
  } catch {
    // It then lasts until a reload.
  }
}
