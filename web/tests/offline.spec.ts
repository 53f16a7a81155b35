// These serve a copy of the build themselves, so that they can publish another version and go off the air.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { plainHost } from "./host";
import { choose, figure, visit } from "./support";

test.use({ serviceWorkers: "allow" });

test("the page works offline, and takes up a new version only whole and when asked", async ({ page }, info) => {
  const outDir = info.outputPath("site");
  const index = join(outDir, "index.html");
  const publish = (version: string) => {
    writeFileSync(index, readFileSync(index, "utf8").replace(/<html[^>]*>/, `<html lang="en" data-v="${version}">`));
    execFileSync(process.execPath, [join(import.meta.dirname, "../scripts/offline.js"), outDir]);
  };
  /** How the version that the host now has fares. */
  const fetchUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (
        await navigator.serviceWorker.ready
      )
        .update()
        .then(() => navigator.serviceWorker.ready);
      await new Promise((resolve) => installing?.addEventListener("statechange", resolve));
      return installing?.state;
    });
  cpSync(join(import.meta.dirname, "../dist"), outDir, { recursive: true });
  const host = await plainHost(outDir);
  try {
    await page.goto(`${host.url}#/catch`);
    await choose(page, "Pokémon", "abra");

    publish("half-uploaded");
    appendFileSync(join(outDir, "icon.svg"), " ");
    expect(await fetchUpdate()).toBe("redundant");

    publish("2");
    expect(await fetchUpdate()).toBe("installed");
    await page.reload();
    await expect(page.getByText("A new version of lockon is ready")).toBeVisible();
    await expect(page.locator("html")).not.toHaveAttribute("data-v");
    await page.getByRole("button", { name: "Update" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-v", "2");
  } finally {
    await host.close();
  }

  await page.reload();
  await expect(page.getByText("Great Ball at Abra")).toBeVisible();
  await visit(page, "Flee");
  await expect(figure(page, "This attempt")).toBeVisible();
});
