// Every game can be played to its end by touch alone, and by the keyboard alone.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { repository } from "./browser.js";
import { test } from "./player.js";

/** The button that makes a move. */
function buttonFor(move, position, page) {
  const stage = page.getByLabel("The game");
  if (position.tiles) return stage.getByRole("button", { name: new RegExp(`^tile ${move}\\b`) });
  if (position.pattern) return stage.getByRole("button", { name: move, exact: true });
  return stage.getByRole("button").filter({ has: page.locator("kbd").getByText(move, { exact: true }) });
}

async function followHints(player, page, isDone) {
  for (let position = await player.position(); !isDone(position); position = await player.position()) {
    await player.tap("Hint");
    await player.tap(buttonFor((await player.data()).hint.move, position, page));
  }
}

for (const start of ["Classic", "Daily Word", "Daily Board"]) {
  test(`${start} by touch`, async ({ player, page }) => {
    await (await player.open()).tap(start);
    if (start === "Classic") while (!(await player.position()).outcome) await player.tap("sword");
    await followHints(player, page, ({ outcome }) => outcome);
    await expect(page.getByLabel("The game")).toContainText(/You (win|lose)/);
    await player.tap("Play again");
    expect((await player.position()).outcome).toBeNull();
  });
}

test("the gauntlet by touch", async ({ player, page }) => {
  await player.open("#gauntlet%20--seed%2011");
  for (let position = await player.position(); !position.outcome; position = await player.position()) {
    await player.tap(buttonFor(position.legal[0], position, page));
  }
  await expect(player.log).toContainText("You lose.");
  await player.tap("Review");
  await expect(player.log).toContainText("life lost on each floor");
});

test("a level has a map, moves that say what they leave, and a next", async ({ player, page }) => {
  const stage = page.getByLabel("The game");
  await player.open("#gauntlet%20--level%201%20--seed%205");
  await player.tap(/Vicar/);
  await expect(stage.getByRole("row")).toHaveCount(3);
  await expect(stage).toContainText("Played well, that fight takes");
  await player.tap(/LostTourist/);
  await expect(stage).toContainText("then unfold, 7");
  await expect(stage.getByRole("button", { name: /cheek/ })).toContainText("you 41, foe 22");

  const small = ["name = 'G'", "acts = [{ floors = ['rest'] }]", "levels = [{ rule = 'The same.' }]"];
  await player.type("define", ...small, "end", "gauntlet G --seed 1", "1", "1");
  await player.tap("Next level");
  expect((await player.position()).level).toBe(1);
});

test("the adventure by touch", async ({ player, page }) => {
  await player.open("#adventure%20--seed%201");
  for (const name of ["aunt", "take a cardigan", "up", "west"]) await player.tap(new RegExp(`^${name}`));
  await expect(player.log).toContainText("outlived nine heroes");
  while ((await player.position()).challenge) await player.tap(/bomb/);
  await player.tap(/^south/);
  await player.tap("Talk");
  await player.tap(/^goose/);
  await page.getByText("Things to try").tap();
  await player.tap("ask goose about marrow");
  expect((await player.position()).inventory).toContain("pardon");
  if (!(await page.getByRole("button", { name: /^Burrow/ }).isVisible()))
    await page.getByText("Map", { exact: true }).tap();
  await player.tap(/^Burrow/);
  expect((await player.position()).place).toBe("burrow");
});

test("the adventure by the keyboard, to its end", async ({ player, page }) => {
  const script = readFileSync(join(repository, "scripts/adventure-walkthrough.dw"), "utf8");
  await player.open();
  for (const line of script.split("\n").filter((line) => /^[^#]/.test(line))) {
    await page.keyboard.type(`${line}\n`);
    await player.settled();
  }
  await expect(page.getByLabel("The game")).toContainText("You win.");
});

test("tiles slide by a swipe and by the arrows", async ({ player, page }) => {
  await (await player.open()).type("puzzle --board '1 2 3 4 0 6 7 5 8'");
  const { x, y } = await page.getByRole("button", { name: "tile 5" }).boundingBox();
  await page.mouse.move(x + 30, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 30, y + 10);
  await page.mouse.up();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByLabel("The game")).toContainText("2 moves, 8 of 8 home");
});

test("the prompt has history and completion, and keeps a secret", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("gaunt");
  await page.keyboard.press("Tab");
  await expect(player.box).toHaveValue("gauntlet ");
  await player.type("list", "hangman --word", "otter");
  await expect(player.log).not.toContainText("otter");
  await page.keyboard.press("ArrowUp");
  await expect(player.box).toHaveValue("list");
});

test("long work shows progress and stops, and the game goes on", async ({ player, page }) => {
  await (
    await player.open()
  ).type("define", "name = 'Hare'", "extends = 'Rabbit'", "end", "battle --set life=900", "%");
  await player.box.fill("sim --battles 1000000000000");
  await player.box.press("Enter");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await player.tap("Stop");
  await expect(player.log).toContainText(/Interrupted|Stopped/);
  await player.type("%", "show Hare");
  expect([(await player.position()).turns, (await player.data()).name]).toEqual([2, "Hare"]);
});

test("axe finds nothing serious, and nothing is wider than the screen", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  const screens = [
    [],
    ["gauntlet --seed 11"],
    ["1", "1", "^"],
    ["gauntlet --level 1 --seed 5", "4"],
    ["TrolleyGang"],
    ["battle ScubaArgentine --seed 2", "auto", "review"],
    ["hangman --word 'sea otter' --clue wet", "e", "z"],
    ["puzzle 5 --difficulty easy"],
    ["adventure", "take cardigan", "up", "frob"],
    ["menu"],
    ["battle"],
  ];
  for (const lines of screens) {
    await player.type(...lines);
    if (lines[0] === "battle") await player.tap("Share");
    await player.expectUsable(lines.join());
  }
});

test("a fight can be left, and a table becomes a pack to fight", async ({ player, page }) => {
  await player.open();
  const buffer = Buffer.from('Name,HP,commands.bolt.leave\n"Hare, March",9,true\nStoat,20,\n');
  await page.getByLabel("Open a file").setInputFiles({ name: "beasts.csv", mimeType: "text/csv", buffer });
  await expect(player.log).toContainText("beasts.csv is here");
  await player.type("import beasts.csv");
  await player.tap("Keep the whole pack");
  await expect(player.log).toContainText("check imported.toml");
  await player.type("battle HareMarch Stoat --creatures imported.toml");
  await player.tap(/bolt/);
  await expect(page.getByLabel("The game")).toContainText(/Hare March \(left\).*A draw\./s);
});

test("a party is played by tapping a command and then its target", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await (await player.open()).tap("A party");
  await player.type("battle Rabbit:2 Dragon,TeethDeer:2 --party --set all.life=90000 --seed 1");
  await player.tap(/bomb/);
  await player.expectUsable();
  await player.tap("bomb TeethDeer 3");
  const hurt = async () => (await player.position()).enemies.map((foe) => foe.life < foe.start_life);
  expect(await hurt()).toEqual([false, false, true]);
  await expect(page.getByLabel("The game")).toContainText("Rabbit 2 to move");
  await player.tap(/bomb/);
  await player.tap(/bomb.*On whom/);
  expect(await hurt()).toEqual([true, false, true]);

  await player.type("battle Rabbit:7 Rabbit:100 --party");
  await expect(page.getByLabel("The foes")).toContainText("100 of 100 stand");
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});
