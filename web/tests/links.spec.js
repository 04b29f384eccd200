// Links come from strangers.
import { deflateRawSync } from "node:zlib";

import { expect } from "@playwright/test";

import { native } from "./browser.js";
import { Player, test } from "./player.js";

const packed = (script) => `#z=${deflateRawSync(script).toString("base64url")}`;

async function shared(player, button) {
  const offer = player.page.getByLabel("To share");
  const before = (await offer.count()) ? await offer.inputValue() : "";
  await player.tap(button);
  await expect(offer).not.toHaveValue(before);
  return offer.inputValue();
}

test("Share gives the seed, the position and a word, for the page or the terminal", async ({
  player,
  page,
  context,
  address,
  isHosted,
}) => {
  await (await player.open()).type("gauntlet --seed 11", "1", "1", "*");
  const { enemy } = await player.position();
  await player.tap("Share");
  expect(await shared(player, "from the start")).toBe(`${isHosted ? address : ""}#gauntlet%20--seed%2011`);
  expect(native("debug", [`load ${await shared(player, "so far")}`])[0].enemy).toEqual(enemy);
  await page.getByLabel("A word for a friend").fill("o'clock");
  await page.getByLabel("A clue").fill('It is "five"');
  const link = await shared(player, "Make its link");
  const friend = await new Player(await context.newPage(), address).open(link.slice(link.indexOf("#")));
  await expect(friend.page.getByLabel("The game")).toContainText('It is "five"');
  await friend.type("o'clock");
  expect((await friend.position()).outcome).toBe("won");
});

test("the daily result has its link on a hosted copy", async ({ player, isHosted, address }) => {
  await (await player.open()).type("daily word", "give up");
  expect((await player.position()).share.includes(`${address}#daily%20hangman`)).toBe(isHosted);
});

test("a link leaves the player's own run as it was", async ({ player }) => {
  await (await player.open()).type("gauntlet", "1", "1", "%");
  const { autosave, seed } = await player.position();
  await player.open("#gauntlet%20--seed%2011");
  await expect(player.log).toContainText("seed 11");
  await player.type("2", `load ${autosave}`);
  expect(await player.position()).toMatchObject({ seed, turns: 1, ranked: true });
});

test("a bad link says what is wrong with it", async ({ player }) => {
  for (const [link, words] of [
    [packed("battle --seed 1\n".repeat(9)).slice(0, -5), "cut off"],
    [packed(" ".repeat(9 << 20)), "past the limit"],
    [`#z=${"A".repeat(70_000)}`, "longer than the limit"],
    [packed("format 2\nbattle\nend"), "newer"],
  ]) {
    await player.open(link);
    await expect(player.log).toContainText(words);
  }
});

test("text stays text", async ({ player, page }) => {
  const text = "<img src=x onerror=alert(1)>";
  const creature = `name = '${text}'\nextends = 'Rabbit'\ndescription = '${text}'\nart = '</pre>${text}'`;
  await player.open(packed(`define\n${creature}\nend\nbattle '${text}'`));
  await expect(page.getByLabel("The game")).toContainText(text);
  await expect(page.locator("img")).toHaveCount(0);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-/);
});
