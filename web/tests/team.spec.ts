import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { percent } from "../src/ui/words";
import { save } from "./save";
import {
  answerTo,
  bars,
  card,
  choose,
  drop,
  EXAMPLE,
  foeChoice,
  paste,
  settled,
  test,
  visit,
  working,
} from "./support";

const file = (buffer: Buffer) => ({ name: "game.sav", mimeType: "application/octet-stream", buffer });

test("a save gives the party, the boxes, the badges and the rival's team", async ({ page }) => {
  await page.goto("#/matchup");
  await page.getByLabel("Drop a save here").setInputFiles(file(save()));
  const team = card(page, "Your team");
  await expect(team.getByRole("listitem")).toHaveText(/Al\s*Lv 16.*Tackle, Bite/);
  await expect(team.getByRole("meter")).toHaveAttribute("aria-valuenow", "20");

  await choose(page, "Trainer", "rival cerulean");
  const { party, badges } = answerTo({ op: "team", base64: save().toString("base64") });
  const [pair] = answerTo({ op: "matchup", player: party, badges, trainer: "rival-cerulean-bulbasaur" }).pairs;
  await expect(card(page, "The foe")).toContainText("Bulbasaur");
  await expect(bars(page, "The foe's choice")).toHaveText(foeChoice(pair));

  await team.getByRole("button", { name: "Heal" }).click();
  await expect(team.getByRole("meter")).toBeHidden();
  await team.getByRole("button", { name: "Change" }).click();
  await choose(team, "Add from the boxes", "wartortle");
  await page.reload();
  await expect(team.getByRole("listitem")).toHaveCount(2);
});

test("a save or a paste can be dropped or pasted on any page, and a damaged one is declined", async ({ page }) => {
  await page.goto("#/catch");
  await settled(page);
  await drop(page.locator("footer"), "game.sav", save().fill(7, 0x1100, 0x1104));
  await expect(page.getByRole("alert")).toContainText(/damaged/i);
  await drop(page.getByLabel("Level"), "game.sav", save());
  await expect(page.getByText("Your team is loaded")).toBeVisible();
  await visit(page, "Matchup");
  await expect(card(page, "Your team")).toContainText("Lv 16");

  await page.evaluate(() => navigator.clipboard.writeText("Mankey\nLevel: 12"));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(card(page, "Your team")).toContainText("Mankey");
});

test("a paste fills the matchup grid", async ({ page }) => {
  const text = readFileSync(EXAMPLE, "utf8");
  await page.goto("#/matchup");
  await paste(page, text);
  await choose(page, "Trainer", "misty");

  const player = answerTo({ op: "team", text }).party;
  const { pairs } = answerTo({ op: "matchup", player, trainer: "leader-misty", badges: ["boulder"] });
  const cell = ({ slot, foe_slot }: (typeof pairs)[number]) =>
    page
      .locator(".matchups tbody tr")
      .nth(slot - 1)
      .getByRole("button")
      .nth(foe_slot - 1);
  const risky = pairs.filter(({ faint_chance }) => faint_chance > 0);
  expect(risky).not.toHaveLength(0);
  for (const pair of risky) {
    await expect(cell(pair)).toContainText(`${percent(pair.faint_chance)} faint`);
    await expect(cell(pair)).toHaveAttribute("data-tone", pair.faint_chance < 0.1 ? "warn" : "bad");
    await cell(pair).click();
    await expect(page.getByRole("group", { name: "Water Pulse" })).toContainText(
      pair.foe_moves[3]?.range.join("–") ?? "none",
    );
  }
  await expect(page.locator(".matchups").getByText(/% faint/)).toHaveCount(risky.length);
  await expect(await working(page)).toContainText("Starmie's Water Pulse");
});

test("a wrong line of a paste is named beside the paste", async ({ page }) => {
  await page.goto("");
  await paste(page, "Pikachu\nLevel: 5\n- Thundershok");
  await expect(page.getByLabel("Or paste a team")).toHaveAccessibleDescription(/line 3.*thunder-shock/is);
});

test("a nickname stays text", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "<b>x</b> (Squirtle)\nLevel: 14");
  await choose(page, "Trainer", "brock");
  await expect(card(page, "<b>x</b> against Geodude")).toBeVisible();
  await expect(page.locator("main b").getByText("x", { exact: true })).toHaveCount(0);
});
