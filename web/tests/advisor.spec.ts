import { expect, type Page } from "@playwright/test";

import type { Forms } from "../src/state/forms";
import { percent } from "../src/ui/words";
import {
  AIM,
  answerTo,
  bars,
  ben,
  card,
  cells,
  choose,
  figure,
  foeChoice,
  meetBen,
  outcomes,
  overhear,
  paste,
  playTurn,
  settled,
  test,
  visit,
  ways,
} from "./support";

const side = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const hp = (page: Page, name: string) => side(page, name).getByRole("meter").first();

test("it follows what happened, keeps a half-entered turn over a reload, and undoes", async ({ page }) => {
  await meetBen(page, "#/advisor");
  const seen = { foe: [{ action: "tackle" }] };
  const [next] = answerTo({ op: "turn", ...ben(), choices: ["move 1"], seen, grouped: true }).outcomes;
  await page.getByRole("radio", { name: "Scratch" }).check();
  await side(page, "Foe Rattata used").getByLabel("Tackle").check();
  await page.reload();
  await expect(page.getByRole("radio", { name: "Scratch" })).toBeChecked();
  await expect(side(page, "Foe Rattata used").getByLabel("Tackle")).toBeChecked();
  await expect(outcomes(page).first()).toContainText(percent(next?.chance ?? 0));
  await outcomes(page).first().click();

  const advice = answerTo({
    op: "advise",
    fight: { ...ben(), ...AIM },
    situation: next?.situation,
    rethink: true,
    alternatives: true,
  });
  await page.reload();
  await expect(card(page, "So far")).toContainText("Charmander uses Scratch");
  await expect(hp(page, "Your side")).toHaveAttribute("aria-valuenow", `${next?.player[0]?.hp ?? ""}`);
  await expect(page.getByRole("radio", { name: advice.choices[0]?.label })).toBeChecked();
  const [pair] = answerTo({ op: "matchup", ...ben(), situation: next?.situation }).pairs;
  await expect(bars(page, "The foe's choice")).toHaveText(foeChoice(pair));
  await expect(page.getByRole("radio", { name: "Ember" })).toHaveAccessibleName(
    new RegExp(pair?.moves[1]?.range.join("–") ?? "none"),
  );
  await page.getByRole("button", { name: "Show the odds of each choice" }).click();
  await expect(ways(page, "Choice")).toHaveText(cells(advice, ...advice.choices));

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(hp(page, "Your side")).toHaveAttribute("aria-valuenow", `${next?.player[0]?.max_hp ?? ""}`);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("it follows the plan that was measured, and thinks again only once the player has strayed", async ({ page }) => {
  const sent = await overhear(page);
  await page.goto("");
  await paste(page, "Charmander\nLevel: 40\n- Ember\n- Growl");
  await choose(page, "Trainer", "youngster ben route 3");
  await settled(page);
  await page.getByRole("link", { name: "Play it turn by turn" }).click();
  await expect(figure(page, "Press now")).toHaveText("Ember");
  await playTurn(page, "Growl");
  await outcomes(page).filter({ hasText: "uses Ember" }).first().click();
  await expect(card(page, "Turn 3")).toContainText("Press now");

  const [fight] = sent();
  const turns = sent().filter(({ op }) => op === "advise");
  expect(turns).toMatchObject(Array(3).fill({ op: "advise", fight }));
  expect(turns.map(({ rethink }) => Boolean(rethink))).toEqual([false, true, false]);
  expect(turns.filter(({ alternatives }) => alternatives)).toEqual([]);
});

test("an earlier fight says so, and Undo keeps its opponent", async ({ page }) => {
  await meetBen(page, "#/advisor");
  await playTurn(page);
  await expect(page.getByText("your earlier fight")).toBeHidden();
  await visit(page, "Matchup");
  await choose(page, "Trainer", "brock");
  await visit(page, "Advisor");
  await expect(page.getByText("your earlier fight against Youngster Ben")).toBeVisible();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(card(page, "Turn 1")).toContainText("Foe Rattata");
  await page.getByRole("button", { name: "Start the new one" }).click();
  await expect(card(page, "Turn 1")).toContainText("Foe Geodude");
});

test("it starts with the advised lead", async ({ page }) => {
  await page.goto("");
  await paste(page, "Magikarp\nLevel: 3\n- Splash\n\nSquirtle\nLevel: 30\n- Surf");
  await page.getByLabel("Pick my lead too").check();
  await choose(page, "Trainer", "brock");
  await expect(page.getByText("leading with Squirtle")).toBeVisible();
  await page.getByRole("link", { name: "Play it turn by turn" }).click();
  await expect(page.getByText("put Squirtle first")).toBeVisible();
  await expect(figure(page, "Press now")).toHaveText("Surf");
  await outcomes(page).first().click();
  await expect(card(page, "So far")).toContainText("Squirtle uses Surf");
  await expect(figure(page, "Press now")).toHaveText("Surf");
});

test("the estimate of a foe's HP stands still while nothing hits it", async ({ page }) => {
  await page.goto("#/advisor");
  await paste(page, "Pidgey\nLevel: 35\n- Gust\n- Agility");
  await page.getByLabel("Wild", { exact: true }).check();
  await choose(page, "Pokémon", "wailord");
  await expect(card(page, "Turn 1")).toContainText("Foe Wailord");
  await playTurn(page, "Gust");
  await expect(side(page, "The foe's side")).toContainText("about");
  const foeAfter = () => outcomes(page).first().locator(".after small").last();
  await page.getByRole("radio", { name: "Agility" }).check();
  await expect(outcomes(page).first()).toContainText("uses Agility");
  const stored = await page.evaluate(() => localStorage.getItem("lockon"));
  const { steps } = (JSON.parse(stored ?? "") as { forms: Forms }).forms.advisor;
  await expect(foeAfter()).toContainText(steps.at(-1)?.foe[0]?.hp_range.join("–") ?? "none");
  await outcomes(page).first().click();
  await expect(card(page, "Turn 3")).toBeVisible();
  await expect(hp(page, "The foe's side")).toHaveAttribute("aria-valuenow", `${steps.at(-1)?.foe[0]?.hp ?? ""}`);
});

test("HP, stages, who is out and a faint can be corrected, and any item reported", async ({ page }) => {
  const correct = async (change: () => Promise<unknown>) => {
    await page.getByText("Correct something").click();
    await change();
    await page.getByRole("button", { name: "Apply" }).click();
    await expect(page.getByRole("button", { name: "Apply" })).toBeHidden();
  };
  await page.goto("#/advisor");
  await paste(page, "Squirtle\nLevel: 30\n- Surf\n\nOddish\nLevel: 30\n- Absorb\n\nPoliwag\nLevel: 30\n- Surf");
  await choose(page, "Trainer", "brock");
  await correct(async () => {
    await page.getByLabel("Squirtle's HP").fill("999");
    await page.getByRole("button", { name: "Apply" }).click();
    await expect(page.getByLabel("Squirtle's HP")).toHaveAccessibleDescription(/^Use 0 to \d+$/);
    await page.getByLabel("Squirtle's HP").fill("3");
    await side(page, "Theirs").getByLabel("Def").selectOption("+2");
  });
  await expect(hp(page, "Your side")).toHaveAttribute("aria-valuenow", "3");
  await expect(side(page, "The foe's side")).toContainText("+2 Def");

  await choose(page, "I used another item", "super potion");
  await expect(outcomes(page).first()).toContainText("You used: Super Potion");
  await outcomes(page).first().click();
  await expect(figure(page, "Press now")).toHaveText("Surf");
  await expect(page.getByRole("radio", { name: "Super Potion" })).toBeHidden();

  await correct(() => page.getByLabel("You have out").selectOption("Oddish"));
  await expect(page.getByRole("radio", { name: "Absorb" })).toBeVisible();
  await correct(async () => {
    await page.getByLabel("Oddish's status").selectOption("Fainted");
    await page.getByLabel("Foe Geodude's status").selectOption("Fainted");
  });
  await expect(page.getByRole("radiogroup").getByRole("radio")).toHaveCount(2);
  await expect(figure(page, "Press now")).toHaveText(/Squirtle|Poliwag/);
  await expect(card(page, "Turn 2")).toContainText("Foe Onix");
});

test("on a phone, the advice and the report share the first screen, and a tap sets a bar", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await meetBen(page, "");
  await page.getByRole("link", { name: "Play it turn by turn" }).click();
  for (const turn of ["Turn 1", "Turn 2"]) {
    await expect(card(page, turn)).toBeVisible();
    for (const part of [figure(page, "Press now"), page.getByRole("slider").last(), outcomes(page).first()]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    if (turn === "Turn 1") await outcomes(page).first().click();
  }
  const bar = page.getByRole("slider", { name: "Foe Rattata" });
  await bar.click({ position: { x: ((await bar.boundingBox())?.width ?? 0) * 0.9, y: 10 } });
  await expect(side(page, "Foe Rattata")).toContainText("90% left");
  await expect(page.getByText("No turn fits")).toBeVisible();
});

for (const [kind, trainer] of Object.entries({ single: "youngster ben route 3", double: "twins eli" })) {
  test(`it plays a ${kind} battle to its end`, async ({ page }) => {
    await page.goto("#/advisor");
    await paste(page, "Blastoise\nLevel: 50\n- Water Gun\n\nCharizard\nLevel: 50\n- Flamethrower");
    await choose(page, "Trainer", trainer);
    await expect(async () => {
      if (await outcomes(page).first().isVisible()) await outcomes(page).first().click();
      expect(await card(page, "You won").isVisible()).toBe(true);
    }).toPass({ intervals: [200] });

    await visit(page, "Fight");
    await page.getByRole("link", { name: "Play it turn by turn" }).click();
    await expect(card(page, "Turn 1")).toBeVisible();
  });
}
