import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const port = process.env.LOCKON_TEST_PORT ?? "4917";
/** Not the root, to prove that the build works under any path. */
const base = "/some/deep/path/";
const url = `http://127.0.0.1:${port}${base}`;

/** The shell does the same with less work. */
const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);
/** Most tests are not about the plan, so they start with the least effort chosen. */
const hasty = JSON.stringify({
  format: "lockon-page",
  version: 1,
  forms: { plan: { goal: "safest", effort: "quick" } },
});

export default defineConfig({
  testDir: "tests",
  // No test waits for a fixed time, so these only have to outlast the slowest machine.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  fullyParallel: true,
  workers: 2,
  maxFailures: 3,
  forbidOnly: true,
  reporter: "list",
  webServer: { command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`, url },
  use: {
    baseURL: url,
    // Or each test would cache the whole page.
    serviceWorkers: "block",
    storageState: {
      cookies: [],
      origins: [{ origin: new URL(url).origin, localStorage: [{ name: "lockon", value: hasty }] }],
    },
    permissions: ["clipboard-read", "clipboard-write"],
    // Without either, Playwright uses its own download.
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) },
  },
});
