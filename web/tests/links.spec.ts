import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { expect } from "@playwright/test";

import { card, choose, copyLink, figure, paste, settled, test, visit } from "./support";

/** Written by the first release. They must open for good, so never write them again. */
const stored = (name: string) => readFileSync(join(import.meta.dirname, "version-1", name), "utf8").trim();

const payload = (json: unknown) => deflateSync(JSON.stringify(json)).toString("base64url");

test("a link reproduces a question in another browser", async ({ page, browser }) => {
  await page.goto("#/catch");
  await choose(page, "Pokémon", "mewtwo");
  await expect(card(page, "Great Ball at Mewtwo")).toBeVisible();

  const other = await browser.newPage();
  await other.goto(await copyLink(page));
  await expect(card(other, "Great Ball at Mewtwo")).toHaveText(
    await card(page, "Great Ball at Mewtwo").evaluate((card) => card.textContent),
  );
  await other.close();
});

test("a link's team does not replace the player's own unasked", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "Mankey\nLevel: 12");
  await choose(page, "Trainer", "brock");
  const link = await copyLink(page);
  await page.getByRole("button", { name: "Change" }).click();
  await paste(page, "Butterfree\nLevel: 12");
  await expect(card(page, "Butterfree against Geodude")).toBeVisible();

  await page.goto(link);
  await expect(card(page, "Mankey against Geodude")).toBeVisible();
  await page.getByRole("button", { name: "Back to mine" }).click();
  await expect(card(page, "Butterfree against Geodude")).toBeVisible();

  await page.goto(link);
  await page.getByRole("button", { name: "Keep this one instead" }).click();
  await page.reload();
  await expect(card(page, "Mankey against Geodude")).toBeVisible();
});

test("a state of version 1 opens", async ({ page }) => {
  await page.addInitScript((state) => localStorage.setItem("lockon", state), stored("state.json"));
  await page.goto("#/advisor");
  await expect(card(page, "Turn 2")).toContainText("Shelly");
  await expect(page.getByRole("group", { name: "Outcomes" })).toBeVisible();

  const headings = {
    Matchup: "Leader Brock",
    Damage: "Wartortle's Surf on Starmie",
    "Turn order": "Modern rules",
    Catch: "Great Ball at Abra",
    Safari: "Catching Tauros",
    Encounters: "Route 1 (FireRed), 60 steps",
    Dungeon: "Growl",
  };
  for (const [tab, heading] of Object.entries(headings)) {
    await visit(page, tab);
    await expect(card(page, heading)).toBeVisible();
  }
  await visit(page, "Flee");
  await expect(page.getByLabel("Failed attempts")).toHaveValue("2");
});

test("a link of version 1 opens", async ({ page }) => {
  await page.goto(stored("link.txt"));
  await expect(card(page, "Leader Brock")).toBeVisible();
  await expect(card(page, "Your team")).toContainText("Shelly");
  await expect(figure(page, "Press now")).toBeVisible();
});

test("links that cannot be opened say why, and the page still works", async ({ page }) => {
  const links = [
    [payload({ format: "lockon-page", version: 2 }), "later version"],
    [payload({ format: "lockon-page", version: 1, forms: { catch: { level: "high" } } }), "damaged"],
    [payload({ format: "lockon-page", version: 1, forms: {}, padding: " ".repeat(2_000_000) }), "damaged"],
    [stored("link.txt").slice("#/fight/".length, -40), "cut short"],
  ] as const;
  for (const [link, why] of links) {
    await page.goto(`#/catch/${link}`);
    await expect(page.getByRole("alert")).toContainText(why);
    await settled(page);
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
});

test("a state from a later version is left as it is", async ({ page }) => {
  const state = JSON.stringify({ format: "lockon-page", version: 2 });
  await page.addInitScript((state) => localStorage.setItem("lockon", state), state);
  await page.goto("#/catch");
  await expect(page.getByRole("alert")).toContainText("later version");
  await settled(page);
  expect(await page.evaluate(() => localStorage.getItem("lockon"))).toBe(state);
});
