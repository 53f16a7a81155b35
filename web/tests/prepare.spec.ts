import { expect } from "@playwright/test";

import { card, choose, figure, outcomes, overhear, paste, settled, test, visit } from "./support";

const set = (species: string, level: number, move: string) => `${species}\nLevel: ${level}\n- ${move}`;
const KARPS = [3, 4, 5, 6, 7, 8].map((level) => set("Magikarp", level, "Splash"));

test("the dead stay behind, marks outlast a newer team, and the team that is found can be brought", async ({
  page,
}) => {
  const sent = await overhear(page);
  const box = page.getByRole("group", { name: "In reserve" });
  const all = (level: number) => [...KARPS, set("Lapras", level, "Surf"), set("Squirtle", level, "Surf")].join("\n\n");
  await page.goto("#/prepare");
  await paste(page, all(30));
  await box.getByRole("button", { name: "Lapras" }).click();
  await page.getByLabel("Precious", { exact: true }).check();
  await box.getByRole("button", { name: "Lapras" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await page.evaluate((text) => navigator.clipboard.writeText(text), all(40));
  await page.keyboard.press("ControlOrMeta+v");
  await expect(box.locator(".cells button")).toHaveText([/Lapras Lv 40 Dead/, /Squirtle Lv 40 Precious/]);

  await choose(page, "Trainer", "brock");
  await settled(page);
  expect(sent().at(-1)).toMatchObject({ op: "prepare", dead: ["7"], risk: { 8: 5 } });
  await expect(card(page, "The steps")).toContainText("Withdraw Squirtle");
  await expect(card(page, "The team to bring")).not.toContainText("Lapras");
  await expect(card(page, "Other teams")).toContainText("Your party now");
  const promised = await figure(page, "Nobody faints").textContent();

  await page.getByRole("button", { name: "Fight with this team" }).click();
  await expect(figure(page, "Press now")).toHaveText(/Surf|Squirtle/);
  await settled(page);
  await expect(figure(page, "Nobody faints")).toHaveText(promised ?? "none");
  await expect(page.getByText("Who would be missed")).toContainText("Squirtle ×5");
});

test("a run shows each fight's risk, and the advisor goes on from one to the next", async ({ page }) => {
  await page.goto("");
  await paste(page, set("Blastoise", 60, "Surf"));
  await page.getByLabel("Run", { exact: true }).check();
  for (const trainer of ["camper liam", "brock"]) await choose(page, "Trainers, in turn", trainer);
  await expect(page.getByRole("list", { name: "Someone faints" }).getByRole("listitem")).toContainText([
    "Liam",
    "Brock",
  ]);
  await settled(page);

  await visit(page, "Advisor");
  for (const foe of ["Geodude", "Sandshrew"]) {
    await expect(page.getByRole("group", { name: `Foe ${foe}`, exact: true })).toBeVisible();
    await outcomes(page).first().click();
  }
  await expect(card(page, "You won")).toContainText("Lead with Blastoise");
  await page.getByRole("button", { name: "On to the next fight" }).click();
  await expect(card(page, "Turn 1")).toContainText("Against Leader Brock");
  await outcomes(page).first().click();
  await expect(card(page, "Turn 2")).toContainText(/Press nowSurf.*Foe Onix/);
});
