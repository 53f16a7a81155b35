import { expect, type Page } from "@playwright/test";

import type { FightAnswer } from "../generated/answer";
import { odds } from "../src/battle/plan";
import { percent } from "../src/ui/words";
import { answerTo, bars, card, choose, EXAMPLE, figure, foeChoice, paste, printed, test, visit } from "./support";

/** A fight small enough for a debug build of the command line. */
const CHARMANDER = "Charmander\nLevel: 9\n- Scratch\n- Ember";
const TERMS = { player: ["charmander 9 scratch ember friendship=255"], trainer: "youngster-ben", badges: ["boulder"] };
const AIM = { goal: "flawless", effort: "quick" };

async function meetBen(page: Page) {
  await page.goto("");
  await paste(page, CHARMANDER);
  await choose(page, "Trainer", "youngster ben route 3");
}

test("the example gives the command line's odds and choice", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: "Try the example" }).click();

  const answer = JSON.parse(printed("fight", "misty", "--team", EXAMPLE, "--effort", "quick", "--json")) as FightAnswer;
  await expect(figure(page, "Nobody faints")).toHaveText(odds(answer, answer.flawless));
  await expect(figure(page, "Press now")).toHaveText(answer.choices[0]?.label ?? "none");
  await expect(bars(page, "Chance to faint")).toHaveText(answer.faints.map(({ chance }) => odds(answer, chance)));
});

test("the plan follows the goal and the items allowed", async ({ page }) => {
  await meetBen(page);
  await page.getByLabel("Play for").selectOption("Win");
  await page.getByText("Items").click();
  await choose(page, "Allow an item", "potion");

  const answer = answerTo({ op: "fight", ...TERMS, ...AIM, goal: "win", bag: { potion: 1 } });
  expect(answer.items).toBeGreaterThan(0);
  await expect(figure(page, "Win")).toHaveText(odds(answer, answer.win));
  await expect(figure(page, "Items used")).toBeVisible();
});

test("long work shows progress, leaves the page alive, and can be cancelled", async ({ page }) => {
  await page.goto("");
  await paste(
    page,
    ["Lapras", "Snorlax", "Jolteon", "Alakazam", "Arcanine", "Venusaur"]
      .map((name) => `${name}\nLevel: 55`)
      .join("\n\n"),
  );
  await page.getByLabel("Effort").selectOption("Deep");
  await choose(page, "Trainer", "lance");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /\d/);

  await card(page, "Your team").getByRole("button", { name: "Change" }).click();
  await expect(page.getByText("Drop a save here")).toBeVisible();
  const workers = page.workers().length;
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(workers - 1);

  await page.getByRole("button", { name: "Start again" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await visit(page, "Catch");
  await expect(figure(page, "One throw")).toBeVisible();
});

test("the advisor follows what happened, survives a reload, and undoes", async ({ page }) => {
  await meetBen(page);
  await page.getByRole("link", { name: "Play it turn by turn" }).click();
  const outcomes = page.getByRole("group", { name: "Outcomes" }).getByRole("button");
  const ownHp = page.getByRole("group", { name: "Your side" }).getByRole("meter");

  const seen = { foe: [{ action: "tackle" }] };
  const [next] = answerTo({ op: "turn", ...TERMS, choices: ["move 1"], seen, grouped: true }).outcomes;
  await page.getByRole("radio", { name: "Scratch" }).check();
  await page.getByLabel("Rattata used").selectOption("Tackle");
  await expect(outcomes.first()).toContainText(percent(next?.chance ?? 0));
  await outcomes.first().click();

  const advice = answerTo({ op: "fight", ...TERMS, ...AIM, situation: next?.situation });
  await page.reload();
  await expect(card(page, "So far")).toContainText("Charmander uses Scratch");
  await expect(ownHp).toHaveAttribute("aria-valuenow", `${next?.player[0]?.hp ?? ""}`);
  await expect(figure(page, "Nobody faints")).toHaveText(odds(advice, advice.success));
  await expect(page.getByRole("radio", { name: advice.choices[0]?.label })).toBeChecked();
  const [pair] = answerTo({ op: "matchup", ...TERMS, situation: next?.situation }).pairs;
  await expect(bars(page, "The foe's choice")).toHaveText(foeChoice(pair));
  await expect(page.getByRole("radio", { name: "Ember" })).toHaveAccessibleName(
    new RegExp(pair?.moves[1]?.range.join("–") ?? "none"),
  );

  await page.getByText("Correct HP or status").click();
  await page.getByLabel("Charmander's HP").fill("999");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByLabel("Charmander's HP")).toHaveAccessibleDescription(/999/);
  await page.getByLabel("Charmander's HP").fill("3");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(ownHp).toHaveAttribute("aria-valuenow", "3");

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(ownHp).toHaveAttribute("aria-valuenow", `${next?.player[0]?.hp ?? ""}`);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(ownHp).toHaveAttribute("aria-valuenow", `${next?.player[0]?.max_hp ?? ""}`);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

for (const [kind, trainer] of Object.entries({ single: "youngster ben route 3", double: "twins eli" })) {
  test(`the advisor plays a ${kind} battle to its end`, async ({ page }) => {
    await page.goto("#/advisor");
    await paste(page, "Blastoise\nLevel: 50\n- Water Gun\n\nCharizard\nLevel: 50\n- Flamethrower");
    await choose(page, "Trainer", trainer);
    const outcome = page.locator("[data-status=answered] .outcomes button").first();
    await expect(async () => {
      if (await outcome.isVisible()) await outcome.click();
      expect(await card(page, "You won").isVisible()).toBe(true);
    }).toPass({ intervals: [200] });

    await visit(page, "Fight");
    await page.getByRole("link", { name: "Play it turn by turn" }).click();
    await expect(card(page, "Turn 1")).toBeVisible();
  });
}
