// The workshop's files: keeping them, and sending them to somebody else.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";

import { expect } from "@playwright/test";

import { Author, LAMP, test } from "./author.js";
import { host, native, overhear, repository } from "./browser.js";
import { Player } from "./player.js";

const packed = (text) => `#workshop=${deflateRawSync(text).toString("base64url")}`;
const fixture = (name) => readFileSync(join(repository, "tests/fixtures", name), "utf8");

async function fragmentIn(page, label) {
  const link = await page.getByLabel(label).inputValue();
  return link.slice(link.indexOf("#"));
}

/** Somebody with another browser, and no network. */
async function stranger(browser, path) {
  const context = await browser.newContext({ offline: true, hasTouch: true });
  await context.addInitScript(overhear);
  return new Player(await context.newPage(), pathToFileURL(path).href).open();
}

test("from the example to a downloaded page, and a win in a fresh browser", async ({ author, browser }) => {
  const text = "</script><!--<script>document.title = 'taken'</script> $& </body>";
  await (
    await author.open()
  ).write(LAMP.replace("life = 36", "life = 9").replace("Has done nothing wrong.", () => text));
  await expect(author.chance).toHaveText("100.0%");
  await author.press("Share");
  const { name, path } = await author.downloaded("Download as one page");
  expect(name).toBe("Moth and lamp.html");

  const friend = await stranger(browser, path);
  await expect(friend.log).toContainText(text);
  await friend.tap(/flutter/);
  await friend.page.reload();
  await expect(friend.log).toContainText("load auto-battle");
  while (!(await friend.position()).outcome) await friend.tap(/flutter/);
  expect(await friend.position()).toMatchObject({ outcome: "won", enemy: { name: "Lamp", start_life: 9 } });
  await expect(friend.page).toHaveTitle("dwemthy");

  // The page has the workshop too, and makes pages of its own.
  const editor = await new Author(friend.page, friend.address).open();
  await editor.write((await editor.text()).replace("life = 9", "life = 4"));
  await editor.answered("Chance to win");
  await editor.press("Share");
  const third = await stranger(browser, (await editor.downloaded("Download as one page")).path);
  await expect.poll(async () => (await third.position())?.enemy.life).toBe(4);
});

test("one link plays it, and the other opens a copy", async ({ author, page, context, address }) => {
  await (await author.open()).write(LAMP.replace("life = 20", "life = 21"));
  await author.view("Answers");
  await page.getByRole("slider").fill("30");
  await author.press("Share");
  const [toPlay, toEdit] = [
    await fragmentIn(page, "A link that plays"),
    await fragmentIn(page, "A link that opens"),
  ];
  await expect(page.getByRole("dialog")).not.toContainText("too long");
  await author.press("Close");
  expect(native("debug", [`load ${toPlay}`])[0]).toMatchObject({ hero: { life: 21 }, enemy: { life: 30 } });

  const other = await new Author(await context.newPage(), address).open(toEdit);
  await other.answered("Chance to win", "--set Lamp.life=30");
  await other.write("name = 'Spoilt'");
  await expect(other.page.getByRole("heading", { level: 1 })).toContainText("Moth and lamp (copy)");
  await page.reload();
  expect(await author.text()).toContain("life = 21");
});

test("a link that is too long says so, and the page still holds the game", async ({
  author,
  page,
  browser,
}) => {
  await author.open();
  for (const [bytes, words] of [
    [3_000, "too long for many chats"],
    [90_000, "too large for a link"],
  ]) {
    await author.write(LAMP.replace("Has done nothing wrong.", randomBytes(bytes).toString("base64")));
    await author.press("Share");
    await expect(page.getByRole("dialog")).toContainText(words);
    await page.keyboard.press("Escape");
  }
  await author.press("Share");
  const friend = await stranger(browser, (await author.downloaded("Download as one page")).path);
  await expect(friend.page.getByLabel("The game")).toContainText("Lamp");
});

test("a released link opens, and a bad one says why it does not", async ({ author, page }) => {
  await author.open(fixture("workshop-1.link").trim());
  await author.answered("Chance to win", "sim Moth Lamp:2 --party --set Lamp.life=9 --strategy flutter");
  for (const [link, words] of [
    [packed(JSON.stringify({ name: "x", files: { "x.toml": LAMP } })).slice(0, -9), "cut off"],
    [packed("null"), "damaged"],
    [packed('{"name":"x","files":{"x":7}}'), "damaged"],
    [packed('{"format":2}'), "newer"],
    [packed(" ".repeat(9 << 20)), "limit of 8 MiB"],
  ]) {
    await author.open(link);
    await expect(page.getByRole("alert")).toContainText(words);
    await author.press("Dismiss");
  }
  await author.open(
    packed(JSON.stringify({ name: "..", files: { "../../data/scores.json": "{}" }, setup: { hero: 7 } })),
  );
  await expect(page.getByRole("button", { name: "data scores.json" })).toBeVisible();
});

