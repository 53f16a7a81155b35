import { spawn } from "node:child_process";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { expect, test } from "@playwright/test";

import type { LiveReport } from "../generated/live";
import { odds } from "../src/battle/plan";
import { recorded, WITHOUT_CASES } from "./memory";
import { binary, card, figure } from "./support";

test("`lockon watch --page` serves the page, which shows the running game's advice", async ({ page }) => {
  test.skip(...WITHOUT_CASES);
  const ports = ["--port", "0", "--page-port", "0"];
  const options = ["--json", "--policy", "greedy", "--effort", "quick"];
  const watch = spawn(binary, ["watch", "--page", join(import.meta.dirname, "../dist"), ...ports, ...options]);
  try {
    let greeting = "";
    let report: LiveReport | undefined;
    watch.stderr.on("data", (text: Buffer) => (greeting += text.toString()));
    createInterface(watch.stdout).on("line", (line) => (report = JSON.parse(line) as LiveReport));
    await expect.poll(() => greeting).toContain("#/live");
    await page.goto(/http:\S+#\/live/.exec(greeting)?.[0] ?? "");
    await expect(card(page, "Your game")).toBeVisible();

    const emulator = connect(Number(/on port (\d+)/.exec(greeting)?.[1]), "127.0.0.1");
    emulator.write(`${JSON.stringify(recorded("action-1003-4"))}\n`);
    await expect.poll(() => report?.turn?.weighed).toBe(true);
    const { choices: [best] = [], battles } = report?.turn?.advice ?? {};
    await expect(figure(page, "Press now")).toHaveText(best?.label ?? "none");
    await expect(figure(page, "Nobody faints")).toHaveText(odds({ battles }, best?.no_faint ?? NaN));

    const opening = page.waitForEvent("popup");
    await page.getByRole("button", { name: "Open a compact window" }).click();
    const compact = await opening;
    await compact.setViewportSize({ width: 340, height: 420 });
    await expect(compact.getByRole("navigation")).toBeHidden();
    for (const part of [figure(compact, "Press now"), figure(compact, "Defeat"), compact.getByText("will pick")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }

    await page.getByRole("button", { name: "Open this turn in Matchup" }).click();
    await expect(card(page, "From your game")).toContainText("a wild Gyarados");
    await expect(page.locator(".matchups")).toBeVisible();
    emulator.destroy();
    await expect(figure(compact, "Press now")).toBeHidden();
    watch.kill();
    await expect(card(compact, "Not connected")).toBeVisible();
  } finally {
    watch.kill();
  }
});
