// Each calculator is filled in as a player would, and must show the command line's figures for the same question.
import { expect } from "@playwright/test";

import { fixed, percent, ratio } from "../src/ui/words";
import { save } from "./save";
import { answerTo, bars, card, choose, drop, figure, meetBen, printed, test, visit, working } from "./support";

test("damage", async ({ page }) => {
  await page.goto("#/damage");
  const [attacker, defender] = [card(page, "Attacker"), card(page, "Defender")];
  await choose(attacker, "Pokémon", "pikachu");
  await choose(attacker, "Move", "thunderbolt");
  await attacker.getByLabel("Level").fill("22");
  await choose(defender, "Pokémon", "gyarados");
  await defender.getByText("More").click();
  await choose(defender, "Held item", "leftovers");
  await defender.getByLabel("Light Screen").check();

  const answer = answerTo({
    op: "damage",
    move: "thunderbolt",
    attacker: "pikachu 22",
    defender: { words: "gyarados 21 leftovers", screens: ["light-screen"] },
    badges: [],
  });
  await expect(figure(page, "Damage")).toHaveText(answer.range.join("–"));
  await expect(bars(page, "Knock-out")).toHaveText(answer.ko_chance.map(percent));
  await expect(await working(page)).toContainText(answer.crit_rolls.join(", "));
});