test("drafts outlast a reload, and two tabs lose nothing", async ({ author, page, context, address }) => {
  await (await author.open()).write("# first");
  const other = await new Author(await context.newPage(), address).open();
  await expect(other.editor).toHaveText("# first");
  await other.write("# second");
  await expect(author.editor).toHaveText("# second");
  await page.reload();
  await expect(author.editor).toHaveText("# second");

  // Both type before either can store.
  await page.evaluate(
    () =>
      new Promise((held) =>
        navigator.locks.request("dwemthy", () => new Promise((done) => held((window.letGo = done) && 0))),
      ),
  );
  await author.write("# mine");
  await other.write("# yours");
  await page.evaluate(() => window.letGo());
  await expect(other.page.getByRole("alert")).toContainText("goes on in a copy");
  for (const [tab, text] of [
    [author, "# mine"],
    [other, "# yours"],
  ]) {
    await tab.page.reload();
    await expect(tab.editor).toHaveText(text);
  }
});

test("a dropped file comes back unchanged, and replaces no draft unasked", async ({ author, page }) => {
  const imp = 'name = "Zoë"\r\nextends = "Rabbit"\r\n';
  await author.open();
  for (const [name, bytes, panel, words] of [
    ["marked.toml", Buffer.from(`\ufeff${imp}`), "Chance to win", "Zoë"],
    ["wide.toml", Buffer.from(`\ufeff${imp.replace("Zoë", "Wide")}`, "utf16le"), "Chance to win", "Wide"],
    [
      "mac.toml",
      Buffer.from(LAMP.replaceAll("\n", "\r").replaceAll(/Moth|Lamp/g, "Old$&")),
      "Chance to win",
      "OldMoth OldLamp",
    ],
    ["my test.dw", Buffer.from("battle Moth Wide\rexpect life == 20"), "What it does", "'my test.dw'"],
    ["words.txt", Buffer.from("otter\nstoat"), "As a word list", "words.txt"],
    ["beasts.csv", Buffer.from("Name,HP\r\nStoat,20\r\nVole,3"), "As creatures", "beasts.csv"],
  ]) {
    await author.drop(name, bytes);
    await author.answered(panel, words);
    expect(await author.downloaded("Download")).toMatchObject({ name, bytes });
  }
  await author.view("Answers");
  await author.press("Keep the whole pack");
  await author.answered("Chance to win", "sim Stoat Vole");

  await author.view("Edit");
  await author.press("marked.toml");
  await author.editor.press("ControlOrMeta+End");
  await page.keyboard.insertText("life = 3\n");
  expect(await author.text()).toBe(`${imp}life = 3\r\n`);
  for (const [choice, text] of [
    ["Never mind", LAMP],
    ["Keep both", LAMP],
    ["Replace", "# new"],
  ]) {
    await author.drop("lamp.toml", "# new");
    await author.press(choice);
    await author.press(/^lamp.toml/);
    expect(await author.text()).toBe(text);
  }
  await expect(page.getByRole("button", { name: /^lamp 2.toml/ })).toBeVisible();
  await author.drop("latin.toml", Buffer.from(imp, "latin1"));
  await expect(page.getByRole("alert")).toContainText("not text in UTF-8");
});

test("files and projects are made, renamed and deleted", async ({ author, page }) => {
  const named = async (name, choice) => {
    await page.getByRole("dialog").getByLabel("Name", { exact: true }).fill(name);
    await page.getByRole("dialog").getByRole("button", { name: choice }).click();
  };
  const title = page.getByRole("heading", { level: 1 });
  await (await author.open()).example("New$");
  await named("Bog Imp", "Creature");
  await author.answered("Chance to win", "sim Rabbit 'Bog Imp'");
  await author.press("New file");
  await named("Bog", "Gauntlet");
  await author.press("Rename");
  await named("Fen", "Rename");
  await author.answered("Deaths by floor", "sim Fen.toml");
  await author.press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await author.example("Rename this one");
  await named("Marsh", "Rename");
  await expect(title).toContainText("Marsh");
  await author.example("Moth and lamp");
  await author.example("Marsh bog-imp.toml$");
  await author.example("Delete it");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(title).toContainText("Moth and lamp");
  await title.getByRole("button").click();
  await expect(page.getByRole("dialog")).not.toContainText(/Marsh|Bog/);
});

test("a hosted workshop makes a page with no network", async ({ page, isHosted, browser }) => {
  test.skip(!isHosted, "the one file needs no host");
  const site = await host();
  const author = await new Author(page, site.address).open();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("dwemthy.html")))).toBe(true);
  site.close();
  await page.reload();
  await author.press("Share");
  const friend = await stranger(browser, (await author.downloaded("Download as one page")).path);
  await expect(friend.page.getByLabel("The game")).toContainText("Lamp");
});
