// However many threads it has, the page's plan is the command line's.
import { expect, type Page, test as bare } from "@playwright/test";

import type { FightAnswer } from "../generated/answer";
import { odds } from "../src/battle/plan";
import { plainHost } from "./host";
import { answerTo, bars, card, cells, choose, EXAMPLE, figure, overhear, paste, printed, test, ways } from "./support";

const TOLLS = {
  "Nobody faints": "no_faint",
  "One faints": "one_faint",
  "More faint": "more_faints",
  Defeat: "loss",
} as const;

async function shows(page: Page, answer: FightAnswer) {
  for (const [label, field] of Object.entries(TOLLS)) {
    await expect(figure(page, label)).toHaveText(odds(answer, answer[field]));
  }
  const rows = answer.card?.blocks.flatMap(({ rows }) => rows.map(({ when, press }) => when + press));
  await expect(card(page, "The card").getByRole("listitem")).toHaveText(rows ?? ["none"]);
  await expect(ways(page, "Following")).toHaveText(cells(answer, answer.card?.odds ?? {}, answer));
  await expect(figure(page, "Press now")).toHaveText(answer.choices[0]?.label ?? "none");
  await expect(bars(page, "Chance to faint")).toHaveText(answer.faints.map(({ chance }) => odds(answer, chance)));
}

bare("on a plain host, with threads or without, Stop keeps the command line's quick plan", async ({ browser }) => {
  const answer = JSON.parse(printed("fight", "misty", "--team", EXAMPLE, "--effort", "quick", "--json")) as FightAnswer;
  const host = await plainHost();
  try {
    for (const serviceWorkers of ["allow", "block"] as const) {
      const page = await browser.newPage({ serviceWorkers });
      await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 }));
      const sent = await overhear(page);
      await page.goto(host.url);
      await page.getByRole("button", { name: "Try the example" }).click();
      await expect(page.getByLabel("Effort")).toHaveValue("normal");
      await expect(card(page, "Leader Misty")).toContainText("from 4,000 sampled battles");
      // Or it could still be the hurried plan.
      await expect.poll(() => sent().at(-1)?.effort).toBe("normal");
      // Two answer the menus' questions.
      expect(page.workers()).toHaveLength(2 + (serviceWorkers === "allow" ? 3 : 1));

      await page.getByRole("button", { name: "Stop" }).click();
      await expect(page.getByText("This is the plan at quick effort")).toBeVisible();
      await shows(page, answer);
      await page.getByRole("link", { name: "Play it turn by turn" }).click();
      await expect(card(page, "Turn 1")).toContainText(`Press now${answer.choices[0]?.label ?? "none"}`);
      expect(sent().at(-1)).toMatchObject({ op: "advise", fight: { effort: "quick" } });
      await page.close();
    }
  } finally {
    await host.close();
  }
});

test("left alone, the drafts give way to the plan at the effort chosen", async ({ page }) => {
  const player = ["Blastoise\nLevel: 70", "Snorlax\nLevel: 70", "Jolteon\nLevel: 70"].join("\n\n");
  await page.goto("");
  await paste(page, player);
  await page.getByLabel("Effort").selectOption("Normal");
  await choose(page, "Trainer", "boss giovanni");
  const { party } = answerTo({ op: "team", text: player });
  const answer = answerTo({ op: "fight", player: party, trainer: "boss-giovanni", goal: "safest" });
  expect(answer.battles).toBe(20_000);
  await expect(card(page, answer.trainer_name ?? "")).toContainText("from 20,000 sampled battles");
  await shows(page, answer);
  await expect(page.getByRole("button", { name: "Stop" })).toBeHidden();
});
