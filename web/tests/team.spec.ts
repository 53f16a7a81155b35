import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { percent } from "../src/ui/words";
import { state, WITHOUT_CASES } from "./memory";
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

test("a paste's file can be in UTF-16 or in a code page", async ({ page }) => {
  await page.goto("#/matchup");
  await drop(page.getByText("Drop a save here"), "team.txt", Buffer.from("Zoé (Abra)\nLevel: 9", "latin1"));
  await expect(card(page, "Your team")).toContainText("Zoé");
  await drop(page.locator("footer"), "team.txt", Buffer.from("\ufeffゼニ (Squirtle)\nLevel: 9", "utf16le"));
  await expect(card(page, "Your team")).toContainText("ゼニ");
});

test("a nickname stays text", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "<b>x</b> (Squirtle)\nLevel: 14");
  await choose(page, "Trainer", "brock");
  await expect(card(page, "<b>x</b> against Geodude")).toBeVisible();
  await expect(page.locator("main b").getByText("x", { exact: true })).toHaveCount(0);
});

test("from a save the next fight is chosen already, and those after it are listed", async ({ page }) => {
  const { party: player, badges, starter } = answerTo({ op: "team", base64: save().toString("base64") });
  const { fights } = answerTo({ op: "next", player, badges, starter, beaten: [], count: 0 });
  await page.goto("#/matchup");
  await drop(page.getByText("Drop a save here"), "game.sav", save());
  await expect(card(page, fights[0]?.name ?? "none")).toBeVisible();
  await page.getByText("Still to come").click();
  await page.getByRole("button", { name: "Leader Misty" }).click();
  await expect(card(page, "Al against Staryu")).toBeVisible();
});

test("a save state is taken up at its very turn, and a ROM goes to the reader of ROMs", async ({ page }) => {
  test.skip(...WITHOUT_CASES);
  const file = state("action-1003-4");
  const { player, foe, kind, badges, situation } =
    answerTo({ op: "team", base64: file.toString("base64") }).fight ?? {};
  const { pairs } = answerTo({ op: "matchup", player, foe, kind, badges, situation });
  await page.goto("#/matchup");
  await drop(page.getByText("Drop a save here"), "game.ss1", file);
  await expect(card(page, "From your game")).toContainText("a wild Gyarados");
  await page.locator(".matchups tbody").getByRole("button").first().click();
  await expect(bars(page, "The foe's choice")).toHaveText(foeChoice(pairs[0]));
  await visit(page, "Advisor");
  await expect(card(page, "Turn 5")).toContainText("Foe Gyarados");

  await drop(page.locator("footer"), "hack.gba", Buffer.from("PATCH"));
  await expect(page.getByRole("alert")).toContainText(/hack.gba.*apply it to your ROM/);
});

test("IVs that are not known are averaged over, and the answer says so", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "Squirtle\nLevel: 14");
  await choose(page, "Trainer", "brock");
  await expect(card(page, "Leader Brock")).toContainText("Every IV is taken as 31 for Squirtle");
  await page.getByRole("button", { name: "I don't know their IVs" }).click();
  await expect(card(page, "Leader Brock")).toContainText("Averaged over Squirtle (any IVs)");
  await page.getByLabel("Wild", { exact: true }).check();
  await expect(page.locator(".taken")).toContainText("Snorlax (any IVs, any nature");
});

test("every page answers for Emerald, and a FireRed save brings its own game back", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "Mudkip\nLevel: 14");
  await page.getByLabel("Your game").selectOption("Emerald");
  await choose(page, "Trainer", "wattson");
  const { party: player } = answerTo({ op: "team", text: "Mudkip\nLevel: 14" });
  const [pair] = answerTo({ op: "matchup", game: "emerald", player, trainer: "wattson" }).pairs;
  await expect(bars(page, "The foe's choice")).toHaveText(foeChoice(pair));
  const shown = {
    Damage: "Knuckle",
    "Turn order": "Emerald rules",
    Catch: "One throw",
    Safari: "Catching Heracross",
    Flee: "This attempt",
    Encounters: "Poochyena",
  };
  for (const [tab, text] of Object.entries(shown)) {
    await visit(page, tab);
    await expect(page.getByRole("main")).toContainText(text);
    await settled(page);
  }
  await drop(page.locator("footer"), "game.sav", save());
  await expect(page.getByLabel("Your game")).toHaveValue("firered");
  await expect(page.getByRole("combobox", { name: "Area" })).toHaveValue("Mt. Moon 1F");
});
