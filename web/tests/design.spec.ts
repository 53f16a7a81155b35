import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { card, choose, figure, paste, settled, test, visit } from "./support";

const LOOKS = [
  { name: "a desktop in the light", colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { name: "a small phone in the dark", colorScheme: "dark", viewport: { width: 360, height: 700 } },
] as const;

for (const { name, colorScheme, viewport } of LOOKS) {
  test(`every page fits ${name}, and passes axe's checks of accessibility`, async ({ page }) => {
    const inspect = async (tab: string) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          tab,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), tab).toBe(viewport.width);
    };
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    await page.goto("");
    await expect(page.getByText("Try the example")).toBeVisible();
    await inspect("Welcome");

    await paste(page, "Squirtle\nLevel: 30\n- Surf");
    await choose(page, "Trainer", "brock");
    for (const tab of await page.getByRole("navigation").getByRole("link").allTextContents()) {
      await visit(page, tab);
      await expect(page.getByRole("heading", { level: 1 })).toContainText(tab);
      await expect(page.locator("[data-status=working], [data-status=improving]")).toHaveCount(0);
      await inspect(tab);
    }
  });
}

test("a trainer can be picked by keyboard alone, from a list in story order", async ({ page }) => {
  await page.goto("#/matchup");
  await paste(page, "Squirtle\nLevel: 14");
  await page.getByRole("radio", { name: "Trainer" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.type("leader");
  await expect(page.getByRole("listbox").getByRole("option")).toContainText(["Brock", "Misty", "Surge", "Erika"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(card(page, "Leader Misty")).toBeVisible();
});

test("on a phone, a button leads to an answer that is below the screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await page.goto("#/damage");
  await settled(page);
  const jump = page.getByRole("button", { name: "See the answer" });
  await jump.click();
  await expect(figure(page, "Damage")).toBeInViewport();
  await expect(jump).toBeHidden();

  await page.getByText("Show the working").evaluate((summary) => summary.scrollIntoView({ block: "end" }));
  await page.getByText("Show the working").click();
  await expect(page.getByRole("columnheader", { name: "A plain hit" })).toBeInViewport();
});

test("the choice of light or dark survives a reload", async ({ page }) => {
  await page.goto("");
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("the whole download is under 2 MB gzipped", () => {
  const files = readdirSync(join(import.meta.dirname, "../dist"), { recursive: true, withFileTypes: true });
  const sizes = files
    .filter((file) => file.isFile())
    .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${total.toLocaleString("en")} bytes gzipped`);
  expect(total).toBeLessThan(2_000_000);
});

test("the card fits a phone's screen, and even the longest prints on one page", async ({ page }) => {
  const rows = (count: number) => Array.from({ length: count }, (_, row) => `Squirtle, below ${row + 2} HP: Surf`);
  const score = async (lines: string[]) => {
    await page.getByLabel("Your card's text").fill(["lockon-card 1", ...lines].join("\n"));
    await page.getByRole("button", { name: "Score it" }).click();
    await expect(card(page, "Your card").getByRole("listitem")).toHaveCount(
      lines.filter((line) => line.includes(":")).length,
    );
  };
  const blocks = (each: number) => ["Geodude", "Onix", "any foe"].flatMap((foe) => [`Against ${foe}`, ...rows(each)]);
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("");
  await paste(page, "Squirtle\nLevel: 30\n- Surf");
  await choose(page, "Trainer", "brock");
  await page.getByRole("button", { name: "Edit" }).click();
  await score(blocks(8));
  await page.getByRole("button", { name: "Show it alone" }).click();
  for (const part of await page.getByRole("dialog").locator("li:last-child, small").all()) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press("Escape");

  await score(blocks(22));
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("listitem")).toHaveCount(66);
});