test("damage knows Misty's own Starmie, whose side a Pokémon is on, and the save's badges", async ({ page }) => {
  const [attacker, defender] = [card(page, "Attacker"), card(page, "Defender")];
  const agrees = async (request: object) => {
    const answer = answerTo({ op: "damage", move: "mega-kick", ...request });
    await expect(figure(page, "Damage")).toHaveText(answer.range.join("–"));
    await expect(bars(page, "Knock-out")).toHaveText(answer.ko_chance.map(percent));
  };
  await page.goto("#/damage");
  await agrees({ attacker: "wartortle 25", defender: "misty:starmie", badges: [1] });
  await page.getByRole("button", { name: "Swap" }).click();
  await agrees({
    move: "swift",
    attacker: { words: "misty:starmie", side: "foe" },
    defender: "wartortle 25",
    badges: [1],
  });
  await page.getByRole("button", { name: "Swap" }).click();

  await choose(attacker, "Move", "mega kick");
  await choose(defender, "Pokémon", "pidgey");
  await choose(attacker, "Pokémon", "surge raichu");
  await expect(attacker.getByRole("combobox", { name: "Pokémon" })).toHaveValue(/Surge's Raichu/);
  await agrees({ attacker: { words: "surge:raichu", side: "foe" }, defender: "pidgey 21", badges: [1, 2] });

  await drop(page.locator("footer"), "game.sav", save({ badges: 5 }));
  await expect(page.getByLabel("Soul")).toBeChecked();
  await agrees({ attacker: { words: "surge:raichu", side: "foe" }, defender: "pidgey 21", badges: [1, 2, 3, 4, 5] });
  await visit(page, "Turn order");
  await expect(await working(page)).toContainText("Third badge");
  await choose(card(page, "The foe's"), "Species", "surge raichu");
  const [, raichu] = answerTo({ op: "matchup", player: ["mew 5"], trainer: "surge" }).pairs.slice(1);
  await expect(page.getByRole("group", { name: "Raichu first" })).toContainText(`Speed ${raichu?.foe_speed ?? ""}`);
});

test("later moves can repeat and are named, and one that does nothing says why", async ({ page }) => {
  await page.goto("#/damage");
  await choose(card(page, "Defender"), "Pokémon", "gastly");
  await expect(page.getByText("Mega Kick deals no damage: the target is immune")).toBeVisible();
  await card(page, "Battle").getByText("More").click();
  for (const move of ["bubble", "bubble", "bite"]) await choose(page, "Later moves, in order", move);
  await expect(page.getByRole("list", { name: "Knock-out" }).locator("small")).toHaveText([
    "Mega Kick",
    "Bubble",
    "Bubble",
    "Bite",
  ]);
});

test("turn order, under both rule sets", async ({ page }) => {
  await page.goto("#/order");
  const firered = answerTo({
    op: "order",
    combatants: [
      { species: "pikachu", level: 20, item: "quick-claw" },
      { species: "starmie", level: 21, iv: 0 },
    ],
  });
  await expect(card(page, "FireRed rules")).toContainText(firered.orders?.[0]?.chance ?? "none");

  await page.getByLabel("Modern", { exact: true }).check();
  await choose(card(page, "The foe's"), "Species", "whimsicott");
  await page.getByLabel("Double battle").check();
  await page.getByText("Field").click();
  await page.getByLabel("Trick Room").check();
  const { orders = [] } = answerTo({
    op: "order",
    rules: "modern",
    field: { trick_room: true },
    combatants: [
      { species: "pikachu", level: 20, item: "quick-claw" },
      { species: "whimsicott", level: 21 },
      { species: "pidgeotto", level: 20 },
      { species: "staryu", level: 18, nature: "hasty", iv: 0 },
    ],
  });
  await expect(bars(page, "Orders")).toHaveText(orders.map(({ chance }) => percent(ratio(chance))));
  await expect(card(page, "Modern rules")).toContainText("Staryu → Pidgeotto → Pikachu → Whimsicott");
  await expect(await working(page)).toContainText("Trick Room");
});

test("catching", async ({ page }) => {
  await page.goto("#/catch");
  await choose(page, "Pokémon", "zapdos");
  await page.getByLabel("Level").fill("50");
  await page.getByLabel("HP left").fill("5");
  await page.getByLabel("Ball", { exact: true }).selectOption("Ultra Ball");

  const answer = answerTo({
    op: "catch",
    species: "zapdos",
    level: 50,
    hp_percent: 5,
    status: "sleep",
    ball: "ultra-ball",
  });
  await expect(figure(page, "One throw")).toHaveText(percent(answer.chance));
  await expect(bars(page, "Balls")).toHaveText(answer.balls.map(({ chance }) => percent(chance)));
  await expect(await working(page)).toContainText("Catch rate");

  await page.getByText("More").click();
  await page.getByLabel("Battle").selectOption("Safari");
  const unhurt = answerTo({ op: "catch", species: "zapdos", level: 50, kind: "safari" });
  await expect(card(page, "Safari Ball at Zapdos")).toContainText(`${unhurt.hp} of ${unhurt.hp} HP`);
  await expect(figure(page, "One throw")).toHaveText(percent(unhurt.chance));
});

test("the Safari Zone", async ({ page }) => {
  await page.goto("#/safari");
  await choose(page, "Pokémon", "tauros");
  await page.getByLabel("Balls left").fill("7");

  const answer = answerTo({ op: "safari", species: "tauros", balls: 7 });
  await expect(figure(page, "By this plan")).toHaveText(percent(answer.chance));
  await expect(await working(page)).toContainText(percent(answer.ceiling));
});

test("fleeing", async ({ page }) => {
  await page.goto("#/flee");
  await choose(card(page, "The wild Pokémon"), "Pokémon", "jolteon");
  await page.getByLabel("Failed attempts").fill("1");

  const answer = answerTo({ op: "flee", runner: "geodude 12", wild: "jolteon 12", failed_attempts: 1 });
  await expect(bars(page, "Away by")).toHaveText(answer.attempts.map(({ away_chance }) => percent(away_chance)));
  await expect(await working(page)).toContainText("Attempt 2");

  await page.getByLabel("Failed attempts").fill("0");
  await choose(card(page, "Your Pokémon"), "Pokémon", "electrode");
  await choose(card(page, "The wild Pokémon"), "Pokémon", "diglett");
  await expect(figure(page, "This attempt")).toHaveText("50.0%");
  await expect(card(page, "Running")).toContainText("One Diglett in two has Arena Trap");
});

test("encounters along a route", async ({ page }) => {
  await page.goto("#/encounters");
  await expect(page.getByRole("combobox", { name: "Area" })).toHaveValue("Mt. Moon 1F");
  await choose(page, "Area", "route 3");
  await page.getByLabel("Steps or tries").fill("12");
  await page.getByRole("button", { name: "Add a stretch" }).click();
  const second = page.getByRole("group", { name: "Stretch 2" });
  await choose(second, "Area", "mt moon b2f");
  await second.getByLabel("On the bike").check();

  const words = ["encounters", "route-3:12", "mt-moon-b2f:12:bike"];
  const answer = JSON.parse(printed(...words, "--json")) as { expected_count: number };
  await expect(figure(page, "Encounters on average")).toHaveText(fixed(answer.expected_count, 2));
  await expect(figure(page, "At least one encounter")).toHaveText(
    /At least one encounter +(\S+)/.exec(printed(...words))?.[1] ?? "none",
  );
  await expect(await working(page)).toContainText("draw mod 1600");
});

test("encounters leave out what a Repel keeps away for the whole walk", async ({ page }) => {
  await page.goto("#/encounters");
  await page.getByLabel("Repel steps left").fill("100");
  await page.getByLabel("Lead's level").fill("9");
  const { met } = answerTo({ op: "encounter-odds", area: "mt-moon-1f", steps: 60, repel: 100, lead: { level: 9 } });
  await expect(bars(page, "Met")).toHaveText([met?.zubat, met?.geodude].map((each) => percent(each?.chance ?? 0)));
  await expect(bars(page, "First")).toHaveCount(2);
});

test("a dungeon target keeps its identity, and is not hit from afar", async ({ page }) => {
  await page.goto("#/dungeon");
  await choose(page, "Move", "tackle");
  await page.getByRole("button", { name: "Sandshrew at 5, 4" }).click();
  await choose(page, "Species", "zubat");
  await page.getByLabel("Aimed at").selectOption("Zubat 1");
  await expect(card(page, "Tackle")).toContainText("Zubat 1 is out of Tackle's range");
  await expect(figure(page, "Lands")).toHaveText("0%");

  await page.getByRole("button", { name: "Oddish at 4, 2" }).click();
  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await expect(page.getByLabel("Aimed at").locator(":checked")).toHaveText("Zubat 1");
});

test("a dungeon room is drawn by pressing its tiles", async ({ page }) => {
  await page.goto("#/dungeon");
  await choose(page, "Move", "thunder");
  await page.getByRole("button", { name: "Charizard at 3, 2" }).click();
  await expect(page.getByRole("alert")).toContainText("finds nobody");

  await page.getByLabel("Add foe").check();
  await page.getByRole("button", { name: "Floor at 4, 3" }).click();
  await choose(page, "Species", "pidgey");
  await page.getByLabel("Evasion stage").selectOption("+3");
  const { lands } = answerTo({
    op: "dungeon-hit",
    attacker: "charizard",
    move: "thunder",
    target: "pidgey, evasion=+3",
  });
  await expect(figure(page, "Lands")).toHaveText(percent(ratio(lands)));

  await page.getByLabel("Wall", { exact: true }).check();
  await page.getByRole("button", { name: "Floor at 3, 3" }).click();
  await expect(page.getByRole("alert")).toContainText("finds nobody");
  await page.getByRole("button", { name: "Wall at 3, 3" }).click();
  await expect(await working(page)).toContainText("Thunder is aimed at Pidgey");
});

test("a refusal appears beside its field", async ({ page }) => {
  await page.goto("#/damage");
  const defender = card(page, "Defender");
  await defender.getByLabel("Level").fill("101");
  await expect(defender.getByLabel("Level")).toHaveAccessibleDescription("Use 1 to 100");
  await defender.getByLabel("Level").fill("300");
  await expect(page.locator(".result")).toContainText("Level: Use 1 to 100");
  await page.getByRole("button", { name: "Go to the field" }).click();
  await expect(defender.getByLabel("Level")).toBeFocused();
  await expect(figure(page, "Damage")).toBeHidden();

  await defender.getByLabel("Level").fill("10");
  await choose(defender, "Pokémon", "pikachoo");
  await expect(defender.getByRole("combobox", { name: "Pokémon" })).toHaveAccessibleDescription(/nearest is "pikachu"/);
});

test("a refusal speaks of what the player can change", async ({ page }) => {
  await meetBen(page, "");
  await page.getByLabel("Play for").selectOption("Catch it");
  await expect(page.getByLabel("Play for")).toHaveAccessibleDescription(/^Only a wild Pokémon can be caught/);
  await page.getByLabel("Play for").selectOption("Win, protecting some");
  await expect(page.locator(".result")).toContainText("Who must not faint: Name the Pokémon");
});

test("only certainties print as certain", () => {
  const chances = [0, 1e-300, 0.00002, 0.004, 0.0625, 0.586, 0.9996, 0.99998, 1 - Number.EPSILON, 1];
  expect(chances.map(percent).join(" ")).toBe("0% <0.001% 0.002% 0.40% 6.2% 58.6% 99.96% 99.998% >99.999% 100%");
});
