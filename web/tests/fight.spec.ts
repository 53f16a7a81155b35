import { expect } from "@playwright/test";

import { odds } from "../src/battle/plan";
import { fixed } from "../src/ui/words";
import { save } from "./save";
import { AIM, answerTo, ben, card, cells, choose, drop, figure, meetBen, paste, test, visit, ways } from "./support";

test("the plan follows the goal, the items allowed and who would be missed", async ({ page }) => {
  await meetBen(page, "", 9);
  await page.getByLabel("Play for").selectOption("Win");
  await page.getByText(/^Items None/).click();
  await choose(page, "Allow an item", "potion");
  await page.getByText("Who would be missed").click();
  await page.getByLabel("Loss of Charmander").fill("5");

  const answer = answerTo({ op: "fight", ...ben(9), ...AIM, goal: "win", bag: { potion: 1 }, risk: { 1: 5 } });
  expect(answer.items).toBeGreaterThan(0);
  await expect(figure(page, "Win")).toHaveText(odds(answer, answer.win));
  await expect(card(page, "Youngster Ben")).toContainText(`a loss of ${fixed(answer.cost, 3)} Pokémon`);
  await expect(card(page, "When it goes wrong").getByRole("columnheader")).toHaveText([
    "How",
    "Of the losses",
    "Of all battles",
  ]);
});

test("an aim that costs wins says so", async ({ page }) => {
  await page.goto("");
  await paste(page, "Voltorb\nLevel: 12\n- Horn Drill\n- Explosion\n\nMagikarp\nLevel: 5\n- Splash");
  await page.getByLabel("Play for").selectOption("Nobody faints");
  await page.getByLabel("Pasted team").check();
  await paste(page, "Abra\nLevel: 5\n- Dragon Rage");
  await expect(page.getByRole("note")).toContainText(/costs 6\d.\d points of wins.*safest plan ≈?100%/);
  await page.getByRole("button", { name: "Play safest" }).click();
  await expect(page.getByLabel("Play for")).toHaveValue("safest");
  await expect(page.getByRole("note")).toBeHidden();
});

test("a card can be edited and scored by the same plan, and is kept", async ({ page }) => {
  const text = page.getByLabel("Your card's text");
  const score = async (card: string) => {
    await text.fill(card);
    await page.getByRole("button", { name: "Score it" }).click();
  };
  await meetBen(page, "");
  await page.getByRole("button", { name: "Edit" }).click();
  await expect(text).toHaveValue(/^lockon-card 1/);
  const own = "lockon-card 1\nAgainst any foe\nCharmander: Scratch";
  await score(own.replace("Scratch", "Scrach"));
  await expect(text).toHaveAccessibleDescription(/Line 3.*Scratch/);

  await score(own);
  const scored = answerTo({ op: "fight", ...ben(), ...AIM, card: own }).card;
  for (const [index, cell] of cells(scored ?? {}, scored?.odds ?? {}).entries()) {
    await expect(card(page, "Your card").locator("td.number").nth(index)).toHaveText(cell);
  }

  await page.getByRole("button", { name: "Discard it" }).click();
  await expect(card(page, "The card")).toBeVisible();
  await page.getByRole("button", { name: "Take it back" }).click();
  await page.reload();
  await expect(text).toHaveValue(own);
  await expect(card(page, "Your card")).toBeVisible();
});

test("who must not faint, and who would be missed, follow the Pokémon, not its place", async ({ page }) => {
  await page.goto("");
  await paste(page, "Pidgey\nLevel: 9\n\nMankey\nLevel: 9\n\nOddish\nLevel: 9");
  await page.getByLabel("Play for").selectOption("Win, protecting some");
  const kept = page.getByRole("group", { name: "Who must not faint" }).locator("label:has(:checked)");
  await page.getByLabel("Oddish", { exact: true }).check();
  await page.getByText("Who would be missed").click();
  await page.getByLabel("Loss of Mankey").fill("3");
  await page.getByRole("button", { name: "Change" }).click();
  for (const action of ["Move Oddish up", "Leave Pidgey out"]) {
    await page.getByRole("button", { name: action }).click();
    await expect(kept).toHaveText(["Oddish"]);
    await expect(page.getByText("Who would be missed")).toHaveText(/missed Mankey ×3$/);
  }
});

test("a save's style, badges and Bag are taken and named, but not its Master Ball", async ({ page }) => {
  await page.goto("");
  await drop(page.getByText("Drop a save here"), "game.sav", save());
  await choose(page, "Trainer", "youngster ben route 3");
  const { party, badges } = answerTo({ op: "team", base64: save().toString("base64") });
  const answer = answerTo({ op: "fight", ...ben(), ...AIM, player: party, badges, style: "shift" });
  await expect(ways(page, "Choice")).toHaveText(cells(answer, ...answer.choices));
  const taken = "Shift style, from your save · 1 badge, from your save · No items from the Bag · Starts hurt: Al";
  await expect(card(page, "Youngster Ben")).toContainText(taken);
  await visit(page, "Advisor");
  await expect(page.getByText(taken)).toBeVisible();
  await page.getByText(/^Items None/).click();
  await page.getByRole("button", { name: "Allow my save's Bag" }).click();
  await expect(page.locator(".taken")).toContainText(/Bag: Potion ×2( ·|$)/);
  await visit(page, "Matchup");
  await expect(card(page, "Youngster Ben")).toContainText("1 badge, from your save");
});

test("a set with no level is asked about, except against a pasted team", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "Squirtle @ Oran Berry");
  await page.getByLabel("Pasted team").check();
  await paste(page, "Onix\n- Tackle");
  await expect(card(page, "Squirtle against Onix")).toContainText("Hydro Pump");

  await page.getByLabel("Trainer", { exact: true }).check();
  await choose(page, "Trainer", "brock");
  await expect(page.getByText("no level for Squirtle")).toBeVisible();
  await page.getByLabel("Squirtle's level").fill("12");
  await page.keyboard.press("Enter");
  const [pair] = answerTo({ op: "matchup", player: ["squirtle 12"], trainer: "brock" }).pairs;
  await expect(card(page, "Squirtle against Geodude")).toContainText(`Speed ${pair?.speed ?? ""} against`);
  await expect(card(page, "Squirtle against Geodude")).toContainText("Bubble");
});

test("a save of another game gets no odds until its data is dropped too", async ({ page }) => {
  const species = { wartortle: { base_stats: [59, 163, 80, 65, 80, 58] } };
  const data = JSON.stringify({
    format: "lockon-data",
    version: 1,
    species,
    trainers: { "leader-brock": { party: ["steelix 20"] } },
  });
  await page.goto("#/matchup");
  await drop(page.getByText("Drop a save here"), "game.sav", save({ attack: 57 }));
  await choose(page, "Trainer", "brock");
  await expect(card(page, "Your team")).toContainText("Al");
  await expect(page.getByRole("alert")).toContainText("data file");

  await drop(page.locator("footer"), "hack.json", Buffer.from(`\ufeff${data}`, "utf16le"));
  await expect(page.getByText("Your team is now Al")).toBeVisible();
  await choose(page, "Trainer", "brock");
  await expect(card(page, "Al against Steelix")).toBeVisible();
  await page.reload();
  await expect(card(page, "Al against Steelix")).toBeVisible();

  await page.getByRole("button", { name: "Use the cartridge's" }).click();
  await expect(page.getByRole("alert")).toContainText("hack.json");
});
