// Nothing is lost, whatever becomes of a tab, the storage or the network.
import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { host, native } from "./browser.js";
import { Player, test } from "./player.js";

const standing = (position) => ({ ...position, events: undefined });

async function downloaded(player, button) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap(button)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("a reload goes on where it was, in every game, and the game still counts", async ({ player, page }) => {
  await player.open();
  for (const lines of [
    ["battle --set life=900", "%"],
    ["puzzle 4 --seed 1", "up"],
    ["adventure", "take cardigan"],
    ["daily", "1", "1", "%"],
  ]) {
    await player.type(...lines);
    const before = await player.position();
    await page.reload();
    await player.settled();
    expect(standing(await player.position())).toEqual(standing(before));
  }
  await player.open();
  await player.type("daily word", "e");
  await page.reload();
  await player.type("give up");
  await player.tap("Games");
  await expect(page.getByRole("button", { name: "Daily Word" })).toContainText("streak 1");
});

test("a reload before the first move deals a game like it, and tells no secret", async ({ player, page }) => {
  await (await player.open()).type("gauntlet --level 2", "restart");
  await page.reload();
  await player.settled();
  expect(await player.position()).toMatchObject({ mode: "gauntlet", level: 2 });

  await player.type("hangman --word", "load bearing");
  await page.reload();
  await player.settled();
  await expect(player.log).not.toContainText("bearing");
  expect((await player.position()).mode).toBe("hangman");
});

test("a session that begins again has each finished `define`, and none that was cancelled", async ({
  player,
  page,
}) => {
  await (await player.open()).type("define", "name = 'Imp'", "extends = 'Rabbit'", "end", "define");
  await player.box.press("Escape");
  await player.tap("Games");
  await page.getByRole("link", { name: "Open the workshop" }).click();
  await player.tap(page.getByRole("button", { name: "Play", exact: true }));
  await page.getByRole("button", { name: "Workshop" }).click();
  await player.tap("Games");
  await player.type("battle Imp");
  expect((await player.position()).enemy.name).toBe("Imp");
});

test("a closed tab is offered again, and two tabs do not harm each other", async ({
  player,
  context,
  address,
}) => {
  await (await player.open()).type("gauntlet", "1", "1");
  const other = await new Player(await context.newPage(), address).open();
  await other.tap("Go on: The Short Way Up");
  await other.type("%", "hangman", "give up");
  await player.type("^", "hangman", "give up", "scores");
  expect((await player.data()).hangman[0].games).toBe(2);
  await player.type("dwemthy saves");
  expect((await player.data()).saves).toHaveLength(2);
});

test("without storage, play goes on with one warning", async ({ player, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await (await player.open()).type("gauntlet", "1", "1", "%", "^");
  await expect(page.getByRole("alert")).toHaveText([/Play goes on/]);
  expect(await player.position()).toMatchObject({ turns: 2, ranked: true });
});

test("a save downloads for the terminal, and can be dropped on the page", async ({ player, page }) => {
  await (await player.open()).type("battle ScubaArgentine --seed 2 --set life=90", "%", "^");
  const { hero } = await player.position();
  await player.tap("Share");
  const path = await downloaded(player, "Download a save");
  expect(native("debug", [`load '${path}'`])[0].hero).toEqual(hero);
  await player.type("puzzle");
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "mine.dw"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    readFileSync(path, "utf8"),
  );
  await expect(page.getByLabel("The game")).toContainText("ScubaArgentine");
});

test("all data is exported, and importing it keeps what it replaces", async ({ player, page }) => {
  await (await player.open()).type("hangman", "give up", "quit");
  const path = await downloaded(player, "Export all");
  await player.type("hangman", "give up", "quit");
  await page.getByLabel("Open a file").setInputFiles(path);
  await expect(player.log).toContainText("kept, as old/1/data/scores.json");
  await player.type("scores");
  expect((await player.data()).hangman[0].games).toBe(1);
});

test("a hosted copy works offline, and takes up a new version", async ({ player, page, isHosted }) => {
  test.skip(!isHosted, "the one file needs no host");
  let isUpgraded = false;
  const upgrade = {
    "offline.js": ['"version":"', '"version":"next'],
    "index.html": ["<title>", "<title>next "],
  };
  const site = await host((name, bytes) =>
    isUpgraded && upgrade[name] ? bytes.toString().replace(...upgrade[name]) : bytes,
  );
  await page.goto(site.address);
  await player.type("puzzle 4 --seed 1", "up");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  isUpgraded = true;
  await page.evaluate(async () => {
    const changed = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  site.close();
  await page.reload();
  await expect(page).toHaveTitle("next dwemthy");
  await expect(page.getByLabel("The game")).toContainText("1 move");
});
