import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { expect } from "@playwright/test";

import type { Forms } from "../src/state/forms";
import { save } from "./save";
import { card, choose, copyLink, drop, figure, paste, settled, test, visit } from "./support";

/** Written by earlier versions. They must open for good, so never write them again. */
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

test("a link's team stands in front of the player's own, and both are saved", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "Mankey\nLevel: 12");
  await choose(page, "Trainer", "brock");
  const link = await copyLink(page);
  await drop(page.locator("footer"), "game.sav", save());
  await expect(card(page, "Your team")).toContainText("Al");
  await choose(page, "Trainer", "brock");
  await expect(card(page, "Al against Geodude")).toBeVisible();

  await page.goto(link);
  await expect(card(page, "Mankey against Geodude")).toBeVisible();
  await choose(page, "Trainer", "misty");
  await visit(page, "Catch");
  await page.getByLabel("Level").fill("31");
  await page.reload();
  await visit(page, "Matchup");
  await expect(card(page, "Mankey against Staryu")).toBeVisible();
  await page.getByRole("button", { name: "Back to mine" }).click();
  await expect(card(page, "Al against Geodude")).toBeVisible();
  await visit(page, "Catch");
  await expect(page.getByLabel("Level")).toHaveValue("31");

  await page.goto(link);
  await page.getByRole("button", { name: "Keep this one instead" }).click();
  await page.reload();
  await expect(card(page, "Mankey against Geodude")).toBeVisible();
  await page.getByRole("button", { name: "Change" }).click();
  await page.getByRole("combobox", { name: "Add from the boxes" }).click();
  await expect(page.getByRole("listbox").getByRole("option")).toHaveCount(2);
});

test("a calculator's link leaves the recipient's own form to go back to", async ({ page }) => {
  await page.goto("#/catch");
  await settled(page);
  const link = await copyLink(page);
  await choose(page, "Pokémon", "mewtwo");
  await page.goto(link);
  await expect(card(page, "Great Ball at Snorlax")).toBeVisible();
  await page.getByRole("button", { name: "Back to mine" }).click();
  await expect(card(page, "Great Ball at Mewtwo")).toBeVisible();
});

test("a link is copied during the click, and shown whole where there is no clipboard", async ({ page }) => {
  await page.addInitScript(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    // As strict as Safari.
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells that a click is being handled
    navigator.clipboard.write = (items) => (event?.type === "click" ? write(items) : Promise.reject(new Error("late")));
  });
  await page.goto("#/matchup");
  const nickname = (slot: number) => createHash("shake256", { outputLength: 240 }).update(`${slot}`).digest("hex");
  await paste(page, Array.from({ length: 6 }, (_, slot) => `${nickname(slot)} (Onix)\nLevel: 9`).join("\n\n"));
  await expect(card(page, "Your team")).toBeVisible();
  const link = await copyLink(page);
  expect(link.length).toBeGreaterThan(2000);

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.getByRole("button", { name: /Copy link|Copied/ }).click();
  await expect(page.getByLabel("Copy this link")).toHaveValue(link);
  await expect(page.getByLabel("Copy this link")).toBeFocused();
});

test("what release d7f2748 stored is all still there after a change", async ({ page }) => {
  const state = stored("release/state.json");
  await page.addInitScript((state) => localStorage.setItem("lockon", state), state);
  await page.goto("#/advisor");
  await expect(card(page, "Turn 2")).toContainText("Foe Rattata");
  await expect(page.getByRole("checkbox", { name: "Al", exact: true })).toBeChecked();
  await visit(page, "Safari");
  await page.getByLabel("Balls left").fill("3");

  const { team, forms } = JSON.parse(state) as { team: object; forms: Forms };
  // A step never kept its chance past a reload.
  const steps = forms.advisor.steps.map((step) =>
    Object.fromEntries(Object.entries(step).filter(([key]) => key !== "chance")),
  );
  expect(JSON.parse((await page.evaluate(() => localStorage.getItem("lockon"))) ?? "")).toMatchObject({
    team,
    forms: { ...forms, advisor: { ...forms.advisor, steps }, safari: { ...forms.safari, balls: 3 } },
  });
});

test("the links of release d7f2748 open, one for each page", async ({ page }) => {
  const links = JSON.parse(stored("release/links.json")) as Record<string, string>;
  const shown = {
    matchup: "Al against Rattata",
    advisor: "Al uses Tackle",
    fight: "Items Potion ×2",
    damage: "Al's Bite on Starmie",
    order: "Pidgeotto first",
    catch: "Great Ball at Abra",
    safari: "Catching Tauros",
    flee: "Attempt 3",
    encounters: "Met during the walk",
    dungeon: "Growl is aimed at Zubat",
  };
  for (const [name, text] of Object.entries(shown)) {
    await page.goto(links[name] ?? "");
    await expect(page.getByRole("main")).toContainText(text);
  }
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
    [payload({ format: "lockon-page", version: 1, forms: {}, padding: " ".repeat(5_000_000) }), "damaged"],
    [stored("link.txt").slice("#/fight/".length, -40), "cut short"],
  ] as const;
  for (const [link, why] of links) {
    await page.goto(`#/catch/${link}`);
    await expect(page.getByRole("alert")).toContainText(why);
    await settled(page);
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
});
