// Nothing that a player has entered is lost without a word.
import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { save } from "./save";
import { card, choose, drop, meetBen, paste, playTurn, settled, test, visit } from "./support";

test("a second tab leaves the first one's team and fight alone", async ({ page, context }) => {
  const other = await context.newPage();
  // As a tab that was asleep would, it misses the news of the first.
  await other.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await other.goto("#/catch");
  await settled(other);
  await meetBen(page, "#/advisor");
  await playTurn(page);

  await other.getByLabel("Level").fill("31");
  await visit(page, "Catch");
  await expect(page.getByLabel("Level")).toHaveValue("31");
  await visit(page, "Advisor");
  await page.reload();
  await expect(card(page, "Turn 2")).toBeVisible();
  await visit(page, "Matchup");
  await expect(card(page, "Your team")).toContainText("Charmander");
});

test("a fight outlasts another fight, starting over and forgetting the team", async ({ page }) => {
  const goBack = async () => {
    await page.getByText("Fights set aside").click();
    await page.getByRole("button", { name: "Charmander against Youngster Ben, turn 2" }).click();
    await expect(card(page, "Turn 2")).toContainText("Against Youngster Ben");
  };
  await meetBen(page, "#/advisor");
  await playTurn(page);
  await page.getByRole("button", { name: "Start over" }).click();
  await expect(card(page, "Turn 1")).toBeVisible();
  await page.reload();
  await goBack();

  await visit(page, "Fight");
  await page.getByRole("link", { name: "Play it turn by turn" }).click();
  await expect(card(page, "Turn 2")).toBeVisible();
  await visit(page, "Fight");
  await choose(page, "Trainer", "bug catcher rick");
  await expect(card(page, "Bug Catcher Rick")).toBeVisible();
  await page.getByRole("link", { name: "Play it turn by turn" }).click();
  await expect(card(page, "Turn 1")).toContainText("Against Bug Catcher Rick");
  await goBack();

  await visit(page, "Matchup");
  await page.getByRole("button", { name: "Change" }).click();
  await page.getByRole("button", { name: "Forget this team" }).click();
  await page.getByRole("button", { name: "Take it back" }).click();
  await page.getByRole("button", { name: "Change" }).click();
  await page.getByRole("button", { name: "Forget this team" }).click();
  await visit(page, "Advisor");
  await expect(card(page, "Turn 2")).toBeVisible();
});

test("a team that replaces another can be taken back", async ({ page }) => {
  await meetBen(page, "#/matchup");
  await drop(page.locator("footer"), "game.sav", save());
  await expect(card(page, "Your team")).toContainText("Al");
  await page.getByRole("button", { name: "Take it back" }).click();
  await expect(card(page, "Charmander against Rattata")).toBeVisible();
});

test("full storage is reported, and what it missed is saved once there is room", async ({ page }) => {
  await page.goto("#/matchup");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await paste(page, "Mankey\nLevel: 12");
  await expect(page.getByRole("alert")).toContainText("full or blocked");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await choose(page, "Trainer", "brock");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.reload();
  await expect(card(page, "Mankey against Geodude")).toBeVisible();
});

test("with storage blocked, work can be downloaded and dropped back", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await meetBen(page, "#/matchup");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my work" }).click();
  const work = readFileSync(await (await download).path());

  await page.reload();
  await expect(page.getByText("Try the example")).toBeVisible();
  await drop(page.locator("footer"), "lockon-page.json", work);
  await expect(card(page, "Charmander against Rattata")).toBeVisible();
});

test("a state that cannot be read is never written over unasked", async ({ page }) => {
  const state = JSON.stringify({ format: "lockon-page", version: 2 });
  const kept = () => page.evaluate(() => localStorage.getItem("lockon"));
  await page.addInitScript((state) => localStorage.setItem("lockon", state), state);
  await page.goto("#/catch");
  await page.getByLabel("Level").fill("31");
  await expect(page.getByRole("alert")).toContainText(/later version.*nothing new is being saved/);
  expect(await kept()).toBe(state);

  await page.getByRole("button", { name: "Discard it" }).click();
  expect(await kept()).toContain('"level":31');
});
