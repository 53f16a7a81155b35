import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { test as base, expect, type Locator, type Page } from "@playwright/test";

import type { FightOdds, Pair } from "../generated/answer";
import { targetFolder } from "../scripts/cargo.js";
import { type Basis, odds } from "../src/battle/plan";
import type { Order } from "../src/engine/orders";
import type { AnswerOf, Op } from "../src/engine/types";
import { fixed, percent } from "../src/ui/words";

export const binary = join(targetFolder(), "debug", "lockon");

export const EXAMPLE = join(import.meta.dirname, "../../examples/team.txt");

/** At this level the fight against Ben is not lost, so planning ends early. */
const SURE_LEVEL = 14;

/** The fight that `meetBen` sets up. */
export const ben = (level = SURE_LEVEL) => ({
  player: [`charmander ${level} scratch ember friendship=255`],
  trainer: "youngster-ben",
  badges: ["boulder"],
});
export const AIM = { goal: "safest", effort: "quick" };

/** Every test also fails on an error in the console, or on a request to anywhere but the page's own folder. */
export const test = base.extend<{ watchdog: undefined }>({
  watchdog: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on(
        "request",
        (request) =>
          request.url().startsWith(String(baseURL)) || request.url().startsWith("blob:") || faults.push(request.url()),
      );
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** What the command line prints for people. */
export function printed(...args: string[]): string {
  return execFileSync(binary, args, { encoding: "utf8", maxBuffer: Infinity });
}

/** What the command line answers to a request. */
export function answerTo<O extends Op>(request: { op: O } & Record<string, unknown>): AnswerOf<O> {
  const line = execFileSync(binary, ["batch"], {
    encoding: "utf8",
    input: JSON.stringify(request),
    maxBuffer: Infinity,
  });
  expect(line).not.toMatch(/^{"error"/);
  return JSON.parse(line) as AnswerOf<O>;
}

export function card(page: Page, name: string): Locator {
  return page.getByRole("region", { name, exact: true });
}

export function figure(page: Page, label: string): Locator {
  return page.getByRole("group", { name: label, exact: true }).locator("strong");
}

/** The percentages of a chart of bars. */
export function bars(page: Page, label: string): Locator {
  return page.getByRole("list", { name: label, exact: true }).locator("li > b");
}

/** The figures of each row of a table of ways to play. */
export function ways(page: Page, label: string): Locator {
  return page.getByRole("group", { name: label, exact: true }).locator("td.number");
}

/** The same, as they should be under the goal `safest`. */
export function cells(basis: Basis, ...rows: Partial<FightOdds>[]): string[] {
  return rows.flatMap(({ cost = NaN, no_faint, one_faint, more_faints, loss }) => [
    fixed(cost, 3),
    ...[no_faint, one_faint, more_faints, loss].map((chance = NaN) => odds(basis, chance)),
  ]);
}

/** Keeps each request that the page sends from its next load on. Gives those for a plan. */
export async function overhear(page: Page) {
  type Sent = { op: string } & Record<string, unknown>;
  const sent: Sent[] = [];
  await page.exposeFunction("overheard", (request: Sent) => sent.push(request));
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(order: Order) {
        const { overheard } = window as unknown as { overheard: (request: unknown) => void };
        if ("call" in order && order.call === "answer") overheard(JSON.parse(order.input as string));
        super.postMessage(order);
      }
    };
  });
  return () => sent.filter(({ op }) => ["fight", "advise", "prepare"].includes(op));
}

/** The AI's chances, as its chart shows them. */
export function foeChoice(pair: Pair | undefined): string[] {
  const chances = [...(pair?.foe_moves ?? []), ...(pair?.foe_others ?? [])].map(({ chance }) => chance);
  expect(chances).not.toHaveLength(0);
  return chances.sort((one, other) => other - one).map(percent);
}

/** Types into a searchable menu and takes its first match. */
export async function choose(scope: Page | Locator, label: string, text: string) {
  const input = scope.getByRole("combobox", { name: label, exact: true });
  await input.fill(text);
  await input.press("Enter");
}

export async function visit(page: Page, tab: string) {
  await page.getByRole("navigation").getByRole("link", { name: tab, exact: true }).click();
}

export async function paste(page: Page, text: string) {
  await page.getByLabel("Or paste a team").fill(text);
  await page.getByRole("button", { name: "Read the paste" }).click();
}

export async function working(page: Page): Promise<Locator> {
  await page.getByText("Show the working").click();
  return page.locator(".working");
}

export async function settled(page: Page) {
  await expect(page.locator(".result").last()).toHaveAttribute("data-status", "answered");
}

export async function copyLink(page: Page): Promise<string> {
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(copied).toContain("#/");
  return copied();
}

export async function meetBen(page: Page, address: string, level = SURE_LEVEL) {
  await page.goto(address);
  await paste(page, `Charmander\nLevel: ${level}\n- Scratch\n- Ember`);
  await choose(page, "Trainer", "youngster ben route 3");
}

export function outcomes(page: Page): Locator {
  return page.locator("[data-status=answered] .outcomes button");
}

/** Reports the likeliest outcome of the advisor's first turn. */
export async function playTurn(page: Page, move = "Scratch") {
  await page.getByRole("radio", { name: move }).check();
  await outcomes(page)
    .filter({ hasText: `uses ${move}` })
    .first()
    .click();
  await expect(card(page, "Turn 2")).toBeVisible();
}

export async function drop(target: Locator, name: string, bytes: Buffer) {
  const dataTransfer = await target.page().evaluateHandle(
    ({ name, base64 }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name));
      return transfer;
    },
    { name, base64: bytes.toString("base64") },
  );
  await target.dispatchEvent("drop", { dataTransfer });
}
